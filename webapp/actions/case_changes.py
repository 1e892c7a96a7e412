"""What changed in a case, as audit events. They name the parts that changed, never their values."""

from dataclasses import dataclass
from typing import Any

from webapp.triage.case import Case

Events = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Baseline:
    """A copy of what the audit trail follows, taken before the case is altered."""

    parts: dict[str, Any]
    corrected: frozenset[str]
    dismissed: int

    @classmethod
    def of(cls, case: Case) -> "Baseline":
        parts = {"section": case.section} | case.hand.model_dump()
        parts["patient"] = case.patient | case.hand.patient
        corrected = frozenset(case.superseded).union(*case.corrections.values())
        return cls(parts, corrected, sum(alert.dismissed for alert in case.alerts))

    def after_edit(self, case: Case) -> Events:
        now = Baseline.of(case)
        events: Events = {}
        if changed := [name for name, value in now.parts.items() if value != self.parts[name]]:
            events["caso.alterado"] = {"itens": changed}
        if now.dismissed > self.dismissed:
            events["alerta.dispensado"] = {"alertas": now.dismissed - self.dismissed}
        return events

    def after_message(self, case: Case) -> Events:
        """Adding to a case is no correction: only what replaces something earlier is an event."""
        now = Baseline.of(case)
        changed = ["story"] if now.corrected - self.corrected else []
        # Search moves the section, and with it the ticks, as the story grows.
        is_same_section = now.parts["section"] == self.parts["section"]
        names = now.parts if is_same_section else ["patient"]
        changed += [name for name in names if _replaces(self.parts[name], now.parts[name])]
        return {"caso.corrigido": {"itens": changed}} if changed else {}


def _replaces(old: Any, new: Any) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        return any(new.get(key) != value for key, value in old.items())
    return old is not None and old != new
