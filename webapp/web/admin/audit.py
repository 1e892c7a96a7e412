"""The audit trail, as a page and as CSV."""

from collections.abc import AsyncIterator
from typing import Annotated
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Query, Request, Response

from webapp.actions import trail
from webapp.store import audit
from webapp.web.access.auth import AdminUser
from webapp.web.admin import spreadsheet
from webapp.web.admin.dates import Dates, read_dates
from webapp.web.rendering import render

router = APIRouter()

PAGE_SIZE = 50
COLUMNS = ["quando", "quem", "acao", "alvo", "detalhe", "nome"]


@router.get("/admin/auditoria")
async def show(
    request: Request, antes: Annotated[int | None, Query(ge=1, lt=2**63)] = None
) -> Response:
    db, zone, dates = request.app.state.db, request.app.state.settings.timezone, read_dates(request)
    search = _search(request, dates)
    wanted = await trail.resolve_search(db, search, zone)
    events = await audit.events(db, wanted, limit=PAGE_SIZE + 1, before=antes)
    query = {"quem": search.who, "acao": search.action, "alvo": search.target}
    query |= {"de": str(search.first or ""), "ate": str(search.last or "")}
    return render(
        request,
        "admin/auditoria.html",
        422 if dates.errors else 200,
        errors=dates.errors,
        events=events[:PAGE_SIZE],
        more=len(events) > PAGE_SIZE,
        paged=antes is not None,
        search=search,
        query=urlencode(query),
        trail=trail,
        zone=zone,
    )


@router.get("/admin/auditoria.csv")
async def export(request: Request, user: AdminUser) -> Response:
    db, zone, dates = request.app.state.db, request.app.state.settings.timezone, read_dates(request)
    dates.require_valid()
    wanted = await trail.resolve_search(db, _search(request, dates), zone)
    await audit.record(db, user.id, "dados.exportados", "auditoria.csv")

    async def batches() -> AsyncIterator[spreadsheet.Rows]:
        before = None
        while events := await audit.events(db, wanted, limit=spreadsheet.BATCH, before=before):
            yield [_row(event, zone) for event in events]
            before = events[-1].id

    return spreadsheet.download("auditoria", COLUMNS, batches())


def _search(request: Request, dates: Dates) -> trail.Search:
    who, action, target = (
        request.query_params.get(name, "").replace("\0", "").strip()
        for name in ("quem", "acao", "alvo")
    )
    return trail.Search(who, action, target, dates.first, dates.last)


def _row(event: audit.Event, zone: ZoneInfo) -> list[object]:
    return [
        event.when.astimezone(zone),
        event.actor or trail.OPERATOR,
        trail.describe_action(event),
        event.target,
        trail.describe_detail(event),
        event.actor_name or "",
    ]
