"""The daily cost ceiling, and what `doctor` and the dashboard say of retired routes."""

import asyncio
from dataclasses import replace

import pytest

from testing.providers import DOTS, GEMMA, LIQUID, NEMOTRON, completion, fault, listing
from tests.clinic import EMERGENCY, apart, reads_hypertension
from webapp.actions.routes import COST_CEILING
from webapp.cli.checks import examine

SPENT = """INSERT INTO encaminha.tentativas
    (caso_id, numero, no, rota, modelo_usado, resultado, latencia_ms, custo, criado_em)
    VALUES (gen_random_uuid(), 1, 'chat.turn', 'a.v1', 'a', %s, 1, %s,
        date_trunc('day', now(), 'America/Manaus') + %s::interval)"""


def said(clinic, subject, **env):
    settings = replace(clinic.settings, env=clinic.settings.env | env)
    findings = apart(asyncio.run, examine(settings))
    return [f"{finding.level} {finding.text}" for finding in findings if finding.subject == subject]


def test_past_the_ceiling_turns_go_on_in_guided_mode_and_call_nobody(open_clinic):
    clinic = open_clinic("openrouter-free", **{COST_CEILING: "0.05"})
    clinic.standin.chat = lambda body: completion(reads_hypertension(body), cost=0.03)
    doctor = clinic.doctor(admin=True)
    assert [doctor.start()["mode"] for _ in range(2)] == ["model", "model"]
    clinic.standin.requests.clear()
    case = doctor.start()
    assert (case["mode"], "teto diário" in case["reply"]) == ("guided", True)
    assert doctor.confirm(doctor.change(case, criteria={"C2": True}))["referral"]
    assert doctor.start(EMERGENCY)["verdict"] == "emergency"
    assert clinic.standin.requests == []
    assert "Teto de gastos atingido" in doctor.get("/admin").text
    assert "0.0600 of 0.05 spent today: turns are guided" in said(clinic, "cost")[0]


def test_the_day_is_the_users_and_abandoned_calls_count_as_billed(open_clinic):
    clinic = open_clinic("guided", ENCAMINHA_TIMEZONE="America/Manaus", **{COST_CEILING: "1"})
    clinic.sql(SPENT, "ok", 50, "-1 second")
    for outcome, cost in [("ok", 0.1), ("cancelled", None), ("timeout", None), ("throttled", None)]:
        clinic.sql(SPENT, outcome, cost, "0 seconds")
    assert said(clinic, "cost") == ["ok US$ 0.3000 of 1 spent today"]


@pytest.mark.parametrize("value", ["2,50", "-1", "nan", "inf"])
def test_a_ceiling_that_is_no_amount_is_named(guided, value):
    [finding] = said(guided, "cost", **{COST_CEILING: value})
    assert finding.startswith(f"FAILED {COST_CEILING} must be")


def test_a_route_that_the_ceiling_cannot_count_is_named(assisted):
    [_, finding] = said(assisted, "cost", **{COST_CEILING: "1"})
    assert "cannot count gemini-query.v1, gemini-documents.v1," in finding


def test_a_route_that_answered_404_is_reported_until_it_answers_again(open_clinic):
    clinic = open_clinic("openrouter-free")
    admin = clinic.doctor(admin=True)
    replies = {GEMMA: fault(404), NEMOTRON: fault(404, "No endpoints match your data policy")}
    clinic.standin.chat = lambda body: replies.get(body["model"]) or reads_hypertension(body)
    admin.start()
    page = admin.get("/admin").text
    assert (page.count("Modelo retirado."), f"oferece mais {GEMMA}" in page) == (1, True)
    [finding] = said(clinic, "models")
    assert finding.startswith(f"warning gemma-free.v1 ({GEMMA}) is retired")
    assert "routes update" in finding

    replies.clear()
    with clinic.serving():
        clinic.doctor().start()
    assert "Modelo retirado." not in admin.get("/admin").text
    assert said(clinic, "models") == []


def test_doctor_finds_in_the_catalog_what_no_turn_has_reached(open_clinic):
    clinic = open_clinic("openrouter-free")
    clinic.standin.catalog = [listing(GEMMA), listing(LIQUID)]
    assert [line.split()[:3] for line in said(clinic, "models")] == [
        ["warning", "nemotron-free.v1", f"({NEMOTRON})"],
        ["warning", "dots-free.v1", f"({DOTS})"],
    ]
    clinic.standin.catalog = [listing("other/model")]
    assert [line.split()[0] for line in said(clinic, "models")] == ["FAILED"] * 4
    [skipped] = said(clinic, "catalog", OPENROUTER_BASE_URL=f"{clinic.standin.url}/wrong")
    assert skipped.startswith("skipped")
    assert clinic.standin.chat_requests == []
