"""Against a stand-in that answers as Supabase's documentation says, through the real client."""

import json

import httpx
import pytest
import respx

from tests.accounts.site import PASSWORD, PROFILE
from webapp.cli import data_api
from webapp.settings import Settings, SetupError
from webapp.web.guard import Guard

pytestmark = pytest.mark.anyio
ANA = "ana@example.org"
ENV = {
    "SUPABASE_URL": "https://project.invalid",
    "SUPABASE_PUBLISHABLE_KEY": "sb_publishable_x",
    "SUPABASE_SECRET_KEY": "sb_secret_x",
}
SETTINGS = Settings(None, ENV)


@pytest.fixture
def supabase():
    with respx.mock(base_url=ENV["SUPABASE_URL"], assert_all_called=False) as mock:
        yield mock


@pytest.fixture
def identities(supabase, site):
    """Supabase's id for each address that has signed up there."""
    known = {ANA: "id-ana"}

    def token(request):
        sent = json.loads(request.content)
        if sent["email"] not in known or sent["password"] != PASSWORD:
            return httpx.Response(400, json={"code": "invalid_credentials", "message": "Invalid"})
        user = {"id": known[sent["email"]], "aud": "authenticated", "created_at": "2026-01-01"}
        user |= {"app_metadata": {}, "user_metadata": {"admin": True}}
        session = {"access_token": "a", "refresh_token": "r", "token_type": "bearer"}
        return httpx.Response(200, json=session | {"expires_in": 3600, "user": user})

    supabase.post("/auth/v1/token", name="token").mock(side_effect=token)
    supabase.post("/auth/v1/logout", params={"scope": "local"}, name="logout").respond(204)
    site.configure(ENCAMINHA_AUTH="supabase", **ENV)
    return known


async def test_an_invited_user_signs_in_with_supabases_password(site, identities, supabase):
    link = await site.invite(ANA)
    assert (await site.browser().submit(link, password="errada", **PROFILE)).status_code == 422
    await site.browser().submit(link, password=PASSWORD, **PROFILE)
    browser = site.browser()
    assert (await browser.sign_in(ANA, "errada")).status_code == 401
    await browser.sign_in(ANA)
    assert not (await browser.me())["admin"]
    assert (await site.account(ANA)).password_hash is None
    assert "Nova senha" not in (await browser.get("/conta")).text
    assert supabase["logout"].call_count == 2
    assert {call.request.headers["apikey"] for call in supabase.calls} == {"sb_publishable_x"}


async def test_signing_up_at_supabase_opens_nothing_here(site, identities):
    await site.enrolled(ANA)
    await site.invite("invited@example.org")
    identities |= {ANA: "id-other", "invited@example.org": "id-2", "stranger@example.org": "id-3"}
    for email in identities:
        assert (await site.browser().sign_in(email)).status_code == 401


@pytest.mark.parametrize(
    "failure",
    [
        httpx.ConnectError("down"),
        httpx.Response(503),
        httpx.Response(200, text="<html>"),
        httpx.Response(429, json={"code": "over_request_rate_limit", "message": "Slow down"}),
    ],
)
async def test_an_outage_is_not_taken_for_a_wrong_password(site, identities, supabase, failure):
    working = await site.enrolled(ANA)
    supabase["token"].mock(side_effect=[failure] * 6)
    for _more_than_the_throttle_allows in range(6):
        assert (await site.browser().sign_in(ANA)).status_code == 503
    assert await working.me()


VERSIONED = {"X-Supabase-Api-Version": "2024-01-01"}


@pytest.mark.parametrize(
    ("body", "headers", "status", "told"),
    [
        ({"code": "captcha_failed", "message": "x"}, VERSIONED, 503, "CAPTCHA"),
        ({"code": "captcha_failed", "message": "x"}, {}, 503, "CAPTCHA"),
        ({"code": "email_not_confirmed", "message": "x"}, VERSIONED, 403, "não foi confirmado"),
        ({"code": 400, "error_code": "email_not_confirmed", "msg": "x"}, {}, 403, "confirmado"),
        ({"error_description": "Email not confirmed"}, {}, 403, "não foi confirmado"),
        ({"code": "user_banned", "message": "x"}, VERSIONED, 403, "suspenso"),
        ({"code": "email_provider_disabled", "message": "x"}, VERSIONED, 503, "desativada"),
        ({"code": "not_invented_yet", "message": "x"}, VERSIONED, 503, "não respondeu"),
    ],
)
async def test_a_refusal_that_is_not_about_the_password_says_so_and_locks_nobody_out(
    site, identities, supabase, body, headers, status, told
):
    await site.enrolled(ANA)
    link, working = await site.invite("bia@example.org"), supabase["token"].side_effect
    supabase["token"].mock(side_effect=lambda _: httpx.Response(400, json=body, headers=headers))
    refusals = [await site.browser().sign_in(ANA) for _more_than_the_throttle_allows in range(6)]
    for refused in [*refusals, await site.browser().submit(link, password=PASSWORD, **PROFILE)]:
        assert refused.status_code == status
        assert told in refused.text
    supabase["token"].mock(side_effect=working)
    assert (await site.browser().sign_in(ANA)).status_code == 303


async def test_wrong_passwords_at_supabase_are_still_throttled(site, identities, supabase):
    wrong = {"code": "invalid_credentials", "message": "Invalid login credentials"}
    supabase["token"].mock(side_effect=lambda _: httpx.Response(400, json=wrong, headers=VERSIONED))
    statuses = [(await site.browser().sign_in(ANA)).status_code for _ in range(6)]
    assert statuses == [401] * 5 + [429]


@pytest.mark.parametrize(
    ("env", "named"),
    [
        ({"ENCAMINHA_AUTH": "ldap"}, "local or supabase"),
        ({"ENCAMINHA_AUTH": "supabase"}, "SUPABASE_URL"),
        ({"ENCAMINHA_AUTH": "supabase", "SUPABASE_URL": "https://a.invalid"}, "PUBLISHABLE_KEY"),
    ],
)
def test_an_incomplete_setup_stops_the_start_and_names_what_is_missing(env, named):
    with pytest.raises(SetupError, match=named):
        Guard(None, Settings(None, env))


def deny_the_rest(supabase):
    supabase.route(headers={"Accept-Profile": "encaminha"}).respond(406, json={"code": "PGRST106"})
    supabase.route().respond(401, json={"code": "42501", "message": "permission denied"})


def test_a_sound_project_passes_both_checks(supabase):
    search = supabase.post("/rest/v1/rpc/match_documentos", headers={"apikey": "sb_secret_x"})
    search.respond(json=[])
    deny_the_rest(supabase)
    assert "reads nothing" in data_api.check_public_key(SETTINGS)
    assert "can call" in data_api.check_secret_key(SETTINGS)
    assert len(json.loads(search.calls.last.request.content)["query_embedding"]) == 768


@pytest.mark.parametrize("path", ["documentos_rag", "casos", "rpc/match_documentos"])
def test_whatever_the_public_key_reaches_is_named(supabase, path):
    supabase.route(path=f"/rest/v1/{path}").respond(json=[])
    deny_the_rest(supabase)
    with pytest.raises(SetupError, match=rf"reaches \S*{path.removeprefix('rpc/')}: run"):
        data_api.check_public_key(SETTINGS)


def test_a_secret_key_that_is_denied_is_a_fault(supabase):
    deny_the_rest(supabase)
    with pytest.raises(SetupError, match="cannot call match_documentos"):
        data_api.check_secret_key(SETTINGS)


@pytest.mark.parametrize(
    "failure", [httpx.Response(401, json={"message": "Invalid API key"}), httpx.ConnectError("x")]
)
def test_a_wrong_key_or_an_outage_does_not_pass_for_a_locked_door(supabase, failure):
    supabase.route().mock(side_effect=[failure])
    with pytest.raises(SetupError, match="SUPABASE_URL"):
        data_api.check_public_key(SETTINGS)
