"""No form acts twice."""

import asyncio
import re

import pytest

from tests.accounts.site import PASSWORD, shown_secret
from webapp.assets import TEMPLATES
from webapp.store import audit
from webapp.web import once

pytestmark = pytest.mark.anyio
ANA, BIA = "ana@example.org", "bia@example.org"


@pytest.fixture
async def admin(site):
    return await site.enrolled(ANA, admin=True)


async def later(db):
    await db.execute("UPDATE encaminha.envios SET respondido_em = now() - interval '1 min'")


async def count(db, action):
    return len(await audit.events(db, audit.Filter(action=action), limit=99))


@pytest.mark.parametrize(
    ("page", "path", "fields", "action"),
    [
        ("/conta", "/tokens", {"label": "Prontuário"}, "token.criado"),
        ("/admin/usuarios", "", {"email": "eva@example.org"}, "conta.convidada"),
        ("/admin/usuarios/2", "/redefinir", {}, "conta.redefinida"),
    ],
)
async def test_a_double_click_shows_one_secret_and_a_later_reload_none(
    site, db, admin, page, path, fields, action
):
    await site.enrolled(BIA)
    before, form = await count(db, action), await admin.form(page, **fields)
    answers = await asyncio.gather(*(admin.post(page + path, data=form) for _ in range(3)))
    [secret] = set(map(shown_secret, answers))
    stored = await db.fetch("SELECT resposta FROM encaminha.envios")
    assert not any(secret[-20:].encode() in row["resposta"] for row in stored)

    await later(db)
    reloaded = await admin.post(page + path, data=form, follow_redirects=True)
    assert reloaded.url.path == page
    assert "já tinha sido enviado" in reloaded.text
    assert secret not in reloaded.text
    assert await count(db, action) == before + 1


async def test_the_same_form_sent_by_the_next_session_gets_no_copy_and_does_nothing(db, admin):
    form = await admin.form("/conta", label="Prontuário")
    token = shown_secret(await admin.post("/conta/tokens", data=form))
    await admin.submit("/sair")
    for _signed_in_again_the_second_time in range(2):
        again = await admin.post("/conta/tokens", data=form, follow_redirects=True)
        assert token not in again.text
        await admin.sign_in(ANA)
    assert await count(db, "token.criado") == 1


@pytest.mark.parametrize("got_the_first_answer", [False, True])
async def test_a_double_click_on_an_invitation_ends_signed_in(site, got_the_first_answer):
    browser, link = site.browser(), await site.invite(BIA)
    form = await browser.form(link, name="Bia", password=PASSWORD)
    await browser.post(link, data=form)
    if not got_the_first_answer:
        browser.cookies.clear()
    assert (await browser.post(link, data=form)).headers["location"] == "/"
    assert (await browser.me())["email"] == BIA


async def test_a_double_click_on_a_new_password_is_not_told_that_the_old_one_is_wrong(admin):
    form = await admin.form("/conta", current=PASSWORD, password="uma frase bem nova")
    for _ in range(2):
        assert "feito=senha" in (await admin.post("/conta/senha", data=form)).headers["location"]


async def test_a_refused_form_may_be_sent_again_and_other_values_are_another_form(site, db, admin):
    await site.enrolled(BIA)
    page = "/admin/usuarios/2"
    form = await admin.form(page)
    await admin.submit(f"{page}/desativar")
    assert (await admin.post(f"{page}/redefinir", data=form)).status_code == 409
    await admin.submit(f"{page}/reativar")
    assert shown_secret(await admin.post(f"{page}/redefinir", data=form))
    for label in ("um", "dois"):
        await admin.post("/conta/tokens", data=form | {"label": label})
    assert await count(db, "token.criado") == 2


async def test_a_repeat_of_a_form_whose_worker_died_does_not_act(db, admin, monkeypatch):
    monkeypatch.setattr(once, "WAIT_SECONDS", 0.1)
    form = await admin.form("/conta", label="Prontuário")
    await admin.post("/conta/tokens", data=form)
    await db.execute("UPDATE encaminha.envios SET respondido_em = NULL, resposta = NULL")
    assert (await admin.post("/conta/tokens", data=form)).status_code == 303
    assert await count(db, "token.criado") == 1


async def test_strangers_leave_no_rows_and_old_rows_go(site, db, admin):
    await site.browser().post("/conta/tokens", data={"envio": "x"})
    assert not await db.fetch("SELECT FROM encaminha.envios")
    await admin.post("/conta/tokens", data=await admin.form("/conta", label="Prontuário"))
    await later(db)
    await admin.sign_in(ANA)
    assert await db.fetch("SELECT resposta FROM encaminha.envios") == [{"resposta": None}]
    await db.execute("UPDATE encaminha.envios SET criado_em = now() - interval '9 days'")
    await admin.sign_in(ANA)
    assert not await db.fetch("SELECT FROM encaminha.envios")


def test_every_form_that_posts_has_its_key():
    """Signing out is the exception: it must work however often it is asked."""
    forms = [
        (path.name, form)
        for path in TEMPLATES.rglob("*.html")
        for form in re.findall(r'(?s)<form[^>]*(?:"post"|ui\.posts).*?</form>', path.read_text())
    ]
    assert len(forms) > 20
    has_key = re.compile(r'(csrf|signed|once)\(|form_start|include "|action="/sair"')
    assert [name for name, form in forms if not has_key.search(form)] == []
