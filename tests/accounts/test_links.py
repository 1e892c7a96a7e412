import asyncio

import pytest

from tests.accounts.site import PASSWORD, PROFILE
from webapp.actions.units import add_unit

pytestmark = pytest.mark.anyio
ANA = "ana@example.org"


async def accept(browser, link, **fields):
    return await browser.post(link, data=PROFILE | {"password": PASSWORD} | fields)


async def test_one_form_takes_an_invited_user_to_the_chat(site, db):
    await add_unit(db, "UBS 2", "", None)
    browser, link = site.browser(), await site.invite(ANA)
    for _preview in range(2):
        assert ANA in (await browser.get(link)).text
    response = await accept(browser, link, email="other@example.org")
    assert (response.status_code, response.headers["location"]) == (303, "/")
    assert (await browser.me()).items() >= (PROFILE | {"email": ANA, "admin": False}).items()
    assert (await site.account(ANA)).password_hash.startswith("$argon2id$")


async def test_a_link_works_once_even_when_submitted_twice_at_once(site):
    link = await site.invite(ANA)
    responses = await asyncio.gather(*(accept(site.browser(), link) for _ in range(2)))
    assert sorted(response.status_code for response in responses) == [303, 410]
    assert (await site.browser().get(link)).status_code == 410


async def test_an_expired_link_says_what_to_do(site, db):
    link = await site.invite(ANA)
    await db.execute("UPDATE encaminha.convites SET expira_em = now()")
    response = await accept(site.browser(), link)
    assert response.status_code == 410
    assert "peça um novo link" in response.text


@pytest.mark.parametrize(
    "fields",
    [
        {"password": "curta"},
        {"password": "1234567890"},
        {"password": "aaaaabbbbb"},
        {"password": ANA},
        {"name": " \0 "},
        {"council": "x" * 41},
    ],
)
async def test_a_refused_form_keeps_the_link_and_what_was_typed(site, db, fields):
    await add_unit(db, "UBS 2", "", None)
    link = await site.invite(ANA)
    response = await accept(site.browser(), link, **fields)
    assert response.status_code == 422
    assert 'value="UBS 2" selected' in response.text
    assert PASSWORD not in response.text
    assert (await accept(site.browser(), link)).status_code == 303


async def test_the_first_link_makes_an_admin_and_is_then_no_longer_offered(site, db):
    older, link = [await site.first_link() for _ in range(2)]
    browser = site.browser()
    assert (await browser.get(older)).status_code == 410
    assert (await accept(browser, link, email="not an address")).status_code == 422
    await accept(browser, link, email=" Ana@Example.org ")
    assert (await browser.me()).items() >= {"email": ANA, "admin": True}.items()
    assert await site.first_link() is None
    assert len(await db.fetch("SELECT FROM encaminha.usuarios")) == 1


async def test_the_first_link_dies_once_anybody_can_sign_in(site, db):
    link = await site.first_link()
    await site.enrolled(ANA)
    assert (await accept(site.browser(), link, email="bia@example.org")).status_code == 410


async def test_the_first_admin_may_give_an_address_that_was_only_invited(site, db):
    invitation = await site.invite(ANA)
    browser = site.browser()
    await accept(browser, await site.first_link(), email=ANA)
    assert (await browser.me())["id"] == (await site.account(ANA)).id
    assert (await browser.get(invitation)).status_code == 410


async def test_the_first_link_cannot_take_over_an_account_that_was_in_use(site, db):
    await site.enrolled(ANA)
    await site.reset(ANA)
    link = await site.first_link()
    assert (await accept(site.browser(), link, email=ANA)).status_code == 422
    assert (await accept(site.browser(), link, email="bia@example.org")).status_code == 303


async def test_a_reset_voids_the_password_sessions_and_tokens(site, db):
    browser, token = await site.enrolled(ANA), await site.token(ANA)
    link = await site.reset(ANA)
    assert not await browser.me()
    assert not await site.token_works(token)
    assert (await browser.sign_in(ANA)).status_code == 401
    assert 'value="Ana Souza"' in (await browser.get(link)).text
    await accept(browser, link, password="outra frase secreta")
    assert (await site.browser().sign_in(ANA, "outra frase secreta")).status_code == 303


async def test_no_secret_is_stored_as_it_is(site, db):
    browser = await site.enrolled(ANA)
    link, token = await site.invite("bia@example.org"), await site.token(ANA)
    stored = ""
    for table in ("usuarios", "convites", "sessoes", "tokens_api", "auditoria"):
        stored += repr(await db.fetch(f"SELECT * FROM encaminha.{table}"))
    for secret in (PASSWORD, browser.cookies["encaminha"], link.split("/")[-1], token):
        assert secret not in stored
