"""Rules in the preview, in the outline and in the index, and the node that drafts them."""

import asyncio
import json
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from testing.providers import StandIn, fault
from tests.ingest.terminal import Terminal, write_note
from webapp.actions.catalogs import CatalogCache
from webapp.cli.main import main as encaminha
from webapp.language.vocabulary import Vocabulary
from webapp.notes.structure import Risk
from webapp.rules.sections import RuleSource
from webapp.store.database import open_database

CONDITIONS = {"Doença renal": "TFG abaixo de 33", "Anemia": "hemoglobina abaixo de 8,5"}
EXCLUSION = "\nNão encaminhar:\n- gestantes.\n"
VOCABULARY_FILE = "condition:\n  mal de zorba:\n"
ROUTE = """
  notes.rules: rules.v1
routes:
  rules.v1:
    provider: {profile: openrouter}
    identity: triage
    deployment: {model: a/model, capabilities: [json_schema], context: 8192}
    protocol: chat-completions
    engine: httpx-chat
"""


@pytest.fixture
def terminal(settings):
    with StandIn() as standin:
        yield Terminal(settings, standin, "guided")


@pytest.fixture
def note(tmp_path):
    return write_note(tmp_path / "nefro.md", CONDITIONS)


def export(terminal, note, change=lambda outline: None):
    path = note.with_suffix(".yaml")
    path.unlink(missing_ok=True)
    terminal.run("preview", note, "--export", path)
    outline = yaml.safe_load(path.read_text("utf-8"))
    change(outline)
    path.write_text(yaml.safe_dump(outline, sort_keys=False), "utf-8")
    return path


def first(**keys):
    return lambda outline: outline["sections"][0]["criteria"][0].update(keys)


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def in_force(terminal):
    """Each condition's rules, as a server would load them."""

    async def load():
        async with open_database(terminal.settings) as db:
            vocabulary = Vocabulary.load(terminal.settings.vocabulary_file)
            return await CatalogCache(db, vocabulary).current()

    catalog = asyncio.run(load())
    return {one.condition: catalog.rules(one) for one in catalog.sections.values()}


def run(terminal, *words):
    return CliRunner().invoke(encaminha, words, env=terminal.env).output


def test_the_preview_shows_each_rule_and_its_source(terminal, note):
    append(note, EXCLUSION)
    path = export(terminal, note, first(rule="TFG  <  20"))

    shown = terminal.run("preview", path)
    kidney, blood = json.loads(terminal.run("preview", path, "--json"))["sections"]

    assert "rule (operator): TFG < 20" in shown
    assert "Exclusion [OVERRULES CRITERIA] gestantes\n       rule (drafter): " in shown
    assert kidney["criteria"][0]["rule"] == "TFG < 20"
    assert blood["criteria"][0]["rule_source"] == "drafter"
    assert [one["text"] for one in blood["exclusions"]] == ["gestantes"]


def test_an_outline_added_back_unchanged_stores_nothing(terminal, note):
    append(note, f"{EXCLUSION}\nPRIORIZAÇÃO\n\nVERMELHO • TFG abaixo de 10.\n")
    terminal.run("add", note)

    assert "nefrologia is unchanged" in terminal.run("add", export(terminal, note))
    assert terminal.column("SELECT secao_id FROM encaminha.regras") == []


def test_new_wording_does_not_keep_the_exported_rule(terminal, note):
    terminal.run("add", export(terminal, note, first(text="TFG abaixo de 44")))
    assert in_force(terminal)["Doença renal"].criteria["C1"].numbers == [44]


def test_a_rule_is_adopted_by_deleting_its_source(terminal, note):
    terminal.run("add", export(terminal, note, first(rule_source=None)))
    assert in_force(terminal)["Doença renal"].sources["C1"] is RuleSource.OPERATOR


def test_a_rule_and_a_colour_reach_a_running_server_as_the_same_edition(terminal, note):
    terminal.run("add", note)
    path = export(terminal, note, first(rule="TFG < 20", risk="Amarela"))

    async def serve():
        async with open_database(terminal.settings) as db:
            cache = CatalogCache(db, Vocabulary.load())
            before = await cache.current()
            said = await asyncio.to_thread(terminal.run, "add", path)
            return before, said, await cache.current()

    before, said, after = asyncio.run(serve())

    assert after.sections == before.sections
    rules = after.rules(next(iter(after.sections.values())))
    assert (str(rules.criteria["C1"]), rules.colours) == ("TFG < 20", {"C1": Risk.YELLOW})
    assert "Changed the rules of nefrologia" in said
    assert '+ your colour for Doença renal, "TFG abaixo de 33": Amarela' in said
    assert "unchanged" in terminal.run("add", path)


def test_the_operators_choices_last_while_the_wording_does(terminal, note):
    def choose(outline):
        for section in outline["sections"]:
            section["criteria"][0].update(rule="TFG < 20", risk="Azul")
        outline["exclusions"] = [{"text": "Crianças", "rule": "idade < 12"}]
        outline["sections"][1]["exclusions"] = []

    append(note, EXCLUSION)
    terminal.run("add", note)
    terminal.run("add", export(terminal, note, choose))
    assert "unchanged" in terminal.run("add", note)

    write_note(note, CONDITIONS | {"Anemia": "hemoglobina abaixo de 7"}, number="4/2025")
    append(note, f"{EXCLUSION}- lactantes.\n")
    said = terminal.run("add", note)

    kidney, blood = in_force(terminal).values()
    assert (kidney.sources["C1"], kidney.colours) == (RuleSource.OPERATOR, {"C1": Risk.BLUE})
    assert (blood.sources["C1"], blood.colours) == (RuleSource.DRAFTER, {})
    assert [one.text for one in blood.exclusions] == ["lactantes", "Crianças"]
    assert '- your rule for Anemia, "hemoglobina abaixo de 8,5": TFG < 20' in said


def test_criteria_that_must_all_hold_stay_joined_in_an_outline_until_parted(terminal, tmp_path):
    note = write_note(tmp_path / "n.md", {"Rim": "TFG abaixo de 33; e\n- hipertensão"})
    assert "C2 [needs C1 and C2]" in terminal.run("preview", note)
    terminal.run("add", export(terminal, note))
    assert in_force(terminal)["Rim"].joined["C1"] == ("C1", "C2")

    terminal.run("add", note)
    parted = export(terminal, note, lambda x: x["sections"][0]["criteria"][1].pop("with_previous"))
    assert "Changed the rules" in terminal.run("add", parted)
    terminal.run("add", note)
    assert in_force(terminal)["Rim"].joined == {}


def test_the_operator_gives_a_note_its_priorities(terminal, note):
    rows = [{"text": "Hipercalemia", "rule": "potássio > 5,5", "risk": "Verde"}]
    terminal.run("add", export(terminal, note, lambda outline: outline.update(priorities=rows)))

    for rules in in_force(terminal).values():
        assert [(str(row.rule), row.risk) for row in rules.priorities] == [
            ("potássio > 5,5", Risk.GREEN)
        ]


def test_a_remark_that_is_a_reason_to_refer_takes_a_rule(terminal, note):
    remark = {"text": "Rim único também.", "indication": True, "rule": "TFG < 9", "risk": "Azul"}
    path = export(terminal, note, lambda outline: outline["header"].update(remarks=[remark]))
    terminal.run("add", path)

    rules = in_force(terminal)["Anemia"]
    assert (str(rules.criteria["R1"]), rules.colours) == ("TFG < 9", {"R1": Risk.BLUE})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (first(rule="TFG <"), 'Doença renal", C1: expected'),
        (first(rule="hipertensaum"), 'no concept is named "hipertensaum"; did you mean'),
        (first(rule=30), "sections > #1 > criteria > #1 > rule"),
        (lambda x: x.update(exclusions=[{"text": "a", "rule": "("}]), "the note, exclusion #1"),
        (lambda x: x.update(exclusions=[{"text": " "}]), "exclusions > #1 > text"),
        (lambda x: x.update(priorities=[{"text": "a"}]), "priorities > #1 > risk"),
        (lambda x: x["header"].update(remarks=[{"text": "a", "rule": "asma"}]), "indication: true"),
    ],
)
def test_a_bad_rule_is_refused_with_its_place_and_nothing_is_published(
    terminal, note, change, message
):
    path = export(terminal, note, change)

    assert message in terminal.run("preview", path, status=1)
    assert message in terminal.run("add", path, status=1)
    assert terminal.keys == []


def test_an_exclusion_that_outlives_its_remark_is_pointed_out(terminal, note):
    append(note, EXCLUSION)
    path = export(terminal, note, lambda outline: outline["sections"][1].pop("remarks"))
    assert 'no remark has the exclusion "gestantes"' in terminal.run("preview", path)


def test_a_rule_whose_concept_is_gone_is_reported_and_asked(terminal, note):
    vocabulary = terminal.settings.vocabulary_file
    vocabulary.write_text(VOCABULARY_FILE, "utf-8")
    terminal.run("add", export(terminal, note, first(rule="mal de zorba")))
    assert "every stored rule parses" in run(terminal, "doctor")

    vocabulary.unlink()

    assert 'renal", C1: no concept is named "mal de zorba"' in run(terminal, "doctor")
    assert str(in_force(terminal)["Doença renal"].criteria["C1"]) == 'ask("TFG abaixo de 33?")'


@pytest.fixture
def routed(terminal):
    """The stand-in drafts what `replies` has for each criterion's wording."""
    append(terminal.settings.routes_file, ROUTE)
    terminal.replies = {"TFG": "TFG < 33", "hemoglobina": "hemoglobina < 8,5"}

    def chat(body):
        wording = body["messages"][-1]["content"].partition("Criterion: ")[2]
        return {"rule": terminal.replies[wording.split()[0]]}

    terminal.standin.chat = chat
    return terminal


def test_the_node_is_off_unless_it_is_routed(terminal, note):
    assert "notes.rules: off" in run(terminal, "routes", "explain")
    terminal.run("add", note)
    assert terminal.standin.requests == []


def test_the_node_is_asked_once_for_each_wording(routed, note):
    assert "notes.rules: rules.v1 = a/model" in run(routed, "routes", "explain")
    assert "Took 2 drafts" in routed.run("add", note)
    routed.run("add", note)
    routed.run("add", export(routed, note))
    assert len(routed.standin.chat_requests) == 2

    routed.replies["hemoglobina"] = "hemoglobina < 7"
    write_note(note, CONDITIONS | {"Anemia": "hemoglobina abaixo de 7"}, number="4/2025")
    routed.run("add", note)

    assert len(routed.standin.chat_requests) == 3
    assert [(x.sources["C1"], str(x.criteria["C1"])) for x in in_force(routed).values()] == [
        (RuleSource.NODE, "TFG < 33"),
        (RuleSource.NODE, "hemoglobina < 7"),
    ]


def test_the_node_is_not_asked_for_what_the_operator_or_the_library_has(routed, note, monkeypatch):
    path = export(routed, note, first(rule="TFG < 20"))
    monkeypatch.setattr("webapp.rules.sections.library_rule", lambda *_: "hemoglobina < 8,5")
    routed.run("add", path)
    assert routed.standin.requests == []


@pytest.mark.parametrize(
    "draft",
    [
        "TFG <",
        "zorba < 33",
        "TFG < 30",
        "doença renal",
        "TFG < 33 or idade > 80",
        "nothing says TFG > 33",
    ],
)
def test_a_draft_that_fails_a_check_leaves_the_drafters_rule(routed, note, draft):
    routed.replies["TFG"] = draft

    assert "Took 1 drafts; 1 failed the checks" in routed.run("add", note)
    routed.run("reindex")

    assert in_force(routed)["Doença renal"].sources["C1"] is RuleSource.DRAFTER
    assert len(routed.standin.chat_requests) == 2


def test_numbers_of_names_codes_and_units_are_not_limits(routed, tmp_path):
    wording = (
        "TFG < 33 mL/min/1,73 m² em três exames de um paciente com diabetes tipo 2 (CID N18.4)"
    )
    routed.replies["TFG"] = "count(TFG < 33) >= 3 and diabetes tipo 2"
    assert "Took 1 drafts" in routed.run("add", write_note(tmp_path / "n.md", {"Rim": wording}))


def test_a_failing_provider_holds_no_note_back_and_is_asked_again(routed, note):
    working, routed.standin.chat = routed.standin.chat, lambda body: fault(503)

    assert "2 criteria keep the drafter's rules" in routed.run("add", note)
    assert (routed.keys, len(routed.standin.chat_requests)) == (["nefrologia"], 1)

    routed.standin.chat = working
    assert "Took 2 drafts" in routed.run("reindex")


def test_the_rules_in_the_manual_are_accepted(terminal, tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "notes.md").read_text("utf-8")
    example = manual.rpartition("```yaml\n")[2].partition("```")[0]
    header = "encaminha_outline: 1\nheader: {specialty: Nefrologia, title: N, identification: N}\n"
    (tmp_path / "n.yaml").write_text(header + example, "utf-8")
    terminal.run("add", tmp_path / "n.yaml")

    [rules] = in_force(terminal).values()
    assert [len(rules.exclusions), len(rules.non_indications), len(rules.priorities)] == [1, 1, 1]
