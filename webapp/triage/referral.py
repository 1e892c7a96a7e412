"""The referral text: the professional's words and the note's, and nothing else."""

import re
from dataclasses import dataclass
from datetime import date

from webapp.notes.structure import Criterion, SectionVersion
from webapp.triage.assessment import Assessment, Fill, FilledField
from webapp.triage.case import AGE, PREGNANCY, SEX, Clause, Kind, Role
from webapp.triage.layout import OTHER, layout, run

__all__ = [
    "OTHER",
    "Signer",
    "brief",
    "layout",
    "left_out",
    "quote",
    "referral_body",
    "sentence",
    "signed",
]

EXAMPLE_WARNING = "EXEMPLO, SEM VALIDADE CLÍNICA"
_BRACKET = re.compile(r"[(\[]|[)\]]")
_LONGEST_ASIDE = 400
_LEFT_OUT_BECAUSE = {
    Kind.QUESTION: "pergunta",
    Kind.OTHER_PATIENT: "outro paciente",
    Kind.OUT_OF_SCOPE: "fora das notas",
    Kind.CHAT: "conversa",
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


def referral_body(assessment: Assessment, version: SectionVersion) -> str:
    """The part that the professional may edit."""
    case = assessment.case
    service = assessment.destination or version.header.specialty or ""
    lines = [f"{service.upper()} - {version.condition}", _patient_line(assessment)]
    lines += [f"ALERTA DE EMERGÊNCIA: {sentence(alert.label)}" for alert in assessment.alerts]
    lines += [f"Critério: {quote(item.criterion)}" for item in assessment.grounds]
    if not assessment.met:
        lines.append("Critério: nenhum critério da nota foi assinalado.")
    if case.hand.justification:
        lines.append(f"Justificativa do solicitante: {sentence(case.hand.justification)}")
    lines += [
        f"{heading}: {sentence(run(heading, clauses))}"
        for heading, clauses in layout(assessment).items()
    ]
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
        if clause.id in case.hand.printed:
            return "retirado por você"
        if clause.id in case.superseded:
            return "corrigido depois"
        if clause.role is Role.INSTRUCTION:
            return "instrução ao assistente"
        return _LEFT_OUT_BECAUSE.get(case.kind_of(clause), "sem dado clínico")

    return [
        (clause, reason(clause)) for clause in case.clauses if clause.id not in assessment.facts
    ]


def brief(text: str) -> str:
    """A criterion without the page-long asides (scales, tables) that some notes embed."""
    parts, opened, kept = [], [], 0
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in "([":
            opened.append(bracket.start())
        elif opened:
            start = opened.pop()
            if not opened and bracket.end() - start > _LONGEST_ASIDE:
                parts += [text[kept:start].rstrip(), " […]"]
                kept = bracket.end()
    return "".join(parts) + text[kept:]


def quote(criterion: Criterion) -> str:
    return sentence(" ".join((brief(criterion.text), "; ".join(criterion.subitems))).strip())


def name_gap(item: FilledField) -> str:
    return (
        f"{item.wording.name} ({item.lacks})" if item.state is Fill.PARTIAL else item.wording.name
    )


def sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."


def _patient_line(assessment: Assessment) -> str:
    case = assessment.case
    pregnancy = case.about_patient(PREGNANCY)
    pregnancy = {None: None, "sim": "gestante", "não": "não gestante"}.get(
        pregnancy and pregnancy.lower(), f"gestação: {pregnancy}"
    )
    patient = ", ".join(filter(None, (case.about_patient(SEX), case.about_patient(AGE), pregnancy)))
    code = f"CID-10 {case.hand.cid or 'não informado'}"
    return ". ".join(filter(None, (patient, code, _risk(assessment))))


def _risk(assessment: Assessment) -> str:
    risk, note_risk = assessment.risk, assessment.note_risk
    if risk is None:
        return "Risco não informado"
    if risk is note_risk:
        return f"Risco: {risk}"
    return f"Risco (do solicitante): {risk}" + (f"; pela nota: {note_risk}" if note_risk else "")
