"""What the drafter's cues mean as rules, from data/meanings.yaml."""

from pathlib import Path

from webapp.language.lexicon.words import load_data

Meaning = dict[str, str]
"""Rules by "rule", "yes if" and "no if"."""

_DATA = load_data(Path(__file__).parent / "data" / "meanings.yaml")
PATIENTS: dict[str, Meaning] = _DATA["patients"]
STATEMENTS: dict[str, Meaning] = _DATA["statements"]
TARGETS: dict[str, Meaning] = _DATA["targets"]
APART = frozenset[str](_DATA["apart"])
EXPLAINED = frozenset[str](_DATA["explained"])
SYMPTOMS: dict[str, str] = _DATA["symptoms"]
FAILURE: Meaning = _DATA["failure"]
OPTIMISED: Meaning = _DATA["optimised"]
QUALIFIERS: dict[str, list[list[str]]] = _DATA["qualifiers"]
PLAIN_QUALIFIERS = frozenset[str](_DATA["plain_qualifiers"])
SITES = frozenset[str](_DATA["sites"])
MIXED = frozenset[str](_DATA["mixed"])
NOUN_ENDINGS = tuple[str, ...](_DATA["noun_endings"])
TREATMENTS: list[str] = _DATA["treatments"]
FOLLOWED: str = _DATA["followed"]
VAGUE = frozenset[str](_DATA["vague"])
BY_SITE = frozenset[str](_DATA["by_site"])
UNAVAILABLE: Meaning = _DATA["unavailable"]
STANDALONE = frozenset[str](_DATA["standalone"])
EVENTS = frozenset[str](_DATA["events"])
DEFINITIONS: dict[str, str] = _DATA["definitions"]
GOVERNING = tuple[str, ...](_DATA["governing"])
NARROWER = tuple[str, ...](_DATA["narrower"].split())
