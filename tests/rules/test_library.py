"""The packaged rules: their cases through the real reader, and the notes that they cover."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from ingest.parse import parse_file
from tests.rules.building import PARSER, TODAY, VOCABULARY
from tests.shared import SHARED, needs_shared
from webapp.language.reader import Reader
from webapp.language.text import tidy
from webapp.notes.structure import SectionVersion
from webapp.rules import CriterionState, Evidence, evaluate
from webapp.rules.library import digest, entries, library_rule
from webapp.rules.library.digests import without_codes

READER = Reader(VOCABULARY)
ENTRIES = list(entries())
EXAMPLES = Path(__file__).parents[2] / "ingest" / "examples"
EXAMPLE_NOTES = ["cardiologia.md", "nefrologia.md", "pneumologia.md"]
SHARED_NOTES = [
    "ses-df/cardiologia.txt",
    "ses-df/dermatologia.txt",
    "ses-df/endocrinologia.txt",
    "outside/telessauders-oftalmologia-adulto-2023.pdf",
    "outside/telessauders-ortopedia-adulto.md",
]
COVERED = [
    *(pytest.param(EXAMPLES / name, id=name) for name in EXAMPLE_NOTES),
    *(pytest.param(SHARED / "notes" / name, id=name, marks=needs_shared) for name in SHARED_NOTES),
]
WORDING = "Ferritina > 1,5 mil em 2 exames, com vitamina B12 normal"


@pytest.mark.parametrize(
    "retyped",
    [
        "FERRITINA>1.5 MIL EM 2 EXAMES COM VITAMINA B12 NORMAL.",
        "Ferritína > 1,5mil em 2 exa-\nmes;\n- com vitamina B12 normal",
        f"{WORDING} (CID E 83.1, 84 e 85. D 50 a D 53.9)",
        f"{WORDING} - CID-10: E83.1 ou D50",
        f"{WORDING} (E83.1)",
    ],
)
def test_retyping_keeps_the_digest(retyped):
    assert digest(retyped) == digest(WORDING)


@pytest.mark.parametrize(
    ("old", "new"),
    [(">", "<"), (">", "≥"), ("1,5", "15"), ("2 ex", "3 ex"), ("com", "sem"), ("B12", "B1")],
)
def test_a_changed_word_sign_or_number_changes_the_digest(old, new):
    assert digest(WORDING.replace(old, new)) != digest(WORDING)


def test_unknown_wording_has_no_rule():
    assert library_rule(WORDING, "Anemia") is None


def test_no_two_entries_share_a_key():
    keys = Counter((entry.digest, entry.condition) for entry in ENTRIES)
    assert [key for key, times in keys.items() if times > 1] == []


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.name)
def test_rule_decides_a_case_on_either_side(entry):
    rule, states = PARSER.parse(entry.rule), {state for state, _ in entry.cases}
    assert states & {CriterionState.MET, CriterionState.OPEN}
    assert len(states) > 1

    def state(text):
        facts = READER.read(tidy(text), TODAY).facts
        return evaluate(rule, Evidence(facts, VOCABULARY)).state()

    assert [(state(text), text) for _, text in entry.cases] == list(entry.cases)


@cache
def criteria(path):
    note = parse_file(path).note
    versions = [SectionVersion.of(path.stem, note.header, section) for section in note.sections]
    return [(one.full_text, at.condition) for at in versions for one in at.criteria.values()]


@pytest.mark.parametrize("path", COVERED)
def test_every_criterion_of_a_covered_note_has_a_rule(path):
    assert criteria(path)
    assert [key for key in criteria(path) if not library_rule(*key)] == []


@pytest.mark.parametrize("path", COVERED)
def test_every_number_of_a_criterion_is_in_its_rule(path):
    """A number that is no limit (a table's, a classification's) is listed as `explanatory`."""
    explanatory = {entry.digest: entry.explanatory for entry in ENTRIES}
    lost = {
        text: numbers(text) - numbers(library_rule(text, condition)) - explanatory[digest(text)]
        for text, condition in criteria(path)
    }
    assert {text: found for text, found in lost.items() if found} == {}


def numbers(text):
    written = re.findall(r"(?<![a-z\d.,])\d+(?:[.,]\d+)?", without_codes(text))
    return {float(one.replace(",", ".")) for one in written}
