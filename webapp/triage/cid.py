"""CID-10 codes as notes give them and as people type them."""

from collections.abc import Iterable
from datetime import date

from webapp.language.concepts import CID
from webapp.language.facts import Fact
from webapp.language.reader import Reader


def parse_cid(typed: str, reader: Reader, today: date) -> str | None:
    """The code of an input that holds nothing else."""
    document = reader.read(typed if typed.lower().startswith("cid") else f"CID {typed}", today)
    codes = [fact for fact in document.facts if fact.is_a(CID)]
    return codes[0].words if len(codes) == 1 and codes[0].span.end == len(document.text) else None


def stated_cid(facts: Iterable[Fact]) -> str | None:
    """The first code that the professional gave the patient."""
    return next((fact.words for fact in facts if fact.is_a(CID)), None)


def expand(codes: Iterable[str]) -> list[str]:
    """Each code once. A range is offered by its ends: not every code inside it exists."""
    return list(dict.fromkeys(end for code in codes for end in code.split("-")))


def best_first(codes: list[str], facts: Iterable[Fact]) -> list[str]:
    """Those in a category of the patient's own conditions lead: E11.2 for type 2 diabetes."""
    own = {code[:3] for fact in facts if fact.holds for code in fact.concept.codes}
    return sorted(codes, key=lambda code: code[:3] not in own)
