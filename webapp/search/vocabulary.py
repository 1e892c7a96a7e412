"""Clinical concepts, the many ways of writing each, and what each one suggests."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from webapp.language.text import fold
from webapp.search.entries import Concept, Entries, Kind, Limit
from webapp.search.terms import FULL_STOP, Keys, is_word, words

__all__ = ["Concept", "Kind", "Match", "Mention", "Vocabulary"]

_PACKAGED = Path(__file__).with_name("concepts")

# How much of its own weight a concept passes to the one that it suggests.
_PASSES_ON = {
    Kind.CONDITION: 0.8,
    Kind.FINDING: 0.7,
    Kind.PROCEDURE: 0.6,
    Kind.DRUG: 0.4,
    Kind.EXAM: 0.3,
    Kind.SPECIALTY: 0.3,
}
_TIME = frozenset({"ano", "mes", "seman", "dia"})
_FAINTEST = 0.05
_STEPS = 3
# Powers by which a share falls with its place in a list, the list's length, and a word's uses.
_BY_PLACE = -0.4
_BY_LENGTH = -0.2
_BY_PICTURES = -0.35
_LONGEST_SCATTERED = 4
_SCATTER = 5
"""How far from its rarest word the other words of a term may stand."""


@dataclass(frozen=True, slots=True)
class Mention:
    concept: str
    kind: Kind
    start: int
    end: int


class Match(NamedTuple):
    """A term in a list of keys, from `first` to `last` inclusive."""

    concept: Concept
    first: int
    last: int


class _Node(dict[str, "_Node"]):
    concepts: tuple[Concept, ...] = ()


class Vocabulary:
    def __init__(self, entries: Entries) -> None:
        self.concepts = entries.concepts
        self.limits: dict[str, list[Limit]] = defaultdict(list)
        for limit in entries.limits:
            self.limits[limit.exam].append(limit)
        terms = [
            (words(term), concept)
            for concept in self.concepts.values()
            for term in (concept.name, *concept.terms)
        ]
        described = words(" ".join(concept.picture for concept in self.concepts.values()))
        self.keys = Keys(
            known=map(fold, {word for term, _ in terms for word in term}.union(described)),
            abbreviations=(fold(term[0]) for term, _ in terms if _is_abbreviation(term)),
        )
        self._terms = [
            (tuple(filter(None, map(self.keys.key, term))), concept) for term, concept in terms
        ]
        self._root = _Node()
        for keys, concept in self._terms:
            self._insert(keys, concept)
        self._suggested: dict[Concept, dict[Concept, float]] = {}

    @classmethod
    def load(cls, extra: Path | None = None) -> "Vocabulary":
        """The packaged concepts, and the operator's if that file exists."""
        paths = sorted(_PACKAGED.glob("*.yaml"))
        return cls(Entries([*paths, extra] if extra and extra.exists() else paths))

    def find(self, text: str) -> list[Mention]:
        """The longest terms in the text, in order. An ambiguous one gives a mention per concept."""
        tokens = self.keys.tokens(text)
        return [
            Mention(concept.name, concept.kind, tokens.spans[first][0], tokens.spans[last][1])
            for concept, first, last in self.matches(tokens.keys)
        ]

    def matches(self, keys: Sequence[str]) -> list[Match]:
        found = []
        size, free = len(keys), 0
        for first in compress(range(size), map(self._root.__contains__, keys)):
            if first < free:
                continue
            node = self._root[keys[first]]
            concepts, last, at = node.concepts, first, first + 1
            while at < size and keys[at] in node:
                node = node[keys[at]]
                if node.concepts:
                    concepts, last = node.concepts, at
                at += 1
            if len(concepts) > 1:
                concepts = _meant(concepts, keys[last + 1 : last + 3])
            for concept in concepts:
                found.append(Match(concept, first, last))
                free = last + 1
        return found

    def scattered(self, keys: Sequence[str], exact: Sequence[Match]) -> Iterator[Match]:
        """Terms whose words stand apart or out of order: "nódulo de 2 cm na tireoide"."""
        taken = {at for _, first, last in exact if last > first for at in range(first, last + 1)}
        for anchor, key in enumerate(keys):
            if anchor in taken or key not in self._by_rarest_key:
                continue
            window = set(keys[max(0, anchor - _SCATTER) : anchor + _SCATTER + 1])
            terms = [term for term in self._by_rarest_key[key] if term[0] <= window]
            if not terms:
                continue
            near = {keys[at]: at for at in _around(keys, anchor) if at not in taken}
            for others, concept in terms:
                if others <= near.keys():
                    places = [anchor, *(near[other] for other in others)]
                    yield Match(concept, min(places), max(places))

    def pictured(self, weights: Mapping[str, float]) -> dict[Concept, float]:
        """How many telling words of each condition's picture are among these weighted keys."""
        scores: dict[Concept, float] = defaultdict(float)
        for key, weight in weights.items():
            if concepts := self._by_picture_key.get(key):
                share = min(weight, 1) * len(concepts) ** _BY_PICTURES
                for concept in concepts:
                    scores[concept] += share
        return scores

    def suggested(self, concept: Concept) -> dict[Concept, float]:
        """What the concept points to in up to three steps, and how strongly, from 0 to 1."""
        if concept not in self._suggested:
            reached = frontier = {concept: 1.0}
            for _ in range(_STEPS):
                steps = sorted(
                    (step for source in frontier.items() for step in self._steps(*source)),
                    key=lambda step: step[1],
                )
                frontier = {
                    to: weight for to, weight in steps if weight > reached.get(to, _FAINTEST)
                }
                reached = reached | frontier
            del reached[concept]
            self._suggested[concept] = reached
        return self._suggested[concept]

    def kinds_of(self, concept: Concept) -> list[Concept]:
        """The conditions that point to this one first: "DM2" for "diabetes"."""
        return self._by_first_suggested.get(concept.name, [])

    def _steps(self, concept: Concept, weight: float) -> Iterator[tuple[Concept, float]]:
        """The more things a concept suggests, and the later in its list, the less each gets."""
        for place, name in enumerate(concept.suggests, 1):
            share = (
                _PASSES_ON[concept.kind] * place**_BY_PLACE * len(concept.suggests) ** _BY_LENGTH
            )
            yield self.concepts[name], weight * share

    def _insert(self, keys: tuple[str, ...], concept: Concept) -> None:
        node = self._root
        for key in keys:
            if key not in node:
                node[key] = _Node()
            node = node[key]
        if concept not in node.concepts:
            node.concepts += (concept,)

    @cached_property
    def _by_first_suggested(self) -> dict[str, list[Concept]]:
        by_name = defaultdict(list)
        for concept in self.concepts.values():
            if concept.suggests and concept.kind is Kind.CONDITION:
                by_name[concept.suggests[0]].append(concept)
        return dict(by_name)

    @cached_property
    def _by_picture_key(self) -> dict[str, list[Concept]]:
        by_key = defaultdict(list)
        for concept in self.concepts.values():
            for key in filter(is_word, set(self.keys.of(concept.picture))):
                by_key[key].append(concept)
        return dict(by_key)

    @cached_property
    def _by_rarest_key(self) -> dict[str, list[tuple[frozenset[str], Concept]]]:
        phrases = {
            (frozenset(keys), concept): None
            for keys, concept in self._terms
            if concept.kind in (Kind.CONDITION, Kind.FINDING)
            and 1 < len(set(keys)) <= _LONGEST_SCATTERED
            and all(len(key) > 1 and key.isalpha() for key in keys)
        }
        uses: dict[str, int] = defaultdict(int)
        for phrase, _ in phrases:
            for key in phrase:
                uses[key] += 1
        by_key = defaultdict(list)
        for phrase, concept in phrases:
            rarest = min(phrase, key=lambda key: (uses[key], key))
            by_key[rarest].append((phrase - {rarest}, concept))
        return dict(by_key)


def _meant(concepts: tuple[Concept, ...], following: Sequence[str]) -> tuple[Concept, ...]:
    """A term that names an exam and something else is the exam when a value follows: "FA 132"."""
    has_value = bool(following) and following[0][0].isdigit() and _TIME.isdisjoint(following)
    return tuple(c for c in concepts if (c.kind is Kind.EXAM) == has_value) or concepts


def _is_abbreviation(term: list[str]) -> bool:
    return len(term) == 1 and term[0].isupper()


def _around(keys: Sequence[str], anchor: int) -> Iterator[int]:
    """The words near the anchor and in its sentence, the nearest of each side last."""
    for step in (-1, 1):
        side = []
        for at in range(anchor + step, anchor + step * (_SCATTER + 1), step):
            if not 0 <= at < len(keys) or keys[at] == FULL_STOP:
                break
            if is_word(keys[at]):
                side.append(at)
        yield from reversed(side)
