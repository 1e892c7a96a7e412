"""Sorts a criterion's sentences into what it asks, what it rules out, and remarks."""

from dataclasses import dataclass, field, replace

from webapp.language.reader import Reader
from webapp.rules.drafter.reading.amounts import join_amounts
from webapp.rules.drafter.reading.pieces import (
    Piece,
    Pieces,
    content,
    first_role,
    has_role,
    read_pieces,
    split,
)
from webapp.rules.drafter.reading.remarks import RESTRICTING, is_remark, nest, without_asides

_ROUTING = ("refer", "do_not_refer")


@dataclass
class Statement:
    main: list[Piece] = field(default_factory=list)
    provisos: list[list[Piece]] = field(default_factory=list)
    """Later sentences that may restrict it."""
    barred: list[list[Piece]] = field(default_factory=list)
    """Whom it says not to refer."""


def read_statement(text: str, reader: Reader, *, is_subitem: bool = False) -> Statement:
    statement = Statement()
    pieces = nest(join_amounts(read_pieces(text, reader)))
    for sentence in split(pieces, "stop"):
        sentence = [one for one in sentence if one.role != "stop"]
        is_first = not content(statement.main)
        if not is_first and (is_remark(sentence) or _only_describes(sentence, statement)):
            continue
        if is_subitem and has_role(sentence, "do_not_refer"):
            sentence = [replace(one, role="word") for one in sentence]  # It is no reason to refer.
        kept = without_asides(_without_routing(sentence, statement, is_first=is_first))
        if is_first:
            statement.main = kept
        elif content(kept):
            statement.provisos.append(kept)
    return statement


def _only_describes(sentence: Pieces, statement: Statement) -> bool:
    """It tells of the disease, as what follows "suspeita de X — …" does."""
    is_a_portrait = has_role(statement.main[:4], "suspected") and has_role(statement.main, "dash")
    is_conditional = any(
        first_role([one for one in part if one.role != "comma"]) == "provided"
        for part in split(sentence, "comma")
    )
    is_restricting = is_conditional or has_role(sentence, *RESTRICTING, "must")
    return (is_a_portrait or has_role(sentence, "describes")) and not is_restricting


def _without_routing(sentence: Pieces, statement: Statement, *, is_first: bool) -> list[Piece]:
    kept: list[Piece] = []
    is_in_a_remark = False
    for clause in _clauses(sentence):
        is_opening = is_first and not content(kept)
        said = [
            one
            for one in content(clause)
            if one.role not in ("semicolon", "dash", "comma", "colon")
        ]
        if not said:
            kept += clause
        elif is_opening and said[0].role in _ROUTING:
            kept += [one for one in clause if one is not said[0]]
        elif not is_opening and (
            is_remark(clause) or (is_in_a_remark and clause[0].role == "dash")
        ):
            is_in_a_remark = True
        elif has_role(clause, "do_not_refer"):
            barred = [
                one for one in clause if one.role not in ("do_not_refer", "semicolon", "dash")
            ]
            if is_opening:
                kept += barred
            else:
                statement.barred.append(without_asides(barred))
        else:
            kept += _without_destination(clause, is_opening=is_opening)
    return kept


def _clauses(sentence: Pieces) -> list[list[Piece]]:
    """A dash inside quotes is part of a queue's name."""
    clauses: list[list[Piece]] = [[]]
    is_quoted = False
    for piece in sentence:
        is_quoted ^= piece.word in ('"', "“", "”")
        if piece.role in ("semicolon", "dash") and not is_quoted:
            clauses.append([])
        clauses[-1].append(
            replace(piece, role="word") if is_quoted and piece.role != "glue" else piece
        )
    return clauses


def _without_destination(clause: list[Piece], *, is_opening: bool) -> list[Piece]:
    """ "…, encaminhar para X se A" asks for A."""
    roles = [piece.role for piece in clause]
    if "refer" not in roles:
        return clause
    start = roles.index("refer")
    ends = (
        at for at in range(start, len(roles)) if roles[at] in ("provided", "colon", *RESTRICTING)
    )
    end = next(ends, len(roles))
    if end == len(roles) and not is_opening:  # "Se A, encaminhar para X" may widen or narrow.
        return [Piece("judged", ""), *(Piece("word", one.text) for one in clause)]
    before = [one for one in clause[:start] if one.role != "instruction"]
    return [*before, *clause[end:]]
