"""Keeping the list of health units."""

from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from webapp.actions import units
from webapp.actions.refusals import Refusal, RefusedError
from webapp.language.text import fold
from webapp.web.access.auth import AdminUser
from webapp.web.forms import Form, RowId, read_form
from webapp.web.refusals import field_errors
from webapp.web.rendering import render

router = APIRouter(prefix="/admin/unidades")

DONE = {
    "criar": "Unidade cadastrada.",
    "salvar": "Unidade salva.",
    "desativar": "Unidade desativada.",
    "reativar": "Unidade reativada.",
    "juntar": "As duas unidades agora são esta.",
}


@router.get("")
async def show_all(request: Request, busca: str = "", feito: str = "") -> Response:
    return await _list_page(request, search=busca, done=DONE.get(feito))


@router.post("")
async def add(request: Request, user: AdminUser) -> Response:
    form = await read_form(request)
    try:
        await units.add_unit(request.app.state.db, form["unit_name"], form["cnes"], user.id)
    except RefusedError as error:
        return await _list_page(request, 422, form=form, errors=field_errors(error))
    return RedirectResponse("/admin/unidades?feito=criar", 303)


@router.get("/{unit_id}")
async def show_one(request: Request, unit_id: RowId, feito: str = "") -> Response:
    return await _unit_page(request, unit_id, done=DONE.get(feito))


@router.post("/{unit_id}")
async def save(request: Request, user: AdminUser, unit_id: RowId) -> Response:
    db, form = request.app.state.db, await read_form(request)
    try:
        await units.edit_unit(db, unit_id, form["unit_name"], form["cnes"], user.id)
    except RefusedError as error:
        return await _unit_page(request, unit_id, 422, form=form, errors=field_errors(error))
    return _done(unit_id, "salvar")


@router.post("/{unit_id}/juntar")
async def merge(request: Request, user: AdminUser, unit_id: RowId) -> Response:
    db, form = request.app.state.db, await read_form(request)
    try:
        into = await units.find_unit(db, form.line("unit"))
        await units.merge_units(db, unit_id, into.id, user.id)
    except RefusedError as error:
        return await _unit_page(request, unit_id, 422, errors=field_errors(error))
    return _done(into.id, "juntar")


@router.post("/{unit_id}/{action}")
async def act(
    request: Request, user: AdminUser, unit_id: RowId, action: Literal["desativar", "reativar"]
) -> Response:
    disabled = action == "desativar"
    await units.set_unit_disabled(request.app.state.db, unit_id, user.id, disabled=disabled)
    return _done(unit_id, action)


def _done(unit_id: int, what: str) -> Response:
    return RedirectResponse(f"/admin/unidades/{unit_id}?feito={what}", 303)


async def _list_page(
    request: Request, status: int = 200, search: str = "", **context: Any
) -> Response:
    wanted = fold(search).strip()
    listed = await units.list_units(request.app.state.db)
    found = [unit for unit in listed if wanted in fold(f"{unit.name} {unit.cnes or ''}")]
    page = {"units": found, "search": search, "form": Form()}
    return render(request, "admin/unidades.html", status, **page | context)


async def _unit_page(request: Request, unit_id: int, status: int = 200, **context: Any) -> Response:
    listed = {unit.id: unit for unit in await units.list_units(request.app.state.db)}
    if not (unit := listed.pop(unit_id, None)):
        raise RefusedError(Refusal.NO_UNIT)
    form = Form(unit_name=unit.name, cnes=unit.cnes or "")
    page = {"unit": unit, "others": list(listed.values()), "form": form}
    return render(request, "admin/unidade.html", status, **page | context)
