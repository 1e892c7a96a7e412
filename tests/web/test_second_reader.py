"""The model as a second reader: nobody waits for it, and it is believed only with support."""

import json
import re
from datetime import datetime

import pytest

from testing.providers import GEMMA, NEMOTRON
from tests.clinic import HYPERTENSION, Prompt, item, reads_hypertension

ADHERENT = f"{HYPERTENSION} Boa adesão. Está com tontura."


@pytest.fixture
def doctor(assisted):
    return assisted.doctor()


def confirm_as_seen(doctor, case):
    return doctor.post(f"/api/cases/{case['id']}/confirm", json={"revision": case["revision"]})


def agrees(body, **more):
    return {"kind": "case", "section": Prompt(body).letter("Hipertensão")} | more


def test_without_waiting_the_rules_answer_first_and_the_model_later(assisted, doctor, model):
    case = doctor.start(wait=False)
    assert (case["waiting"], case["mode"], case["verdict"]) == (True, "guided", "undetermined")
    assert case["reply"].startswith("Falta confirmar")
    assert doctor.say(case, "Nega tabagismo.", wait=False)["waiting"]
    model.release.set()
    case = doctor.answered(case)
    assert (case["verdict"], item(case, "C2")["decided_by"]) == ("eligible", "model")


def test_a_reply_after_the_confirmation_adds_only_its_alert(assisted, doctor, model):
    model.reply = lambda body: (
        reads_hypertension(body)
        | {
            "urgent": Prompt(body).clauses("tontura"),
            "fields": {"F1": Prompt(body).clauses("pontualmente")},
        }
    )
    confirmed = doctor.confirm(doctor.start(ADHERENT, wait=False))
    assert (confirmed["waiting"], confirmed["urgent"]) == (True, False)
    model.release.set()
    case = doctor.answered(confirmed)
    assert case["urgent"]
    for key in ("status", "referral", "criteria", "fields"):
        assert case[key] == confirmed[key]


def test_a_reply_that_changes_nothing_leaves_the_review_valid(assisted, doctor, model):
    model.reply = agrees
    seen = doctor.start(ADHERENT, wait=False)
    model.release.set()
    now = doctor.answered(seen)
    assert (now["mode"], now["draft"]) == ("model", seen["draft"])
    assert now["revision"] > seen["revision"]
    assert confirm_as_seen(doctor, seen).json()["status"] == "FINALIZADO"


@pytest.mark.parametrize("flagged", [None, "tontura", "pontualmente"])
def test_a_reply_that_changes_the_text_or_warns_makes_the_review_stale(doctor, model, flagged):
    if flagged:
        model.reply = lambda body: agrees(body, urgent=Prompt(body).clauses(flagged))
    seen = doctor.start(ADHERENT if flagged else HYPERTENSION, wait=False)
    model.release.set()
    assert flagged or doctor.answered(seen)["draft"] != seen["draft"]
    assert doctor.answered(seen)["status"] == "PENDENTE"
    assert confirm_as_seen(doctor, seen).status_code == 409


def test_a_reply_that_changes_nothing_does_not_hide_another_change(doctor, model):
    model.reply = agrees
    seen = doctor.start(ADHERENT, wait=False)
    doctor.change(seen, risk="Azul")
    model.release.set()
    doctor.answered(seen)
    assert confirm_as_seen(doctor, seen).status_code == 409


def test_going_on_without_ai_lasts_for_that_case_alone(assisted, doctor, model):
    case = doctor.start(wait=False)
    model.asked.wait(30)
    doctor.submit(f"/casos/{case['id']}/parar")
    model.release.set()
    assisted.standin.requests.clear()
    for words in ("Nega tabagismo.", "Qual saturação indica encaminhar DPOC?"):
        assert doctor.say(case, words)["mode"] == "guided"
    assert assisted.standin.requests == []
    assert doctor.start()["mode"] == "model"


def test_a_copy_of_the_prompts_example_is_invalid_and_the_next_model_answers(open_clinic):
    def copies(body):
        if body["model"] != GEMMA:
            return reads_hypertension(body)
        return json.loads(re.search(r'(?m)^\{"kind":"case".*', body["messages"][0]["content"])[0])

    clinic = open_clinic("openrouter-free")
    clinic.standin.chat = copies
    case = clinic.doctor().start()
    assert (case["mode"], case["verdict"]) == ("model", "eligible")
    made = "SELECT modelo_usado, resultado FROM encaminha.tentativas WHERE no = %s ORDER BY id"
    attempts = [tuple(row.values()) for row in clinic.sql(made, "chat.turn")]
    assert attempts == [(GEMMA, "off_schema"), (NEMOTRON, "ok")]


@pytest.mark.parametrize("flagged", ["pontualmente", "cefaleia ocasional", "losartana"])
def test_an_emergency_with_no_present_finding_is_only_the_models_doubt(assisted, doctor, flagged):
    assisted.standin.chat = lambda body: agrees(body, urgent=Prompt(body).clauses(flagged))
    case = doctor.start()
    assert (case["urgent"], case["verdict"]) == (False, "undetermined")
    assert re.search(f"A IA ficou em dúvida.*{flagged}", case["reply"])
    page = doctor.get(f"/casos/{case['id']}").text
    assert "A IA ficou em dúvida" in page
    assert "SAMU" not in page + case["reply"]


def test_the_model_cannot_overturn_what_the_rules_found_false(assisted, doctor):
    case = doctor.start(HYPERTENSION.replace("164x98", "124x78").replace("160x100", "120x80"))
    assert case["mode"] == "model"
    assert (item(case, "C2")["state"], item(case, "C2")["decided_by"]) == ("unmet", "rule")


def test_a_claim_whose_sentences_do_not_speak_of_the_open_question_settles_nothing(doctor):
    case = doctor.start(HYPERTENSION.partition(" Vai à")[0])
    assert (case["mode"], item(case, "C2")["state"]) == ("model", "open")


def test_the_prompt_has_the_date_and_the_values_read_and_both_can_be_seen(assisted, doctor):
    days = [datetime.now(assisted.settings.timezone)]
    case = doctor.start(f"{HYPERTENSION} Peso 80 kg, altura 1,60 m.")
    days.append(datetime.now(assisted.settings.timezone))
    prompt = Prompt(assisted.standin.chat_requests[0].body).text
    today, values = re.search(r"(?m)^Hoje: (.*)\nValores já lidos: (.*)", prompt).groups()
    assert today in [f"{day:%d/%m/%Y}" for day in days]
    assert all(words in values for words in ("losartana 100 mg", "IMC 31,"))
    page = doctor.get(f"/casos/{case['id']}/mensagens/1/enviado").text
    assert prompt[prompt.index("Hoje: ") :] in page
