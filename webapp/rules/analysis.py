"""Which atoms of an outcome matter: those that decide it, and those still worth asking.

Under a `not`, a part helps the rule by being false, so each walk carries the value wanted.
"""

from collections.abc import Iterator
from math import isfinite
from typing import NamedTuple

from webapp.language.concepts import ConceptKind
from webapp.rules.outcome import Outcome
from webapp.rules.syntax import tree
from webapp.rules.truth import FALSE, TRUE, UNKNOWN, Truth

_SILENT, _HINTED = 0.3, 0.6
_NEAR_MISS = 0.25
_BARRED = 0.1
"""A branch for another age or sex, or barred by a `nothing says`, is far, whatever else holds."""


class Subrule(NamedTuple):
    outcome: Outcome
    wanted: Truth = TRUE

    @property
    def helps(self) -> Truth:
        return self.outcome.value if self.wanted is TRUE else ~self.outcome.value

    @property
    def parts(self) -> list["Subrule"]:
        node, parts = self.outcome.node, self.outcome.parts
        if isinstance(node, tree.Not | tree.NothingSays):
            return [Subrule(parts[0], ~self.wanted)]
        points = node.points if isinstance(node, tree.AtLeast) else (1,) * len(parts)
        return [
            Subrule(part, self.wanted if worth > 0 else ~self.wanted)
            for part, worth in zip(parts, points, strict=True)
        ]

    @property
    def needs_one(self) -> bool:
        """One part that helps is enough."""
        return isinstance(self.outcome.node, tree.Or if self.wanted is TRUE else tree.And)

    @property
    def is_trait(self) -> bool:
        node = self.outcome.node
        if isinstance(node, tree.Ask) and node.yes_if:  # "É criança?"
            return all(map(_is_trait, (one for one in node.yes_if.walk() if not one.children)))
        return _is_trait(node)


def _is_trait(node: tree.Node) -> bool:
    return isinstance(node, tree.FactAtom) and node.selector.name.is_kind(ConceptKind.TRAIT)


def nearness(part: Subrule) -> float:
    """1 when it holds. Of a choice, the nearest part's; else the mean of the parts needed."""
    node, helps = part.outcome.node, part.helps
    if helps is TRUE:
        return 1
    if isinstance(node, tree.Atom):
        return _atom_nearness(part)
    parts = [one for one in part.parts if _counts(one)] or part.parts
    scores = sorted(map(nearness, parts), reverse=True)
    if part.needs_one:
        return scores[0]
    if isinstance(node, tree.AtLeast) and part.wanted is TRUE:
        scores = scores[: node.needed]
    is_barred = any(
        one.helps is FALSE and (one.is_trait or isinstance(one.outcome.node, tree.NothingSays))
        for one in parts
    )
    return min(sum(scores) / len(scores), 0.99) * (_BARRED if is_barred else 1)


def _counts(part: Subrule) -> bool:
    """Silence that passes is no sign that the rule is near."""
    return not (isinstance(part.outcome.node, tree.NothingSays) and part.helps is TRUE)


def _atom_nearness(part: Subrule) -> float:
    node, judgement = part.outcome.node, part.outcome.judgement
    if isinstance(node, tree.Ask) and node.yes_if and part.wanted is TRUE:
        hints = Subrule(part.outcome.parts[0])
        if part.helps is FALSE:
            misses = (one for one in every_atom(hints) if one.helps is FALSE)
            return max(map(_atom_nearness, misses), default=0)
        return min(max(_SILENT, nearness(hints)), _HINTED)
    if part.helps is UNKNOWN:
        return _HINTED if judgement.facts else _SILENT
    if not (isinstance(node, tree.Comparison) and judgement.found) or part.is_trait:
        return 0
    limits = [one for one in node.limit.range if isfinite(one)]
    found = [one for one in judgement.found if isfinite(one)]
    gap = (
        min(abs(a - b) / (max(abs(a), abs(b)) or 1) for a in limits for b in found) if limits else 1
    )
    return _NEAR_MISS * max(0, 1 - gap)


def deciding(part: Subrule, *, with_silence: bool = True) -> Iterator[Subrule]:
    """The atoms behind a true or false value, and by choice those under a `nothing says`."""
    if isinstance(part.outcome.node, tree.Atom):
        yield part
    elif with_silence or _counts(part):
        for one in deciding_parts(part):
            yield from deciding(one, with_silence=with_silence)


def deciding_parts(part: Subrule) -> list[Subrule]:
    """Of a choice that holds, the first side that does; of one that fails, the nearest branch."""
    helps = part.helps
    parts = [one for one in part.parts if one.helps is helps]
    if not part.needs_one:
        return parts
    if helps is TRUE:
        return parts[:1]
    is_flat = all(isinstance(one.outcome.node, tree.Atom) for one in parts)
    return parts if is_flat else [max(parts, key=nearness)]


def pending(part: Subrule) -> Iterator[Subrule]:
    """The atoms that an unknown value still rests on, the nearest branch first."""
    node = part.outcome.node
    if part.helps is TRUE:
        yield from deciding(part)
    elif isinstance(node, tree.Atom):
        yield part
    else:
        parts = [one for one in part.parts if one.helps is not FALSE and _counts(one)]
        if part.needs_one or isinstance(node, tree.AtLeast):
            parts.sort(key=lambda one: (-nearness(one), _unknowns(one.outcome)))
        else:  # What is needed in any case goes before a choice.
            parts.sort(key=lambda one: one.helps is UNKNOWN and _unknowns(one.outcome) > 1)
        for one in parts:
            yield from pending(one)


def _unknowns(outcome: Outcome) -> int:
    if outcome.value is not UNKNOWN:
        return 0
    return 1 if isinstance(outcome.node, tree.Atom) else sum(map(_unknowns, outcome.parts))


def every_atom(part: Subrule) -> Iterator[Subrule]:
    if isinstance(part.outcome.node, tree.Atom):
        yield part
    for one in part.parts:
        yield from every_atom(one)
