"""Drafts a head with its list: subitems, or what follows a colon."""

from collections import Counter
from collections.abc import Sequence

from webapp.language.concepts import ConceptKind
from webapp.rules.drafter.claims import Claim, all_of, bounds, each_asked, either, every
from webapp.rules.drafter.context import Context
from webapp.rules.drafter.grammar.brackets import defines
from webapp.rules.drafter.grammar.chains import subject_of
from webapp.rules.drafter.grammar.groups import draft_examples
from webapp.rules.drafter.grammar.items import split_items
from webapp.rules.drafter.grammar.parts import split_parts, without_joint
from webapp.rules.drafter.reading.pieces import (
    Piece,
    Pieces,
    content,
    first_role,
    has_role,
    words_of,
)
from webapp.rules.syntax import tree

_ALL, _MANY = -1, 5
_ENOUGH = "o caso tem os itens que a nota exige"
_NOTHING = Piece("glue", "")
_MARKS = ("semicolon", "stop", "dash", "comma")


def draft_list(head: Pieces, items: Sequence[Pieces], context: Context) -> Claim | None:
    items = [item for item in items if content(without_joint(item))]
    needed, lead = _how_many(head)
    listed_words = "".join(map(words_of, items))
    words, parts = words_of(head) + listed_words, split_parts(lead)
    if not items:
        return context.clause(lead) if needed is None else Claim(words)
    last = parts[-1] if parts else None
    if last and (
        last.role in ("without", "except") or (last.role != "with" and not content(last.body))
    ):
        # "Na ausência de:" and "após excluir:" turn the list into something else.
        before = context.clause([one for part in parts[:-1] for one in part.pieces])
        rest = Claim(words[len(words_of(one for part in parts[:-1] for one in part.pieces)) :])
        return each_asked([before, rest] if before else [rest], words)
    inner = context.about(subject_of(lead, context))
    if len(items) == 1 and needed is None:
        if not content(lead) or first_role(head[-1:]) in ("with", "provided", "and"):
            return context.clause([*head, *items[0]])
        return context.clause([*lead, Piece("bracket", listed_words, inner=tuple(items[0]))])
    if len(items) == 1 and needed == 1:
        listed = draft_examples(without_joint(items[0]), inner).saying(words[len(words_of(lead)) :])
    else:
        bodies = [without_joint(item) for item in items]
        if len(bodies) == 1:
            bodies = [one.pieces for one in split_items(bodies[0], context.vocabulary)]
        claims = [inner.clause(body) or Claim(words_of(body)) for body in bodies]
        listed = _joined(claims, needed or _shown(head, items), words_of(head))
    first = context.clause(lead)
    if first is None or _is_defined(lead, bounds(listed), context):
        return listed
    return each_asked([first, listed], words)


def _is_defined(head: Pieces, listed: Claim, context: Context) -> bool:
    """The head only names what every item measures: "alteração da TFG, doença renal crônica"."""
    measured = (
        {one.selector.name.id for one in listed.needed.walk() if isinstance(one, tree.Value)}
        if listed.needed
        else set()
    )
    said = [one for one in content(head) if one.role not in ("with", "category", *_MARKS)]
    return bool(said) and all(
        one.concept
        and (
            one.concept.name in measured
            if one.is_kind(ConceptKind.EXAM)
            else defines(listed.needed, one.concept, context)
        )
        for one in said
    )


def _how_many(head: Pieces) -> tuple[int | None, list[Piece]]:
    """How many items the head asks for, if it says, and the head without those words."""
    needed, lead = None, list(head)
    for at, piece in enumerate(head):
        count = head[at - 1].amount if at and piece.role == "of_these" else None
        start = at
        if count and count.bounds[0][0] in ("=", ">=", ">") and not count.unit:
            needed, start = int(count.bounds[0][1]) + (count.bounds[0][0] == ">"), at - 1
        elif piece.role in ("one_of", "all_of"):
            needed = 1 if piece.role == "one_of" else _ALL
        elif piece.role != "these":
            continue
        start -= start > 0 and head[start - 1].word == "por"
        lead[start : at + 1] = [_NOTHING] * (at + 1 - start)
    return needed, without_joint(lead)


def _shown(head: Pieces, items: Sequence[Pieces]) -> int | None:
    """How many are needed, by how the items are joined or worded. None when nothing shows."""
    marks: set[str] = set()
    for item in items:
        said = [one.role for one in content(item) if one.role not in _MARKS]
        marks.update({*said[:1], *said[-1:]} & {"and", "or"})
    if marks:
        return None if len(marks) > 1 else 1 if "or" in marks else _ALL
    firsts = [
        next((one for one in without_joint(item) if one.role not in ("glue", "filler")), _NOTHING)
        for item in items
    ]
    # Items that each start over, or that are about different people, cannot all be required.
    openings = Counter(
        one.concept or one.role
        for one in firsts
        if one.concept or one.role in ("person", "provided", "pregnant")
    )
    roles = {one.role for one in firsts}
    is_parallel = (
        max(openings.values(), default=0) > 1
        or {"boy", "girl"} <= roles
        or {"male", "female"} <= roles
    )
    is_required = has_role(head, "these", "only", "must", "provided")
    return 1 if is_parallel or (len(items) >= _MANY and not is_required) else None


def _joined(claims: list[Claim], needed: int | None, head: str) -> Claim:
    words = ";".join(claim.words for claim in claims)
    nodes = [claim.node for claim in claims]
    if needed is None or needed > len(claims):
        sure = all_of([bounds(claim) for claim in claims], words).sure
        doubt = Claim(f"{head.strip(' :.')}: {_ENOUGH}", sure)
        return Claim.exactly(words, every([either(nodes), doubt.node]))
    if needed == 1:
        return Claim.exactly(words, either(nodes))
    if 1 < needed < len(claims):
        return Claim.exactly(words, tree.AtLeast(tuple(nodes), (1,) * len(nodes), needed))
    return Claim.exactly(words, every(nodes))
