"""The things that the vocabulary names."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

# The concepts that code names. data/concepts/core.yaml defines them.
AGE, CHILD, ADULT = "idade", "criança", "adulto"
FEMALE, MALE, PREGNANCY = "sexo feminino", "sexo masculino", "gestação"
PRESSURE, VITAL_SIGN, CID = "pressão arterial", "sinal vital", "CID-10"
ANY_DRUG, ANY_EXAM = "medicamento", "exame"
CIAP_CHAPTERS = "ABDFHKLNPRSTUWXYZ"
"""Charts mix the two: K86 is hypertension in CIAP-2, and of the pancreas in CID-10."""


class ConceptKind(StrEnum):
    CONDITION = "condition"
    FINDING = "finding"
    DRUG = "drug"
    EXAM = "exam"
    PROCEDURE = "procedure"
    SPECIALTY = "specialty"
    QUALIFIER = "qualifier"
    """It says something of the concept beside it: "súbito", "em repouso", "dose plena"."""
    TRAIT = "trait"
    """It says who the patient is: age and sex."""


class Scale(NamedTuple):
    """How a concept is measured."""

    unit: str
    low: float
    high: float
    factors: dict[str, float]
    """By each unit that it is written in, what turns a value into `unit`."""
    implicit: tuple[float, ...]
    """The factors tried, in order, on a value with no unit."""


class Band(NamedTuple):
    """A value within these bounds stands for another concept, as "TSH 24" does."""

    low: float
    high: float
    concept: str


@dataclass(eq=False, slots=True)
class Concept:
    name: str
    kind: ConceptKind
    area: str | None = None
    """The name of the specialty that usually sees it."""
    terms: list[str] = field(default_factory=list)
    """Its names. Where names overlap in a text, the longest wins."""
    descriptions: list[str] = field(default_factory=list)
    """Patterns that tell of it in other words. They may overlap anything."""
    labels: list[str] = field(default_factory=list)
    """Short words that name it only before a plausible value: "na 134"."""
    parents: list[str] = field(default_factory=list)
    lineage: frozenset[str] = frozenset()
    """Its own name, and that of everything that it is a kind of."""
    suggests: list[str] = field(default_factory=list)
    """Names of other concepts, the likeliest first. Unlike a parent, none follows from it."""
    scale: Scale | None = None
    bands: list[Band] = field(default_factory=list)
    full_dose: float | None = None
    """A drug's usual full dose a day, in `dose_unit`."""
    dose_unit: str = "mg"
    codes: list[str] = field(default_factory=list)
    """CID-10, the likeliest first."""
    background: bool = False
    """Patients referred for something else often have it too."""
    general: bool = False
    """It names a whole kind of thing, as "medicamento" does, and so says little."""
    picture: str = ""
    """Words that describe it without naming it."""

    def __repr__(self) -> str:
        return f"<{self.name}>"
