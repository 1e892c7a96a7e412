"""No fault of a provider strands a turn, and every attempt is on record."""

import os

import pytest

from testing.providers import DOTS, GEMMA, LIQUID, NEMOTRON, completion, fault, gemini_fault
from tests.clinic import EMERGENCY, HYPERTENSION, Prompt, eventually, item, reads_hypertension
from tests.store.builders import note
from webapp.llm.presets import preset_text
from webapp.tokens import count_tokens

ATTEMPTS = """SELECT modelo_usado, resultado, tokens_prompt, tokens_resposta
    FROM encaminha.tentativas WHERE no = %s ORDER BY id"""


@pytest.fixture
def clinic(open_clinic):
    return open_clinic("openrouter-free")


def attempts(clinic, node="chat.turn"):
    return [tuple(row.values()) for row in clinic.sql(ATTEMPTS, node)]


def failing(replies):
    return lambda body: replies.get(body["model"]) or reads_hypertension(body)


def test_404_404_429_then_success(clinic):
    clinic.standin.chat = failing({GEMMA: fault(404), NEMOTRON: fault(404), DOTS: fault(429)})
    case = clinic.doctor().start()
    assert (case["mode"], case["verdict"], case["usage"]["attempts"]) == ("model", "eligible", 4)
    assert [attempt[0] for attempt in attempts(clinic)] == [GEMMA, NEMOTRON, DOTS, LIQUID]


def test_tokens_are_stored_when_reasoning_uses_up_max_tokens(clinic):
    cut = completion("", finish="length", prompt_tokens=900, completion_tokens=3072)
    clinic.standin.chat = failing({GEMMA: cut})
    assert clinic.doctor().start()["usage"]["tokens_completion"] == 3092
    assert attempts(clinic) == [(GEMMA, "truncated", 900, 3072), (NEMOTRON, "ok", 100, 20)]


def test_prose_instead_of_json_from_every_model_falls_to_guided_mode_and_says_so(clinic):
    clinic.standin.chat = lambda body: "Claro! O paciente é elegível."
    doctor = clinic.doctor()
    case = doctor.start()
    assert (case["mode"], case["verdict"]) == ("guided", "undetermined")
    assert "modo guiado" in case["reply"]
    assert case["usage"] == {"attempts": 4, "tokens_prompt": 400, "tokens_completion": 80}
    referral = doctor.confirm(doctor.change(case, criteria={"C2": True}))["referral"]
    assert "Sem apoio de IA" in referral


def test_red_flags_are_raised_with_every_provider_down(clinic):
    clinic.standin.chat = lambda body: fault(503)
    clinic.standin.embed = lambda texts: gemini_fault(503, "unavailable")
    assert clinic.doctor().start(EMERGENCY)["verdict"] == "emergency"


@pytest.mark.parametrize("is_slow", [False, True])
def test_a_failed_or_slow_embedding_leaves_lexical_search_and_a_record(open_clinic, is_slow):
    clinic = open_clinic("openrouter-free", manifest={"timeout: 3\n": "timeout: 0.2\n"})
    clinic.standin.embed = lambda texts: gemini_fault(500, "internal").after(60 * is_slow)
    assert clinic.doctor().start()["verdict"] == "eligible"
    [(_, outcome, *_)] = attempts(clinic, "embed.query")
    assert outcome == ("timeout" if is_slow else "unavailable")


def test_going_on_without_ai_answers_at_once_and_aborts_the_call(clinic):
    clinic.standin.chat = lambda body: completion(reads_hypertension(body)).after(60)
    doctor = clinic.doctor()
    case = doctor.start_without_waiting()
    [request] = eventually(lambda: clinic.standin.chat_requests)
    doctor.submit(f"/casos/{case['id']}/parar")
    case = doctor.read(case)
    assert (case["waiting"], case["mode"]) == (False, "guided")
    assert request.aborted.wait(30)
    assert eventually(lambda: attempts(clinic)) == [(GEMMA, "cancelled", None, None)]


def test_a_case_too_long_for_the_model_is_not_cut_to_fit(open_clinic):
    clinic = open_clinic("openrouter-free", manifest={"context: 32768": "context: 8192"})
    case = clinic.doctor().start((HYPERTENSION + "\n") * 100)
    assert "longo demais" in case["reply"]
    assert case["section"]
    assert clinic.standin.chat_requests == []


def test_prompt_size_does_not_grow_with_the_number_of_notes(open_clinic):
    clinic = open_clinic("openrouter-private", notes=None)
    clinic.standin.chat = lambda body: {"kind": "case", "section": "A"}
    doctor, sizes = clinic.doctor(), []
    for numbers in (range(100, 101), range(101, 120)):
        for n in numbers:
            conditions = [f"Nefropatia {n}{m}" for m in range(10, 40)]
            clinic.publish(note(*conditions, specialty=f"Área {n}", identification=f"Nota {n}"))
        doctor.start("Homem, 50 anos, com nefropatia sem melhora após tratamento.")
        prompt = Prompt(clinic.standin.chat_requests[-1].body)
        assert len(prompt.in_full) == 4
        sizes.append(count_tokens(prompt.text))
    assert sizes[0] == sizes[1]


@pytest.mark.skipif("TEST_OLLAMA_MODEL" not in os.environ, reason="opt-in: see docs/models.md")
def test_a_referral_survives_whatever_a_real_ollama_model_replies(open_clinic):
    routes = preset_text("ollama", model=os.environ["TEST_OLLAMA_MODEL"])
    url = os.environ.get("TEST_OLLAMA_URL", "http://127.0.0.1:11434/v1")
    clinic = open_clinic(manifest={preset_text("guided"): routes}, OLLAMA_BASE_URL=url)
    doctor = clinic.doctor()
    doctor.timeout = 600
    case = doctor.say(doctor.start(), "Boa adesão.")
    assert any(tokens for _, _, tokens, _ in attempts(clinic))
    case = doctor.change(case, section=clinic.section("Hipertensão"), criteria={"C2": True})
    assert "losartana" in item(case, "F3")["value"]
    referral = doctor.confirm(doctor.change(case, urgent=False))["referral"]
    assert all(words in referral for words in ("cefaleia", "anlodipino", "160x100", "Boa adesão"))
