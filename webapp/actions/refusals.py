"""Why an action on an account or a unit was refused. Pages and commands each word it their way."""

from enum import Enum, auto


class Refusal(Enum):
    EMAIL_TAKEN = auto()
    LINK_SPENT = auto()
    NO_ACCOUNT = auto()
    ACCOUNT_DISABLED = auto()
    OWN_ACCESS = auto()
    NOT_ADMIN = auto()
    LAST_ADMIN = auto()
    NO_UNIT = auto()
    UNIT_DISABLED = auto()
    BAD_UNIT_NAME = auto()
    UNIT_NAME_TAKEN = auto()
    BAD_CNES = auto()
    CNES_TAKEN = auto()
    SAME_UNIT = auto()
    DIFFERENT_CNES = auto()


class RefusedError(Exception):
    """Nothing was changed. `subject` is the account or the unit that stood in the way."""

    def __init__(self, refusal: Refusal, subject: str = "") -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.subject = subject
