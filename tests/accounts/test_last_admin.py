"""Whatever admins and the operator do, and in whatever order, an admin is left."""

import asyncio

import pytest

from webapp.actions import access
from webapp.actions.refusals import Refusal, RefusedError
from webapp.cli.users import users
from webapp.store.people import accounts

pytestmark = pytest.mark.anyio
ANA, BIA = "ana@example.org", "bia@example.org"
ACTS = {
    "demote": lambda db, target, actor: access.set_role(db, target, actor, admin=False),
    "disable": lambda db, target, actor: access.set_disabled(db, target, actor, disabled=True),
    "reset": access.reset_access,
}


async def active_admins(db):
    return [a.email for a in await accounts.everyone(db) if a.admin and a.status == "active"]


@pytest.mark.parametrize("first", ACTS)
@pytest.mark.parametrize("second", ACTS)
async def test_two_admins_removing_each_other_at_once_leave_one(site, db, first, second):
    ana, bia = [(await (await site.enrolled(e, admin=True)).me())["id"] for e in (ANA, BIA)]
    results = await asyncio.gather(
        ACTS[first](db, bia, ana), ACTS[second](db, ana, bia), return_exceptions=True
    )
    assert sum(isinstance(result, RefusedError) for result in results) == 1
    assert len(await active_admins(db)) == 1


async def test_an_admin_demoted_a_moment_ago_changes_nothing(site, db):
    for email in (ANA, BIA, "eva@example.org"):
        await site.enrolled(email, admin=True)
    await access.set_role(db, 1, 2, admin=False)
    with pytest.raises(RefusedError) as refused:
        await access.set_role(db, 2, 1, admin=False)
    assert refused.value.refusal is Refusal.NOT_ADMIN


@pytest.mark.parametrize("words", [("role", ANA, "professional"), ("disable", ANA)])
async def test_the_commands_keep_the_last_admin_until_another_can_sign_in(run, site, db, words):
    await site.enrolled(ANA, admin=True)
    link = await site.invite(BIA, admin=True)
    refused = await run(users, *words)
    assert (refused.exit_code, await active_admins(db)) == (1, [ANA])
    assert "last admin" in refused.stderr
    await site.browser().submit(link, name="Bia", password="uma frase bem longa")
    assert (await run(users, *words)).exit_code == 0
    assert await active_admins(db) == [BIA]


async def test_the_operator_can_still_reset_the_last_admin(run, site):
    browser = await site.enrolled(ANA, admin=True)
    assert "/convite/" in (await run(users, "reset", ANA)).stdout
    assert not await browser.me()
