"""Splits a clause at its links: "síncope | com sopro | ou em idoso | após ECG"."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from webapp.language.concepts import ConceptKind
from webapp.rules.drafter.grammar.treatments import LINKING_WORDS, is_about_treatment
from webapp.rules.drafter.meanings import PATIENTS
from webapp.rules.drafter.reading.pieces import SILENT, Piece, Pieces, content, first_role
from webapp.rules.drafter.reading.remarks import LINKS

JOINTS = ("comma", "and", "or")
OPENERS = (*LINKS, "uses")
_BY_PRECEDENCE = (
    "judged",
    "failure",
    "despite",
    "except",
    "without",
    "caused",
    "unavailable",
    "seen",
)
_PLACES = ("em", "no", "na", "nos", "nas", "ao")
_NEGATABLE = ("concept", "uses", "pregnant", "ever", "family", "symptomatic")


@dataclass
class ClausePart:
    joints: list[Piece] = field(default_factory=list)
    links: list[Piece] = field(default_factory=list)
    body: list[Piece] = field(default_factory=list)

    @property
    def pieces(self) -> list[Piece]:
        return [*self.joints, *self.links, *self.body]

    @property
    def is_alternative(self) -> bool:
        """It opens with "ou", so it stands for the part before it."""
        return any(piece.role == "or" for piece in self.joints)

    @property
    def role(self) -> str:
        roles = [piece.role for piece in self.links]
        if "failure" in roles:  # "Sem melhora após…"
            roles = [one.role for one in self.links if one.word not in LINKING_WORDS]
        if sum(role in _BY_PRECEDENCE for role in roles) > 1 and not {"failure", "despite"} <= {
            *roles
        }:
            return "judged"
        return next((role for role in _BY_PRECEDENCE if role in roles), "with")


def split_parts(pieces: Pieces) -> list[ClausePart]:
    parts = [ClausePart()]
    for at, written in enumerate(pieces):
        part, rest = parts[-1], content(pieces[at + 1 : at + 6])
        piece = _in_context(written, rest)
        is_empty = not [one for one in content(part.body) if one.role not in JOINTS]
        is_noun = piece.role == "uses" and piece.word.startswith("uso")
        if piece.role not in OPENERS or is_noun or (not is_empty and _goes_on(part, piece, rest)):
            part.body.append(piece)
            continue
        if is_empty:
            part.joints += [one for one in part.body if one.role == "or" and not part.links]
            part.links += [one.muted() for one in part.body if one not in part.joints]
            part.body = []
        else:
            parts.append(ClausePart(joints=_take_joints(part.body, piece)))
        (parts[-1].body if piece.role == "uses" else parts[-1].links).append(piece)
    for before, part in pairwise(parts):
        if (
            part.role == "caused"
            and first_role(before.body) == "suspected"
            and part.links[-1].word == "por"
        ):
            part.links[-1] = replace(part.links[-1], role="with")  # It tells why one suspects.
    return [part for part in parts if content(part.body) or part.role != "with"]


def _in_context(piece: Piece, rest: Pieces) -> Piece:
    """What a small word does depends on what follows it."""
    following = rest[0] if rest else None
    if piece.word == "nao" and first_role(rest) not in _NEGATABLE:
        return replace(piece, role="word")
    if piece.word == "para" and first_role(rest) in PATIENTS:
        return replace(piece, role="with")
    if piece.role == "lasting":
        return replace(piece, role="word")
    if piece.role != "glue" or piece.word not in _PLACES or following is None:
        return piece
    if following.concept and following.concept.scale and first_role(rest[1:]) == "amount":
        return replace(piece, role="with") if piece.word == "em" else piece
    if following.is_kind(ConceptKind.EXAM):
        return replace(piece, role="seen")
    is_who = following.role in PATIENTS or following.word.startswith(("maiores", "menores"))
    is_treated = piece.word == "em" and following.is_kind(ConceptKind.DRUG)
    return replace(piece, role="with") if is_who or is_treated else piece


def _goes_on(part: ClausePart, link: Piece, rest: Pieces) -> bool:
    """The link belongs to the part that is open, and starts no other."""
    last, role = content(part.body)[-1], part.role
    if last.role in JOINTS:
        return role == link.role == "seen"
    if last.role == "suspected" and link.role == "with":  # "suspeita de associação com…"
        return True
    if role in ("failure", "despite"):
        is_treatment = link.role == "uses" or (bool(rest) and is_about_treatment(rest[0]))
        return is_treatment and link.role in ("with", "uses", "judged", "caused", "despite")
    if link.role == "uses":
        return last.role in ("word", "ever") and role != "with"
    is_denial = role in ("without", "except")
    if role in ("judged", "caused") or (
        is_denial and last.role != "concept" and last.role not in PATIENTS
    ):
        has_limit = any(one.amount for one in rest[:3])
        is_with = link.word == "com" and not has_limit and role != "caused"
        return link.role in ("judged", "caused", "seen") or is_with
    return link.word == "com" and last.role in ("treatment", "optimised")


def _take_joints(body: list[Piece], link: Piece) -> list[Piece]:
    """From the end of a part, what opens the next: ", ou em pacientes", "e provável"."""
    opening = (*JOINTS, *SILENT, *(("suspected",) if link.role == "judged" else ()))
    start = len(body)
    while start and body[start - 1].role in opening:
        start -= 1
    cut = next(
        (at for at in range(start, len(body)) if body[at].role in (*JOINTS, "person")), len(body)
    )
    joints, body[cut:] = body[cut:], []
    return joints


def without_joint(pieces: Pieces) -> list[Piece]:
    """Without the "ou", "e", bullet or mark that opens or closes an item."""
    kept = list(pieces)
    for order in (range(len(kept)), reversed(range(len(kept)))):
        for at in order:
            if kept[at].role in (*JOINTS, "dash", "semicolon", "stop", "colon"):
                kept[at] = Piece("glue", "")
            elif kept[at].role != "glue":
                break
    return kept
