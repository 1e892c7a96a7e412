"""Cuts a message into clauses, the units that fields and criteria cite.

A missed cut only makes a clause longer; a wrong one can change what the text says. So a comma
cuts only before a clear change of topic.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from webapp.language.text import fold
from webapp.triage.context import RELATIVE
from webapp.triage.pieces import Break, Piece, pieces
from webapp.triage.topics import EXAM, REMEDY, Term, Topic
from webapp.triage.values import DATE, DOSE, DURATION, NOT_DONE, WHEN


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    topic: Topic | None = None
    list_number: int | None = None
    """The number of the "2) …" item that it stands in."""


_LEADS_ON = re.compile(
    r"(?::|\b(?:nega|nem|com|na verdade|na realidade|corrigindo|alias|ops|errei|correcao"
    r"|desculp[ae]|me enganei|retificando|errado|ou melhor|digo))$"
)
# Only at the end of a line: before a comma, "E" is the left side and "DA" a diagnosis.
_WRAPPED = re.compile(r"(?:\+|\b(?:e|ou|de|do|da|em|por|para|ha|(?<![:?] )(?<!^)nao|(?<!\d )sem))$")
_ABBREVIATION = re.compile(
    r"\b(?:dra?|sra?|aprox|p\. ?ex|ex|obs|vit|comp|hist|fam|insuf|diag|fem|masc|pcte?|pac|"
    r"dir|esq|sd|sind|anti|vs|ac|(?<![\d/] )(?<![\d/])h)$"
)
_SPECIES = re.compile(r"\b[cehmpst]\. [a-z]{2,}(?:um|us|li|ri|nis|sis|ae|ans|tes)\b")
_DENIAL = re.compile(r"\b(?:neg[ao]\w*|sem|nao|nem|nunca|ausencia|nenhum\w*)\b|\bs/")
_ONLY_A_DATE = re.compile(
    r"\(?(?:(?:(?:colh|colet|feit|realiz|tod|tud|amb|dat|exam)\w+|os dois|foi|sao|e|em|de|do|no"
    rf"|dia):? ){{0,4}}(?:{DATE})\)?"
)
_FOR_ALL = re.compile(r"\(?(?:amb[oa]s|tod[oa]s|tudo|os dois|exames)\b")
_DATED_PANEL = re.compile(rf"(?:exames|labs?|laborat\w+)[^:]{{0,20}}(?:{DATE})")
_EXAM_WITHOUT_RESULT = re.compile(rf"(?:{EXAM})(?: d[eoa] \w+)?(?: de| em)? ?\(?(?:{DATE})?\)?")
_BARE_ITEM = re.compile(
    r"(?!(?:sem|nao|nega|nunca|com|em|tem|teve|usa|toma|faz|fez|refere|relata|apresenta|ao|mas|so"
    r"|assintom\w+|hipertens[oa]|diabetic[oa]|obes[oa]|tabagista|etilista)\b)"
    r"[a-z][a-z-]*\d?(?: [a-z-]+){0,4}"
)
# A sentence that means nothing away from the one before it.
_REFERS_BACK = re.compile(
    r"(?:(?:mas|porem|com|sem|teve|houve|nao|boa|pouca|nenhuma) ){0,3}(?:melhor(?:a|ou)"
    r"|respo(?:sta|ndeu)|sucesso|efeito|alivio|resolveu|adiantou|tolerou)\b(?! (?:com|ao|em"
    r"|quando|apos)\b)|(?:repeti\w+|confirmad[oa]|laudo|conclusao|resultado(?=:| foi)|amb[oa]s"
    r"|anterior|era|e(?= \d))\b"
)
_YES_OR_NO = re.compile(r"sim|nao")
_OPENS_WITH_RELATIVE = re.compile(rf"(?:\w+ )?(?:{RELATIVE}|hf|af|hist\w*|antec\w+)\b")
_OF_THE_PATIENT = re.compile(
    rf"(?:[oa] )?(?:paciente|pcte?|nega|sem|nao|assintom)|.*(?:{DOSE}|\d ?%|\b(?:pomada|creme"
    r"|(?:sem|com|pouca) (?:melhora|resposta|sucesso)|nao (?:melhorou|resolveu|adiantou)))"
)
_GOES_ON = re.compile(r"(?:com|e|que|tem|teve|tambem)\b")
_PAST_USE = re.compile(
    r"\b(?:usou|usava|tomou|fez uso|tent\w+|suspen\w+|parou|troquei|trocad\w+)\b"
)
_LASTING = re.compile(DURATION)
_ENDS_IN_VALUE = re.compile(r"\d ?(?:%|\w+/\w+)?\)?$")
_HAS_RESULT = re.compile(r"\b\d|\b(?:norma(?:l|is)|alterad|negativ|positiv|reagente|sem alterac)")
_TRACING = re.compile(r"\b(?:ecg|eletro\w*|holter|mapa|mrpa|ergom\w+|esforco)\b")
_WITH_A_REPORT = re.compile(rf"\b(?!exames|lab)(?:{EXAM})\b")
# About the length of one item of a drug list.
_ITEM = 30
_ILLNESSES = (Topic.CONDITION, Topic.BACKGROUND)


class _Clause:
    """A clause while it is being put together."""

    def __init__(self, piece: Piece, list_number: int | None) -> None:
        self.first = self.last = piece
        self.topic = piece.cue.topic
        self.list_number = list_number
        self.is_heading = piece.text.endswith(":")
        self.denies = bool(_DENIAL.search(piece.text))

    def add(self, piece: Piece) -> None:
        if self.topic is None:
            self.topic = piece.cue.topic
        self.is_heading |= piece.text.endswith(":")
        self.denies = bool(_DENIAL.search(piece.text)) or (
            self.denies and bool(_BARE_ITEM.fullmatch(piece.text))
        )
        self.last = piece


def cut(
    text: str, terms: Sequence[Term] = (), demographics: Sequence[tuple[int, int]] = ()
) -> list[Span]:
    """Spans in order. Only separators, list marks and SOAP markers fall between them.

    `terms` are the clinical terms in the text, and `demographics` where it gives age and sex.
    """
    folded = fold(text)
    clauses: list[_Clause] = []
    for piece in pieces(folded, terms, demographics):
        current = clauses[-1] if clauses else None
        if current and not _parts(current, piece):
            current.add(piece)
            if _FOR_ALL.match(piece.text) and _ONLY_A_DATE.fullmatch(piece.text):
                _share_date(clauses, folded)
        else:
            same_item = current and piece.after not in (Break.LINE, Break.BLOCK)
            inherited = current.list_number if current and same_item else None
            clauses.append(_Clause(piece, piece.list_number or inherited))
    return [Span(c.first.start, c.last.end, c.topic, c.list_number) for c in clauses]


def _share_date(clauses: list[_Clause], folded: str) -> None:
    """ "Ambos de 10/11" dates the undated exams before it, so they become one clause."""
    while (
        len(clauses) > 1
        and clauses[-1].first.after is not Break.BLOCK
        and (before := clauses[-2]).topic is Topic.EXAM
        and not WHEN.search(folded, before.first.start, before.last.end)
        and not NOT_DONE.search(folded, before.first.start, before.last.end)
    ):
        before.last = clauses.pop().last


def _parts(clause: _Clause, piece: Piece) -> bool:
    left, right = clause.last.text, piece.text
    if piece.after is Break.BLOCK:
        return True
    if clause.is_heading and _continues_list(clause, piece):
        return False
    if piece.list_number is not None:
        return True
    if _is_unfinished(left, piece) or _ONLY_A_DATE.fullmatch(right):
        return False
    if clause.first is clause.last and _ONLY_A_DATE.fullmatch(left):
        return False
    if Topic.PATIENT in (clause.topic, piece.cue.topic):
        return clause.topic is not piece.cue.topic
    if piece.after in (Break.COMMA, Break.SEMICOLON, Break.SPACE):
        return _parts_within_sentence(clause, piece)
    if _REFERS_BACK.match(right) and piece.after is Break.STOP:
        return False
    return not (clause.topic is Topic.EXAM and _completes_exam(clause, piece))


def _is_unfinished(left: str, piece: Piece) -> bool:
    ending = left[-20:]
    if piece.after is Break.STOP:
        return bool(_ABBREVIATION.search(ending) or _SPECIES.search(f"{ending}. {piece.text[:20]}"))
    if piece.after is not Break.LINE:
        return bool(_LEADS_ON.search(ending))
    if piece.gap.startswith(","):
        return not piece.cue.is_stated
    return "." not in piece.gap and bool(_WRAPPED.search(ending) or _LEADS_ON.search(ending))


def _continues_list(clause: _Clause, piece: Piece) -> bool:
    """Lines under "Nega:" or "Exames de 10/11:" mean nothing without their heading."""
    if clause.last.text.endswith(":"):
        return True
    if piece.after is not Break.LINE or piece.gap.count("\n") > 1:
        return False
    topic = piece.cue.topic
    if ":" in piece.text[:30] and topic is not clause.topic:
        return False
    is_marked = bool(piece.gap.rpartition("\n")[2].strip())
    is_denied = _DENIAL.search(clause.first.text) and _BARE_ITEM.fullmatch(piece.text)
    is_short = not piece.cue.is_stated and len(piece.text) < 40 and "." not in piece.gap
    return is_marked or topic is clause.topic or is_short or bool(is_denied)


def _completes_exam(clause: _Clause, piece: Piece) -> bool:
    if piece.cue.topic is Topic.EXAM:
        return bool(_DATED_PANEL.match(clause.first.text)) and not (
            WHEN.search(piece.text) or NOT_DONE.search(piece.text)
        )
    return not piece.cue.is_stated and bool(_EXAM_WITHOUT_RESULT.fullmatch(clause.last.text))


def _parts_within_sentence(clause: _Clause, piece: Piece) -> bool:
    topic = piece.cue.topic
    if clause.first is clause.last and _YES_OR_NO.fullmatch(clause.last.text):
        # "Não, usa metformina" must never read "não usa metformina".
        return piece.cue.is_stated and (topic is not Topic.FAMILY or clause.last.text == "nao")
    if clause.denies and _BARE_ITEM.fullmatch(piece.text) and topic is not Topic.REQUEST:
        return False
    if piece.after is Break.SPACE:
        return True
    if clause.topic is Topic.EXAM:
        return _leaves_exam(clause, piece)
    if clause.topic is Topic.FAMILY and _OPENS_WITH_RELATIVE.match(clause.first.text):
        return _leaves_relative(piece)
    if piece.after is Break.SEMICOLON:
        return not _REFERS_BACK.match(piece.text) and (topic is not None or clause.topic is None)
    goes_on_listing = topic is Topic.TREATMENT and REMEDY.search(clause.last.text[-_ITEM:])
    if topic in (None, clause.topic) or (goes_on_listing and _BARE_ITEM.fullmatch(piece.text)):
        return False
    return piece.cue.is_stated or _is_new_matter(clause, piece)


def _leaves_relative(piece: Piece) -> bool:
    """What follows a relative is theirs, unless it has the detail that only the patient's gets."""
    topic = piece.cue.topic
    if topic is Topic.STORY and _LASTING.search(piece.text) and not _GOES_ON.match(piece.text):
        return True
    return topic in (Topic.EXAM, Topic.MEASURE, Topic.REQUEST, Topic.HYPOTHESIS) or (
        topic not in (None, Topic.FAMILY) and bool(_OF_THE_PATIENT.match(piece.text))
    )


def _is_new_matter(clause: _Clause, piece: Piece) -> bool:
    """For a piece whose topic is only inferred."""
    if _REFERS_BACK.match(piece.text) or clause.topic in (None, Topic.HYPOTHESIS):
        return False
    if clause.topic is Topic.TREATMENT:
        return not _PAST_USE.search(clause.first.text) and not _PAST_USE.search(clause.last.text)
    if piece.cue.topic is Topic.STORY:
        return clause.topic is not Topic.CONDITION
    return clause.topic not in (Topic.STORY, *_ILLNESSES) or piece.cue.topic is Topic.TREATMENT


def _leaves_exam(clause: _Clause, piece: Piece) -> bool:
    """What follows an exam is its result, unless it plainly is something else."""
    topic, left = piece.cue.topic, clause.last.text
    if topic is Topic.EXAM:
        if NOT_DONE.search(clause.first.text) or NOT_DONE.search(left):
            return bool(_HAS_RESULT.search(piece.text))
        return bool(NOT_DONE.search(piece.text))
    if topic is Topic.MEASURE:
        return not _TRACING.search(clause.first.text)
    if topic is Topic.BACKGROUND:
        return "cardiopat" not in piece.text
    if piece.cue.is_stated:
        return True
    is_lab_value = _ENDS_IN_VALUE.search(left[-20:]) and not _WITH_A_REPORT.search(
        clause.first.text
    )
    return topic is not None and bool(_LASTING.search(piece.text) or is_lab_value)
