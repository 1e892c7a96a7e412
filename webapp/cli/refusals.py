"""Refused actions on accounts and units, as the commands word them."""

from webapp.actions.refusals import Refusal
from webapp.actions.units import MAX_NAME

WORDING = {
    Refusal.EMAIL_TAKEN: (
        "{0} already has an account: `encaminha users reset {0}` prints a new link"
    ),
    Refusal.NO_ACCOUNT: "there is no such account: see `encaminha users list`",
    Refusal.ACCOUNT_DISABLED: "{0} is disabled: run `encaminha users enable {0}` first",
    Refusal.LAST_ADMIN: (
        "{0} is the last admin: first have another one sign in (`encaminha users add EMAIL "
        "--admin`, or `users role EMAIL admin`). To cut off its access now, run "
        "`encaminha users reset {0}`"
    ),
    Refusal.NO_UNIT: "no unit has the name or CNES {0!r}: see `encaminha units list`",
    Refusal.UNIT_DISABLED: "the unit {0!r} is disabled: run `encaminha units enable` first",
    Refusal.BAD_UNIT_NAME: f"a unit's name needs a letter or digit, and at most {MAX_NAME} in all",
    Refusal.UNIT_NAME_TAKEN: "that unit is already listed, as {0!r}",
    Refusal.BAD_CNES: "a CNES has 7 digits, counting leading zeros",
    Refusal.CNES_TAKEN: "that CNES belongs to {0!r}",
    Refusal.SAME_UNIT: "both names are the unit {0!r}",
    Refusal.DIFFERENT_CNES: (
        "the two have different CNES codes: if one is wrong, clear it with "
        "`encaminha units edit UNIT --cnes ''`"
    ),
}
