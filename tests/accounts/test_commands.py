import pytest

from testing.providers import StandIn
from tests.accounts.records import add_attempt, add_case, add_referral, ago
from webapp.cli.doctor import doctor
from webapp.cli.retention import retention
from webapp.cli.users import users
from webapp.llm.presets import preset_text
from webapp.notes.structure import Note, NoteHeader, Section
from webapp.store import audit
from webapp.store import retention as store
from webapp.store.notes import index

pytestmark = pytest.mark.anyio
ANA = "ana@example.org"
NOTE = Note(
    header=NoteHeader(specialty="Cardiologia", title="Nota", identification="NT 1"),
    sections=[Section(title="Arritmia", text="Texto")],
)


async def test_add_prints_a_link_and_token_a_working_token_each_alone(run, site):
    added = await run(
        users, "add", "Ana@example.org", "--admin", ENCAMINHA_URL="http://localhost:9"
    )
    [link] = added.stdout.splitlines()
    assert link.startswith("http://localhost:9/convite/")
    assert (await site.browser().get(link)).status_code == 200
    [token] = (await run(users, "token", ANA)).stdout.splitlines()
    assert await site.token_works(token)
    assert (await run(users, "list")).stdout.split() == [ANA, "admin", "invited"]
    await run(users, "revoke", ANA)
    assert not await site.token_works(token)


async def test_an_account_is_disabled_enabled_promoted_and_reset(run, site):
    await site.enrolled(ANA)
    await run(users, "disable", ANA)
    assert f"users enable {ANA}" in (await run(users, "token", ANA)).stderr
    await run(users, "enable", ANA)
    await run(users, "role", ANA, "admin")
    assert (await run(users, "list")).stdout.split()[:3] == [ANA, "admin", "active"]
    link = (await run(users, "reset", ANA)).stdout.strip()
    assert "Recupere seu acesso" in (await site.browser().get(link)).text


@pytest.mark.parametrize(
    ("args", "fix"),
    [
        (["add", ANA], "users reset"),
        (["add", "ana"], "name@example.org"),
        (["token", "bia@example.org"], "users add"),
    ],
)
async def test_a_mistake_names_its_fix(run, site, args, fix):
    await site.invite(ANA)
    result = await run(users, *args)
    assert result.exit_code
    assert fix in result.stderr
    assert not result.stdout


async def test_retention_only_counts_until_told_and_spares_referrals_unless_told(
    run, db, monkeypatch
):
    monkeypatch.setattr(store, "BATCH", 2)

    async def cases():
        return {row["id"] for row in await db.fetch("SELECT id FROM encaminha.casos")}

    old = {await add_case(db, days=100) for _ in range(3)}
    recent = {await add_case(db, days=89), await add_case(db, atualizado_em=ago(days=100))}
    reopened = await add_referral(db, await add_case(db, days=100), days=100)
    confirmed = {await add_referral(db, days=100), reopened}
    await add_attempt(db, caso_id=reopened)

    assert "Would delete 3 " in (await run(retention, "--days", "90")).stdout
    assert await cases() == old | recent | confirmed
    assert "Deleted 3 " in (await run(retention, "--days", "90", "--delete")).stdout
    assert await cases() == recent | confirmed
    await run(retention, "--days", "90", "--delete", "--include-confirmed")
    assert await cases() == recent
    assert not await db.fetch("SELECT FROM encaminha.encaminhamentos")
    assert await db.fetch("SELECT FROM encaminha.tentativas")
    events = await audit.events(db, audit.Filter(action="retencao.aplicada"), limit=9)
    assert sum(event.detail["casos"] for event in events) == 5


def faults(result):
    lines = [line.split(None, 2) for line in result.stdout.splitlines()]
    found = {subject: text for level, subject, text in lines if level == "FAILED"}
    assert result.exit_code == bool(found)
    return found


async def test_doctor_passes_a_sound_installation(run, settings, db):
    settings.routes_file.write_text(preset_text("guided", None, None))
    await index.publish(db, NOTE)
    assert faults(await run(doctor)) == {}


async def test_doctor_reports_every_fault_at_once_with_its_fix(run):
    env = {"ENCAMINHA_URL": "example.org", "ENCAMINHA_AUTH": "supabase", "ENCAMINHA_TIMEZONE": "x"}
    found = faults(await run(doctor, **env))
    assert "America/" in found["timezone"]
    assert "encaminha init" in found["routes"]
    assert "ingest add" in found["index"]
    assert "ENCAMINHA_URL" in found["address"]
    assert "SUPABASE_URL" in found["sign-in"]


async def test_doctor_sees_foreign_vectors_even_while_keys_are_missing(run, settings, db):
    settings.routes_file.write_text(preset_text("openrouter-free", None, None))
    await index.publish(db, NOTE)
    await db.execute("UPDATE encaminha.indice SET identidade_embedding = 'another-model'")
    with StandIn() as standin:
        found = faults(await run(doctor, **standin.env | {"GEMINI_API_KEY": ""}))
    assert "GEMINI_API_KEY" in found["routes"]
    assert "another-model" in found["embeddings"]


async def test_doctor_sees_a_stale_schema_and_a_missing_database(run, db, postgres):
    await db.execute("DELETE FROM encaminha.migracoes WHERE nome LIKE '0004%'")
    assert "encaminha migrate" in faults(await run(doctor))["schema"]
    found = faults(await run(doctor, DATABASE_URL=postgres.url_of("absent")))
    assert "DATABASE_URL" in found["database"]


async def test_doctor_creates_nothing_in_an_empty_home(run, settings):
    assert "encaminha init" in faults(await run(doctor, DATABASE_URL=""))["database"]
    assert not list(settings.home.iterdir())
