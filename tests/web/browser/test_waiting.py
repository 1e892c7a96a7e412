"""While a model works, and when the connection goes."""

import re

from playwright.sync_api import expect

from tests.browser import needs_browser
from tests.clinic import EMERGENCY, HYPERTENSION, KIDNEY, Prompt
from tests.web.browser.steps import confirm_and_copy, press, review, send, start

pytestmark = needs_browser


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


def reads_kidney(body, urgent="nenhum trecho"):
    prompt = Prompt(body)
    return {
        "kind": "case",
        "section": prompt.letter("Doença Renal"),
        "urgent": prompt.clauses(urgent),
    }


def test_the_doctor_confirms_while_the_model_reads_and_it_only_adds_an_alert(
    visit, assisted, model
):
    model.reply = lambda body: reads_kidney(body, urgent="tontura")
    page = visit(assisted)
    start(page, f"{KIDNEY} Está com tontura.")
    expect(page.locator(".headline")).to_contain_text("Encaminhe: TFG 22")
    expect(page.locator(".waiting")).to_be_visible()
    review(page)
    copied = confirm_and_copy(page)
    expect(page.locator(".waiting")).to_contain_text("só pode acrescentar um alerta")
    expect(page.locator("#emergencia")).to_have_count(0)
    model.release.set()
    expect(page.locator("#emergencia")).to_contain_text("tontura")
    expect(page.locator(".waiting")).to_have_count(0)
    assert page.locator("#texto").text_content() == copied


def test_a_reply_that_changes_nothing_does_not_interrupt_the_review(visit, assisted, model):
    model.reply, doctor = reads_kidney, assisted.doctor()
    page = visit(assisted, doctor)
    start(page, KIDNEY)
    case = {"id": page.url.rpartition("/")[2]}
    review(page)
    model.release.set()
    assert doctor.answered(case)["mode"] == "model"
    assert "Risco: Amarela" in confirm_and_copy(page)


def test_a_reply_that_changes_the_text_is_shown_before_it_is_signed(visit, assisted, model):
    doctor = assisted.doctor()
    page = visit(assisted, doctor, expects=["409"])
    start(page, f"{HYPERTENSION} ECG com hipertrofia de VE.")
    case = {"id": page.url.rpartition("/")[2]}
    review(page)
    expect(page.locator("#final")).to_have_value(re.compile("Risco: Verde"))
    model.release.set()
    doctor.answered(case)
    page.locator("#confirmar").click()
    expect(page.locator("#resumo-erros")).to_contain_text("O caso mudou")
    expect(page.locator("#final")).to_have_value(re.compile("Risco: Amarela"))
    assert "Risco: Amarela" in confirm_and_copy(page)


def test_what_was_sent_shows_the_date_and_the_values_read(visit, assisted):
    page = visit(assisted)
    start(page)
    page.get_by_role("link", name="Ver o que foi enviado").click()
    expect(page.locator("dialog")).to_contain_text(
        re.compile(r"Hoje: \d\d/\d\d/\d{4}\s+Valores já lidos: .*losartana 100 mg")
    )


def test_going_on_without_ai_stops_the_wait_for_the_whole_case(visit, assisted, model):
    page = visit(assisted)
    start(page)
    press(page, "Continuar sem IA")
    expect(page.locator(".theirs")).to_contain_text("Seguimos sem IA")
    expect(page.locator(".waiting")).to_have_count(0)
    send(page, "Boa adesão.")
    expect(page.locator(".headline").last).to_contain_text("Encaminhe")
    assert page.locator(".waiting").count() == 0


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
