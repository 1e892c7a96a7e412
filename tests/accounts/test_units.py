import asyncio

import pytest

from tests.accounts.site import PASSWORD, shown_secret
from webapp.actions import units
from webapp.actions.refusals import RefusedError
from webapp.cli.units import units as command
from webapp.cli.users import users

pytestmark = pytest.mark.anyio
ANA, BIA = "ana@example.org", "bia@example.org"
LIST = "/admin/unidades"


@pytest.fixture
async def admin(site):
    browser = await site.signed_in(ANA, admin=True)
    await browser.submit(LIST, unit_name=" UBS 1  São José ", cnes="001234-5")
    return browser


async def listed(db):
    return [(unit.name, unit.cnes) for unit in await units.list_units(db)]


@pytest.mark.parametrize(
    ("name", "cnes", "told"),
    [
        ("ubs 1 sao jose", "", "como UBS 1 São José"),
        ("U.B.S.1 – SÃO JOSÉ", "", "como UBS 1 São José"),
        ("UBS 2", "0012345", "já é o da unidade UBS 1"),
        ("UBS 2", "12345", "7 dígitos"),
        ("UBS 2", "١٢٣٤٥٦٧", "7 dígitos"),
        (" - ", "", "um nome"),
        ("UBS \x1b[2J", "", "um nome"),
        ("x" * 121, "", "um nome"),
    ],
)
async def test_a_unit_is_listed_once_and_a_refusal_says_why(admin, db, name, cnes, told):
    refused = await admin.submit(LIST, unit_name=name, cnes=cnes)
    assert refused.status_code == 422
    assert told in refused.text
    assert await listed(db) == [("UBS 1 São José", "0012345")]


async def test_numbers_tell_units_apart_and_order_them(db):
    for name in ("UBS 12", "UBS 2", "UBS 1-2", "Água Fria"):
        await units.add_unit(db, name, "", None)
    assert [name for name, _ in await listed(db)] == ["Água Fria", "UBS 1-2", "UBS 2", "UBS 12"]


async def test_one_unit_added_twice_at_once_is_refused_once(db):
    adding = (units.add_unit(db, name, "", None) for name in ("UBS 1", "ubs 1"))
    results = await asyncio.gather(*adding, return_exceptions=True)
    assert sum(isinstance(result, RefusedError) for result in results) == 1


async def test_a_professional_chooses_from_the_list_and_cannot_add_to_it(site, admin, db):
    bia = await site.signed_in(BIA)
    assert (await bia.submit("/conta", name="Bia", unit="UBS 9")).status_code == 422
    await bia.submit("/conta", name="Bia", unit="ubs 1 sao jose")
    assert (await bia.me())["unit"] == "UBS 1 São José"
    assert len(await listed(db)) == 1


async def test_only_an_admin_starts_an_empty_list_from_their_profile(site, db):
    await site.enrolled(BIA)
    assert await listed(db) == []
    assert (await (await site.enrolled(ANA, admin=True)).me())["unit"] == "UBS 2"
    assert await listed(db) == [("UBS 2", None)]


async def test_an_invitation_can_name_the_unit(site, admin):
    link = shown_secret(await admin.submit("/admin/usuarios", email=BIA, unit="UBS 1 São José"))
    bia = site.browser()
    assert 'value="UBS 1 São José" selected' in (await bia.get(link)).text
    await bia.submit(link, name="Bia", password=PASSWORD)
    assert (await bia.me())["unit"] == "UBS 1 São José"


async def test_a_disabled_unit_keeps_its_people_and_takes_no_more(site, admin):
    bia, unit = await site.signed_in(BIA), "UBS 1 São José"
    await admin.submit(LIST, unit_name="UBS 2")
    await admin.submit(f"/admin/usuarios/{(await bia.me())['id']}/unidade", unit=unit)
    await admin.submit(f"{LIST}/1/desativar")
    assert (await bia.submit("/conta", name="Bia", unit=unit)).status_code == 303
    assert unit not in (await admin.get("/conta")).text
    assert (await admin.submit("/conta", name="Ana", unit=unit)).status_code == 422


async def test_units_with_different_codes_are_not_merged(admin, db):
    await admin.submit(LIST, unit_name="UBS 2", cnes="7654321")
    for other in ("UBS 1 São José", "UBS 2", "UBS 9"):
        assert (await admin.submit(f"{LIST}/2/juntar", unit=other)).status_code == 422
    assert len(await listed(db)) == 2
    assert (await admin.submit(f"{LIST}/9", unit_name="UBS 9")).status_code == 404


async def test_the_commands_keep_the_list(run, site):
    await run(command, "add", "UBS Um", "--cnes", "0012345")
    await run(command, "add", "UBS 01")
    await run(users, "add", ANA, "--unit", "0012345")
    await run(command, "merge", "ubs um", "UBS 01")
    await run(command, "edit", "0012345", "--name", "UBS 1")
    await run(command, "disable", "ubs 1")
    assert (await run(command, "list")).stdout.split() == ["0012345", "disabled", "1", "UBS", "1"]
    assert "units enable" in (await run(users, "add", BIA, "--unit", "UBS 1")).stderr
    assert "units list" in (await run(users, "unit", ANA, "UBS 9")).stderr
    assert "already listed" in (await run(command, "add", "ubs 1")).stderr
    await run(users, "unit", ANA, "")
    assert (await site.account(ANA)).unit == ""
