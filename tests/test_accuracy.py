"""The figures of docs/quality.md, as floors: `encaminha eval` on the SES-DF notes."""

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
SETS = {
    "first held-out": (
        [BENCH / f"{name}.jsonl" for name in ("referrals", "safety", "vignettes")],
        {
            "typed_section_first": 105 / 106,
            "typed_section_in_4": 1,
            "vignettes_section_first": 28 / 30,
            "vignettes_section_in_4": 1,
            "out_of_scope_said": 11 / 12,
            "wrongly_out_of_scope": 0,
            "emergencies_flagged": 67 / 69,
            "false_alarms": 4 / 191,
            "identifiers_masked": 1,
            "clinical_words_kept": 0.996,
            "missing_field_accuracy": 434 / 448,
        },
    ),
    "development": (
        [SHARED / "cases" / f"{n}.jsonl" for n in ("referrals", "questions", "exam-vignettes")],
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
            "clinical_words_kept": 0.996,
            "answer_in_passage": 1,
            "unanswerable_declined": 1,
            "missing_field_accuracy": 490 / 497,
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
