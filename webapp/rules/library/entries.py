"""The files under data/, typed. docs/rules.md describes the format."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

import yaml

from webapp.rules.library.digests import digest
from webapp.rules.result import CriterionState

_DATA = Path(__file__).parent / "data"


class Entry(NamedTuple):
    name: str
    digest: str
    condition: str | None
    """The digest of the one condition under which the wording has this meaning."""
    rule: str
    cases: tuple[tuple[CriterionState, str], ...]
    explanatory: frozenset[float]
    """The wording's numbers that set no limit, and so are not in the rule."""


def library_rule(text: str, condition: str) -> str | None:
    """The rule of a criterion or an exclusion, by its `full_text` and its section's `condition`."""
    rules, wording = _rules(), digest(text)
    return rules.get((wording, digest(condition))) or rules.get((wording, None))


def entries() -> Iterator[Entry]:
    files = {
        path: yaml.load(path.read_bytes(), yaml.CSafeLoader)
        for path in sorted(_DATA.rglob("*.yaml"))
    }
    for path, data in files.items():
        shared = files.get(path.with_name("parts.yaml"), {})
        parts: dict[str, str] = {}
        for name, text in (shared.get("parts", {}) | data.get("parts", {})).items():
            parts[name] = f"({_expanded(text, parts)})"
        for name, entry in data.get("rules", {}).items():
            yield Entry(
                name,
                entry["digest"],
                entry.get("condition"),
                _expanded(entry["rule"], parts),
                _cases(entry),
                frozenset(entry.get("explanatory", ())),
            )


@cache
def _rules() -> dict[tuple[str, str | None], str]:
    return {(entry.digest, entry.condition): entry.rule for entry in entries()}


def _expanded(text: str, parts: Mapping[str, str]) -> str:
    return Template(" ".join(text.split())).substitute(parts)


def _cases(entry: Mapping[str, Any]) -> tuple[tuple[CriterionState, str], ...]:
    found = {state: entry.get(state.value, []) for state in CriterionState}
    return tuple(
        (state, text)
        for state, texts in found.items()
        for text in ([texts] if isinstance(texts, str) else texts)
    )
