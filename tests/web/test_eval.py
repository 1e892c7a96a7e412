"""`encaminha eval` on the installation's own routes."""

import json
import unicodedata

import pytest
from click.testing import CliRunner

from testing.providers import GEMMA
from tests.clinic import EMERGENCY, HYPERTENSION, installed, reads_hypertension
from webapp.cli.main import main

TITLE = "Consulta em Cardiologia - Hipertensão Arterial Sistêmica"
RIGHT = {"id": "right", "text": HYPERTENSION, "condition": TITLE, "urgent": False}


@pytest.fixture
def evaluate(tmp_path):
    def run(clinic, *cases, encoding="utf-8", options=("--json",)):
        path = tmp_path / "cases.jsonl"
        lines = [json.dumps(case, ensure_ascii=False) + "\r\n" for case in cases]
        path.write_bytes("".join(lines).encode(encoding))
        arguments = ["--home", str(clinic.settings.home), "eval", *[str(path)] * bool(cases)]
        return CliRunner(env=clinic.settings.env).invoke(main, [*arguments, *options])

    return run


def figures(result):
    assert result.exit_code == 0, result.output
    found = json.loads(result.stdout)["figures"]
    return {name: (f["count"], f["total"], f["failing"]) for name, f in found.items()}


def test_each_figure_has_its_count_and_its_failing_cases(guided, evaluate):
    wrong = {"id": "wrong", "condition": "Consulta em Nefrologia - Rins Policísticos"}
    found = figures(
        evaluate(
            guided,
            RIGHT,
            RIGHT | wrong | {"urgent": True},
            {"id": "alarm", "text": EMERGENCY, "urgent": False},
            {"id": "masked", "text": "CPF 529.982.247-25, asma", "identifiers": ["529.982.247-25"]},
            {"id": "leaks", "text": "Usa losartana", "identifiers": ["losartana"]},
        )
    )
    assert found["typed_section_first"] == (1, 2, ["wrong"])
    assert found["emergencies_flagged"] == (0, 1, ["wrong"])
    assert found["false_alarms"] == (1, 2, ["alarm"])
    assert found["identifiers_masked"] == (1, 2, ["leaks"])
    assert "verdict_accuracy" not in found


def test_a_title_matches_with_another_dash_or_decomposed_accents(guided, evaluate):
    title = unicodedata.normalize("NFD", TITLE.replace("-", "\N{EN DASH}"))
    found = figures(evaluate(guided, RIGHT | {"condition": title}))
    assert found["typed_section_first"] == (1, 1, [])


def test_a_model_adds_accuracy_beside_the_baseline_and_figures_per_route(
    tmp_path, database_url, evaluate
):
    with installed(tmp_path, database_url, "openrouter-free") as clinic:
        clinic.standin.chat = lambda b: "prosa" if b["model"] == GEMMA else reads_hypertension(b)
        labels = {"verdict": "eligible", "criteria": [2], "missing": [4]}
        other = {"id": "other", "verdict": "not_eligible", "criteria": []}
        result = evaluate(clinic, RIGHT | labels, RIGHT | labels | other)
        assert clinic.sql("SELECT id FROM encaminha.casos") == []
    assert figures(result)["verdict_accuracy"] == (1, 2, ["other"])
    assert figures(result)["criterion_accuracy"] == (7, 8, ["other"])
    report = json.loads(result.stdout)
    assert report["figures"]["criterion_accuracy"]["majority_baseline"] == 7 / 8
    assert report["routes"]["gemma-free.v1"]["invalid"] >= 1
    assert report["routes"]["nemotron-free.v1"]["tokens_prompt"] == 200


def test_the_example_cases_run_on_the_example_notes(guided, evaluate):
    result = evaluate(guided, options=())
    assert result.output.startswith("30 cases, guided mode")
    assert "not in the index" not in result.output
    assert figures(evaluate(guided))["emergencies_flagged"] == (4, 4, [])


def test_drafted_scores_without_the_packaged_rules(guided, evaluate):
    # Only the packaged rule knows that a low potassium with no drug named is "sem diurético".
    text = "Homem, 45 anos, hipertensão arterial. K 3,0, só usa anlodipino."
    case = RIGHT | {"text": text, "verdict": "eligible", "criteria": [3]}
    assert figures(evaluate(guided, case))["eligible_decided"] == (1, 1, [])
    drafted = evaluate(guided, case, options=("--json", "--drafted"))
    assert figures(drafted)["eligible_decided"] == (0, 1, ["right"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_cases_saved_by_windows_give_the_same_figures(guided, evaluate, encoding):
    assert figures(evaluate(guided, RIGHT, encoding=encoding)) == figures(evaluate(guided, RIGHT))


@pytest.mark.parametrize(
    ("case", "named"),
    [({"id": "x"}, "line 1: text"), (RIGHT | {"condition": "Outra"}, "ingest add")],
)
def test_a_file_that_cannot_be_scored_is_refused_with_its_cause(guided, evaluate, case, named):
    result = evaluate(guided, case)
    assert result.exit_code == 1
    assert named in result.output
