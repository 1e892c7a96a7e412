"""Whether the words beside a fact are about it."""

import re
from collections.abc import Iterable, Iterator

from webapp.language.concepts import ConceptKind
from webapp.language.facts import Fact, Polarity
from webapp.language.lexicon.words import IGNORED
from webapp.language.text import fold
from webapp.language.tokens import written_words
from webapp.rules.syntax.tree import Name, Selector
from webapp.rules.truth import FALSE, TRUE, UNKNOWN, Truth

_ENDING = re.compile(r"(?<=\w{3})(?:[aeo]s?|(?<=[aei])(?:l|is))$")
_ADJACENT = 6
"""Characters between a fact and a word that goes with it: "dor *em* repouso"."""


def beside(fact: Fact, names: tuple[Name, ...], *, loosely: bool) -> Iterator[Fact]:
    """Unless loosely, not the "grave" of the next item: "estenose leve, insuficiência grave"."""
    ids = [name.id for name in names]
    is_open = any(name.concept is None for name in names)
    for other in fact.neighbours():
        if (is_open or other.is_a(*ids)) and (loosely or _may_qualify(other, fact)):
            yield other


def _may_qualify(other: Fact, fact: Fact) -> bool:
    if other.subject is not fact.subject:
        return False
    if other.concept.kind is not ConceptKind.QUALIFIER:
        return True
    first, last = sorted((fact.place, other.place))
    between = fact.siblings[first + 1 : last]
    if other.place < fact.place:  # It goes with what it follows, if it follows anything.
        between = [*between, *fact.siblings[max(0, first - 1) : first]]
    return not any(_is_rival(one, fact) for one in between)


def _is_rival(other: Fact, fact: Fact) -> bool:
    is_apart = other.span.start >= fact.span.end or other.span.end <= fact.span.start
    return is_apart and other.concept.kind is fact.concept.kind


def qualifiers(fact: Fact, selector: Selector) -> tuple[Truth, list[Fact]]:
    """Whether the fact has what `with` asks and lacks what `without` bars, and the words for it."""
    loosely = selector.is_acute
    if selector.not_near:
        for other in beside(fact, selector.not_near, loosely=loosely):
            if other.polarity is Polarity.AFFIRMED:
                return FALSE, [other]
    value, found = TRUE if _is_worded(fact, selector.worded) else UNKNOWN, []
    for group in selector.near:
        others = list(beside(fact, group, loosely=loosely))
        if affirmed := [other for other in others if other.polarity is not Polarity.DENIED]:
            found.append(affirmed[0])
        elif all(any(other.concept is name.concept for other in others) for name in group):
            return FALSE, others
        else:
            value = UNKNOWN
    return value, found


def is_about(fact: Fact, specialty: str) -> bool:
    """False when it stands beside another specialty's illness, and beside nothing of this one."""
    if fact.concept.area and fact.concept.kind is ConceptKind.CONDITION:
        return fact.concept.area == specialty
    near = [one for one in fact.neighbours() if one.concept.area]
    return any(one.concept.area == specialty for one in near) or not any(
        one.concept.kind is ConceptKind.CONDITION and one.polarity is not Polarity.DENIED
        for one in near
    )


def _is_worded(fact: Fact, words: str) -> bool:
    """The words are in its name or follow it at once, in any gender and number."""
    if not words:
        return True
    wanted = _roots(written_words(fold(words)))
    after = _roots(token.text for token in fact.onward if token.start >= fact.span.end)
    name = _roots(token.text for token in fact.onward if token.start < fact.span.end)
    return any((name[at:] + after)[: len(wanted)] == wanted for at in range(len(name) + 1))


def _roots(words: Iterable[str]) -> list[str]:
    return [_ENDING.sub("", word) for word in words if word not in IGNORED]


def narrowing(denial: Fact) -> Fact | None:
    """The "em repouso" of "nega dor em repouso", which leaves other pain open."""
    after = denial.siblings[denial.place + 1 : denial.place + 2]
    if not after or after[0].concept.kind is not ConceptKind.QUALIFIER:
        return None
    is_adjacent = 0 <= after[0].span.start - denial.span.end <= _ADJACENT
    return after[0] if is_adjacent and after[0].polarity is Polarity.DENIED else None
