"""While a model works, and when the connection goes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import needs_browser
from tests.clinic import EMERGENCY, HYPERTENSION, Held
from tests.web.browser.steps import press, send, start

pytestmark = needs_browser


@pytest.fixture
def model(assisted):
    assisted.standin.chat = held = Held()
    yield held
    held.release.set()


def test_red_flags_and_the_likely_section_come_before_the_model(visit, assisted, model):
    page = visit(assisted)
    start(page, f"{HYPERTENSION} Agora {EMERGENCY.partition('com ')[2]}")
    expect(page.locator("#emergencia")).to_contain_text("SAMU 192")
    expect(page.locator("#painel")).to_contain_text("Hipertensão Arterial")
    expect(page.locator(".waiting")).to_contain_text(re.compile(r"Conferindo os critérios.* \d+ s"))
    expect(page.locator("#etapa")).to_contain_text("Conferindo")
    model.release.set()
    expect(page.locator(".criterion.met")).to_contain_text("164x98")
    expect(page.locator("#emergencia")).to_be_visible()
    press(page, "Avaliei: não é emergência")
    expect(page.locator("#emergencia")).to_have_count(0)


def test_a_reload_loses_neither_the_message_nor_the_answer(visit, assisted, model):
    page = visit(assisted)
    start(page)
    page.reload()
    expect(page.locator(".mine")).to_contain_text(HYPERTENSION)
    model.release.set()
    expect(page.locator(".speaker")).to_contain_text("com IA")


def test_an_arriving_answer_leaves_alone_what_is_being_typed(visit, assisted, model):
    page = visit(assisted)
    start(page)
    page.locator("#mensagem").fill("Nega taba")
    page.get_by_label("Hipótese", exact=True).fill("HAS resis")
    model.release.set()
    expect(page.locator(".speaker")).to_contain_text("com IA")
    expect(page.locator("#mensagem")).to_have_value("Nega taba")
    expect(page.get_by_label("Hipótese", exact=True)).to_have_value("HAS resis")
    expect(page.get_by_label("Hipótese", exact=True)).to_be_focused()


def test_going_on_without_ai_stops_the_wait(visit, assisted, model):
    page = visit(assisted)
    start(page)
    press(page, "Continuar sem IA")
    expect(page.locator(".theirs")).to_contain_text("Seguimos sem IA")
    expect(page.locator(".waiting")).to_have_count(0)


def test_a_late_answer_lands_only_in_its_own_case(visit, assisted, model):
    doctor = assisted.doctor()
    page = visit(assisted, doctor)
    start(page)
    first = page.url
    page.goto("/")
    start(page, "Bom dia")
    model.release.set()
    doctor.answered({"id": first.rpartition("/")[2]})
    expect(page.locator(".criterion")).to_have_count(0)
    page.goto(first)
    expect(page.locator(".criterion.met")).to_be_visible()


def test_a_lost_connection_keeps_the_text_and_the_answer_comes_afterwards(visit, assisted, model):
    page = visit(assisted, expects=["ERR_INTERNET_DISCONNECTED", "Failed to fetch"])
    start(page)
    page.context.set_offline(True)
    send(page, "Boa adesão.")
    expect(page.locator("#erro")).to_contain_text("Sem conexão")
    expect(page.locator("#mensagem")).to_have_value("Boa adesão.")
    model.release.set()
    page.context.set_offline(False)
    expect(page.locator(".speaker")).to_contain_text("com IA")
    page.locator("#mensagem").press("Enter")
    expect(page.locator(".speaker")).to_have_count(2)
    expect(page.locator("#mensagem")).to_have_value("")


def test_a_refused_message_is_explained_and_stays_in_the_box(visit, guided):
    page = visit(guided, expects=["413"])
    start(page)
    send(page, "a" * 30_001)
    expect(page.locator("#erro")).to_contain_text("Divida-a em duas")
    expect(page.locator("#mensagem")).to_have_value("a" * 30_001)
