"""Ways of answering that say nothing of the patient by themselves."""

from webapp.language.concepts import ANY_DRUG
from webapp.language.document import Excerpt
from webapp.language.reading.doses import DOSE_UNITS, PORTIONS
from webapp.language.reading.values import Value, ValueKind


def is_yes_or_no(excerpt: Excerpt) -> bool:
    return excerpt.has("yes", "no") and excerpt.is_only("yes", "no", "for_all")


def is_no(excerpt: Excerpt) -> bool:
    return is_yes_or_no(excerpt) and excerpt.opens_with("no")


def is_posology(value: Value) -> bool:
    return (
        value.kind in (ValueKind.SCHEDULE, ValueKind.SPLIT_DOSE)
        or value.unit in DOSE_UNITS
        or value.unit in PORTIONS
        or bool(value.owner and value.owner.is_a(ANY_DRUG) and not value.owner.count)
    )


def has_posology(excerpt: Excerpt) -> bool:
    return any(map(is_posology, excerpt.values))
