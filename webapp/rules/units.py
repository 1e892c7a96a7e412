"""The units that rules are written in, and conversions between them."""

from webapp.language.concepts import Concept
from webapp.language.lexicon.words import word_map
from webapp.language.text import fold

DAYS_IN = {
    "minutos": 1 / 1440, "horas": 1 / 24, "dias": 1.0, "semanas": 7.0, "meses": 365.25 / 12,
    "anos": 365.25,
}  # fmt: skip
SINGULAR = {period: "mês" if period == "meses" else period[:-1] for period in DAYS_IN}
PER_KG = "/kg"
_FAMILIES = (
    DAYS_IN,
    {"mm": 1.0, "cm": 10.0, "m": 1000.0},
    {"mcg": 1.0, "mg": 1e3, "g": 1e6, "kg": 1e9},
    {"mcg/kg": 1.0, "mg/kg": 1e3},
)
_SPELLINGS = {
    **word_map("units"),
    **{fold(unit): unit for unit in word_map("units").values()},
    **{fold(word): period for period, one in SINGULAR.items() for word in (period, one)},
}


def unit_named(written: str) -> str | None:
    return _SPELLINGS.get(fold(written))


def factor(unit: str, wanted: str, concept: Concept | None = None) -> float | None:
    """What turns a value in `unit` into one in `wanted`, if anything does."""
    if unit == wanted:
        return 1.0
    own = concept.scale.factors if concept and concept.scale else {}
    for family in (own, *_FAMILIES):
        if unit in family and wanted in family:
            return family[unit] / family[wanted]
    return None
