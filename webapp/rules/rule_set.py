"""Many rules, of which few are true of any case: tries only those whose concepts are there."""

from collections import defaultdict
from collections.abc import Iterable

from webapp.language.facts import Fact
from webapp.rules.analysis import support
from webapp.rules.evidence import Evidence
from webapp.rules.outcome import Evaluator
from webapp.rules.syntax import tree
from webapp.rules.syntax.parser import Rule
from webapp.rules.truth import FALSE, TRUE, Range

_Needs = list[frozenset[str]]
"""A rule cannot be true unless the case has a concept from each of these."""


class RuleSet:
    def __init__(self, rules: Iterable[tuple[str, Rule]]) -> None:
        """Several rules may share a name."""
        self._rules = [(name, rule.root, _needs(rule.root)) for name, rule in rules]
        self._opened_by: dict[str, list[int]] = defaultdict(list)
        for at, (_, _, needs) in enumerate(self._rules):
            for concept in needs[0] if needs else (tree.ANYTHING,):
                self._opened_by[concept].append(at)

    def fired(self, evidence: Evidence) -> dict[str, list[Fact]]:
        """The names of the true rules, in their order, with the facts behind each."""
        present, evaluator = set(evidence.index), Evaluator(evidence, {})
        fired: dict[str, dict[Fact, None]] = {}
        for at in sorted({at for name in present for at in self._opened_by.get(name, ())}):
            name, root, needs = self._rules[at]
            if any(map(present.isdisjoint, needs)):
                continue
            parts = root.items if isinstance(root, tree.And) else (root,)
            if all(evaluator.outcome(part).value is TRUE for part in parts):
                atoms = support(evaluator.outcome(root))
                facts = (fact for atom in atoms for fact in atom.judgement.facts)
                fired.setdefault(name, {}).update(dict.fromkeys(facts))
        return {name: list(facts) for name, facts in fired.items()}


def _needs(node: tree.Node) -> _Needs:
    match node:
        case tree.Count(_, limit) if Range(0, 0).inside(limit.range) is not FALSE:
            return []
        case tree.FactAtom(selector):
            groups = ((selector.name,), *selector.near)
            return [frozenset(name.id for name in group) for group in groups]
        case tree.Sign(inner):
            return _needs(inner)
        case tree.And(items):
            return sorted((need for item in items for need in _needs(item)), key=len)
        case tree.Or(items):
            return _one_of(items)
        case tree.AtLeast(items, points):
            return _one_of(item for item, worth in zip(items, points, strict=True) if worth > 0)
    return []


def _one_of(items: Iterable[tree.Node]) -> _Needs:
    needs = list(map(_needs, items))
    return [frozenset().union(*(each[0] for each in needs))] if all(needs) else []
