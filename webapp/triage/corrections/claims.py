"""What a message claims against the case, and the ways in which each claim could apply."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from webapp.language.concepts import ConceptKind
from webapp.language.document import Excerpt
from webapp.language.facts import Fact, FactStatus
from webapp.language.reading.values import Value
from webapp.language.text import Span
from webapp.triage.case import Clause, ClauseRole, Resolution, position
from webapp.triage.chart import Chart

CUES = ("corrects", "mistake", "mix_up")
IDLE_WORDS = (*CUES, "erases", "may_erase", "rejects", "instead", "correcting_words", "courtesy")
"""The cues of a correction that are not themselves said of the patient."""
MOST_OPTIONS = 4
_BRIEF = 300
"""In a message up to this long, a cue such as "na verdade" holds for all of it."""
_SHORT = 90
"""A message up to this long may correct something with no cue at all."""
_CUE_REACH = 3
"""In a longer one, for this many clauses after it."""


class Said(NamedTuple):
    """A clause, with what was read in it."""

    clause: Clause
    words: Excerpt

    def text_of(self, span: Span) -> str:
        return self.words.text[
            span.start - self.words.span.start : span.end - self.words.span.start
        ]


@dataclass
class Claim:
    source: Said
    spans: list[Span]
    """Its words in the message, which need not print once it is applied."""
    options: list[Resolution]
    """One for each earlier statement that it may be about, the likeliest first."""
    is_sure: bool
    """The first option is what the professional meant. Otherwise they are asked."""
    excludes: bool = False
    """The old and the new cannot both be kept, as two ages cannot."""


@dataclass
class Comparison:
    """A message beside all that stood before it."""

    chart: Chart
    number: int
    is_pointed_out: bool = False
    """Someone else, such as a model, takes the message for a correction."""
    claims: list[Claim] = field(default_factory=list)

    @cached_property
    def message(self) -> list[Said]:
        typed = self.chart.typed
        return [
            Said(one, typed[one.id])
            for one in self.chart.case.typed_in(self.number)
            if one.id in typed
        ]

    @cached_property
    def new(self) -> list[Said]:
        stated = (ClauseRole.FACT, ClauseRole.DEMOGRAPHICS)
        return [
            said for said in self.message if said.clause.role in stated and not said.clause.about
        ]

    @cached_property
    def old(self) -> list[Said]:
        """The latest first."""
        first = position(self.message[0].clause.id) if self.message else 0
        return [
            Said(clause, self.chart.typed[clause.id])
            for clause in reversed(self.chart.clauses.values())
            if (clause.message < self.number if clause.message else position(clause.id) < first)
        ]

    @cached_property
    def _by_concept(self) -> dict[str, list[tuple[Said, Fact]]]:
        found: dict[str, list[tuple[Said, Fact]]] = {}
        for said in self.old:
            for fact in subjects(said.words):
                for name in fact.concept.lineage:
                    found.setdefault(name, []).append((said, fact))
        return found

    def earlier(self, fact: Fact, *, of_anyone: bool = False) -> list[tuple[Said, Fact]]:
        """What was said of the same thing, or of a kind of it, and of the same person."""
        same = [
            pair
            for pair in self._by_concept.get(fact.concept.name, ())
            if of_anyone or pair[1].subject is fact.subject
        ]
        if fact.concept.general:  # known only by its word, or nothing in particular
            name = fact.words.split()[0].casefold()
            return [
                pair
                for pair in same
                if not fact.is_named and pair[1].words.casefold().startswith(name)
            ]
        return same

    def kin(self, fact: Fact) -> list[tuple[Said, Fact]]:
        """What the fact may be meant in place of: others of its class, else of its kind."""
        alike = [
            (said, other)
            for said in self.old
            for other in subjects(said.words)
            if other.concept.kind is fact.concept.kind
            and other.holds
            and other.concept is not fact.concept
        ]
        related = {*fact.concept.parents, *fact.concept.suggests[:1]}
        close = [
            pair
            for pair in alike
            if related & {*pair[1].concept.lineage, *pair[1].concept.suggests[:1]}
        ]
        return close or alike

    @property
    def admits_a_mistake(self) -> bool:
        return any(said.words.has("mistake", "oops") for said in self.message)

    @cached_property
    def is_brief(self) -> bool:
        return sum(len(said.clause.text) for said in self.message) <= _BRIEF

    @cached_property
    def is_short(self) -> bool:
        return sum(len(said.clause.text) for said in self.message) <= _SHORT

    def _is_marked(self, said: Said) -> bool:
        """By a cue, by an asterisk as in a chat, or by quoting the wrong words."""
        words = said.words
        if words.has(*CUES) or not self.is_brief:
            return words.has(*CUES)
        has_asterisk = said is self.message[0] and said.clause.joint in ("*", "* ")
        quoted = {
            word.key
            for word in words.words_besides("rejects")
            if is_rejected(said, Span(*word[:2]))
        }
        is_contrast = len(self.message) > 1 or "," in words.text or words.has("instead")
        # "160 e não 190", "não foi captopril foi enalapril".
        is_contrast |= any(
            hit.meaning.name == "was" and hit.first > words.first + 2 for hit in words.cues
        ) or any(
            token.text == "e" and after.text == "nao" for token, after in pairwise(words.tokens)
        )
        quotes = is_contrast and any(
            token.key in quoted and before.text not in ("nao", "sem")
            for old in self.old
            for before, token in pairwise([old.words.tokens[0], *old.words.tokens])
        )
        return has_asterisk or "*" in words.text or quotes

    @cached_property
    def _cued(self) -> set[str]:
        marked = [at for at, said in enumerate(self.message) if self._is_marked(said)]
        if marked and self.is_brief:
            return {said.clause.id for said in self.message}
        return {said.clause.id for at in marked for said in self.message[at : at + _CUE_REACH]}

    def is_cued(self, said: Said) -> bool:
        """The professional says that these words correct something."""
        return said.clause.id in self._cued and not said.words.has("adds")

    def is_claimed(self, said: Said, span: Span) -> bool:
        return any(
            claim.source is said and one.start <= span.start < one.end
            for claim in self.claims
            for one in claim.spans
        )


def subjects(words: Excerpt) -> list[Fact]:
    """The facts that a correction can be about, the outermost of those that overlap."""
    found: list[Fact] = []
    for fact in sorted(words.facts, key=lambda fact: (fact.span.start, not fact.is_named)):
        is_inside = found and fact.span.start < found[-1].span.end
        if (
            fact.concept.kind not in (ConceptKind.QUALIFIER, ConceptKind.SPECIALTY)
            and not is_inside
        ):
            found.append(fact)
    return found


def is_rejected(said: Said, span: Span) -> bool:
    """It is quoted as the wrong one, as 9,4 is in "6,4, e não 9,4"."""
    words = said.words
    return any(
        hit.meaning.name == "rejects"
        and (end := words.span_of(hit).end) <= span.start
        and not words.text[end - words.span.start : span.start - words.span.start].strip(" aoedhá")
        for hit in words.cues
    )


def own_values(fact: Fact, words: Excerpt) -> list[Value]:
    return [value for value in words.values if value.owner is fact]


def is_now(fact: Fact) -> bool:
    return fact.status is FactStatus.CURRENT


def has_more_than(said: Said, spans: list[Span]) -> bool:
    """Whether the clause says anything besides these words and the cues of a correction."""
    words = said.words
    general = [fact.span for fact in words.facts if fact.concept.general and fact.is_named]
    quoted = [value.span for value in words.values if is_rejected(said, value.span)]
    return any(
        not any(span.start <= word.start < span.end for span in (*spans, *general, *quoted))
        and not is_rejected(said, Span(word.start, word.end))
        for word in words.words_besides(*IDLE_WORDS)
    )


def keys_of(said: Said) -> set[str]:
    return {word.key for word in said.words.words_besides(*IDLE_WORDS)}
