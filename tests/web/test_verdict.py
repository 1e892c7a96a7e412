"""The verdict in the JSON API, by rules alone."""

import pytest
import yaml

from tests.clinic import HYPERTENSION, KIDNEY, item

NOTE = """\
Título: Nota de encaminhamento de adultos para Nefrologia
Identificação: Nota de teste 1

## Consulta em Nefrologia - Doença Renal Crônica

Condições clínicas que indicam a necessidade de encaminhamento ambulatorial:

Classificação de risco: Amarela

- TFG menor que 30.

Não encaminhar:

- Gestantes.

Conteúdo descritivo mínimo que o encaminhamento deve ter:

1. Creatinina, com data.
"""


def judged(case):
    return {one["id"]: (one["state"], one["decided_by"]) for one in case["criteria"]}


def test_a_met_criterion_leads_with_its_reason_and_colour(doctor):
    case = doctor.start(KIDNEY)
    assert list(judged(case).items()) == [
        ("C1", ("unknown", None)),
        ("C2", ("unmet", "rule")),
        ("C3", ("met", "rule")),
        ("C4", ("unknown", None)),
    ]
    assert (case["verdict"], case["leading"], case["risk"]) == ("eligible", "C3", "Amarela")
    assert (case["question"], case["exclusions"], case["conflicts"]) == (None, [], [])
    assert all(words in item(case, "C3")["reason"] for words in ("TFG 22", "30"))
    headline = case["reply"].partition("\n")[0]
    assert headline.startswith("Encaminhe: TFG 22")
    assert headline.endswith("Amarela.")


def test_a_value_short_of_the_note_says_what_the_note_asks(doctor):
    case = doctor.start(KIDNEY.replace("22", "52"))
    assert (case["verdict"], case["risk"]) == ("not_eligible", None)
    assert case["reply"].startswith("Ainda não atende: TFG 52; a nota pede menos de 30")


def test_an_open_criterion_asks_one_question(doctor):
    case = doctor.start()
    assert (case["verdict"], case["leading"]) == ("undetermined", "C2")
    assert judged(case)["C2"] == ("open", None)
    assert "adesão" in case["question"]["text"]
    assert case["question"]["yes_no"]
    assert case["reply"].startswith("Falta confirmar: a adesão")


@pytest.mark.parametrize(
    ("answer", "state", "verdict"), [(True, "met", "eligible"), (False, "unmet", "not_eligible")]
)
def test_an_answer_settles_the_verdict_and_null_takes_it_back(doctor, answer, state, verdict):
    first = doctor.start()
    case = doctor.change(first, answers={first["question"]["id"]: answer})
    assert (judged(case)["C2"], case["verdict"]) == ((state, "professional"), verdict)
    assert case["question"] is None
    case = doctor.change(case, answers={first["question"]["id"]: None})
    for key in ("verdict", "criteria", "question", "risk", "draft"):
        assert case[key] == first[key]
    assert case["reply"].startswith("Falta confirmar")


def test_an_answer_to_no_question_or_in_words_is_refused(doctor):
    case = doctor.start()
    for answers, named in (
        ({"nenhuma": True}, "nenhuma"),
        ({case["question"]["id"]: "sim"}, "answers"),
    ):
        refused = doctor.patch(f"/api/cases/{case['id']}", json={"answers": answers})
        assert refused.status_code == 422
        assert named in refused.json()["detail"]
    assert doctor.read(case) == case


def test_a_tick_against_the_facts_says_so_and_needs_a_justification(doctor):
    case = doctor.change(doctor.start(KIDNEY.replace("22", "95")), criteria={"C3": True})
    assert judged(case)["C3"] == ("met", "professional")
    assert "contra o relato: TFG 95" in item(case, "C3")["reason"]
    refused = doctor.post(f"/api/cases/{case['id']}/confirm")
    assert refused.status_code == 422
    assert "contradiz" in refused.json()["detail"]
    doctor.change(case, justification="Exame de outro laboratório")
    assert "Exame de outro laboratório" in doctor.confirm(case)["referral"]


def test_an_exclusion_holds_against_a_met_criterion(open_clinic, tmp_path):
    note, path = tmp_path / "nefrologia.md", tmp_path / "nefrologia.yaml"
    note.write_text(NOTE, encoding="utf-8")
    clinic = open_clinic(notes=("preview", note, "--export", path))
    outline = yaml.safe_load(path.read_text("utf-8"))
    [section] = outline["sections"]
    section["criteria"][0].update(rule="TFG < 30", rule_source=None)
    section["exclusions"][0].update(rule="gestação", rule_source=None)
    path.write_text(yaml.safe_dump(outline), "utf-8")
    clinic.ingest("add", path)
    doctor = clinic.doctor()
    case = doctor.start("Mulher, 30 anos, gestante, com doença renal crônica. TFG 22.")
    [exclusion] = case["exclusions"]
    assert (exclusion["id"], exclusion["state"]) == ("X1", "met")
    assert "Gestantes" in exclusion["text"]
    assert "gesta" in exclusion["reason"].lower()
    assert (judged(case)["C1"], case["verdict"]) == (("met", "rule"), "not_eligible")
    assert "não encaminhar" in doctor.post(f"/api/cases/{case['id']}/confirm").json()["detail"]
    case = doctor.start(KIDNEY)
    assert (case["exclusions"][0]["state"], case["verdict"]) == ("unmet", "eligible")


def test_a_conflict_holds_the_confirmation_until_it_is_answered(doctor):
    case = doctor.say(doctor.start(KIDNEY.replace("22", "52")), "TFG 22.")
    [conflict] = case["conflicts"]
    assert conflict["options"] == ["Substituir", "Manter os dois"]
    assert case["verdict"] == "undetermined"
    url = f"/api/cases/{case['id']}"
    assert conflict["question"] in doctor.post(f"{url}/confirm").json()["detail"]
    assert doctor.patch(url, json={"conflicts": {conflict["id"]: "Talvez"}}).status_code == 422
    case = doctor.change(case, conflicts={conflict["id"]: "Substituir"})
    assert (case["conflicts"], case["verdict"]) == ([], "eligible")
    assert "52" not in case["draft"]


def test_keeping_both_sides_of_a_conflict_prints_both(doctor):
    case = doctor.say(doctor.start(KIDNEY), "TFG 52.")
    case = doctor.change(case, conflicts={case["conflicts"][0]["id"]: "Manter os dois"})
    assert case["conflicts"] == []
    assert all(words in case["draft"] for words in ("TFG 22", "TFG 52"))


def test_the_draft_is_what_then_prints(doctor):
    case = doctor.start(f"{HYPERTENSION} Boa adesão.")
    assert "losartana 100 mg/dia" in case["draft"]
    assert case["draft"] in doctor.confirm(case)["referral"]


def test_there_is_a_draft_with_no_section(doctor):
    case = doctor.start("Homem, 40 anos, com unha encravada no hálux direito.")
    assert (case["section"], case["leading"], case["criteria"]) == (None, None, [])
    assert "unha encravada no hálux direito" in case["draft"]
