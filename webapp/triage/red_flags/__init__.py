"""Signs that a patient needs emergency care now, found by rule and with no model."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from webapp.privacy.lexicon import roles
from webapp.triage.context import Span, covers, merged
from webapp.triage.red_flags.findings import BUILT_IN, read_findings
from webapp.triage.red_flags.measures import Gauges
from webapp.triage.red_flags.phrases import Phrasebook
from webapp.triage.red_flags.rules import Logic


@dataclass(frozen=True)
class RedFlag:
    rule: str
    label: str
    """The suspected emergency, in Portuguese."""
    evidence: tuple[str, ...]
    """The professional's words that triggered it, in the order written."""


class _Rulebook(NamedTuple):
    phrasebook: Phrasebook
    gauges: Gauges
    logic: Logic
    labels: dict[str, str]
    last_resorts: set[str]


def find_red_flags(text: str) -> list[RedFlag]:
    """Specific emergencies first. A flag that adds no evidence to those before it is left out."""
    book = _rulebook()
    findings = read_findings(text, book.phrasebook, book.gauges)
    flags: list[RedFlag] = []
    shown: list[Span] = []
    for rule, found in book.logic.fired(findings).items():
        if (flags and rule in book.last_resorts) or all(covers(shown, at) for at, _ in found):
            continue
        spans = _joined(text, merged(found))
        shown = merged([*shown, *spans])
        flags.append(RedFlag(rule, book.labels[rule], tuple(text[a:b] for a, b in spans)))
    return flags


def _joined(text: str, spans: list[Span]) -> tuple[Span, ...]:
    """Words with only a space between them read as one quotation."""
    joined = spans[:1]
    for start, end in spans[1:]:
        if text[joined[-1][1] : start] in ("", " "):
            joined[-1] = (joined[-1][0], end)
        else:
            joined.append((start, end))
    return tuple(joined)


def _read(pattern: str) -> Any:
    paths = sorted((Path(__file__).parent / "data").glob(pattern))
    return yaml.load(b"".join(path.read_bytes() for path in paths), yaml.CSafeLoader)


@cache
def _rulebook() -> _Rulebook:
    vocabulary, findings, rules = map(_read, ("words.yaml", "findings/*.yaml", "rules/*.yaml"))
    return _Rulebook(
        Phrasebook(vocabulary["words"], findings, dictionary=roles()),
        Gauges(vocabulary["measures"]),
        Logic(
            {*findings, *vocabulary["measures"], *BUILT_IN},
            _read("signs.yaml"),
            {name: rule["when"] for name, rule in rules.items()},
        ),
        labels={name: rule["label"] for name, rule in rules.items()},
        last_resorts={name for name, rule in rules.items() if rule.get("last_resort")},
    )
