"""The one phrase matcher, for the vocabulary and the cues. docs/language.md gives the notation."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from webapp.language.lexicon.words import word_list
from webapp.language.tokens import NUMBER, PAUSE, STOP, Token, TokenKind

T = TypeVar("T")

_GAPS = {"..": 4, "...": 9}
_EITHER_ORDER = {" ~~ ": " ... ", " ~ ": " .. "}
_WILDCARDS = {NUMBER: ["<n>"], PAUSE: ["<pause>"], STOP: ["<pause>", "<end>"]}
_LOOSE, _BARRIERS = word_list("loose"), word_list("barriers")
_SHORTEST_PREFIX, _LONGEST_PREFIX = 2, 20


class Hit(NamedTuple, Generic[T]):
    meaning: T
    first: int
    last: int
    """Places in the list of tokens, both included."""
    path: tuple[int, ...]
    """The places of the tokens that the phrase names, without those in its gaps."""


class _Node(Generic[T]):
    """Phrases that begin alike share a path of slots, such as "a|b" or "$pain"."""

    __slots__ = ("following", "meanings", "reach")

    def __init__(self) -> None:
        self.meanings: list[T] = []
        self.following: dict[str, dict[int, _Node[T]]] = {}
        """By slot, then by how many other words may come before it."""
        self.reach = 0


class Phrasebook(Generic[T]):
    def __init__(
        self, classes: Mapping[str, str], key_of: Callable[[str], str] | None = None
    ) -> None:
        """With `key_of`, words match by key and those with none are skipped. Without, exactly."""
        self._classes = classes
        self._key_of = key_of
        self._root: _Node[T] = _Node()
        self._slots: dict[str, set[str]] = defaultdict(set)
        self._known: dict[str, bool] = {}
        self._slots_of = lru_cache(maxsize=1 << 16)(self._look_up)

    def add_pattern(self, pattern: str, meaning: T) -> None:
        for sign, gap in _EITHER_ORDER.items():
            left, found, right = pattern.partition(sign)
            if found:
                self.add_pattern(left + gap + right, meaning)
                self.add_pattern(right + gap + left, meaning)
                return
        choices = [
            (part[:-1], "") if len(part) > 1 and part[-1] == "?" and part[-2] != "|" else (part,)
            for part in pattern.split()
        ]
        for parts in product(*choices):
            self._add([part for part in parts if part in _GAPS or self._learn(part)], meaning)

    def add_keys(self, keys: Sequence[str], meaning: T) -> None:
        """A plain term, as the keys of its words."""
        for key in keys:
            self._slots[key].add(f"={key}")
        self._add([f"={key}" for key in keys], meaning)

    def find(self, tokens: Sequence[Token]) -> list[Hit[T]]:
        """Every phrase in the tokens, by where it starts. They may overlap."""
        by_key = self._key_of is not None
        places = [at for at, token in enumerate(tokens) if token.key or not by_key]
        kept = [tokens[at] for at in places]
        looked_up = [self._slots_of(*token[2:]) for token in kept]
        slots = [own for own, _ in looked_up]
        hits = []
        for index, (_, opened) in enumerate(looked_up):
            if not opened:
                continue
            ended: dict[_Node[T], tuple[int, ...]] = {}
            for node in opened:
                if node.meanings:
                    ended[node] = (index,)
                if node.following:
                    _walk(node, kept, slots, (index,), ended, by_key)
            for node, steps in ended.items():
                path = tuple([places[step] for step in steps])
                hits += [Hit(meaning, path[0], path[-1], path) for meaning in node.meanings]
        return hits

    def _add(self, parts: Iterable[str], meaning: T) -> None:
        node, gap = self._root, 0
        for part in parts:
            if part in _GAPS:
                gap = _GAPS[part] if node is not self._root else 0
                continue
            node.reach = max(node.reach, gap)
            by_gap = node.following.setdefault(part, {})
            node, gap = by_gap.get(gap) or by_gap.setdefault(gap, _Node()), 0
        if meaning not in node.meanings:
            node.meanings.append(meaning)

    def _learn(self, slot: str) -> bool:
        """Indexes the slot by its words. False if it has only words that are skipped."""
        if slot not in self._known:
            members = [
                word if word[-1] == "*" or word[0] == "<" or not self._key_of
                else self._key_of(word)
                for word in alternatives(slot, self._classes)
            ]  # fmt: skip
            for member in filter(None, members):
                self._slots[member].add(slot)
            self._known[slot] = any(members)
        return self._known[slot]

    def _look_up(
        self, text: str, key: str, kind: TokenKind
    ) -> tuple[frozenset[str], list[_Node[T]]]:
        """The slots that a token fills, and the phrases that it opens."""
        lengths = range(_SHORTEST_PREFIX, min(len(text), _LONGEST_PREFIX) + 1)
        forms = [key if self._key_of else text, *(f"{text[:length]}*" for length in lengths)]
        forms += _WILDCARDS.get(kind, ())
        slots = frozenset(slot for form in forms for slot in self._slots.get(form, ()))
        first = self._root.following
        return slots, [first[slot][0] for slot in sorted(slots) if slot in first]


def alternatives(slot: str, classes: Mapping[str, str]) -> Iterator[str]:
    for member in filter(None, slot.split("|")):
        if member.startswith("$"):
            yield from alternatives("|".join(classes[member[1:]].split()), classes)
        else:
            yield member


def longest(hits: Iterable[Hit[T]]) -> list[Hit[T]]:
    """From left to right, the longest of those that overlap. Equals all stay."""
    kept: list[Hit[T]] = []
    for hit in sorted(hits, key=lambda hit: (hit.first, -hit.last)):
        if not kept or hit.first > kept[-1].last or hit[1:3] == kept[-1][1:3]:
            kept.append(hit)
    return kept


def _walk(
    node: _Node[T],
    tokens: list[Token],
    slots: list[frozenset[str]],
    path: tuple[int, ...],
    ended: dict[_Node[T], tuple[int, ...]],
    is_loose: bool,
) -> None:
    """Finds the earliest words that complete each phrase, from the node that `path` reached."""
    first = path[-1] + 1
    spare = is_loose and first < len(tokens) and tokens[first].text in _LOOSE
    least_gap, wanted = 0, node.following.keys()
    for at in range(first, min(len(tokens), first + node.reach + spare + 1)):
        if not wanted.isdisjoint(slots[at]):
            longer, least = (*path, at), max(least_gap, at - first - spare)
            for slot in sorted(wanted & slots[at]):
                for child in [child for gap, child in node.following[slot].items() if gap >= least]:
                    if child.meanings:
                        ended.setdefault(child, longer)
                    if child.following:
                        _walk(child, tokens, slots, longer, ended, is_loose)
        token = tokens[at]
        if token.kind is STOP or token.text in _BARRIERS:
            break
        if token.kind is PAUSE and token.text != ":":
            least_gap = _GAPS["..."]
