"""The referral text: the professional's words and the note's, and nothing else."""

from dataclasses import dataclass
from datetime import date

from webapp.notes.structure import SectionVersion
from webapp.triage.assessment import Assessment
from webapp.triage.case import AGE, PREGNANCY, SEX, Clause, ClauseRole, MessageKind
from webapp.triage.fields.filled import Fill, FilledField
from webapp.triage.patient import describe
from webapp.triage.writing.grounds import cite, sentence
from webapp.triage.writing.layout import Layout

EXAMPLE_WARNING = "EXEMPLO, SEM VALIDADE CLÍNICA"
_LEFT_OUT_BECAUSE = {
    MessageKind.QUESTION: "pergunta",
    MessageKind.OTHER_PATIENT: "outro paciente",
    MessageKind.OUT_OF_SCOPE: "fora das notas",
    MessageKind.CHAT: "conversa",
}
_ROLE_LEFT_OUT_BECAUSE = {
    ClauseRole.DEMOGRAPHICS: "já está na linha do paciente",
    ClauseRole.LABEL: "rótulo",
    ClauseRole.BOILERPLATE: "texto padrão do laudo",
    ClauseRole.QUESTION: "pergunta",
    ClauseRole.VERDICT_ANSWER: "resposta já usada no critério",
    ClauseRole.CORRECTION: "correção já aplicada",
}


@dataclass(frozen=True)
class Signer:
    name: str
    council: str
    unit: str
    today: date

    def __str__(self) -> str:
        return ", ".join(
            filter(None, (self.name, self.council, self.unit, f"{self.today:%d/%m/%Y}"))
        )


def referral_body(assessment: Assessment) -> str:
    """The part that the professional may edit."""
    case, version = assessment.case, assessment.version
    lines = [_patient_line(assessment)]
    if version:
        service = assessment.destination or version.header.specialty or ""
        lines.insert(0, f"{service.upper()} - {version.condition}")
    lines += [f"ALERTA DE EMERGÊNCIA: {sentence(alert.label)}" for alert in assessment.alerts]
    lines += [f"Critério: {cite(item, assessment.chart.reader)}" for item in assessment.grounds]
    if version and not assessment.met:
        lines.append("Critério: nenhum critério da nota foi assinalado.")
    if case.hand.justification:
        lines.append(f"Justificativa do solicitante: {sentence(case.hand.justification)}")
    lines += [f"{heading}: {sentence(text)}" for heading, text in Layout(assessment).lines.items()]
    if gaps := [name_gap(item) for item in assessment.needed]:
        lines.append(f"Não informado: {sentence('; '.join(gaps))}")
    return "\n".join(lines)


def signed(body: str, version: SectionVersion, signer: Signer, *, assisted: bool) -> str:
    """Adds what no edit can remove: who signs, by which note, and whether AI assisted."""
    lines = [
        body,
        f"Referência: {sentence(version.header.identification)}",
        f"{signer}. {'Com' if assisted else 'Sem'} apoio de IA.",
    ]
    return "\n".join([EXAMPLE_WARNING, *lines] if version.header.example else lines)


def left_out(assessment: Assessment) -> list[tuple[Clause, str]]:
    """Every clause that the referral does not print, with the reason, for the review step."""
    case = assessment.case

    def reason(clause: Clause) -> str:
        if case.hand.printed.get(clause.id) is False:
            return "retirado por você"
        if clause.id in case.superseded:
            return "corrigido depois"
        if clause.role is ClauseRole.INSTRUCTION:
            return "instrução ao assistente"
        by_role = _ROLE_LEFT_OUT_BECAUSE.get(clause.role, "sem dado clínico")
        return _LEFT_OUT_BECAUSE.get(case.kind_of(clause), by_role)

    printed = Layout(assessment).printed
    return [(clause, reason(clause)) for clause in case.clauses if clause.id not in printed]


def unplaced(assessment: Assessment) -> list[Clause]:
    """What prints and answers none of the note's fields."""
    placed = {clause.id for item in assessment.fields for clause in item.clauses}
    told = (one for one in assessment.chart.clauses.values() if one.role is ClauseRole.FACT)
    return [clause for clause in told if clause.id not in placed]


def name_gap(item: FilledField) -> str:
    return (
        f"{item.request.name} ({item.lacks})" if item.state is Fill.PARTIAL else item.request.name
    )


def _patient_line(assessment: Assessment) -> str:
    case = assessment.case
    stated = ((id_, case.about_patient(id_)) for id_ in (SEX, AGE, PREGNANCY))
    patient = ", ".join(describe(id_, value) for id_, value in stated if value)
    code = f"CID-10 {case.hand.cid or 'não informado'}"
    return ". ".join(filter(None, (patient, code, _risk(assessment))))


def _risk(assessment: Assessment) -> str:
    risk, note_risk = assessment.risk, assessment.note_risk
    if risk is None:
        return "Risco não informado"
    if risk is note_risk:
        return f"Risco: {risk}"
    return f"Risco (do solicitante): {risk}" + (f"; pela nota: {note_risk}" if note_risk else "")
