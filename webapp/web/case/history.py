"""The user's own cases. Searches are posted, so that their words stay out of addresses."""

from contextlib import suppress
from uuid import UUID

from fastapi import APIRouter, Request, Response

from webapp.store import history
from webapp.web.access.auth import PageUser
from webapp.web.case.cases import services
from webapp.web.forms import Form, read_form
from webapp.web.rendering import is_htmx, render

router = APIRouter()


@router.api_route("/historico", methods=["GET", "POST"])
async def search(request: Request, user: PageUser) -> Response:
    form = await read_form(request) if request.method == "POST" else Form()
    after = None
    with suppress(ValueError):
        after = UUID(form["depois"])
    filters = history.Filters(
        form.line("busca")[:200], form["status"], form["especialidade"], form["risco"], after
    )
    found = await history.find(request.app.state.db, user.id, filters)
    catalog = await services(request).catalogs.current()
    return render(
        request,
        "_historico.html" if is_htmx(request) else "historico.html",
        cases=found[: history.PAGE],
        has_more=len(found) > history.PAGE,
        filters=filters,
        specialties=sorted({note[0].header.specialty or "" for note in catalog.notes.values()}),
        timezone=services(request).timezone,
    )
