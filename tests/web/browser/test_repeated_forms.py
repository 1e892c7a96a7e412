"""Double clicks and reloads, with the first answer too slow for the browser to wait for."""

import asyncio

import pytest
from playwright.sync_api import expect

from tests.browser import needs_browser
from tests.clinic import PASSWORD
from tests.web.browser.steps import press
from webapp.store.people import submissions

pytestmark = needs_browser


@pytest.fixture
def double_click(monkeypatch):
    claim, settle, claims = submissions.claim, submissions.settle, []

    async def counted(db, digest):
        claims.append(digest)
        return await claim(db, digest)

    async def slow(*args):
        await asyncio.sleep(0.5)
        await settle(*args)

    def click(page, name):
        monkeypatch.setattr(submissions, "claim", counted)
        monkeypatch.setattr(submissions, "settle", slow)
        claims.clear()
        # From the page itself: Playwright's own clicks wait for a navigation to end.
        with page.expect_event("load"), page.expect_event("requestfailed"):
            page.get_by_role("button", name=name).evaluate(
                "button => { button.click(); setTimeout(() => button.click(), 150); }"
            )
        assert len(claims) > 1, "the second click never reached the server"

    return click


def events(clinic, action, target):
    sql = "SELECT id FROM encaminha.auditoria WHERE acao = %s AND alvo = %s"
    return len(clinic.sql(sql, action, target))


def test_a_double_click_loses_neither_the_link_nor_the_session(visit, guided, double_click):
    page = visit(guided, guided.doctor(admin=True))
    page.goto("/admin/usuarios")
    page.get_by_label("E-mail", exact=True).fill("nova@example.org")
    double_click(page, "Criar link de convite")
    link = page.locator("#segredo").inner_text()

    page.context.clear_cookies()
    page.goto(link)
    page.get_by_label("Nome completo").fill("Nova Colega")
    page.get_by_label("Senha").fill(PASSWORD)
    double_click(page, "Salvar e entrar")
    expect(page.get_by_role("banner")).to_contain_text("Nova Colega")


def test_a_double_click_starts_one_case_from_a_condition(visit, guided, double_click):
    doctor = guided.doctor()
    page = visit(guided, doctor)
    page.goto(f"/notas/{guided.section('Asma')}")
    double_click(page, "Encaminhar por esta condição")
    page.goto("/historico")
    expect(page.locator(".listing li")).to_have_count(1)


def test_reloading_a_new_link_leaves_the_new_password_alone(visit, guided):
    page, colleague = visit(guided, guided.doctor(admin=True)), guided.doctor()
    page.goto(f"/admin/usuarios?busca={colleague.email}")
    page.get_by_role("table").get_by_role("link").click()
    press(page, "Gerar novo link")
    link, password = page.locator("#segredo").inner_text(), "uma frase bem nova"
    assert colleague.post(link, data={"name": "Bia", "password": password}).status_code == 303

    page.reload()
    guided.sql("UPDATE encaminha.envios SET respondido_em = now() - interval '1 min'")
    page.reload()

    expect(page.get_by_text("já tinha sido enviado")).to_be_visible()
    expect(page.locator("#segredo")).to_have_count(0)
    again = colleague.post("/entrar", data={"email": colleague.email, "password": password})
    assert again.status_code == 303
    assert events(guided, "conta.redefinida", colleague.email) == 1


def test_reloading_a_new_token_makes_no_other(visit, guided):
    page = visit(guided)
    page.goto("/conta")
    page.get_by_label("Nome do novo token").fill("Prontuário")
    press(page, "Criar token")
    token = page.locator("#segredo").inner_text()
    page.reload()
    expect(page.locator("#segredo")).to_have_text(token)
    expect(page.get_by_role("button", name="Revogar Prontuário")).to_have_count(1)


def test_a_refused_sign_in_is_not_sent_again_by_reloading(visit, guided):
    doctor = guided.doctor()
    page = visit(guided, doctor, expects=["401"])
    press(page, "Sair")
    page.get_by_label("E-mail").fill(doctor.email)
    page.get_by_label("Senha").fill("errada")
    press(page, "Entrar")
    expect(page.get_by_role("alert")).to_contain_text("incorretos")
    page.wait_for_load_state()
    page.reload()
    assert events(guided, "conta.entrada_recusada", doctor.email) == 1
