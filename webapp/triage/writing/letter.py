"""The regulator's reply to a referral that someone else wrote."""

from webapp.notes.structure import SectionVersion
from webapp.triage.assessment import BUILT_IN_FIELDS, Assessment
from webapp.triage.fields.filled import Fill, FilledField
from webapp.triage.writing.grounds import quote, sentence


def letter_body(assessment: Assessment, version: SectionVersion) -> str:
    lines = [
        "Prezado(a) colega,",
        "",
        f"Agradecemos o encaminhamento para {version.header.specialty} ({version.condition}).",
    ]
    if assessment.alerts:
        signs = "; ".join(alert.label for alert in assessment.alerts)
        lines += [
            "",
            f"ATENÇÃO: o relato sugere emergência ({signs}). Pedimos que reavalie o paciente agora "
            "e, se confirmada, acione o serviço de emergência (SAMU 192).",
        ]
    lines += ["", *_on_criteria(assessment, version)]
    if assessment.needed:
        lines += ["", "A nota pede também estas informações, que não encontramos completas:"]
        lines += [f"- {_request(item)}" for item in assessment.needed]
    if assessment.case.hand.justification:
        lines += ["", sentence(assessment.case.hand.justification)]
    is_met = assessment.met and not (assessment.outside_scope or assessment.excluded_by)
    if assessment.needed or not is_met:
        closing = "Pedimos a gentileza de complementar e reenviar, para darmos andamento."
    else:
        closing = "O conteúdo mínimo está completo; não há nada a complementar."
    return "\n".join([*lines, "", closing, "", "Atenciosamente,"])


def _on_criteria(assessment: Assessment, version: SectionVersion) -> list[str]:
    if assessment.outside_scope:
        return [f"A nota vale para {version.header.scope} e não cobre a faixa etária do paciente."]
    if excluded := assessment.excluded_by:
        return ["A nota não indica encaminhar nesta situação:", f"- “{quote(excluded.criterion)}”"]
    if assessment.met:
        opening, items = "O relato atende ao que a nota prevê:", assessment.met
    else:
        opening = (
            "Não identificamos no relato um dos critérios da nota. Se algum se aplica, descreva-o:"
        )
        items = [item for item in assessment.criteria if not item.criterion.emergency]
    lines = [opening, *(f"- “{quote(item.criterion)}”" for item in items)]
    if assessment.met and assessment.risk:
        lines.append(f"Classificação de risco: {assessment.risk}.")
    return lines


def _request(item: FilledField) -> str:
    if item.id in BUILT_IN_FIELDS:
        return f"{item.field.text} do paciente."
    wanted = f"“{sentence(' '.join((item.field.text, '; '.join(item.field.subitems))).strip())}”"
    return f"{wanted} Falta: {item.lacks}." if item.state is Fill.PARTIAL else wanted
