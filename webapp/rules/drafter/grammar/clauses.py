"""Drafts a clause by its strongest marks: a colon, a dash, semicolons."""

from dataclasses import replace

from webapp.language.concepts import ConceptKind
from webapp.rules.drafter.claims import Claim, all_of, any_of, bounds, each_asked, either
from webapp.rules.drafter.context import Context
from webapp.rules.drafter.grammar.chains import draft_chain, shared_subject, subject_of
from webapp.rules.drafter.grammar.lists import draft_list
from webapp.rules.drafter.grammar.parts import JOINTS, OPENERS, split_parts, without_joint
from webapp.rules.drafter.meanings import PATIENTS
from webapp.rules.drafter.reading.pieces import (
    Piece,
    Pieces,
    content,
    first_role,
    has_role,
    split,
    words_of,
)

_BREAKS = ("semicolon", "stop")


def draft_clause(pieces: Pieces, context: Context) -> Claim | None:
    at = next((at for at, piece in enumerate(pieces) if piece.role in ("colon", "dash")), None)
    if at is not None and pieces[at].role == "colon":
        items = split([pieces[at].muted(), *pieces[at + 1 :]], *_BREAKS)
        return draft_list(pieces[:at], items, context)
    if at is not None:
        return draft_clause(_without_dash(pieces, at), context)
    if any(piece.role in _BREAKS for piece in pieces):
        return _draft_run(split(pieces, *_BREAKS), context)
    if branches := _branches(pieces):
        claims = [draft_clause(branch, context) or Claim(words_of(branch)) for branch in branches]
        return Claim.exactly(words_of(pieces), either(claim.node for claim in claims))
    return draft_chain(split_parts(pieces), context)


def _branches(pieces: Pieces) -> list[list[Piece]]:
    """A limit for each kind of patient: "> 5,5 cm em homens ou > 5 cm em mulheres"."""
    limits = [at for at, one in enumerate(pieces) if one.amount and _is_for_some(pieces[at + 1 :])]
    if len(limits) != 2 or pieces[limits[1] - 1].role not in ("and", "or"):
        return []
    first, second = limits
    end = next((at for at in range(second, len(pieces)) if pieces[at].role == "comma"), len(pieces))
    before, after = pieces[:first], pieces[end:]
    return [[*before, *one, *after] for one in (pieces[first : second - 1], pieces[second:end])]


def _is_for_some(rest: Pieces) -> bool:
    return first_role(rest[:2]) in ("provided", *PATIENTS) or (
        first_role(rest[:1]) in ("with", "judged") and first_role(rest[1:3]) in PATIENTS
    )


def _without_dash(pieces: Pieces, at: int) -> list[Piece]:
    """What follows a dash goes on with the clause if a link opens it, and else is an aside."""
    head, dash, tail = pieces[:at], pieces[at], pieces[at + 1 :]
    if first_role(head[-1:]) in (*JOINTS, *_BREAKS) or not content(head):  # a bullet
        return [*head, dash.muted(), *tail]
    is_a_portrait = has_role(head, "suspected") and (
        has_role(tail[:1], "person") or has_role(tail[:2], "describes")
    )
    if first_role(tail) in (*OPENERS, *JOINTS) and not is_a_portrait:
        return [*head, replace(dash, role="comma"), *tail]
    ends = (
        end
        for end, one in enumerate(tail)
        if one.role in _BREAKS and first_role(tail[end + 1 :]) == "or"
    )
    end = next(ends, len(tail))
    inner = (
        dash.muted(),
        *(replace(one, role="comma") if one.role == "dash" else one for one in tail[:end]),
    )
    return [*head, Piece("bracket", words_of(inner), inner=inner), *tail[end:]]


def _draft_run(clauses: list[list[Piece]], context: Context) -> Claim | None:
    """Between semicolons, a clause that opens with "ou" and a link shares the first's subject."""
    clauses = [clause for clause in clauses if content(without_joint(clause))]
    bodies = [without_joint(clause) for clause in clauses]
    if len(bodies) < 2:
        return draft_clause(bodies[0], context) if bodies else None
    words, joints = "".join(map(words_of, clauses)), [first_role(one[1:]) for one in clauses[1:]]
    inner = context.about(subject_of(bodies[0], context))
    claims = [
        (draft_clause(body, inner if at else context) or Claim("")).saying(
            words_of(body if "or" in joints else clause)
        )
        for at, (body, clause) in enumerate(zip(bodies, clauses, strict=True))
    ]
    if all(joint in ("and", *OPENERS) for joint in joints):
        return each_asked(claims, words)
    if joints[-1] != "or" or "and" in joints:
        claims = [bounds(claim) for claim in claims]
        return Claim(words, all_of(claims, words).sure, any_of(claims, words).needed)
    shared = shared_subject(split_parts(bodies[0]), context)
    options = [claims[0]] + [
        each_asked([shared.saying(f"{shared.words};"), claim.saying(f" {claim.words}")], "")
        if shared and not _has_a_subject(body)
        else claim
        for body, claim in zip(bodies[1:], claims[1:], strict=True)
    ]
    return Claim.exactly(words, either(option.node for option in options))


def _has_a_subject(pieces: Pieces) -> bool:
    opening = next((one for one in pieces if one.role not in ("glue", "filler")), None)
    if opening is None:
        return False
    return opening.role in ("person", "suspected") or opening.is_kind(ConceptKind.CONDITION)
