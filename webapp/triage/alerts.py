"""Raising and dismissing emergency alerts. Only the professional can take one down."""

from collections.abc import Sequence

from webapp.language.concepts import ConceptKind
from webapp.language.facts import Fact, FactStatus, Polarity, Setting
from webapp.language.text import fold
from webapp.language.vocabulary import Vocabulary
from webapp.triage.case import Alert, Case, position
from webapp.triage.chart import Chart
from webapp.triage.red_flags import find_red_flags

ADVICE = (
    "Não espere pela consulta ambulatorial: "
    "avalie agora e acione o serviço de emergência (SAMU 192)."
)
_LATEST = 500
"""Facts before a message that can combine with it: some 10,000 characters."""
_LASTING = (ConceptKind.TRAIT, ConceptKind.CONDITION, ConceptKind.DRUG, ConceptKind.PROCEDURE)


def screen(case: Case, every: Sequence[Fact], new: Sequence[Fact], vocabulary: Vocabulary) -> None:
    """Findings combine across messages, but a dismissed alert returns only on new words.

    `every` are the case's facts, with the `new` ones among them if those are the same patient's.
    """
    known = {alert.id for alert in case.alerts}
    seen = {fold(words) for alert in case.alerts if alert.dismissed for words in alert.evidence}
    fresh = {fact for fact in new if not any(fold(fact.words) in words for words in seen)}
    flags = [
        flag
        for flag in find_red_flags(_in_reach(every, new) or new, vocabulary)
        if flag.rule not in known or not fresh.isdisjoint(flag.facts)
    ]
    flags += find_red_flags(new, vocabulary) if seen and every else []
    for flag in flags:
        if not any(alert.id == flag.rule and not alert.dismissed for alert in case.alerts):
            case.alerts.append(Alert(id=flag.rule, label=flag.label, evidence=list(flag.evidence)))


def _in_reach(every: Sequence[Fact], new: Sequence[Fact]) -> list[Fact]:
    """Of a very long case's early facts, screened in their time, only who the patient is stays."""
    cut, fresh = max(0, len(every) - len(new) - _LATEST), set(new)
    lasting = {
        fact.concept: fact for fact in every[:cut] if fact.holds and fact.concept.kind in _LASTING
    }
    kept = fresh.union(lasting.values())
    return [*(fact for fact in every[:cut] if fact in kept), *every[cut:]]


def raise_from_model(chart: Chart, clause_ids: list[str]) -> str | None:
    """Adds an alert for the clauses that none rests on, unless the professional cleared them.

    If they tell of no finding, there is no alert, and it returns the model's doubt.
    """
    case = chart.case
    quoted = [words for alert in case.alerts if not alert.dismissed for words in alert.evidence]
    cited = [
        chart.typed[id_]
        for id_ in dict.fromkeys(clause_ids)
        if position(id_) > case.cleared_up_to and id_ in chart.typed
    ]
    fresh = [told for told in cited if not any(words in told.text for words in quoted)]
    texts = [told.text for told in fresh]
    if any(_is_a_present_finding(fact) for told in fresh for fact in told.facts):
        case.alerts.append(
            Alert(id="model", label="Sinal de gravidade apontado pela IA", evidence=texts)
        )
    elif texts:
        return (
            f"A IA ficou em dúvida sobre a gravidade de “{'”, “'.join(texts)}”. As regras não "
            "veem emergência nesse trecho: avalie."
        )
    return None


def _is_a_present_finding(fact: Fact) -> bool:
    concept = fact.concept
    is_clinical = concept.kind is ConceptKind.FINDING or (
        concept.kind is ConceptKind.CONDITION and not concept.background
    )
    is_told = fact.is_own and fact.polarity is not Polarity.DENIED
    is_now = fact.when.is_recent if fact.when else fact.setting is not Setting.HISTORY
    return is_clinical and is_told and is_now and fact.status is FactStatus.CURRENT


def dismiss(case: Case, in_force: list[Alert]) -> None:
    case.alerts += [alert for alert in in_force if alert not in case.alerts]
    for alert in case.alerts:
        alert.dismissed = True
    if in_force:
        case.cleared_up_to = len(case.clauses)


def notice(in_force: list[Alert]) -> str:
    reasons = "; ".join(
        f"{alert.label} (“{'”, “'.join(alert.evidence)}”)" if alert.evidence else alert.label
        for alert in in_force
    )
    return f"Possível emergência: {reasons}. {ADVICE}"
