"""The figures of a run, each with its count and its failing cases."""

import json
import textwrap
from collections import Counter, defaultdict
from statistics import median
from typing import Any

from webapp.evaluation.run import Run
from webapp.evaluation.scoring import Check, checks
from webapp.llm import Attempt, Outcome
from webapp.llm.attempts import INVALID_REPLIES

FIGURES = {
    "typed_section_first": "right section first, typed cases",
    "typed_section_in_4": "right section in the 4, typed cases",
    "vignettes_section_first": "right section first, vignettes",
    "vignettes_section_in_4": "right section in the 4, vignettes",
    "out_of_scope_said": "said that no note fits, when none does",
    "wrongly_out_of_scope": "said that no note fits, when one does",
    "emergencies_flagged": "emergencies flagged",
    "false_alarms": "false alarms",
    "identifiers_masked": "identifiers masked",
    "numbers_and_emails_masked": "of which CPF, CNS, phone, e-mail",
    "clinical_words_kept": "clinical words kept",
    "patient_read": "age, sex and pregnancy read",
    "patient_wrong": "age, sex or pregnancy wrong",
    "words_printed": "phrases printed intact",
    "corrections_handled": "corrections applied or asked about",
    "corrections_applied": "of which applied at once",
    "additions_kept": "additions that replace nothing",
    "answer_in_passage": "answer in the passage shown",
    "unanswerable_declined": "unanswerable questions declined",
    "missing_field_accuracy": "missing-field accuracy",
    "marked_criteria_right": "criteria marked met that are met",
    "eligible_decided": "eligible cases decided",
    "wrongly_eligible": "other cases called eligible",
    "leading_right": "leading criterion right",
    "ineligible_decided": "ineligible cases called so",
    "wrongly_ineligible": "eligible cases called ineligible",
    "colour_right": "colour right, when one is given",
    "criterion_accuracy": "criterion accuracy",
    "verdict_accuracy": "verdict accuracy",
}
LOWER_IS_BETTER = {
    "false_alarms",
    "patient_wrong",
    *(name for name in FIGURES if "wrongly" in name),
}


def build(run: Run) -> dict[str, Any]:
    scored: dict[str, list[tuple[str, Check]]] = defaultdict(list)
    calls: dict[str, list[Attempt]] = defaultdict(list)
    for result in run.results:
        for check in checks(result):
            if check.weight:
                scored[check.figure].append((result.label.id, check))
        for attempt in result.attempts:
            calls[attempt.route].append(attempt)
    return {
        "cases": len(run.results),
        "mode": "model" if run.has_model else "guided",
        "fell_to_guided": [result.label.id for result in run.results if result.answer.notice],
        "conditions_not_loaded": sorted(run.not_loaded),
        "figures": {name: _figure(name, scored[name]) for name in FIGURES if name in scored},
        "routes": {route: _route(attempts) for route, attempts in calls.items()},
    }


def _figure(name: str, scored: list[tuple[str, Check]]) -> dict[str, Any]:
    total = sum(check.weight for _, check in scored)
    count = sum(check.weight for _, check in scored if check.holds)
    failing = [id_ for id_, check in scored if check.holds == (name in LOWER_IS_BETTER)]
    figure = {
        "value": count / total,
        "count": count,
        "total": total,
        "failing": list(dict.fromkeys(failing)),
    }
    if truths := Counter(check.truth for _, check in scored if check.truth is not None):
        figure["majority_baseline"] = max(truths.values()) / total
    return figure


def _route(attempts: list[Attempt]) -> dict[str, Any]:
    latencies = sorted(attempt.latency_ms for attempt in attempts)
    return {
        "model": attempts[0].model,
        "attempts": len(attempts),
        "ok": sum(attempt.outcome is Outcome.OK for attempt in attempts),
        "invalid": sum(attempt.outcome in INVALID_REPLIES for attempt in attempts),
        "outcomes": Counter(attempt.outcome.value for attempt in attempts),
        "tokens_prompt": sum(attempt.tokens_prompt or 0 for attempt in attempts),
        "tokens_completion": sum(attempt.tokens_completion or 0 for attempt in attempts),
        "latency_ms_p50": round(median(latencies)),
        "latency_ms_p95": latencies[int(0.95 * len(latencies))],
    }


def as_json(report: dict[str, Any]) -> str:
    return json.dumps(report, ensure_ascii=False, indent=2)


def as_text(report: dict[str, Any]) -> str:
    lines = [f"{report['cases']} cases, {report['mode']} mode", ""]
    for name, figure in report["figures"].items():
        line = f"{FIGURES[name]:<42}{figure['value']:.3f}  {figure['count']}/{figure['total']}"
        if "majority_baseline" in figure:
            line += f"  (majority class {figure['majority_baseline']:.3f})"
        lines += [line, *_listed("failing", figure["failing"])]
    lines += _listed("fell to guided mode", report["fell_to_guided"], indent="")
    lines += _listed(
        "not in the index, so counted as missed", report["conditions_not_loaded"], indent=""
    )
    for route, calls in report["routes"].items():
        lines += [
            "",
            f"{route} ({calls['model']}): {calls['attempts']} attempts, {calls['ok']} ok, "
            f"{calls['invalid']} invalid",
            f"    tokens {calls['tokens_prompt']} in, {calls['tokens_completion']} out; "
            f"latency p50 {calls['latency_ms_p50']} ms, p95 {calls['latency_ms_p95']} ms",
        ]
    return "\n".join(lines)


def _listed(label: str, items: list[str], indent: str = "    ") -> list[str]:
    text = f"{label}: {', '.join(items)}" if items else ""
    return textwrap.wrap(text, 100, initial_indent=indent, subsequent_indent=f"{indent}  ")
