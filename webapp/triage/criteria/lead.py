"""The answer to "should I refer?", in one of its three forms."""

from typing import NamedTuple

from webapp.notes.structure import brief
from webapp.rules import Question
from webapp.rules.syntax import tree
from webapp.triage.assessment import Assessment, Verdict
from webapp.triage.case import Purpose
from webapp.triage.criteria.judging import MET, JudgedCriterion, lowered
from webapp.triage.criteria.standing import Inquiry, Standing

_MOST_ADVICE = 4
_FAR = 0.25
_LONGEST_QUOTATION = 220


class Lead(NamedTuple):
    headline: str
    details: list[str]
    inquiry: Inquiry | None = None


def lead_of(assessment: Assessment) -> Lead | None:
    """None while an emergency or the choice of a section comes first."""
    standing = assessment.standing
    if not standing or assessment.verdict in (Verdict.EMERGENCY, Verdict.OUT_OF_SCOPE):
        return None
    if assessment.verdict is Verdict.ELIGIBLE and (item := assessment.leading):
        return _refer(assessment, standing.partners(item))
    if item := standing.refused_by:
        return _not_yet(item, standing)
    if not (inquiry := standing.inquiry):
        return None
    item = inquiry.item
    what = "A nota não indica encaminhar" if item is standing.doubted_by else "Critério"
    details = [f"{what}: {_quoted(item)}", *item.result.warnings]
    return Lead(f"Falta confirmar: {lowered(inquiry.question.text)}", details, inquiry)


def answer_note(question: Question, *, is_yes: bool) -> str:
    return f"Registrado: {lowered(question.text)} {'Sim' if is_yes else 'Não'}."


def _refer(assessment: Assessment, items: list[JudgedCriterion]) -> Lead:
    verb = "Encaminhe" if assessment.case.purpose is Purpose.REFERRAL else "Atende"
    reasons = "; ".join(lowered(item.reason) for item in items)
    colour = f" {assessment.note_risk}." if assessment.note_risk else ""
    details = [f"Critério: {_quoted(item)}" for item in items]
    if others := len(assessment.met) - len(items):
        details.append(f"Atende a mais {others} {'critério' if others == 1 else 'critérios'}.")
    details += [warning for item in items for warning in item.result.warnings]
    return Lead(f"{verb}: {reasons}.{colour}", details)


def _not_yet(item: JudgedCriterion, standing: Standing) -> Lead:
    if item.state is MET:
        reason, details = item.reason, [f"A nota não indica encaminhar: {_quoted(item)}"]
    elif item.tick is None and _is_beside_the_point(item, standing):
        reason, details = "nada no relato aponta para um critério da nota", []
    elif item.tick is None:
        reason, details = item.reason, [item.result.would_change, *item.result.warnings]
    else:
        reason, details = "nenhum critério da nota se aplica", []
    if advice := standing.rules.advice[:_MOST_ADVICE]:
        details.append(f"Na atenção primária: {'; '.join(one.rstrip('.;') for one in advice)}.")
    if standing.undecided and item is not standing.excluded_by:
        details.append("Há critérios de que o relato não fala: confira-os no painel.")
    return Lead(f"Ainda não atende: {lowered(reason)}.", list(filter(None, details)))


def _is_beside_the_point(item: JudgedCriterion, standing: Standing) -> bool:
    """Citing a criterion that the case was never near would read as a misunderstanding."""
    nearest = max((one.result.nearness for one in standing.undecided), default=0)
    misses_a_limit = any(isinstance(one.atom, tree.Comparison) for one in item.result.branch)
    return item.result.nearness + _FAR < nearest and not misses_a_limit


def _quoted(item: JudgedCriterion) -> str:
    text = brief(item.criterion.text)
    is_long = len(text) > _LONGEST_QUOTATION
    return f"“{text[:_LONGEST_QUOTATION].rpartition(' ')[0]}…”" if is_long else f"“{text}”"
