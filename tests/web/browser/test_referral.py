"""From the first message to the copied referral."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.browser import needs_browser
from tests.clinic import HYPERTENSION, reads_hypertension
from tests.shared import SHARED, needs_shared
from tests.web.browser.steps import confirm_and_copy, criterion, press, review, send, start, tick

pytestmark = needs_browser


@needs_shared
@pytest.mark.parametrize("preset", ["guided", "openrouter-free"])
def test_a_hypertension_case_on_the_real_notes(visit, open_clinic, preset):
    clinic = open_clinic(preset, notes=("add", *(SHARED / "notes/ses-df").glob("*.txt")))
    clinic.standin.chat = lambda body: reads_hypertension(body, criterion="C1")
    page = visit(clinic)
    start(page)
    expect(page.locator(".speaker")).to_contain_text("guiado" if preset == "guided" else "com IA")
    expect(page.locator("#condicao")).to_contain_text("Hipertensão Arterial")
    if preset == "guided":
        press(page.locator(".criterion").first, "Atende")
    press(page, "Amarela")
    review(page)
    page.get_by_label("CID-10").fill("I10")
    copied = confirm_and_copy(page)
    assert copied.startswith("CARDIOLOGIA - Hipertensão Arterial")
    for words in ("CID-10 I10", "Risco (do solicitante): Amarela", "losartana", "Nota Técnica"):
        assert words in copied
    assert "nenhum critério" not in copied


def test_one_example_and_a_few_clicks_make_a_referral_that_prints_on_one_page(visit, guided):
    page = visit(guided)
    page.get_by_role("button", name="Pressão alta").click()
    press(page, "Enviar")
    tick(page)
    review(page)
    press(page, "I10")
    copied = confirm_and_copy(page)
    assert copied == page.locator("#texto").text_content()
    assert "CID-10 I10" in copied
    printed = pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))
    [sheet] = printed
    assert [round(side) for side in sheet.get_size()] == [595, 842]
    text = sheet.get_textpage().get_text_bounded()
    assert "CRM-DF 1234" in text
    assert "Copiar" not in text
    printed.close()


def test_a_referral_can_be_finished_by_keyboard_alone(visit, guided):
    page = visit(guided)

    def reach(selector):
        expect(page.locator(selector)).to_be_visible()
        for _ in range(80):
            if page.evaluate("s => document.activeElement.matches(s)", selector):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    expect(page.locator("#mensagem")).to_be_focused()
    page.keyboard.insert_text(HYPERTENSION)
    page.keyboard.press("Shift+Enter")
    page.keyboard.insert_text("Boa adesão.")
    page.keyboard.press("Enter")
    reach("[id$=-C2-sim]")
    expect(page.locator(".met [id$=-C2-sim]")).to_be_focused()
    assert "\nBoa adesão" in page.locator(".mine .typed").inner_text()
    reach("#revisar button")
    reach("#confirmar")
    reach("[data-copy]")
    expect(page.locator("#copiado")).to_have_text("Copiado.")


def test_a_referral_can_be_finished_without_javascript(visit, guided):
    page = visit(guided, java_script_enabled=False)
    page.locator("#mensagem").fill(HYPERTENSION)
    press(page, "Enviar")
    tick(page)
    page.get_by_role("button", name="Revisar").click()
    page.locator("#confirmar").click()
    expect(page.locator("#texto")).to_contain_text("Risco: Amarela")


def test_fields_are_answered_in_place_and_the_last_one_typed_is_not_lost(visit, guided):
    page = visit(guided)
    start(page)
    tick(page)
    page.get_by_role("button", name="Sim : Adesão").click()
    page.get_by_role("button", name="Não realizado : Creatinina").click()
    expect(page.locator("#revisar")).to_contain_text("Informações completas")
    page.get_by_label("Hipótese", exact=True).fill("HAS resistente")
    review(page)
    copied = confirm_and_copy(page)
    assert "HAS resistente" in copied
    assert "Adesão ao tratamento: Sim" in copied


def test_review_shows_gaps_and_asks_for_what_blocks_it_keeping_what_was_typed(visit, guided):
    page = visit(guided, expects=["422"])
    start(page)
    review(page)
    expect(page.locator(".answers > div", has_text="Adesão")).to_contain_text("Não informado")
    page.get_by_label("CID-10").fill("I10")
    page.locator("#confirmar").click()
    expect(page.locator("#resumo-erros")).to_be_focused()
    expect(page.locator("#resumo-erros li")).to_have_count(2)
    page.get_by_label("Verde").check()
    page.get_by_label("Justificativa").fill("Sem acesso a MAPA")
    copied = confirm_and_copy(page)
    assert all(words in copied for words in ("Sem acesso a MAPA", "CID-10 I10", "Verde"))


def test_the_text_is_editable_and_amending_keeps_the_earlier_version(visit, guided):
    page = visit(guided)
    start(page)
    tick(page)
    review(page)
    final = page.locator("#final")
    final.fill(final.input_value() + "\nPrefere horário da manhã.")
    page.get_by_label("CID-10").fill("I10")
    page.get_by_label("Verde").check()
    copied = confirm_and_copy(page)
    assert all(words in copied for words in ("horário da manhã.", "CID-10 I10", "Verde"))
    press(page, "Corrigir")
    review(page)
    final.fill(final.input_value().replace("manhã", "tarde"))
    assert "tarde" in confirm_and_copy(page)
    expect(page.locator("details", has_text="Versão 1")).to_contain_text("horário da manhã")


def test_an_edit_of_a_line_that_then_changes_is_shown_and_not_signed(visit, guided):
    page = visit(guided, expects=["422"])
    start(page)
    tick(page)
    review(page)
    final = page.locator("#final")
    final.fill(final.input_value().replace("62 anos", "62 anos, viúva"))
    page.get_by_label("Verde").check()
    expect(page.locator("#edicao-antiga")).to_contain_text("viúva")
    page.locator("#confirmar").click()
    expect(page.locator("#resumo-erros")).to_contain_text("repita a edição")


def test_review_waits_for_a_message_that_was_typed_and_not_sent(visit, guided):
    page = visit(guided)
    start(page)
    page.locator("#mensagem").fill("Alérgica a enalapril")
    press(page, "Revisar")
    expect(page.locator("#erro")).to_contain_text("mensagem não enviada")
    page.keyboard.press("Enter")
    expect(page.locator(".mine")).to_have_count(2)
    review(page)
    assert "Alérgica a enalapril" in page.locator("#final").input_value()


def test_a_citation_opens_the_note_with_its_item_marked(visit, guided):
    page = visit(guided)
    start(page)
    page.get_by_text("Outros 3 critérios").click()
    criterion(page, "hipertrofia").get_by_role("link").click()
    expect(page.locator("dialog mark")).to_contain_text("Hipertensão com hipertrofia")
    expect(page.locator("dialog")).to_contain_text("Nota de exemplo 1")
    page.keyboard.press("Escape")
    send(page, "Quando encaminhar DPOC pela saturação?")
    page.locator(".citation a").click()
    expect(page.locator("dialog mark", has_text="Saturação de 92%")).to_be_visible()


def test_the_condition_can_be_searched_for_and_changed(visit, guided):
    page = visit(guided)
    start(page)
    page.get_by_text("Trocar a condição").click()
    page.get_by_label("Procurar outra condição").fill("apneia")
    page.locator("#encontradas").get_by_role("button", name="Apneia do Sono").click()
    expect(page.locator("#condicao")).to_have_text("Apneia do Sono")


def test_markup_and_comparisons_stay_text_everywhere(visit, guided):
    typed = ["TSH <LSN e T4 >LSN", '<img src=x onerror="alert(1)">', "<b hx-get=/sair>negrito</b>"]
    page = visit(guided)
    start(page, f"{HYPERTENSION} {typed[0]}.")
    send(page, f"Refere {typed[1]}")
    expect(page.locator(".mine").last).to_contain_text(typed[1])
    page.get_by_label("Hipótese", exact=True).fill(f"</textarea>{typed[2]}")
    tick(page)
    for step in (lambda: None, lambda: review(page), lambda: confirm_and_copy(page)):
        copied = step()
        expect(page.locator("main")).to_contain_text(typed[0])
        expect(page.locator("main :is(img, b)")).to_have_count(0)
    assert all(words in copied for words in typed)


def test_a_regulator_gets_a_letter_that_quotes_the_note(visit, guided):
    page = visit(guided)
    page.get_by_role("link", name="Conferir").click()
    page.wait_for_url("/conferir")
    start(page, "Encaminho homem de 60 anos com hipertensão arterial de difícil controle.")
    review(page)
    letter = confirm_and_copy(page)
    assert "Prezado(a) colega" in letter
    assert "“Medicamentos em uso, com dose e horário" in letter
    assert "“Pressão arterial acima da meta" in letter
