"""History, the library, feedback, and what every page must be."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import WCAG, needs_browser
from tests.clinic import EMERGENCY, HYPERTENSION, Held
from tests.web.browser.steps import criterion, press, review, send, start

pytestmark = needs_browser

ASTHMA = "Homem, 34 anos, asmático, com chiado e despertar noturno."


def test_history_is_searched_and_filtered_and_a_pending_case_resumed_or_deleted(visit, guided):
    doctor = guided.doctor()
    doctor.refer()
    doctor.start(ASTHMA)
    page = visit(guided, doctor)
    page.goto("/historico")
    cases = page.locator(".listing li")
    expect(cases).to_have_count(2)
    page.get_by_label("Buscar").fill("losart")
    expect(cases).to_have_count(1)
    expect(cases).to_contain_text("Hipertensão")
    assert "losart" not in page.url
    page.get_by_label("Buscar").fill("")
    page.get_by_label("Situação").select_option("Pendente")
    expect(cases).to_contain_text(["Asma"])
    expect(cases).to_have_count(1)
    page.get_by_role("link", name="Asma").click()
    expect(page.locator(".mine")).to_contain_text(ASTHMA)
    page.goto("/historico")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Excluir").click()
    expect(cases).to_have_count(1)


def test_history_pages_through_older_cases(visit, guided):
    doctor = guided.doctor()
    for number in range(27):
        doctor.start(f"Tosse há {number} dias.")
    page = visit(guided, doctor)
    page.goto("/historico")
    press(page, "Ver mais antigos")
    expect(page.locator(".listing li")).to_contain_text(["há 1 dias", "há 0 dias"])


def test_a_referral_starts_from_a_condition_in_the_library(visit, guided):
    page = visit(guided)
    page.goto("/notas")
    page.get_by_label("Buscar nas notas").fill("ronco")
    page.locator(".listing").get_by_role("link", name="Apneia do Sono").click()
    press(page, "Encaminhar por esta condição")
    expect(page.locator("#condicao")).to_have_text("Apneia do Sono")
    expect(page.locator("#conversa")).to_contain_text("Peso e altura")


def test_a_second_patient_opens_in_a_case_of_their_own(visit, guided):
    page = visit(guided)
    start(page)
    send(page, f"Outro paciente: {ASTHMA}")
    press(page, "Abrir um caso novo")
    expect(page.locator("#condicao")).to_have_text("Asma")
    expect(page.locator("main")).not_to_contain_text("losartana")


def test_an_answer_takes_a_thumb_and_a_comment(visit, guided):
    page = visit(guided)
    start(page)
    press(page, "Resposta não ajudou")
    page.get_by_label("Comentário sobre a resposta").fill("Faltou o peso")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Comentário salvo.")).to_be_visible()
    stored = "SELECT util, comentario FROM encaminha.mensagens WHERE caso_id = %s"
    assert guided.sql(stored, page.url.rpartition("/")[2]) == [
        {"util": False, "comentario": "Faltou o peso"}
    ]


def test_the_first_load_is_under_150_kb(visit, guided):
    page = visit(guided)
    sizes = page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 40_000 < sum(sizes) < 150_000


@pytest.mark.parametrize("width", [1366, 320])
def test_no_page_has_a_wcag_violation_or_scrolls_sideways(visit, assisted, width):
    doctor = assisted.doctor(admin=True)
    confirmed, version = doctor.refer(), assisted.section("Asma")
    page = visit(assisted, doctor, width=width, expects=["404", "422"])

    def check():
        page.wait_for_load_state()
        assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url
        results = Axe().run(page, options=WCAG)
        assert not results.violations_count, results.generate_report()

    model = assisted.standin.chat = Held()
    check()
    start(page, f"{HYPERTENSION} Agora {EMERGENCY.partition('com ')[2]}")
    check()
    model.release.set()
    press(page, "Resposta útil")
    page.locator("#criterios summary").click()
    press(criterion(page, "hipertrofia"), "Não atende")
    expect(criterion(page, "hipertrofia")).to_contain_class("unmet")
    check()
    page.get_by_role("link", name="Ver o que foi enviado").click()
    expect(page.locator("dialog")).to_be_visible()
    check()
    press(page, "Fechar")
    review(page)
    page.locator("#confirmar").click()
    expect(page.locator("#resumo-erros")).to_be_visible()
    check()
    for path in ("historico", "notas", f"notas/{version}?itens=C2", "conferir", "ajuda", "nada"):
        page.goto(f"/{path}")
        check()
    page.goto(f"/casos/{confirmed['id']}")
    check()
