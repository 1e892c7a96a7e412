"""Floors under the figures of the development cases: `encaminha eval` on the SES-DF notes."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.clinic import installed
from tests.shared import SHARED, needs_shared
from webapp.cli.main import main
from webapp.evaluation.report import LOWER_IS_BETTER

pytestmark = needs_shared

BENCH = Path(__file__).parents[1] / "bench" / "cases"
CASES = SHARED / "cases"
SETS = {
    "bench": (
        [BENCH / f"{name}.jsonl" for name in ("referrals", "safety", "vignettes")],
        {
            "typed_section_first": 105 / 106,
            "typed_section_in_4": 1,
            "vignettes_section_first": 28 / 30,
            "vignettes_section_in_4": 1,
            "out_of_scope_said": 11 / 12,
            "wrongly_out_of_scope": 0,
            "emergencies_flagged": 1,
            "false_alarms": 1 / 191,
            "identifiers_masked": 1,
            "clinical_words_kept": 0.998,
            "missing_field_accuracy": 438 / 448,
            "marked_criteria_right": 0.97,
            "eligible_decided": 0.9,
            "wrongly_eligible": 0,
        },
    ),
    "referrals": (
        [CASES / f"{name}.jsonl" for name in ("referrals", "questions", "exam-vignettes")],
        {
            "typed_section_first": 116 / 117,
            "typed_section_in_4": 1,
            "vignettes_section_first": 16 / 17,
            "vignettes_section_in_4": 1,
            "out_of_scope_said": 1,
            "wrongly_out_of_scope": 0,
            "emergencies_flagged": 1,
            "false_alarms": 0,
            "identifiers_masked": 1,
            "clinical_words_kept": 0.999,
            "answer_in_passage": 1,
            "unanswerable_declined": 1,
            "missing_field_accuracy": 490 / 497,
        },
    ),
    "criteria": (
        [CASES / "criteria-ses-df.jsonl"],
        {
            "marked_criteria_right": 0.97,
            "eligible_decided": 0.9,
            "wrongly_eligible": 0,
            "leading_right": 0.92,
            "ineligible_decided": 0.7,
            "wrongly_ineligible": 0,
            "patient_wrong": 0,
        },
    ),
    "drafted criteria": (
        ["--drafted", CASES / "criteria-ses-df.jsonl"],
        {
            "marked_criteria_right": 0.95,
            "eligible_decided": 0.35,
            "wrongly_eligible": 0.04,
            "leading_right": 0.75,
        },
    ),
    "charts": (
        [CASES / "charts.jsonl", CASES / "hard-messages.jsonl"],
        {
            "emergencies_flagged": 1,
            "false_alarms": 0.01,
            "identifiers_masked": 1,
            "patient_wrong": 0,
        },
    ),
}


@pytest.fixture(scope="module")
def settings(postgres, tmp_path_factory):
    notes = ("add", *sorted((SHARED / "notes" / "ses-df").glob("*.txt")))
    with (
        postgres.database() as url,
        installed(tmp_path_factory.mktemp("home"), url, notes=notes) as clinic,
    ):
        yield clinic.settings


@pytest.mark.parametrize("name", SETS)
def test_no_figure_is_worse_than_its_floor(settings, name):
    files, floors = SETS[name]
    arguments = ["--home", str(settings.home), "eval", "--json", *map(str, files)]
    result = CliRunner(env=settings.env).invoke(main, arguments)
    assert result.exit_code == 0, result.output
    figures = json.loads(result.stdout)["figures"]
    worse = {
        figure: figures[figure]
        for figure, floor in floors.items()
        if (figures[figure]["value"] - floor) * (1 if figure in LOWER_IS_BETTER else -1) > 0
    }
    assert not worse
