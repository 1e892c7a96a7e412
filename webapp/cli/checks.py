"""What `doctor` looks at. It changes nothing and calls no model."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum

import psycopg

from webapp.actions.catalogs import stored_rule_faults
from webapp.actions.routes import CostCeiling, retired_routes
from webapp.cli import data_api
from webapp.language.vocabulary import Vocabulary
from webapp.llm import ConfigError, Router
from webapp.llm.maintenance.catalog import check_catalog
from webapp.routing import load_router
from webapp.settings import Settings, SetupError
from webapp.store import disk
from webapp.store.database import Database, open_database
from webapp.store.migrations import schema_problem
from webapp.store.notes import index
from webapp.store.people import accounts
from webapp.web.access.supabase_auth import sign_in_project
from webapp.web.address import LOOPBACK, public_address

LOW_DISK_BYTES = 500 * 2**20


class Level(StrEnum):
    OK = "ok"
    WARNING = "warning"
    SKIPPED = "skipped"
    FAILED = "FAILED"


@dataclass(frozen=True)
class Finding:
    level: Level
    subject: str
    text: str


async def examine(settings: Settings) -> list[Finding]:
    """One fault does not hide the next."""
    router = None
    try:
        router = load_router(settings, only=[])
        findings = list(_routes(router))
    except ConfigError as error:
        findings = [Finding(Level.FAILED, "routes", str(error))]
    broken: dict[str, str] = {}  # why, by route
    findings += [finding async for finding in _database(settings, router, broken)]
    findings += _disk(settings)
    if router:
        findings += [finding async for finding in _models(router, broken)]
    findings += [_address(settings), _sign_in(settings), _time_zone(settings)]
    return findings + await asyncio.to_thread(_supabase, settings)


def _routes(router: Router) -> Iterator[Finding]:
    nodes = router.explain()
    for node in nodes:
        models = " > ".join(node.deployments)
        if node.problems:
            yield Finding(Level.FAILED, "routes", f"{node.node}: {node.problems[0]}")
        elif models:
            where = ", ".join(node.destinations)
            yield Finding(Level.OK, "routes", f"{node.node}: {models}, to {where}")
        else:
            yield Finding(Level.OK, "routes", f"{node.node}: off")
    if any(node.deployments for node in nodes):
        advice = "no model was called: `encaminha routes smoke` tries each route and key"
        yield Finding(Level.SKIPPED, "keys", advice)


async def _models(router: Router, broken: dict[str, str]) -> AsyncIterator[Finding]:
    """A broken route is a fault once its node has no other."""
    expiring = {}
    try:
        for health in await check_catalog(router, datetime.now(UTC).date()):
            if health.faults:
                broken[health.route] = f"is retired or unfit ({'; '.join(health.faults)})"
            elif health.is_due:
                expiring[health.route] = f"is {health.warnings[0]}"
    except ConfigError as error:
        yield Finding(Level.SKIPPED, "catalog", str(error))
    for targets in router.bound().values():
        level = Level.FAILED if all(each.id in broken for each in targets) else Level.WARNING
        for target in targets:
            if why := (expiring | broken).get(target.id):
                fix = "run `encaminha routes update`"
                if not target.is_in_catalog:
                    fix = "name another model in routes.yaml"
                yield Finding(level, "models", f"{target.id} ({target.model}) {why}: {fix}")


async def _cost(settings: Settings, db: Database, router: Router) -> list[Finding]:
    try:
        ceiling = CostCeiling(settings)
    except SetupError as error:
        return [Finding(Level.FAILED, "cost", str(error))]
    if ceiling.dollars is None:
        return []
    spent = f"US$ {await ceiling.spent_today(db):.4f} of {ceiling.dollars:g} spent today"
    if await ceiling.is_reached(db):
        findings = [Finding(Level.WARNING, "cost", f"{spent}: turns are guided until midnight")]
    else:
        findings = [Finding(Level.OK, "cost", spent)]
    if blind_spot := ceiling.blind_spot(router):
        findings.append(Finding(Level.WARNING, "cost", blind_spot))
    return findings


def _disk(settings: Settings) -> list[Finding]:
    if settings.database_url or not settings.home.exists():
        return []
    free = disk.free_bytes(settings.home)
    left = f"{free // 2**20:,} MB free in {settings.home}"
    if free >= LOW_DISK_BYTES:
        return [Finding(Level.OK, "disk", left)]
    return [Finding(Level.WARNING, "disk", f"only {left}: free some space")]


async def _database(
    settings: Settings, router: Router | None, broken: dict[str, str]
) -> AsyncIterator[Finding]:
    """Adds to `broken` the routes that turns have found retired."""
    # Opening the embedded server would create it, perhaps in a mistyped folder.
    if not settings.database_url and not settings.routes_file.exists():
        advice = f"nothing is installed in {settings.home}: check --home, or run `encaminha init`"
        yield Finding(Level.FAILED, "database", advice)
        return
    try:
        async with open_database(settings) as db:
            where = "DATABASE_URL" if settings.database_url else f"embedded, in {settings.home}"
            yield Finding(Level.OK, "database", f"connected ({where})")
            if problem := await schema_problem(db):
                yield Finding(Level.FAILED, "schema", problem)
                yield Finding(Level.SKIPPED, "index", "needs the schema")
                return
            yield Finding(Level.OK, "schema", "up to date")
            for finding in _index(await index.state(db), router):
                yield finding
            for finding in await _rules(settings, db):
                yield finding
            yield await _admins(db)
            if router:
                for target in await retired_routes(db, router):
                    broken[target.id] = "is retired (its provider answered that it does not exist)"
                for finding in await _cost(settings, db, router):
                    yield finding
            await db.check_room()
    except disk.NO_ROOM as error:
        yield Finding(Level.FAILED, "database", disk.problem(error))
    except SetupError as error:
        yield Finding(Level.FAILED, "database", " ".join(str(error).splitlines()))
    except psycopg.Error as error:
        cause = str(error).partition("\n")[0]
        fix = "check its server, and that DATABASE_URL names the role that ran `encaminha migrate`"
        yield Finding(Level.FAILED, "database", f"{cause}: {fix}")


def _index(state: index.IndexState, router: Router | None) -> Iterator[Finding]:
    structural = index.problems(state, None)
    for problem in structural:
        yield Finding(Level.FAILED, "index", problem)
    if not structural:
        yield Finding(Level.OK, "index", f"{state.sections} sections")
    if router is None:
        yield Finding(Level.SKIPPED, "embeddings", "needs the routes")
        return
    identity = _embedding_identity(router)
    foreign = [problem for problem in index.problems(state, identity) if problem not in structural]
    for problem in foreign:
        yield Finding(Level.FAILED, "embeddings", problem)
    if not foreign:
        yield Finding(Level.OK, "embeddings", identity or "off, so search is lexical")


def _embedding_identity(router: Router) -> str | None:
    """From the manifest alone, so that a missing key does not hide foreign vectors."""
    policy = router.manifest.cascade_of("embed.documents")
    return router.targets[policy.routes[0]].vector_space if policy else None


async def _rules(settings: Settings, db: Database) -> list[Finding]:
    try:
        vocabulary = Vocabulary.load(settings.vocabulary_file)
    except SetupError as error:
        return [Finding(Level.FAILED, "vocabulary", str(error))]
    faults = await stored_rule_faults(db, vocabulary)
    fine = [Finding(Level.OK, "rules", "every stored rule parses")]
    return [Finding(Level.FAILED, "rules", fault) for fault in faults] or fine


async def _admins(db: Database) -> Finding:
    active = [account for account in await accounts.everyone(db) if account.status == "active"]
    if admins := sum(account.admin for account in active):
        return Finding(Level.OK, "accounts", f"{len(active)} active, {admins} admin(s)")
    advice = "no admin can sign in yet: open the link from `encaminha users add EMAIL --admin`"
    return Finding(Level.WARNING, "accounts", advice)


def _address(settings: Settings) -> Finding:
    try:
        address = public_address(settings)
    except SetupError as error:
        return Finding(Level.FAILED, "address", str(error))
    if address is None:
        return Finding(Level.OK, "address", "this computer only; ENCAMINHA_URL opens it to others")
    if address.secure or address.host in LOOPBACK:
        return Finding(Level.OK, "address", address.origin)
    advice = "sends passwords and cases unencrypted: serve it through an HTTPS proxy"
    return Finding(Level.WARNING, "address", f"{address.origin} {advice}")


def _sign_in(settings: Settings) -> Finding:
    try:
        project = sign_in_project(settings)
    except SetupError as error:
        return Finding(Level.FAILED, "sign-in", str(error))
    return Finding(Level.OK, "sign-in", "set to Supabase Auth" if project else "local passwords")


def _time_zone(settings: Settings) -> Finding:
    try:
        return Finding(Level.OK, "timezone", settings.timezone.key)
    except SetupError as error:
        return Finding(Level.FAILED, "timezone", str(error))


def _supabase(settings: Settings) -> list[Finding]:
    if "SUPABASE_URL" not in settings.env:
        if ".supabase.co" not in (settings.database_url or ""):
            return []
        advice = "not checked: set SUPABASE_URL and its keys to see what the Data API exposes"
        return [Finding(Level.WARNING, "data-api", advice)]
    findings = []
    for check in (data_api.check_public_key, data_api.check_secret_key):
        try:
            findings.append(Finding(Level.OK, "data-api", check(settings)))
        except SetupError as error:
            findings.append(Finding(Level.FAILED, "data-api", str(error)))
    return findings
