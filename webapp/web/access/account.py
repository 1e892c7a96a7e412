"""A user's own page: how referrals name them, their password, sessions and API tokens."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from webapp.actions import accounts, units
from webapp.actions.refusals import RefusedError
from webapp.store.people import sessions
from webapp.store.people.accounts import User
from webapp.web.access import passwords
from webapp.web.access.auth import PageUser
from webapp.web.errors import Problem
from webapp.web.forms import Form, RowId, read_form
from webapp.web.refusals import profile_errors
from webapp.web.rendering import render

router = APIRouter(include_in_schema=False)

MAX_TOKEN_NAME = 60
DONE = {
    "dados": "Dados salvos. Valem para os próximos encaminhamentos.",
    "senha": "Senha alterada. Os outros aparelhos foram desconectados.",
    "tudo": "Senha alterada. Os outros aparelhos foram desconectados, e os tokens, revogados.",
    "sessao": "Aparelho desconectado.",
    "token": "Token revogado.",
}


@router.get("/conta")
async def show(request: Request, user: PageUser, feito: str = "") -> Response:
    return await _page(request, user, done=DONE.get(feito), new_password=feito == "senha")


@router.post("/conta")
async def save_profile(request: Request, user: PageUser) -> Response:
    form = await read_form(request)
    if errors := form.profile_errors():
        return await _page(request, user, 422, form=form, errors=errors)
    try:
        await accounts.update_profile(request.app.state.db, user, form.profile(user.unit))
    except RefusedError as error:
        return await _page(request, user, 422, form=form, errors=profile_errors(error))
    return _done("dados")


@router.post("/conta/senha")
async def change_password(request: Request, user: PageUser) -> Response:
    if not passwords.kept_here(request):
        raise Problem(409, "Sua senha é a do login institucional e não se altera por aqui.")
    form = await read_form(request)
    if reason := passwords.weakness(form["password"], user.email):
        return await _page(request, user, 422, errors={"password": reason})
    if not await passwords.authenticate(request, user.email, form["current"]):
        return await _page(request, user, 422, errors={"current": "A senha atual não confere."})
    password_hash, revoke = await passwords.hashed(form["password"]), "revogar" in form
    await accounts.change_password(
        request.app.state.db, user, password_hash, request.state.session.id, revoke_tokens=revoke
    )
    return _done("tudo" if revoke else "senha")


@router.post("/conta/sessoes/{session_id}/encerrar")
async def end_session(request: Request, user: PageUser, session_id: RowId) -> Response:
    await sessions.end(request.app.state.db, user.id, session_id)
    return _done("sessao")


@router.post("/conta/tokens")
async def create_token(request: Request, user: PageUser) -> Response:
    label = (await read_form(request)).line("label")
    if not 0 < len(label) <= MAX_TOKEN_NAME:
        errors = {"label": f"Dê ao token um nome de até {MAX_TOKEN_NAME} caracteres."}
        return await _page(request, user, 422, errors=errors)
    token = await accounts.create_token(request.app.state.db, user, label, user.id)
    return await _page(request, user, new_token=token)


@router.post("/conta/tokens/{token_id}/revogar")
async def revoke_token(request: Request, user: PageUser, token_id: RowId) -> Response:
    await accounts.revoke_token(request.app.state.db, user, token_id)
    return _done("token")


def _done(what: str) -> Response:
    return RedirectResponse(f"/conta?feito={what}", 303)


async def _page(request: Request, user: User, status: int = 200, **context: Any) -> Response:
    db = request.app.state.db
    page = {
        "form": Form(name=user.name, council=user.council, unit=user.unit),
        "units": await units.offered_units(db, user.unit),
        "sessions": await sessions.of_user(db, user.id),
        "this_session": request.state.session.id,
        "tokens": await sessions.tokens_of(db, user.id),
        "own_password": passwords.kept_here(request),
        "zone": request.app.state.settings.timezone,
        "min_length": passwords.MIN_LENGTH,
    }
    return render(request, "conta/conta.html", status, **page | context)
