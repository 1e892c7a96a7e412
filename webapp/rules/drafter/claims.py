"""What a stretch of a criterion claims, and how claims combine without becoming lenient."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from webapp.language.concepts import Concept
from webapp.rules.syntax import tree
from webapp.rules.syntax.tree import Node
from webapp.rules.truth import FALSE
from webapp.rules.wording.phrases import capitalised

_QUOTES_AND_FOOTNOTES = re.compile('["“”¹*]|(?<!m)[²³]')
_LOOSE_ENDS = " ,;:.?!-–—/"
_LONGEST_JOINED = 140
_OPENING = re.compile(
    r"(?:(?:e/ou|e|ou|com|porém|mas|se|quando|desde que|que|tod[ao]s(?: [ao]s)?|em(?= pe| pa)"
    r"|pacientes?|pessoas?|indivíduos?|apresent(?:ando|am|em|a|e|ar|arem)|(?:em|no) caso de"
    r"|(?:diagnóstico|presença) de),? +)+",
    re.IGNORECASE,
)
"""What joins a question's words to the rest of the criterion, and reads badly alone."""
_DANGLING = re.compile(r"(?: (?:de|em|e|ou|com))+$")
_STRAY_COMMAS = re.compile(r",(?= ?[,;)])")
_NO_WORDS = "O critério se aplica"


@dataclass(frozen=True)
class Claim:
    """Bounds on what some words mean. What lies between the two is asked."""

    words: str
    sure: Node | None = None
    """If this is true, the words hold."""
    needed: Node | None = None
    """If this is false, they do not."""

    @classmethod
    def exactly(cls, words: str, node: Node | None) -> "Claim":
        return cls(words, node, node)

    @property
    def is_exact(self) -> bool:
        return self.sure is not None and self.sure == self.needed

    @property
    def node(self) -> Node:
        if self.sure and self.is_exact:
            return self.sure
        needs = _items(self.needed, tree.And)
        vetoes = [one.inner for one in needs if isinstance(one, tree.Not)]
        shown = [one for one in needs if not isinstance(one, tree.Not)]
        rest = [one for one in _items(self.sure, tree.And) if one not in shown]
        ask = tree.Ask(question(self.words), every(rest) or self.sure, either(vetoes))
        return every([*shown, ask]) or ask

    def saying(self, words: str) -> "Claim":
        return replace(self, words=words)


def question(words: str) -> str:
    text = " ".join(_QUOTES_AND_FOOTNOTES.sub("", words).split()).strip(_LOOSE_ENDS)
    opening = _OPENING.match(text)
    text = _STRAY_COMMAS.sub("", text[opening.end() if opening else 0 :])
    text = _DANGLING.sub("", text)
    text += ")" * (text.count("(") - text.count(")"))
    return f"{capitalised(text or _NO_WORDS)}?"


def _items(node: Node | None, kind: type[tree.Group]) -> tuple[Node, ...]:
    return () if node is None else node.items if isinstance(node, kind) else (node,)


def _grouped(nodes: Iterable[Node | None], kind: type[tree.And | tree.Or]) -> Node | None:
    """Flat, and without what adds nothing: "a and (a or b)" is "a"."""
    items = dict.fromkeys(item for node in nodes for item in _items(node, kind))
    other = tree.Or if kind is tree.And else tree.And
    kept = tuple(
        item
        for item in items
        if not (isinstance(item, other) and any(part in items for part in item.items))
    )
    return kind(kept) if len(kept) > 1 else kept[0] if kept else None


def every(nodes: Iterable[Node | None]) -> Node | None:
    return _grouped(nodes, tree.And)


def either(nodes: Iterable[Node | None]) -> Node | None:
    """What all the alternatives ask is asked once, outside them."""
    terms = [_items(node, tree.And) for node in nodes if node]
    common = [item for item in terms[0] if all(item in term for term in terms)] if terms else []
    rests = [every(item for item in term if item not in common) for term in terms]
    return every([*common, _grouped(rests, tree.Or) if all(rests) else None])


def opposite(node: Node | None) -> Node | None:
    return node and (node.inner if isinstance(node, tree.Not) else tree.Not(node))


def negated(claim: Claim, words: str) -> Claim:
    return Claim(words, opposite(claim.needed), opposite(claim.sure))


def all_of(claims: Sequence[Claim], words: str) -> Claim:
    """One claim, so one question if any part is in doubt."""
    is_sure = all(claim.sure for claim in claims)
    sure = every(claim.sure for claim in claims) if is_sure else None
    return Claim(words, sure, every(claim.needed for claim in claims))


def any_of(claims: Sequence[Claim], words: str) -> Claim:
    sure = either(claim.sure for claim in claims)
    if all(claim.is_exact for claim in claims):
        return Claim(words, sure, sure)
    needs = [_items(claim.needed, tree.And) for claim in claims]
    # What says no to only some of them would lengthen the rule and seldom decide it.
    kept = [
        every(
            one
            for one in need
            if not isinstance(one, tree.Not) or all(one in each for each in needs)
        )
        for need in needs
    ]
    return Claim(words, sure, either(kept) if all(kept) else None)


def each_asked(claims: Sequence[Claim], words: str) -> Claim:
    """All of them, each with its own question. Neighbours that no fact settles share one."""
    joined: list[Claim] = []
    for claim in claims:
        last = joined[-1] if joined else None
        is_short = last and len(last.words + claim.words) <= _LONGEST_JOINED
        if last and is_short and not (last.sure or claim.sure):
            joined[-1] = all_of([last, claim], last.words + claim.words)
        else:
            joined.append(claim)
    if len(joined) == 1:
        return joined[0]
    return Claim.exactly(words, every(claim.node for claim in joined))


def facts_only(node: Node | None, *, is_sure: bool) -> Node | None:
    """Without its questions: what is enough for it to be true, or else what it needs."""
    if isinstance(node, tree.Ask):
        return node.yes_if if is_sure else opposite(node.no_if)
    if isinstance(node, tree.And | tree.Or):
        parts = [facts_only(item, is_sure=is_sure) for item in node.items]
        is_and = isinstance(node, tree.And)
        if is_and == is_sure and not all(parts):
            return None
        return every(parts) if is_and else either(parts)
    return None if node and any(isinstance(one, tree.Ask) for one in node.walk()) else node


def bounds(claim: Claim) -> Claim:
    """With no question inside, so that one question can stand for all of it."""
    sure = facts_only(claim.sure, is_sure=True)
    return Claim(claim.words, sure, facts_only(claim.needed, is_sure=False))


def is_impossible(node: Node | None) -> bool:
    """It asks for two things that no one has at once, so its "e" must have meant a choice."""
    items = _items(node, tree.And)
    values = [one for one in items if isinstance(one, tree.Value)]
    return any(opposite(one) in items for one in items) or any(
        one.selector == other.selector
        and one.limit.unit == other.limit.unit
        and one.limit.range.inside(other.limit.range) is FALSE
        for one, other in combinations(values, 2)
    )


def concepts_in(node: Node | None) -> list[Concept]:
    atoms = [one for one in node.walk() if isinstance(one, tree.FactAtom)] if node else []
    return [one.selector.name.concept for one in atoms if one.selector.name.concept]
