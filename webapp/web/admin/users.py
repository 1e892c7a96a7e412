"""Inviting people and managing their access."""

from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from webapp.actions import access, units
from webapp.actions.refusals import Refusal, RefusedError
from webapp.store.people import accounts
from webapp.web.access.auth import AdminUser
from webapp.web.address import public_address
from webapp.web.forms import INVALID_EMAIL, Form, RowId, read_form
from webapp.web.refusals import field_errors
from webapp.web.rendering import render

router = APIRouter(prefix="/admin/usuarios")

PAGE_SIZE = 100
Action = Literal["redefinir", "revogar", "desativar", "reativar", "promover", "rebaixar"]


@router.get("")
async def show_all(request: Request, busca: str = "") -> Response:
    return await _list_page(request, search=busca)


@router.post("")
async def invite(request: Request, user: AdminUser) -> Response:
    db, form = request.app.state.db, await read_form(request)
    email, admin = accounts.parse_email(form["email"]), form["role"] == "admin"
    if not email:
        return await _list_page(request, 422, form=form, errors={"email": INVALID_EMAIL})
    try:
        secret = await access.invite(db, email, user.id, admin=admin, unit=form.line("unit"))
    except RefusedError as error:
        if error.refusal is not Refusal.EMAIL_TAKEN:
            return await _list_page(request, 422, form=form, errors=field_errors(error))
        errors = {"email": "Este e-mail já tem conta. Abra-a na lista para gerar um novo link."}
        return await _list_page(request, 422, email, form=form, errors=errors)
    return await _list_page(request, link=_link(request, secret), invited=email)


@router.get("/{user_id}")
async def show_one(request: Request, user_id: RowId, feito: str = "") -> Response:
    return await _account_page(request, user_id, done=feito)


@router.post("/{user_id}/unidade")
async def assign_unit(request: Request, user: AdminUser, user_id: RowId) -> Response:
    unit = (await read_form(request)).line("unit")
    try:
        await access.assign_unit(request.app.state.db, user_id, unit, user.id)
    except RefusedError as error:
        return await _account_page(request, user_id, 422, errors=field_errors(error))
    return _done(user_id, "unidade")


@router.post("/{user_id}/{action}")
async def act(request: Request, user: AdminUser, user_id: RowId, action: Action) -> Response:
    db = request.app.state.db
    match action:
        case "redefinir":
            secret = await access.reset_access(db, user_id, user.id)
            return await _account_page(request, user_id, link=_link(request, secret))
        case "revogar":
            await access.revoke_access(db, user_id, user.id)
        case "desativar" | "reativar":
            await access.set_disabled(db, user_id, user.id, disabled=action == "desativar")
        case "promover" | "rebaixar":
            await access.set_role(db, user_id, user.id, admin=action == "promover")
    return _done(user_id, action)


def _done(user_id: int, what: str) -> Response:
    return RedirectResponse(f"/admin/usuarios/{user_id}?feito={what}", 303)


async def _account_page(
    request: Request, user_id: int, status: int = 200, **context: Any
) -> Response:
    db, zone = request.app.state.db, request.app.state.settings.timezone
    account = await access.open_account(db, user_id)
    page = {"account": account, "units": await units.offered_units(db, account.unit), "zone": zone}
    return render(request, "admin/usuario.html", status, **page | context)


def _link(request: Request, secret: str) -> dict[str, Any]:
    address = public_address(request.app.state.settings)
    url = accounts.link_to(address.origin if address else str(request.base_url), secret)
    return {"url": url, "days": accounts.LINK_LIFETIME.days}


async def _list_page(
    request: Request, status: int = 200, search: str = "", **context: Any
) -> Response:
    db, zone = request.app.state.db, request.app.state.settings.timezone
    found = await access.find_accounts(db, search)
    page = {"accounts": found[:PAGE_SIZE], "total": len(found), "search": search, "form": Form()}
    page |= {"units": await units.offered_units(db), "zone": zone}
    return render(request, "admin/usuarios.html", status, **page | context)
