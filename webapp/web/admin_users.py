"""Inviting people and managing their access."""

from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from webapp.language.text import fold
from webapp.store import accounts
from webapp.store.accounts import Account, EmailTakenError
from webapp.store.database import Database
from webapp.web.address import public_address
from webapp.web.auth import AdminUser
from webapp.web.errors import Problem
from webapp.web.forms import INVALID_EMAIL, RowId, read_form
from webapp.web.rendering import render

router = APIRouter()

PAGE_SIZE = 100
Action = Literal["redefinir", "revogar", "desativar", "reativar", "promover", "rebaixar"]


@router.get("/admin/usuarios")
async def show_all(request: Request, busca: str = "") -> Response:
    return await _list_page(request, search=busca)


@router.post("/admin/usuarios")
async def invite(request: Request, user: AdminUser) -> Response:
    db, form = request.app.state.db, await read_form(request)
    email = accounts.parse_email(form["email"])
    if not email:
        return await _list_page(request, 422, form=form, errors={"email": INVALID_EMAIL})
    try:
        secret = await accounts.invite(db, email, admin=form["role"] == "admin", actor_id=user.id)
    except EmailTakenError:
        errors = {"email": "Este e-mail já tem conta. Abra-a na lista para gerar um novo link."}
        return await _list_page(request, 422, email, form=form, errors=errors)
    return await _list_page(request, **_link(request, email, secret))


@router.get("/admin/usuarios/{user_id}")
async def show_one(request: Request, user_id: RowId, feito: str = "") -> Response:
    return await _account_page(request, user_id, done=feito)


@router.post("/admin/usuarios/{user_id}/{action}")
async def act(request: Request, user: AdminUser, user_id: RowId, action: Action) -> Response:
    db = request.app.state.db
    account = await _account(db, user_id)
    if account.id == user.id:
        # This also means that the last admin cannot be removed from here.
        raise Problem(409, "Peça a outro administrador para alterar o seu próprio acesso.")
    match action:
        case "redefinir":
            if account.disabled:
                raise Problem(409, "Reative a conta antes de gerar um link.")
            link = _link(request, account.email, await accounts.reset(db, account, user.id))
            return await _account_page(request, user_id, **link)
        case "revogar":
            await accounts.revoke(db, account, user.id)
        case "desativar" | "reativar":
            await accounts.set_disabled(db, account, user.id, disabled=action == "desativar")
        case "promover" | "rebaixar":
            await accounts.set_admin(db, account, user.id, admin=action == "promover")
    return RedirectResponse(f"/admin/usuarios/{user_id}?feito={action}", 303)


async def _account(db: Database, user_id: int) -> Account:
    if account := await accounts.by_id(db, user_id):
        return account
    raise Problem(404, "Esta conta não existe. Procure-a na lista de usuários.")


async def _account_page(request: Request, user_id: int, **context: Any) -> Response:
    account = await _account(request.app.state.db, user_id)
    zone = request.app.state.settings.timezone
    return render(request, "admin/usuario.html", account=account, zone=zone, **context)


def _link(request: Request, email: str, secret: str) -> dict[str, Any]:
    address = public_address(request.app.state.settings)
    url = accounts.link_to(address.origin if address else str(request.base_url), secret)
    return {"link": {"url": url, "email": email, "days": accounts.LINK_LIFETIME.days}}


async def _list_page(
    request: Request, status: int = 200, search: str = "", **context: Any
) -> Response:
    found = await accounts.everyone(request.app.state.db)
    if wanted := fold(search).strip():
        found = [a for a in found if wanted in fold(f"{a.email} {a.name} {a.council} {a.unit}")]
    listing = {"accounts": found[:PAGE_SIZE], "total": len(found), "search": search}
    zone = request.app.state.settings.timezone
    return render(request, "admin/usuarios.html", status, zone=zone, **listing | context)
