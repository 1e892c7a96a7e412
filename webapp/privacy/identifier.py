"""What masking finds."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

Sex = Literal["F", "M"]


class Kind(StrEnum):
    """The value is the word shown in the identifier's place."""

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

    kind: Kind
    start: int
    end: int
    lead: int
    replacement: str
    sex: Sex | None = None


def found(kind: Kind, lead: int, start: int, end: int, sex: Sex | None = None) -> Identifier:
    return Identifier(kind, start, end, lead, f"[{kind}]", sex)
