"""Drafts a chain of parts: a subject, and all that is said of it."""

from dataclasses import replace
from itertools import pairwise

from webapp.language.concepts import Concept
from webapp.rules.drafter.claims import (
    Claim,
    all_of,
    any_of,
    bounds,
    concepts_in,
    each_asked,
    either,
    every,
    is_impossible,
)
from webapp.rules.drafter.context import Context
from webapp.rules.drafter.grammar.groups import Group, draft_examples, draft_part, subject_after
from webapp.rules.drafter.grammar.parts import ClausePart, split_parts
from webapp.rules.drafter.reading.pieces import Pieces, content, first_role, has_role, words_of
from webapp.rules.syntax import tree

_MOST_IN_ONE_QUESTION = 160


def draft_chain(parts: list[ClausePart], context: Context) -> Claim | None:
    words, outer = "".join(words_of(part.pieces) for part in parts), context
    if any(piece.role == "relative" for piece in (parts[0].body if parts else ())):
        return Claim(words)  # What follows may be said of the relative.
    if examples := _examples_of_all(parts, context):
        return examples.saying(words)
    groups: list[Group] = []
    doubt = len(words)
    """The group from which the scope of an "ou" is in doubt. None is, at first."""
    for at, part in enumerate(parts):
        is_followed = any(one.role == "with" for one in parts[at + 1 : at + 2])
        own = _one_question(draft_part(part, context, is_followed=is_followed), part)
        if part.is_alternative and groups and own:
            if at == 1:
                groups = _with_subject_apart(groups, parts[0], outer)
            elif len(groups) > 2 and not parts[at - 1].is_alternative and _can_fail(groups[-2]):
                doubt = 1  # It may stand for more than the last part.
            groups[-1] = _either(groups[-1], own.pop(0))
        elif part.role == "with":
            context = context.about(subject_after(part.body, context))
        groups += own
    for at, (group, after) in enumerate(pairwise(groups)):
        is_subject = at == 0 and all(one.is_exact for one in group.alternatives)
        is_banded = len(set(concepts_in(group.claim.sure))) == 1 and group.claim.is_exact
        if group.alternatives and (is_banded or (not is_subject and _can_fail(after))):
            doubt = min(doubt, at)  # What follows may be said of the last alternative alone.
    claims = [group.claim for group in groups[:doubt]]
    if doubtful := groups[doubt:]:
        strict = all_of([bounds(group.claim) for group in doubtful], "")
        text = "".join(group.claim.words for group in doubtful)
        claims.append(Claim(text, strict.sure, _loosest(doubtful)))
    if not claims:
        return None
    whole = each_asked(claims, words)
    return (
        Claim(words, None, bounds(claims[0]).needed if claims[1:] else None)
        if is_impossible(bounds(whole).needed)
        else whole
    )


def _examples_of_all(parts: list[ClausePart], context: Context) -> Claim | None:
    """In "alterações que levem à perda da função, como A ou B", the note says that A is one."""
    if len(parts) < 2 or not parts[-1].body or any(part.role != "judged" for part in parts[1:]):
        return None
    subject, inner = parts[0].body, parts[-1].body[-1].inner
    is_category = has_role(subject, "category") and not any(
        one.role == "concept" or one.amount for one in subject
    )
    if not is_category or first_role(inner) != "example":
        return None
    return Claim(
        "",
        draft_examples([one for one in inner if one.role != "example"], context.about(None)).sure,
    )


def subject_of(pieces: Pieces, context: Context) -> Concept | None:
    parts = split_parts(pieces)
    return subject_after(parts[0].body, context) if parts else context.subject


def shared_subject(parts: list[ClausePart], context: Context) -> Claim | None:
    """What an alternative that opens with a link is said of: the first part, less its last word."""
    if len(parts) != 1:
        return draft_chain(parts[:1], context)
    said = content(parts[0].body)
    if len(said) < 2 or said[-1].role == "concept":
        return None
    named = next((at for at, one in enumerate(said) if one.role == "concept"), None)
    last = (
        said[named + 1]
        if named is not None and has_role(said[named + 1 :], "and", "or")
        else said[-1]
    )
    end = next(at for at, one in enumerate(parts[0].body) if one is last)
    return draft_chain([replace(parts[0], body=parts[0].body[:end])], context)


def _with_subject_apart(groups: list[Group], first: ClausePart, context: Context) -> list[Group]:
    """In "cisto recorrente ou com dor", both alternatives are about the cyst."""
    whole = Group(each_asked([one.claim for one in groups], words_of(first.pieces)))
    shared = shared_subject([first], context)
    return [Group(shared), whole] if shared else [whole]


def _either(first: Group, second: Group) -> Group:
    options = [*(first.alternatives or (first.claim,)), *(second.alternatives or (second.claim,))]
    words = first.claim.words + second.claim.words
    if len(words) <= _MOST_IN_ONE_QUESTION:
        return Group(any_of([bounds(one) for one in options], words), tuple(options))
    return Group(
        Claim.exactly(words, either([first.claim.node, second.claim.node])), tuple(options)
    )


def _one_question(groups: list[Group], part: ClausePart) -> list[Group]:
    """In "dor e edema articular" the unknown word may be said of both, so the question has both."""
    words = words_of(part.pieces)
    is_short = len(words) <= _MOST_IN_ONE_QUESTION
    if len(groups) > 1 and is_short and not all(one.claim.sure for one in groups):
        return [Group(all_of([bounds(one.claim) for one in groups], words))]
    return groups


def _can_fail(group: Group) -> bool:
    """Facts alone can make it false, so a wrong grouping would turn a patient away."""
    needed = bounds(group.claim).needed
    needs = needed.items if isinstance(needed, tree.And) else (needed,) if needed else ()
    return any(group.claim.is_exact or not isinstance(one, tree.Not) for one in needs)


def _loosest(groups: list[Group]) -> tree.Node | None:
    """What every grouping needs: the one in which "e" binds tighter than "ou"."""
    terms: list[list[Claim]] = [[]]
    for group in groups:
        first, *others = group.alternatives or (group.claim,)
        terms[-1].append(first)
        terms += [[one] for one in others]
    needs = [Claim("", None, every(bounds(claim).needed for claim in term)) for term in terms]
    return any_of(needs, "").needed
