"""Nests brackets, and sets aside the words that ask nothing of the patient."""

from dataclasses import replace

from webapp.language.concepts import ConceptKind
from webapp.rules.drafter.meanings import PATIENTS, QUALIFIERS
from webapp.rules.drafter.reading.pieces import (
    SILENT,
    Piece,
    Pieces,
    content,
    first_role,
    has_role,
    split,
    words_of,
)

LINKS = (
    "with",
    "provided",
    "without",
    "except",
    "judged",
    "caused",
    "unavailable",
    "seen",
    "failure",
    "despite",
)
"""Each opens a new part of what is asked."""
RESTRICTING = ("only", "except", "do_not_refer")
_PAUSES = ("comma", "semicolon", "colon", "dash", "stop")
_DEFINED_BY_A_LIMIT = ("degree", "chronic", *QUALIFIERS)
_DEEPEST = 3
_LONGEST_ABBREVIATION = 7


def nest(pieces: Pieces) -> list[Piece]:
    """A bracket that is never closed runs to the end."""
    levels: list[list[Piece]] = [[]]
    for piece in pieces:
        if piece.role == "open" and len(levels) <= _DEEPEST:
            levels.append([piece.muted()])
        elif (piece.role == "close" or piece.word.endswith(")")) and len(levels) > 1:
            levels[-1].append(piece.muted() if piece.role == "close" else piece)
            _close(levels)
        else:
            levels[-1].append(piece)
    while len(levels) > 1:
        _close(levels)
    return levels[0]


def _close(levels: list[list[Piece]]) -> None:
    inner, outer = levels.pop(), levels[-1]
    said, before = content(inner), content(outer[-4:])
    if not said or is_remark(inner) or said[0].role == "aside" or _cites_a_source(inner):
        return
    last = before[-1] if before else None
    if last and (_is_another_name(said, last) or (last.amount and _is_grade(said))):
        outer.append(Piece("glue", words_of(inner)))
        return
    amount = said[0].amount
    if last and last.role in _DEFINED_BY_A_LIMIT and outer[-1] is last and has_role(said, "amount"):
        outer[-1] = last.muted()
        amount = amount and replace(
            amount, lead=amount.lead or "lasting" * (last.role == "chronic")
        )
    if len(said) == 1 and (amount or said[0].role == "one_of"):
        outer.append(replace(said[0], text=words_of(inner), amount=amount))
    elif content(kept := without_asides(inner)):
        outer.append(Piece("bracket", words_of(kept), inner=tuple(kept)))


def _is_another_name(said: list[Piece], last: Piece) -> bool:
    names = [piece for piece in said if piece.role not in ("or", "comma")]
    if last.concept and all(piece.concept is last.concept for piece in names):
        return True
    if len(said) > 1 or said[0].amount:
        return False
    written = said[0].text.strip()
    is_short = 1 < len(written) <= _LONGEST_ABBREVIATION and written.isupper()
    # Its initial tells "hipertensão (HAS)" from "cardiopatia (IC)".
    is_initials = is_short and (not last.concept or last.word[:1] == said[0].word[:1])
    return (is_initials and said[0].role == "word") or (
        said[0].role == last.role != "word" and not last.concept
    )


def _cites_a_source(pieces: Pieces) -> bool:
    return any(piece.role == "reference" and piece.word == "fonte" for piece in pieces)


def _is_grade(said: list[Piece]) -> bool:
    """After a limit, "(estágios 4 e 5)" names the same thing."""
    return [piece.role for piece in said] in (["grade", "amount"], ["concept", "amount"]) and said[
        0
    ].word.startswith("estagio")


def is_remark(pieces: Pieces) -> bool:
    """A reference, or an instruction to the professional that restricts nothing."""
    said = [piece for piece in content(pieces) if piece.role not in (*_PAUSES, "open", "word")]
    opening = next((piece for piece in content(pieces) if piece.role not in _PAUSES), None)
    if opening is None or opening.role == "reference":
        return True
    roles = {piece.role for piece in said}
    if roles.intersection(RESTRICTING):
        return False
    if "emergency" in roles and roles & {"instruction", "refer"}:
        return True  # The emergency rules and the note's own emergency list see to these.
    if "refer" in roles and ("also" in roles or "provided" in roles):
        return "also" in roles
    is_advice = any(first_role(part[1:]) == "instruction" for part in split(pieces, "comma")[1:])
    return opening.role in ("instruction", "refer") or (is_advice and opening.role == "provided")


def without_asides(pieces: Pieces) -> list[Piece]:
    """Without what may hold or not, the purpose, references, and with examples as a bracket."""
    kept: list[Piece] = []
    at = 0
    while at < len(pieces):
        piece, rest = pieces[at], pieces[at + 1 :]
        is_last = first_role(rest[:3]) in ("", *_PAUSES, "bracket")
        if piece.role in ("regardless", "aside") or (
            piece.role == "reference" and _follows_a_pause(kept)
        ):
            at += _reach(rest, LINKS if piece.role == "regardless" else ("failure", "despite"))
        elif piece.role == "or_not" and rest and rest[0].role in ("word", "concept", "site"):
            kept += [Piece("or", " ou"), Piece("without", " não")]
        elif piece.role == "or_not":
            _drop_last(kept)
            at += _reach(rest, LINKS) if rest and rest[0].role == "glue" else 0
        elif _opens_examples(piece, kept, rest):
            length = _examples_reach(rest)
            inner = (replace(piece, role="example"), *rest[:length])
            comma = [kept.pop()] if kept and kept[-1].role == "comma" else []
            if kept and content(kept):
                kept.append(Piece("bracket", words_of((*comma, *inner)), inner=inner))
                at += length
            else:
                kept.append(inner[0])
        elif piece.role == "open_end":
            kept.append(piece.muted())
        elif piece.role == "example":
            kept.append(replace(piece, role="with"))
        elif piece.role != "optional" and not (piece.role == "purpose" and is_last):
            kept.append(replace(piece, role="judged") if piece.role == "purpose" else piece)
        at += 1
    return _without_both_ways(kept)


def _without_both_ways(pieces: list[Piece]) -> list[Piece]:
    """ "Diabético e não diabético" is everyone."""
    for at in range(len(pieces) - 3):
        one, joint, negator, other = pieces[at : at + 4]
        is_pair = joint.role in ("and", "or") and negator.role == "without"
        if is_pair and one.concept and one.concept is other.concept:
            return [*pieces[:at], *pieces[at + 4 :]]
    return pieces


def _follows_a_pause(kept: list[Piece]) -> bool:
    return bool(kept) and kept[-1].role in _PAUSES


def _reach(rest: Pieces, links: tuple[str, ...]) -> int:
    """How many pieces an aside takes: a list of alternatives, up to the next link or limit."""
    for at, piece in enumerate(rest):
        following = first_role(rest[at + 1 : at + 4])
        is_new = piece.role == "or" and following in LINKS
        is_link = at > 0 and piece.role in links and piece.role not in ("judged", "caused")
        is_and = piece.role == "and" and "with" in links
        if piece.role in _PAUSES or is_new or is_link or is_and:
            is_list = piece.role == "comma" and _ends_in_or(rest[at + 1 :])
            if not is_list:
                return at
    return len(rest)


def _ends_in_or(rest: Pieces) -> bool:
    ends = (*LINKS, "or", "and", "amount", *_PAUSES[1:])
    return (
        bool(rest)
        and next((one.role for one in rest if one.role in ends), "") == "or" != rest[0].role
    )


def _drop_last(kept: list[Piece]) -> None:
    """What "ou não" makes indifferent: the last word, or the whole of a part between commas."""
    part = split(kept, "comma")[-1]
    if part and part[0].role == "comma" and not has_role(content(part)[3:], "with", "provided"):
        del kept[-len(part) :]
    elif content(kept):
        kept.pop()


def _opens_examples(piece: Piece, kept: list[Piece], rest: Pieces) -> bool:
    following = next((one for one in rest if one.role not in SILENT), None)
    if following is None or piece.role not in ("example", "like"):
        return False
    if piece.role == "like":  # Not "insulina como medicação principal".
        is_named = following.is_kind(ConceptKind.CONDITION, ConceptKind.FINDING)
        return is_named or not content(kept) or kept[-1].role == "comma"
    # "Três fármacos, incluindo um diurético" asks for the diuretic.
    is_required = following.is_kind(ConceptKind.DRUG) or following.role == "uses"
    return not (piece.word.startswith("inclu") and is_required and has_role(kept, "amount"))


def _examples_reach(rest: Pieces) -> int:
    for at, piece in enumerate(rest):
        opens_a_part = first_role(rest[at + 1 : at + 4]) in (*LINKS, "uses")
        is_end = piece.role in ("comma", "and", "or") and opens_a_part
        if is_end or piece.role in ("stop", "dash", "provided", "failure", "despite"):
            return at
    return len(rest)


def names_only_patients(pieces: Pieces) -> bool:
    return all(
        piece.role in (*PATIENTS, "example", "comma", "and", "or") for piece in content(pieces)
    )
