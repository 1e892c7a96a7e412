import html
import re

import pytest

from tests.accounts.site import PASSWORD, PROFILE, shown_secret
from webapp.store import audit
from webapp.web.admin import PAGES, spreadsheet
from webapp.web.admin import audit as admin_audit

pytestmark = pytest.mark.anyio
ANA, BIA = "ana@example.org", "bia@example.org"


@pytest.fixture
async def admin(site):
    return await site.signed_in(ANA, admin=True)


async def test_every_admin_route_refuses_strangers_and_professionals(site, admin):
    stranger, professional = site.browser(), await site.signed_in(BIA)
    target = {"user_id": (await admin.me())["id"], "unit_id": 1, "action": "desativar"}
    routes = [r for m in PAGES for r in m.router.routes]
    assert routes
    for route in routes:
        [method], path = route.methods, route.path.format(**target)
        assert (await stranger.request(method, path)).status_code in (303, 401)
        response = await professional.request(method, path, data={"csrf": professional.csrf})
        assert response.status_code == 403
        assert "só para administradores" in response.text


async def test_an_invitation_made_on_the_page_uses_the_public_address(site, admin):
    site.configure(ENCAMINHA_URL="http://encaminha.example.org")
    browser = await site.signed_in(ANA)
    link = shown_secret(await browser.submit("/admin/usuarios", email=BIA, role="admin"))
    assert link.startswith("http://encaminha.example.org/convite/")
    await site.browser().submit(link, password=PASSWORD, **PROFILE)
    account = await site.account(BIA)
    assert (account.status, account.admin) == ("active", True)
    for email in (BIA.upper(), "sem arroba"):
        assert (await browser.submit("/admin/usuarios", email=email)).status_code == 422


async def test_disabling_cuts_access_at_once_and_enabling_restores_only_the_password(site, admin):
    bia, token = await site.enrolled(BIA), await site.token(BIA)
    page = f"/admin/usuarios/{(await bia.me())['id']}"
    await admin.submit(f"{page}/desativar")
    assert not await bia.me()
    assert (await admin.submit(f"{page}/redefinir")).status_code == 409
    await admin.submit(f"{page}/reativar")
    assert not await site.token_works(token)
    assert (await bia.sign_in(BIA)).status_code == 303


async def test_a_change_of_role_applies_to_open_sessions(site, admin):
    bia = await site.signed_in(BIA)
    page = f"/admin/usuarios/{(await bia.me())['id']}"
    await admin.submit(f"{page}/promover")
    assert (await bia.get(page)).status_code == 200
    await admin.submit(f"{page}/rebaixar")
    assert (await bia.get(page)).status_code == 403


async def test_an_admin_cannot_lock_themselves_out(admin):
    page = f"/admin/usuarios/{(await admin.me())['id']}"
    for action in ("desativar", "rebaixar", "redefinir"):
        assert (await admin.submit(f"{page}/{action}")).status_code == 409
    assert (await admin.me())["admin"]


async def test_users_are_found_without_accents(site, admin):
    bia = await site.signed_in(BIA)
    await bia.submit("/conta", name="Bia Conceição")
    page = (await admin.get("/admin/usuarios?busca=CONCEICAO")).text
    assert BIA in page
    assert ANA not in page.partition("</header>")[2]


async def test_the_trail_says_who_did_what_to_whom(site, admin, db):
    link = shown_secret(await admin.submit("/admin/usuarios", email=BIA))
    await site.browser().submit(link, password=PASSWORD, **PROFILE)
    await admin.submit(f"/admin/usuarios/{(await site.account(BIA)).id}/redefinir")
    events = await audit.events(db, audit.Filter(targets=[BIA]), limit=9)
    assert [(event.actor, event.action) for event in reversed(events)] == [
        (ANA, "conta.convidada"),
        (BIA, "conta.ativada"),
        (BIA, "conta.entrou"),
        (ANA, "conta.redefinida"),
    ]


async def test_times_are_shown_in_the_installations_zone(admin, db):
    await db.execute("UPDATE encaminha.auditoria SET quando = '2026-03-01 01:30Z'")
    assert "28/02/2026 22:30" in (await admin.get("/admin/auditoria")).text
    assert "\n2026-02-28 22:30:00;" in (await admin.get("/admin/auditoria.csv")).text


async def test_paging_and_exporting_the_trail_keep_the_filter_and_miss_nothing(
    admin, db, monkeypatch
):
    monkeypatch.setattr(admin_audit, "PAGE_SIZE", 2)
    monkeypatch.setattr(spreadsheet, "BATCH", 2)
    for number in range(5):
        await audit.record(db, (await admin.me())["id"], "caso.excluido", f"c{number}")
        await audit.record(db, None, "caso.excluido", "c9")
    query, expected = f"quem={ANA}&acao=caso.excluido", ["c4", "c3", "c2", "c1", "c0"]
    seen, following = [], [f"/admin/auditoria?{query}"]
    while following:
        page = (await admin.get(html.unescape(following[0]))).text
        seen += re.findall(r">(c\d)<", page)
        following = re.findall('rel="next" href="([^"]+)"', page)
    assert seen == expected
    exported = await admin.get(f"/admin/auditoria.csv?{query}")
    assert re.findall(r";(c\d);", exported.text) == expected
