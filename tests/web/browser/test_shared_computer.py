"""Two professionals, one browser: neither sees, nor sends, the other's patient."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import needs_browser
from tests.clinic import HYPERTENSION, PASSWORD
from tests.web.browser.steps import press, review, send, sign_in, sign_out, start

pytestmark = needs_browser

TYPED = "Homem, 47 anos, zumbido <há> 2 meses."
WITH_AND_WITHOUT_SCRIPT = pytest.mark.parametrize("script", [True, False])


@pytest.fixture
def ana(guided):
    return guided.doctor(name="Ana Souza")


@pytest.fixture
def bia(guided):
    return guided.doctor(name="Bia Prado")


def submit(page, text):
    page.locator("#mensagem").fill(text)
    press(page.locator("#compositor"), "Enviar")


def new_tab(page, path="/"):
    tab = page.context.new_page()
    tab.goto(path)
    return tab


def cases_of(clinic, doctor):
    owner = "SELECT id FROM encaminha.usuarios WHERE email = %s"
    return clinic.sql(f"SELECT id FROM encaminha.casos WHERE usuario_id = ({owner})", doctor.email)


def assert_history_is_clean(page):
    """Back as far as it goes, reloading at each step."""
    for _ in range(page.evaluate("history.length")):
        page.reload()
        assert "zumbido" not in page.content()
        assert not any("zumbido" in box.input_value() for box in page.locator("textarea").all()), (
            page.url
        )
        page.go_back()


@WITH_AND_WITHOUT_SCRIPT
def test_text_typed_into_an_expired_session_is_for_its_author_alone(
    visit, guided, ana, bia, script
):
    page = visit(guided, ana, expects=["401"], java_script_enabled=script)
    expect(page.get_by_role("banner")).to_contain_text("Ana Souza")
    guided.expire(ana)
    submit(page, TYPED)
    expect(page.get_by_text("volta em seguida")).to_be_visible()
    assert "zumbido" not in page.content()
    sign_in(page, bia)
    expect(page.get_by_role("banner")).to_contain_text("Bia Prado")
    expect(page.locator("#mensagem")).to_have_value("")
    assert_history_is_clean(page)
    assert cases_of(guided, bia) == []

    page.goto("/")
    sign_out(page)
    sign_in(page, ana)
    expect(page.locator("#mensagem")).to_have_value(TYPED)


@WITH_AND_WITHOUT_SCRIPT
@pytest.mark.parametrize("someone_signs_in", [True, False])
def test_back_and_reload_bring_nothing_after_signing_out(
    visit, guided, ana, bia, script, someone_signs_in
):
    page = visit(guided, ana, expects=["401"], java_script_enabled=script)
    guided.expire(ana)
    submit(page, TYPED)
    sign_in(page, ana)
    expect(page.locator("#mensagem")).to_have_value(TYPED)
    sign_out(page)
    if someone_signs_in:
        sign_in(page, bia)
    assert_history_is_clean(page)
    assert cases_of(guided, bia) == []


def test_a_message_and_an_unsaved_answer_return_to_their_case(visit, guided, ana):
    page = visit(guided, ana, expects=["401"])
    start(page)
    case_url = page.url
    page.locator("#mensagem").fill("Boa adesão <sim>.")
    guided.expire(ana)
    page.get_by_label("Hipótese", exact=True).fill("HAS resistente")
    page.keyboard.press("Enter")
    sign_in(page, ana)
    assert page.url == case_url
    expect(page.locator("#mensagem")).to_have_value("Boa adesão <sim>.\nHipótese: HAS resistente")
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


@WITH_AND_WITHOUT_SCRIPT
@pytest.mark.parametrize("case_changes", [False, True])
def test_a_justification_typed_into_an_expired_session_comes_back(
    visit, guided, ana, script, case_changes
):
    case = ana.change(ana.start(), criteria={"C2": False}, risk="Verde")
    page = visit(guided, ana, expects=["401"], java_script_enabled=script)
    page.goto(f"/casos/{case['id']}/revisao")
    guided.expire(ana)
    page.get_by_label("Justificativa").fill("Lesão de órgão-alvo.")
    page.keyboard.press("Tab") if script else page.locator("#confirmar").click()
    expect(page.get_by_text("volta em seguida")).to_be_visible()
    if case_changes:
        ana.say(case, "Nega tabagismo.")
    sign_in(page, ana)
    expect(page.get_by_label("Justificativa")).to_have_value("Lesão de órgão-alvo.")
    page.locator("#confirmar").click()
    expect(page.locator("#texto")).to_contain_text("Lesão de órgão-alvo.")
    assert ("tabagismo" in page.locator("#texto").inner_text()) == case_changes


def test_an_edit_of_the_final_text_survives_too(visit, guided, ana):
    page = visit(guided, ana, expects=["401"])
    start(page)
    review(page)
    guided.expire(ana)
    edited = page.locator("#final").input_value() + "\nMora longe."
    page.locator("#final").fill(edited)
    page.keyboard.press("Tab")
    sign_in(page, ana)
    expect(page.locator("#final")).to_have_value(edited)


@WITH_AND_WITHOUT_SCRIPT
def test_an_old_tab_does_not_store_its_case_under_whoever_signed_in_since(
    visit, guided, ana, bia, script
):
    """With a script, this is the tab that missed the news, as a suspended one does."""
    page = visit(guided, ana, expects=["401"], java_script_enabled=script)
    page.context.add_cookies([{"name": "encaminha", "value": bia.cookie, "url": guided.url}])
    submit(page, TYPED)
    expect(page.get_by_role("heading", name="Outra conta entrou")).to_be_visible()
    assert "zumbido" not in page.content()
    assert cases_of(guided, bia) == cases_of(guided, ana) == []
    expect(new_tab(page).locator("#mensagem")).to_have_value("")
    press(page, "Sair e trocar de conta")
    sign_in(page, ana)
    expect(page.locator("#mensagem")).to_have_value(TYPED)


def test_signing_out_closes_the_other_tabs_and_keeps_their_text(visit, guided, ana):
    page = visit(guided, ana)
    referral = new_tab(page, f"/casos/{ana.refer()['id']}")
    typing = new_tab(page)
    typing.locator("#mensagem").fill(TYPED)
    expect(referral.locator("#texto")).to_contain_text("losartana")
    sign_out(page)
    for tab in (referral, typing):
        expect(tab.get_by_role("heading", name="Entrar")).to_be_visible()
        assert not re.search("losartana|zumbido", tab.content())
    sign_in(typing, ana)
    expect(typing.locator("#mensagem")).to_have_value(TYPED)


def test_a_page_that_cannot_hand_in_its_text_hides_it_and_tries_again(visit, guided, ana):
    page = visit(guided, ana, expects=["401", "503"])
    start(page)
    page.route("**/sessao/rascunho", lambda route: route.fulfill(status=503))
    guided.expire(ana)
    send(page, TYPED)
    expect(page.locator("#encerrando")).to_be_visible()
    expect(page.locator("#conversa")).to_be_hidden()
    page.unroute("**/sessao/rascunho")
    sign_in(page, ana)
    expect(page.locator("#mensagem")).to_have_value(TYPED)


def test_someone_else_signing_in_closes_the_tabs_of_an_expired_session(visit, guided, ana, bia):
    other = visit(guided, ana)
    page = new_tab(other, f"/casos/{ana.refer()['id']}")
    guided.expire(ana)
    other.goto("/")
    sign_in(other, bia)
    expect(page).to_have_url(re.compile("/entrar"))
    assert "losartana" not in page.content()


def test_signing_out_in_an_older_tab_ends_the_newer_session(visit, guided, ana):
    page = visit(guided, ana, java_script_enabled=False)
    guided.expire(ana)
    newer = new_tab(page)
    sign_in(newer, ana)
    [cookie] = page.context.cookies()
    sign_out(page)
    page.context.add_cookies([cookie])
    newer.reload()
    expect(newer.get_by_role("heading", name="Entrar")).to_be_visible()


def test_a_page_left_open_warns_then_closes_by_itself(visit, guided, ana):
    page = visit(guided, ana)
    page.clock.install()
    start(page)
    page.locator("#mensagem").fill(TYPED)
    guided.expire(ana, 200)
    page.clock.fast_forward(61_000)
    press(page, "Continuar conectado")
    expect(page.locator("#sessao")).to_be_hidden()
    guided.expire(ana)
    page.clock.fast_forward(61_000)
    expect(page.get_by_text("volta em seguida")).to_be_visible()
    assert HYPERTENSION[:20] not in page.content()


def test_a_session_at_its_greatest_age_says_that_it_cannot_be_renewed(visit, guided, ana):
    guided.sql(
        """UPDATE encaminha.sessoes SET criada_em = now() - interval '7 days -200 s'
        WHERE csrf = %s""",
        ana.csrf,
    )
    guided.expire(ana, 200)
    page = visit(guided, ana)
    press(page, "Continuar conectado")
    expect(page.get_by_text("será preciso entrar de novo")).to_be_visible()


def test_a_tab_goes_on_working_when_its_own_account_signs_in_again(visit, guided, ana):
    page = visit(guided, ana)
    signed_in = guided.doctor().post("/entrar", data={"email": ana.email, "password": PASSWORD})
    cookie = signed_in.cookies["encaminha"]
    page.context.add_cookies([{"name": "encaminha", "value": cookie, "url": guided.url}])
    send(page, TYPED)
    expect(page.locator(".mine")).to_contain_text(TYPED)
