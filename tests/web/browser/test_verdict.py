"""The answer to "should I refer?", as it leads the chat."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import needs_browser
from tests.clinic import HYPERTENSION, KIDNEY
from tests.shared import SHARED, needs_shared
from tests.web.browser.steps import confirm_and_copy, press, review, send, start

pytestmark = needs_browser

DIABETES = """\
S: Homem, 58 anos, DM2 há 14 anos, vem mostrar exames. Nega hipoglicemias.
Usa metformina 850 mg 2x/dia, insulina NPH 30 UI de manhã e 16 UI à noite, e insulina regular \
6 UI antes das refeições.
O: PA 128x78. Peso 84 kg. HbA1c 9,6%. Creatinina 1,0.
A: DM2 fora da meta.
P: Encaminho à endocrinologia."""


def headline(page):
    return page.locator(".headline").last


@needs_shared
def test_a_pasted_note_has_its_verdict_reason_and_colour_in_the_first_answer(visit, open_clinic):
    page = visit(open_clinic(notes=("add", *(SHARED / "notes/ses-df").glob("*.txt"))))
    start(page, DIABETES)
    expect(page.locator(".theirs")).to_have_count(1)
    expect(headline(page)).to_have_text(re.compile(r"^Encaminhe: .*HbA1c 9,6%.*\. Verde\.$"))
    expect(headline(page)).to_be_in_viewport()
    expect(page.locator(".criterion").first).to_contain_class("met")
    expect(page.locator(".criterion.met .reason")).to_contain_text("HbA1c 9,6%")
    expect(page.locator("#cor-Verde")).to_have_attribute("aria-pressed", "true")
    review(page)
    copied = confirm_and_copy(page)
    assert copied.startswith("ENDOCRINOLOGIA - Diabetes")
    for words in ("Risco: Verde", "HbA1c 9,6%", "insulina NPH 30 UI", "Sem apoio de IA"):
        assert words in copied


@pytest.mark.parametrize("has_script", [True, False])
def test_one_button_settles_an_undetermined_case_and_can_be_undone(visit, guided, has_script):
    page = visit(guided, java_script_enabled=has_script)
    page.locator("#mensagem").fill(HYPERTENSION)
    press(page, "Enviar")
    expect(headline(page)).to_contain_text("Falta confirmar: a adesão")
    press(page.locator(".inquiry"), "Sim")
    expect(headline(page)).to_have_text(re.compile(r"^Encaminhe: .* Amarela\.$"))
    expect(page.locator(".inquiry")).to_have_count(0)
    expect(page.locator(".criterion.met")).to_have_count(1)

    page.get_by_role("button", name="Desfazer").click()
    expect(headline(page)).to_contain_text("Falta confirmar: a adesão")
    expect(page.locator(".criterion.met")).to_have_count(0)
    press(page.locator(".inquiry"), "Não")
    expect(headline(page)).to_contain_text("Ainda não atende")


@pytest.mark.parametrize("option", ["Substituir", "Manter os dois"])
def test_a_conflict_is_answered_by_its_buttons(visit, guided, option):
    page = visit(guided)
    start(page, KIDNEY.replace("22", "28"))
    send(page, "TFG 22.")
    conflict = page.locator("form.question")
    expect(conflict).to_contain_text(re.compile("TFG 28.*TFG 22"))
    press(conflict, option)
    expect(conflict).to_have_count(0)
    review(page)
    copied = confirm_and_copy(page)
    assert "TFG 22" in copied
    assert ("TFG 28" in copied) == (option == "Manter os dois")
