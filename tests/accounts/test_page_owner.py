"""A page acts only for the account that opened it, and its text returns only to that account."""

import time

import pytest
from psycopg import OperationalError

from tests.accounts.site import PASSWORD, hidden
from webapp.actions import access
from webapp.store.people import drafts, sessions

pytestmark = pytest.mark.anyio
ANA, BIA = "ana@example.org", "bia@example.org"
TYPED = 'TSH <LSN e T4 >LSN "</script>" & ação\r\nsegunda linha'
HTMX = {"HX-Request": "true"}


@pytest.fixture
async def browser(site):
    """Ana is signed in, and Bia has an account."""
    await site.enrolled(BIA)
    return await site.enrolled(ANA)


@pytest.fixture
def form(browser):
    return {"csrf": browser.csrf, "text": TYPED, "volta": "/casos/7"}


async def expire(db):
    await db.execute("UPDATE encaminha.sessoes SET expira_em = now()")


async def sign_in_on(page, browser, email, password=PASSWORD):
    carried = {name: hidden(page, name) for name in ("volta", "conta", "aviso")}
    return await browser.sign_in(email, password, **carried)


async def draft(browser, page="/casos/7"):
    return (await browser.get(page)).json()["draft"]


@pytest.mark.parametrize("end", ["expired", "revoked", "cookie lost"])
async def test_typed_text_comes_back_once_on_its_own_page(site, db, browser, form, end):
    if end == "expired":
        await expire(db)
    elif end == "revoked":
        await access.revoke_access(db, (await site.account(ANA)).id, None)
    else:
        browser.cookies.clear()
    by_script = await browser.post("/mensagens", data=form, headers=HTMX)
    assert (by_script.status_code, by_script.text) == (401, "")

    page = await browser.post("/mensagens", data=form, follow_redirects=True)
    assert page.history, "a page in answer to the POST could be reloaded by the next person"
    for password in ("errada", PASSWORD):
        assert "volta em seguida" in page.text
        assert "LSN" not in page.text + str(page.url)
        page = await sign_in_on(page, browser, ANA, password)
    assert page.headers["location"] == "/casos/7"
    assert [await draft(browser, f"/casos/{n}") for n in (8, 7, 7)] == ["", TYPED, ""]


async def test_whoever_else_signs_in_gets_neither_the_text_nor_the_page(db, browser, form):
    await expire(db)
    page = await browser.post("/mensagens", data=form, follow_redirects=True)
    assert (await sign_in_on(page, browser, BIA)).headers["location"] == "/"
    assert await draft(browser) == ""
    await browser.sign_in(ANA)
    assert await draft(browser) == TYPED


async def test_an_old_tab_does_nothing_for_the_account_signed_in_since(browser, form):
    ana = (await browser.me())["id"]
    await browser.sign_in(BIA)
    assert (await browser.post("/mensagens", data=form, headers=HTMX)).status_code == 401
    assert (await browser.get("/", headers=HTMX | {"X-Account": str(ana)})).status_code == 401
    page = await browser.post("/mensagens", data=form, follow_redirects=True)
    assert "Outra conta entrou" in page.text
    assert "LSN" not in page.text
    assert await draft(browser) == ""


async def test_an_old_tab_goes_on_working_for_its_own_account(browser, form):
    await browser.sign_in(ANA)
    await browser.me()
    assert (await browser.post("/mensagens", data=form)).json() == {"email": ANA}


@pytest.mark.parametrize("token", ["", "ação", "{bia}.{started}.{mac}", "{ana}.9{started}.{mac}"])
async def test_a_made_up_token_neither_acts_nor_leaves_text(site, db, browser, form, token):
    ana, started, mac = browser.csrf.split(".")
    bia = (await site.account(BIA)).id
    form["csrf"] = token.format(ana=ana, bia=bia, started=started, mac=mac)
    assert (await browser.post("/mensagens", data=form)).status_code == 403
    page = await site.browser().post("/mensagens", data=form, follow_redirects=True)
    assert "volta em seguida" not in page.text
    assert not await db.fetch("SELECT FROM encaminha.rascunhos")


async def test_a_page_is_not_accepted_for_ever(db, browser, monkeypatch):
    assert await sessions.page_owner(db, browser.csrf)
    later = time.time() + sessions.PAGE_LIFETIME.total_seconds() + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert not await sessions.page_owner(db, browser.csrf)


async def test_two_tabs_on_one_page_keep_their_patients_apart(db, browser, form):
    await expire(db)
    for text in ("primeira", "segunda", "segunda"):
        await browser.post("/sessao/rascunho", data=form | {"text": text})
    await browser.sign_in(ANA)
    assert [await draft(browser) for _ in range(3)] == ["segunda", "primeira", ""]


async def test_held_text_is_limited_and_deleted_when_its_time_is_up(db, browser, form):
    for number in range(drafts.MAX_PER_ACCOUNT + 1):
        answer = await browser.post("/sessao/rascunho", data=form | {"text": f"caso {number}"})
        assert ("guardado" in answer.json()["next"]) == (number < drafts.MAX_PER_ACCOUNT)
    await db.execute("UPDATE encaminha.rascunhos SET expira_em = now()")
    assert await draft(browser) == ""
    await browser.sign_in(BIA)
    assert not await db.fetch("SELECT FROM encaminha.rascunhos")


async def test_a_password_typed_on_an_expired_page_is_not_held(db, browser):
    await expire(db)
    await browser.submit("/conta/senha", current=PASSWORD, password="outra frase bem longa")
    assert not await db.fetch("SELECT FROM encaminha.rascunhos")


@pytest.mark.parametrize("signed_in_since", [ANA, BIA])
async def test_signing_out_from_an_old_tab_ends_the_live_session(site, browser, signed_in_since):
    old_token, copy = browser.csrf, site.browser()
    await browser.sign_in(signed_in_since)
    copy.cookies.update(browser.cookies)
    await browser.post("/sair", data={"csrf": old_token})
    assert not await copy.me()


async def test_signing_out_clears_the_cookie_even_with_the_database_away(browser, monkeypatch):
    async def away(*_args, **_kwargs):
        raise OperationalError

    monkeypatch.setattr(sessions, "resume", away)
    await browser.submit("/sair")
    assert not browser.cookies


async def test_asking_who_is_signed_in_does_not_keep_a_session_alive(db, browser):
    await db.execute(
        "UPDATE encaminha.sessoes"
        " SET usada_em = now() - interval '11 h', expira_em = now() + interval '1 h'"
    )
    assert (await browser.get("/sessao")).json()["expires_in"] <= 3600
    await expire(db)
    assert (await browser.get("/sessao")).json()["account"] is None
