"""Finding events in the audit trail, and reading them."""

import re
from pathlib import Path

import pytest

import webapp
from webapp.actions import trail
from webapp.actions.case_changes import Baseline
from webapp.store import audit
from webapp.triage.case import Case
from webapp.triage.edits import Edit

pytestmark = pytest.mark.anyio
PEOPLE = {"ana@example.org": "Ana Conceição Lima", "joana@example.org": "Joana Prado"}


@pytest.fixture
async def admin(site, db):
    """Each person deleted a case named after them: Ana late on 1 March, Joana early on the 2nd."""
    for (email, name), when in zip(PEOPLE.items(), ("02:59", "03:00"), strict=True):
        browser = await site.signed_in(email, admin=True)
        await browser.submit("/conta", name=name)
        case = f"caso-{email.partition('@')[0]}"
        await audit.record(db, (await browser.me())["id"], "caso.excluido", case)
        await db.execute(
            "UPDATE encaminha.auditoria SET quando = %s WHERE alvo = %s",
            (f"2026-03-02 {when}Z", case),
        )
    return browser


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("quem=lima CONCEICAO", {"ana"}),
        ("quem=ANA@example.org", {"ana"}),
        ("quem=ana", {"ana", "joana"}),
        ("quem=ninguém", set()),
        ("quem=%25", set()),
        ("ate=2026-03-01", {"ana"}),
        ("de=2026-03-02", {"joana"}),
        ("de=2026-03-02&ate=2026-03-01", {"ana", "joana"}),
        ("de=2026-03-02&quem=lima", set()),
        ("alvo=CASO-ANA", {"ana"}),
    ],
)
async def test_events_are_found_by_name_and_by_local_date(admin, query, found):
    page = (await admin.get(f"/admin/auditoria?{query}")).text
    assert set(re.findall(r">caso-(\w+)<", page)) == found
    link = re.search(r'href="(/admin/auditoria.csv[^"]+)', page)[1].replace("&amp;", "&")
    assert set(re.findall(r";caso-(\w+);", (await admin.get(link)).text)) == found


async def test_an_account_is_found_as_a_target_by_its_name(admin):
    exported = (await admin.get("/admin/auditoria.csv?alvo=prado")).text
    assert {line.split(";")[3] for line in exported.splitlines()[1:]} == {"joana@example.org"}


@pytest.mark.parametrize("path", ["/admin/auditoria", "/admin/auditoria.csv"])
async def test_events_are_told_in_words_and_not_by_their_keys(admin, db, path):
    await audit.record(db, 1, "caso.alterado", "c", itens=["risk", "justification", "urgent"])
    await audit.record(db, None, "retencao.aplicada", casos=3, antes_de="2026-01-31")
    text = (await admin.get(path)).text.rpartition("</form>")[2]
    for words in (
        "Itens: classificação de risco, justificativa, alerta de urgência",
        "Itens: nome",
        "Papel: administrador",
        "31/01/2026",
        "Ana Conceição Lima",
    ):
        assert words in text
    assert not re.search(r"caso\.alterado|risk|antes_de|[Tt]rue", text)


def test_every_action_and_every_part_of_a_case_has_its_words():
    source = "".join(path.read_text() for path in Path(webapp.__file__).parent.rglob("*.py"))
    kinds = "|".join({action.partition(".")[0] for action in trail.ACTIONS})
    assert set(re.findall(rf'"((?:{kinds})\.[a-z_]+)"', source)) == set(trail.ACTIONS)
    # Earlier releases recorded the keys of the edit itself.
    assert {*Baseline.of(Case()).parts, *Edit.model_fields} <= trail.PARTS.keys()
