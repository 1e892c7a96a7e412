"""Raising and dismissing emergency alerts. Only the professional can take one down."""

from collections.abc import Sequence

from webapp.language.facts import Fact
from webapp.language.text import fold
from webapp.language.vocabulary import Vocabulary
from webapp.triage.case import Alert, Case, position
from webapp.triage.red_flags import find_red_flags

ADVICE = (
    "Não espere pela consulta ambulatorial: "
    "avalie agora e acione o serviço de emergência (SAMU 192)."
)


def screen(case: Case, every: Sequence[Fact], new: Sequence[Fact], vocabulary: Vocabulary) -> None:
    """Findings combine across messages, but a dismissed alert returns only on new words.

    `every` are the case's facts, with the `new` ones among them if those are the same patient's.
    """
    known = {alert.id for alert in case.alerts}
    seen = {fold(words) for alert in case.alerts if alert.dismissed for words in alert.evidence}
    fresh = {fact for fact in new if not any(fold(fact.words) in words for words in seen)}
    flags = [
        flag
        for flag in find_red_flags(every or new, vocabulary)
        if flag.rule not in known or not fresh.isdisjoint(flag.facts)
    ]
    flags += find_red_flags(new, vocabulary) if seen and every else []
    for flag in flags:
        if not any(alert.id == flag.rule and not alert.dismissed for alert in case.alerts):
            case.alerts.append(Alert(id=flag.rule, label=flag.label, evidence=list(flag.evidence)))


def raise_from_model(case: Case, clause_ids: list[str]) -> None:
    """Adds an alert for the clauses that none rests on, unless the professional cleared them."""
    quoted = [words for alert in case.alerts if not alert.dismissed for words in alert.evidence]
    texts = [
        case.clause(id_).text
        for id_ in dict.fromkeys(clause_ids)
        if position(id_) > case.cleared_up_to
    ]
    if fresh := [text for text in texts if not any(words in text for words in quoted)]:
        case.alerts.append(
            Alert(id="model", label="Sinal de gravidade apontado pela IA", evidence=fresh)
        )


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
