"""Many rules, of which few are true of any case.

Only truth matters here, so a part whose concepts are absent is skipped, and none is explained.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from webapp.language.facts import Fact
from webapp.rules.evidence import Evidence
from webapp.rules.judging.atoms import judge
from webapp.rules.outcome import Evaluator
from webapp.rules.syntax import tree
from webapp.rules.syntax.parser import Rule
from webapp.rules.truth import FALSE, TRUE, Range

_Needs = tuple[frozenset[str], ...]
"""A part cannot be true unless the case has a concept from each of these."""
_Support = tuple[Fact, ...] | None
"""The facts that make a part true, or None if it is not."""


@dataclass(frozen=True, slots=True, eq=False)
class _Check:
    node: tree.Node
    parts: tuple["_Check", ...]
    needs: _Needs


class RuleSet:
    def __init__(self, rules: Iterable[tuple[str, Rule]]) -> None:
        """Several rules may share a name."""
        signs: dict[int, _Check] = {}
        self._rules = [(name, _check(rule.root, signs)) for name, rule in rules]
        self._opened_by: dict[str, list[int]] = defaultdict(list)
        for at, (_, check) in enumerate(self._rules):
            for concept in check.needs[0] if check.needs else (tree.ANYTHING,):
                self._opened_by[concept].append(at)

    def fired(self, evidence: Evidence) -> dict[str, list[Fact]]:
        """The names of the true rules, in their order, with the facts behind each."""
        trial = _Trial(evidence)
        fired: dict[str, dict[Fact, None]] = {}
        for at in sorted({at for name in evidence.index for at in self._opened_by.get(name, ())}):
            name, check = self._rules[at]
            if (facts := trial.support(check)) is not None:
                fired.setdefault(name, {}).update(dict.fromkeys(facts))
        return {name: list(facts) for name, facts in fired.items()}


class _Trial:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._lacks = evidence, set(evidence.index).isdisjoint
        self._known: dict[_Check, _Support] = {}

    def support(self, check: _Check) -> _Support:
        for need in check.needs:
            if self._lacks(need):
                return None
        if isinstance(check.node, tree.FactAtom):
            judgement = judge(check.node, self._evidence)
            return judgement.facts if judgement.value is TRUE else None
        if check not in self._known:
            self._known[check] = self._combined(check)
        return self._known[check]

    def _combined(self, check: _Check) -> _Support:
        node, facts = check.node, list[Fact]()
        if isinstance(node, tree.And):
            for part in check.parts:
                if (found := self.support(part)) is None:
                    return None
                facts += found
            return tuple(facts)
        if isinstance(node, tree.Group):
            return self._scored(check)
        if isinstance(node, tree.NothingSays):
            return () if self.support(check.parts[0]) is None else None
        return () if Evaluator(self._evidence, {}).outcome(node).value is TRUE else None

    def _scored(self, check: _Check) -> _Support:
        """An `or` is one of its parts, each worth a point."""
        node, score, facts = check.node, 0, list[Fact]()
        for at, part in enumerate(check.parts):
            if (found := self.support(part)) is not None:
                points = node.points[at] if isinstance(node, tree.AtLeast) else 1
                score += points
                facts += found if points > 0 else ()
        needed = node.needed if isinstance(node, tree.AtLeast) else 1
        return tuple(facts) if score >= needed else None


def _check(node: tree.Node, signs: dict[int, _Check]) -> _Check:
    if isinstance(node, tree.Sign):
        if id(node) not in signs:
            signs[id(node)] = _check(node.inner, signs)
        return signs[id(node)]
    parts = tuple(_check(child, signs) for child in node.children)
    return _Check(node, parts, _needs(node, parts))


def _needs(node: tree.Node, parts: tuple[_Check, ...]) -> _Needs:
    match node:
        case tree.Count(_, limit) if Range(0, 0).inside(limit.range) is not FALSE:
            return ()
        case tree.FactAtom(selector):
            groups = ((selector.name,), *selector.near)
            return _narrowest_first(frozenset(name.id for name in group) for group in groups)
        case tree.And():
            return _narrowest_first(need for part in parts for need in part.needs)
        case tree.Or():
            return _one_of(parts)
        case tree.AtLeast(_, points):
            return _one_of([part for part, worth in zip(parts, points, strict=True) if worth > 0])
    return ()


def _narrowest_first(needs: Iterable[frozenset[str]]) -> _Needs:
    return tuple(sorted(needs, key=lambda need: (tree.ANYTHING in need, len(need))))


def _one_of(parts: Iterable[_Check]) -> _Needs:
    needs = [part.needs for part in parts]
    return (frozenset().union(*(each[0] for each in needs)),) if all(needs) else ()
