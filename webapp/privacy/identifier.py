"""What masking finds."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

Sex = Literal["F", "M"]


class IdentifierKind(StrEnum):
    NAME = "NOME"
    CPF = "CPF"
    CNS = "CNS"
    RG = "RG"
    RECORD = "REGISTRO"
    PHONE = "TELEFONE"
    EMAIL = "E-MAIL"
    ADDRESS = "ENDEREÇO"
    BIRTH_DATE = "NASCIMENTO"


@dataclass(frozen=True, slots=True)
class Identifier:
    """`text[start:end]` identifies someone; `text[lead:start]` only announces it ("CPF: ")."""

    kind: IdentifierKind
    lead: int
    start: int
    end: int
    age: str = ""
    """What a birth date becomes."""
    sex: Sex | None = None
    """The patient's, if the lead tells it."""
    is_anothers: bool = False
    """It is the name of a relative or a colleague."""
