import pytest

from tests.accounts.site import PASSWORD, shown_secret
from webapp.store import audit
from webapp.store.people import sessions

pytestmark = pytest.mark.anyio
ANA, BIA = "ana@example.org", "bia@example.org"


async def test_the_profile_is_saved_on_one_line_and_shown_as_text(site, db):
    browser = await site.signed_in(ANA)
    for _unchanged_the_second_time in range(2):
        await browser.submit("/conta", name="Ana\n <b>Souza</b>", council="CRM 1", unit="UBS 9")
    assert (await browser.me())["name"] == "Ana <b>Souza</b>"
    assert "<b>" not in (await browser.get("/conta")).text
    assert len(await audit.events(db, audit.Filter(action="conta.alterada"), limit=9)) == 1
    assert (await browser.submit("/conta", name="", unit="UBS 3")).status_code == 422


async def test_a_new_password_needs_the_old_one_and_ends_other_sessions(site):
    browser, other = await site.enrolled(ANA), await site.signed_in(ANA)
    new = "uma frase bem nova"
    for current, password in [("errada", new), (PASSWORD, "curta")]:
        refused = await browser.submit("/conta/senha", current=current, password=password)
        assert refused.status_code == 422
    assert await other.me()
    await browser.submit("/conta/senha", current=PASSWORD, password=new)
    assert await browser.me()
    assert not await other.me()
    assert (await other.sign_in(ANA)).status_code == 401
    assert (await other.sign_in(ANA, new)).status_code == 303


@pytest.mark.parametrize("ticked", [True, False])
async def test_a_new_password_revokes_the_tokens_or_says_that_they_live_on(site, ticked):
    browser, token = await site.enrolled(ANA), await site.token(ANA)
    assert 'name="revogar" checked' in (await browser.get("/conta")).text
    form = {"current": PASSWORD, "password": "uma frase bem nova"}
    form |= {"revogar": "on"} if ticked else {}
    done = await browser.get((await browser.submit("/conta/senha", **form)).headers["location"])
    assert await site.token_works(token) != ticked
    assert ("os tokens, revogados" if ticked else "tokens de API continuam valendo") in done.text


async def test_a_token_is_shown_once_and_only_its_owner_revokes_it(site, db):
    ana, bia = await site.signed_in(ANA), await site.signed_in(BIA)
    token = shown_secret(await ana.submit("/conta/tokens", label="Prontuário"))
    assert token not in (await ana.get("/conta")).text
    [listed] = await sessions.tokens_of(db, (await ana.me())["id"])
    await bia.submit(f"/conta/tokens/{listed.id}/revogar")
    assert await site.token_works(token)
    await ana.submit(f"/conta/tokens/{listed.id}/revogar")
    assert not await site.token_works(token)


async def test_only_its_owner_ends_a_session(site, db):
    old, new, bia = [await site.signed_in(email) for email in (ANA, ANA, BIA)]
    _, older = await sessions.of_user(db, (await new.me())["id"])
    await bia.submit(f"/conta/sessoes/{older.id}/encerrar")
    assert await old.me()
    await new.submit(f"/conta/sessoes/{older.id}/encerrar")
    assert not await old.me()
