"""What follows from a case and its section: states, verdict, colour and what is still needed."""

from enum import StrEnum
from functools import cached_property

from webapp.notes.structure import Field, Risk, SectionVersion
from webapp.rules.wording.phrases import fact_text, provenance
from webapp.search.catalog import Catalog
from webapp.triage import cid
from webapp.triage.case import (
    AGE,
    HYPOTHESIS,
    PREGNANCY,
    SEX,
    Alert,
    Case,
    Clause,
    join_clauses,
    position,
)
from webapp.triage.chart import Chart
from webapp.triage.criteria.judging import JudgedCriterion
from webapp.triage.criteria.standing import Standing
from webapp.triage.fields.completeness import LACKS, is_not_done, lacks
from webapp.triage.fields.filled import Fill, FilledField
from webapp.triage.fields.requests import FieldRequest, request_of

BUILT_IN_FIELDS = {
    AGE: Field(text="Idade"),
    SEX: Field(text="Sexo"),
    PREGNANCY: Field(text="Gestante (sim ou não)", required=False),
    HYPOTHESIS: Field(text="Hipótese", required=False),
}


class Verdict(StrEnum):
    EMERGENCY = "emergency"
    OUT_OF_SCOPE = "out_of_scope"
    ELIGIBLE = "eligible"
    NOT_ELIGIBLE = "not_eligible"
    UNDETERMINED = "undetermined"


class Assessment:
    """Holds only until the case changes: make a new one then."""

    def __init__(self, case: Case, version: SectionVersion | None, catalog: Catalog) -> None:
        self.case = case
        self.version = version
        self.chart = Chart(case, catalog.reader)
        self.outside_scope = bool(version and excludes(version, self.chart))
        self.is_uncovered = self.outside_scope or (case.uncovered and not version)
        self.standing: Standing | None = None
        if version:
            rules = catalog.rules(version)
            self.standing = Standing(self.chart, rules, is_outside_scope=self.outside_scope)
        self.criteria = self.standing.criteria if self.standing else []
        self.met = self.standing.met if self.standing else []
        self.excluded_by = self.standing.excluded_by if self.standing else None
        self.alerts = self._alerts()
        self.verdict = self._verdict()

    @cached_property
    def fields(self) -> list[FilledField]:
        fields = self.version.fields if self.version else {}
        return [self._fill(*entry) for entry in (fields | BUILT_IN_FIELDS).items()]

    @cached_property
    def needed(self) -> list[FilledField]:
        return [item for item in self.fields if item.is_needed]

    @property
    def destinations(self) -> list[str]:
        return list(dict.fromkeys(filter(None, (item.criterion.destination for item in self.met))))

    @property
    def destination(self) -> str | None:
        options = self.destinations
        if len(options) == 1:
            return options[0]
        return self.case.hand.destination if self.case.hand.destination in options else None

    @property
    def grounds(self) -> list[JudgedCriterion]:
        """The met criteria that lead to the destination."""
        chosen = self.destination
        return [
            item for item in self.met if not chosen or item.criterion.destination in (None, chosen)
        ]

    @property
    def leading(self) -> JudgedCriterion | None:
        return self.standing.leading(self.grounds) if self.standing else None

    @property
    def note_risk(self) -> Risk | None:
        colours = {item.risk for item in self.grounds}
        colours.update(self.standing.priorities if self.standing else ())
        return next((risk for risk in Risk if risk in colours), None)

    @property
    def risk(self) -> Risk | None:
        return self.case.hand.risk or self.note_risk

    @property
    def cid_options(self) -> list[str]:
        items = self.grounds or (self.standing.ranked if self.standing else [])
        codes = cid.expand(code for item in items for code in item.criterion.cids)
        return cid.best_first(codes, self.chart.facts)

    @property
    def why_justify(self) -> str | None:
        """None for a referral that the note itself calls for."""
        standing, grounds = self.standing, self.grounds
        if self.outside_scope:
            return "A nota não cobre a faixa etária do paciente."
        if self.alerts and not any(item.criterion.emergency for item in grounds):
            return "Há um alerta de emergência que não foi dispensado."
        if not (standing and grounds):
            return "Nenhum critério da nota está atendido."
        if standing.excluded_by:
            return "A nota diz para não encaminhar este caso."
        if standing.doubted_by:
            return "Falta confirmar se o caso é dos que a nota diz para não encaminhar."
        if any(item.is_contradicted for item in grounds):
            return "O relato contradiz um critério que você marcou."
        return None

    def obstacles(self) -> dict[str, str]:
        """What must be settled before confirming, by the name of its input."""
        if not self.version:
            return {"section": "Escolha a condição do encaminhamento."}
        found = {"conflicts": self.case.conflicts[0].question} if self.case.conflicts else {}
        if len(self.destinations) > 1 and not self.destination:
            found["destination"] = "Escolha o destino do encaminhamento."
        if not self.risk:
            found["risk"] = "Escolha a classificação de risco."
        if self.why_justify and not self.case.hand.justification:
            found["justification"] = f"{self.why_justify} Escreva a justificativa para encaminhar."
        return found

    def _still_standing(self, clause_ids: list[str]) -> list[Clause]:
        cited = set(clause_ids)
        return [one for id_, one in self.chart.clauses.items() if id_ in cited] if cited else []

    def _are_not_done(self, clauses: list[Clause]) -> bool:
        return all(is_not_done(self.chart.told[clause.id]) for clause in clauses)

    def _fill(self, id_: str, field: Field) -> FilledField:
        reading, request = self.case.reading, request_of(field, self.chart.reader)
        if value := self.case.about_patient(id_):
            return FilledField(id_, field, request, Fill.FILLED, [], value)
        claimed = reading.fields.get(id_, [])
        if entry := self.case.hand.fields.get(id_):
            later = [clause for clause in claimed if position(clause) > entry.since]
            claimed = [entry.clause, *later] if entry.clause else later
        if not (clauses := self._still_standing(claimed)):
            if known := self._calculated(request) or self._confirmed(request):
                return FilledField(id_, field, request, Fill.FILLED, [], known)
            state = Fill.MISSING if field.required or id_ in reading.applies else Fill.OPTIONAL
            return FilledField(id_, field, request, state, [], None)
        value = join_clauses(clauses, asked=request.name)
        if (not entry and id_ in reading.unavailable) or (
            request.is_exam and self._are_not_done(clauses)
        ):
            return FilledField(id_, field, request, Fill.UNAVAILABLE, clauses, value)
        lacking = lacks(request, [self.chart.told[clause.id] for clause in clauses])
        lacking = lacking or (None if entry else reading.partial.get(id_))
        state = Fill.PARTIAL if lacking else Fill.FILLED
        return FilledField(id_, field, request, state, clauses, value, LACKS.get(lacking or ""))

    def _calculated(self, request: FieldRequest) -> str | None:
        """For a field that asks for one thing alone, such as the IMC of a weight and a height."""
        facts = (f for f in self.chart.evidence.calculated if {f.concept} == request.concepts)
        return next((fact_text(f) + provenance(f) for f in facts if not request.wants_date), None)

    def _confirmed(self, request: FieldRequest) -> str | None:
        """For a yes-or-no field that a met criterion's answer settles, and prints."""
        answered = self.standing.answered if self.standing and request.yes_or_no else ()
        for (question, item), is_yes in answered:
            asked = self.chart.reader.read(question.text, self.case.opened_on).facts
            if item in self.grounds and request.is_about(asked) and not request.wants_dose:
                return "Sim" if is_yes else "Não"
        return None

    def _alerts(self) -> list[Alert]:
        """The alerts in force: those raised, and the note's own emergency criteria."""
        raised = {alert.id for alert in self.case.alerts}
        from_note = [
            Alert(
                id=item.criterion.text,
                label=item.criterion.text,
                evidence=[c.text for c in item.evidence],
            )
            for item in self.met
            if item.criterion.emergency and item.criterion.text not in raised
        ]
        return [alert for alert in self.case.alerts if not alert.dismissed] + from_note

    def _verdict(self) -> Verdict:
        if self.alerts:
            return Verdict.EMERGENCY
        if self.is_uncovered:
            return Verdict.OUT_OF_SCOPE
        if self.standing and self.standing.is_eligible:
            return Verdict.ELIGIBLE
        if self.standing and self.standing.refused_by:
            return Verdict.NOT_ELIGIBLE
        return Verdict.UNDETERMINED


def excludes(version: SectionVersion, chart: Chart) -> bool:
    """Whether the note is for another age group. An unknown age excludes nothing."""
    scope = version.header.scope
    return (scope == "adultos" and chart.is_child is True) or (
        scope == "crianças" and chart.is_child is False
    )
