"""Carries the colours of a priority table over to the criteria that its rows restate."""

import re

from webapp.language.text import fold
from webapp.notes.priorities import THE_REST
from webapp.notes.structure import Criterion, Risk
from webapp.notes.wording import content_words


def apply_priorities(criteria: list[Criterion], rows: list[Criterion]) -> list[Criterion]:
    """A row that restates no criterion becomes one: a narrower case can be more urgent."""
    rows = [part for row in rows for part in _split(row) if content_words(part.text)]
    if not rows or not criteria:
        return criteria or rows
    coloured = list(criteria)
    wordings = {content_words(criterion.full_text): n for n, criterion in enumerate(criteria)}
    rest = None
    for row in rows:
        position = wordings.get(content_words(row.full_text))
        if THE_REST.fullmatch(fold(row.text)):
            rest = row.risk
        elif position is None or coloured[position].risk:
            coloured.append(row)
        else:
            coloured[position] = coloured[position].model_copy(update={"risk": row.risk})
    return colour_the_rest(coloured, rest)


def colour_the_rest(criteria: list[Criterion], risk: Risk | None) -> list[Criterion]:
    return [
        item if item.risk or item.emergency else item.model_copy(update={"risk": risk})
        for item in criteria
    ]


def _split(row: Criterion) -> list[Criterion]:
    """One cell often lists several cases."""
    if row.subitems or re.search(r"[:(]", row.text):
        return [row]
    return [row.model_copy(update={"text": text}) for text in row.text.split("; ")]
