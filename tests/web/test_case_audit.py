"""The audit trail says what changed in a case, whichever way it was changed."""

import re

import pytest

from tests.clinic import EMERGENCY, Prompt, reads_hypertension


@pytest.fixture
def trail(guided):
    def of(case):
        events = "SELECT acao, detalhe FROM encaminha.auditoria WHERE alvo = %s ORDER BY id"
        return [(row["acao"], row["detalhe"]) for row in guided.sql(events, case["id"])]

    return of


def test_an_edit_lists_what_changed_and_not_what_was_sent(doctor, trail):
    case = doctor.start()
    for _unchanged_the_second_time in range(2):
        doctor.change(case, section=case["section"]["id"], risk="Verde", justification=None)
    doctor.change(case, risk="Verde", cid="I15.0")
    assert trail(case) == [
        ("caso.alterado", {"itens": ["risk"]}),
        ("caso.alterado", {"itens": ["cid"]}),
    ]


def test_a_dismissal_is_one_event(doctor, trail):
    case = doctor.start(EMERGENCY)
    for _nothing_left_the_second_time in range(2):
        doctor.change(case, urgent=False)
    assert [action for action, _ in trail(case)] == ["alerta.dispensado"]


@pytest.mark.parametrize(
    ("message", "part"),
    [("Corrigindo: losartana 50 mg/dia.", "story"), ("Corrigindo: ela tem 64 anos.", "patient")],
)
def test_a_correction_by_chat_is_an_event_and_an_addition_is_not(doctor, trail, message, part):
    case = doctor.start()
    doctor.say(case, "Nega tabagismo.")
    assert trail(case) == []
    doctor.say(case, message)
    [(action, detail)] = trail(case)
    assert action == "caso.corrigido"
    assert part in detail["itens"]


def test_what_is_changed_while_confirming_is_recorded_too(doctor, trail):
    case = doctor.change(doctor.start(), criteria={"C2": True})
    review = f"/casos/{case['id']}/revisao"
    revision = re.search(r'name="revisao" value="(\d+)"', doctor.get(review).text)[1]
    typed = {"text": "Texto meu.", "cid": case["cid"] or "", "confirmar": ""}
    assert doctor.submit(review, revisao=revision, **typed).status_code == 303
    assert dict(trail(case)[1:]) == {
        "caso.alterado": {"itens": ["text"]},
        "caso.confirmado": {"versao": 1},
    }


def test_taking_in_a_message_that_was_set_aside_is_one_event(doctor, trail):
    case = doctor.say(doctor.start(), "Quais são os critérios para asma?")
    for _ in range(2):
        doctor.change(case, include=2)
    assert trail(case) == [("caso.mensagem_incluida", {"mensagem": 2})]


def test_a_correction_that_only_the_model_notices_is_an_event_once_it_is_accepted(assisted):
    doctor = assisted.doctor()
    case = doctor.start()

    def corrects(body):
        prompt = Prompt(body)
        [new], old = prompt.clauses("diária"), prompt.clauses("ocasional")
        return reads_hypertension(body) | {"corrects": {new: old}}

    assisted.standin.chat = corrects
    [conflict] = doctor.say(case, "Cefaleia diária.")["conflicts"]
    events = "SELECT acao FROM encaminha.auditoria WHERE alvo = %s"
    assert assisted.sql(events, case["id"]) == []
    assert "ocasional" not in doctor.change(case, conflicts={conflict["id"]: "Substituir"})["draft"]
    assert assisted.sql(events, case["id"]) == [{"acao": "caso.corrigido"}]
