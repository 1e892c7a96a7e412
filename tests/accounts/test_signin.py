import asyncio
import re
import unicodedata

import pytest

from tests.accounts.site import PASSWORD, hidden
from webapp.actions import access
from webapp.store.people import throttle
from webapp.web.forms import local_path

pytestmark = pytest.mark.anyio
ANA = "ana@example.org"


async def test_a_visitor_signs_in_and_returns_to_the_page_asked_for(site):
    await site.enrolled(ANA)
    browser = site.browser()
    page = await browser.get("/casos/7?aba=2", follow_redirects=True)
    decomposed = unicodedata.normalize("NFD", PASSWORD)
    response = await browser.sign_in(" ANA@example.org", decomposed, volta=hidden(page, "volta"))
    assert response.headers["location"] == "/casos/7?aba=2"
    assert response.headers["set-cookie"].endswith("; HttpOnly; Path=/; SameSite=lax")
    assert (await browser.me())["email"] == ANA


@pytest.mark.parametrize(
    "address",
    ["", "//example.org", "/\\example.org", "/\t/example.org", "https://example.org", "/a\r\nb: c"],
)
def test_only_local_paths_are_returned_to(address):
    assert local_path(address) == "/"


async def test_a_refusal_does_not_tell_who_has_an_account(site, db):
    await site.enrolled(ANA)
    await site.enrolled("bia@example.org")
    await access.set_disabled(db, (await site.account("bia@example.org")).id, None, disabled=True)
    answers = set()
    for email, password in [(ANA, "x"), ("bia@example.org", PASSWORD), ("c@example.org", PASSWORD)]:
        response = await site.browser().sign_in(email, password)
        answers.add(
            (response.status_code, re.sub(f'{email}|"envio" value="[^"]+', "", response.text))
        )
    assert [status for status, _ in answers] == [401]


async def test_wrong_passwords_are_throttled_even_in_parallel_and_then_let_go(site, db):
    await site.enrolled(ANA)
    browser = site.browser()
    responses = await asyncio.gather(*(browser.sign_in(ANA, "errada") for _ in range(40)))
    assert [response.status_code for response in responses].count(401) == 5
    refused = await browser.sign_in(ANA, volta="/casos/7")
    assert (refused.status_code, hidden(refused, "volta")) == (429, "/casos/7")
    assert "15 min" in refused.text
    assert (await site.browser(address="192.0.2.2").sign_in(ANA)).status_code == 303
    await db.execute("UPDATE encaminha.limites_entrada SET expira_em = now()")
    assert (await browser.sign_in(ANA)).status_code == 303


async def test_an_account_and_an_address_each_have_a_limit_of_their_own(db):
    by_account = [await throttle.attempt(db, ANA, f"192.0.2.{n}") for n in range(31)]
    by_address = [await throttle.attempt(db, f"{n}@example.org", "a") for n in range(101)]
    assert (by_account.count(0), by_address.count(0)) == (30, 100)


async def test_a_reset_lifts_the_block_on_its_own_account_at_every_address(site, db):
    bia = "bia@example.org"
    for email in (ANA, bia):
        await site.enrolled(email)

    async def guess():
        for number in range(throttle.PER_ACCOUNT + 1):
            for email in (ANA, bia):
                await throttle.attempt(db, email, f"192.0.2.{number // 5}")

    await guess()
    link = await site.reset(ANA)
    assert await throttle.attempt(db, ANA, "192.0.2.1") == 0
    await guess()  # at the old password, until the link is opened
    await site.browser().submit(link, password=PASSWORD, name="Ana")
    assert (await site.browser().sign_in(ANA)).status_code == 303
    assert (await site.browser().sign_in(bia)).status_code == 429


async def test_right_passwords_are_never_throttled(site):
    await site.enrolled(ANA)
    for _ in range(throttle.PER_ACCOUNT + 1):
        assert (await site.browser().sign_in(ANA)).status_code == 303


async def test_signing_out_ends_the_session_on_the_server(site):
    browser, copy = await site.signed_in(ANA), site.browser()
    copy.cookies.update(browser.cookies)
    assert await copy.me()
    await browser.submit("/sair")
    assert not browser.cookies
    assert not await copy.me()


async def test_a_session_slides_with_use_without_a_write_per_request(site, db):
    browser = await site.signed_in(ANA)
    version = "SELECT xmin::text FROM encaminha.sessoes"
    before = await db.fetch(version)
    await browser.me()
    assert await db.fetch(version) == before
    await db.execute(
        "UPDATE encaminha.sessoes"
        " SET usada_em = now() - interval '11 h', expira_em = now() + interval '1 h'"
    )
    assert (await browser.me())["expires_in"] == 12 * 3600


async def test_renewing_extends_a_session_but_never_past_a_week(site, db):
    browser = await site.signed_in(ANA)
    await db.execute(
        "UPDATE encaminha.sessoes"
        " SET criada_em = now() - interval '166 h', expira_em = now() + interval '1 min'"
    )
    response = await browser.submit("/sessao")
    assert int(response.headers["x-expires-in"]) == pytest.approx(2 * 3600, abs=60)


async def test_cookies_and_tokens_do_not_stand_in_for_each_other(site):
    browser, token = await site.signed_in(ANA), await site.token(ANA)
    assert await site.token_works(token)
    assert not await site.token_works(browser.cookies["encaminha"])
    refused = await browser.get("/api/me")
    assert (refused.status_code, refused.headers["www-authenticate"]) == (401, "Bearer")
    assert "token" in refused.json()["detail"]
    page = await site.browser().get("/", headers={"Authorization": f"Bearer {token}"})
    assert page.status_code == 303


async def test_behind_a_proxy_the_cookie_is_secure(site):
    await site.enrolled(ANA)
    site.configure(ENCAMINHA_URL="https://encaminha.example.org")
    response = await site.browser("http://encaminha.example.org").sign_in(ANA)
    assert response.headers["set-cookie"].startswith("__Host-encaminha=")
    assert response.headers["set-cookie"].endswith("; Secure")
    assert "strict-transport-security" in response.headers
