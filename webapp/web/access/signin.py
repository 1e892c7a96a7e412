"""Signing in and out, and what an open page asks about its session."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from webapp.actions.accounts import start_session
from webapp.store import disk
from webapp.store.people import accounts, drafts, sessions
from webapp.store.people.accounts import Account
from webapp.web.access import auth, passwords
from webapp.web.access.auth import PageUser
from webapp.web.errors import Problem
from webapp.web.forms import INVALID_EMAIL, Form, local_path, read_form
from webapp.web.rendering import render

router = APIRouter(include_in_schema=False)

# In order: Edge and Opera also say Chrome, Chrome also says Safari, Android also says Linux.
BROWSERS = {"Edg": "Edge", "OPR": "Opera"} | {n: n for n in ("Firefox", "Chrome", "Safari")}
SYSTEMS = ("Windows", "Android", "iPhone", "iPad", "Mac", "Linux")


@router.get("/entrar")
async def sign_in_form(request: Request, conta: str = "", aviso: str = "") -> Response:
    """`conta` is the account whose page sent the browser here."""
    form = Form(volta=local_path(request.query_params.get("next", "")), conta=conta, aviso=aviso)
    if not (session := await auth.current_session(request)):
        return _page(request, form)
    if _is_for(form, session.user.id):
        return RedirectResponse(form["volta"], 303)
    # No box to type in: whoever was typing must notice that the account has changed.
    auth.adopt(request, session)
    return _page(request, form, template="conta/outra_conta.html")


@router.post("/entrar")
async def sign_in(request: Request) -> Response:
    form = await read_form(request)
    email = accounts.parse_email(form["email"])
    if not email or not form["password"]:
        errors = {"password": "Informe sua senha."} if email else {"email": INVALID_EMAIL}
        return _page(request, form, 422, errors=errors)
    try:
        account = await passwords.authenticate(request, email, form["password"])
    except Problem as problem:
        return _page(request, form, problem.status, failure=problem.message)
    if account is None:
        failure = "E-mail ou senha incorretos. Confira os dois e tente de novo."
        return _page(request, form, 401, failure=failure)
    return await enter(request, account, form["volta"] if _is_for(form, account.id) else "/")


@router.post("/sair")
async def sign_out(request: Request) -> Response:
    """From any of our pages, however old and whoever's: its user is leaving the computer."""
    db, form = request.app.state.db, await read_form(request)
    # With the database away, the browser must still forget the session.
    with suppress(*disk.UNAVAILABLE):
        if session := await auth.current_session(request):
            # The guard has refused any origin but ours. Without one, the token must vouch.
            is_ours = "origin" in request.headers or form["csrf"] == session.user.csrf
            if not is_ours and not await sessions.page_owner(db, form["csrf"]):
                return auth.stale_page(request, "/")
            request.state.user = session.user
            await sessions.end(db, session.user.id, session.id)
    # To give the browser back to the account whose page was closed, and with it that page.
    back = auth.sign_in_address(form["volta"], conta=form["conta"], aviso=form["aviso"])
    response = RedirectResponse(back if form["conta"] else "/entrar", 303)
    auth.clear_cookie(request, response)
    return response


@router.get("/sessao")
async def status(request: Request) -> Response:
    """Who is signed in, and for how many more seconds. Asking does not put off the end."""
    session = await auth.current_session(request, is_use=False)
    account, seconds = (str(session.user.id), session.expires_in) if session else (None, 0)
    return JSONResponse({"account": account, "expires_in": seconds})


@router.post("/sessao")
async def renew(request: Request, _user: PageUser) -> Response:
    seconds = await sessions.renew(request.app.state.db, request.state.session.id)
    return Response(status_code=204, headers={"X-Expires-In": str(seconds)})


@router.post("/sessao/rascunho")
async def hand_in(request: Request) -> Response:
    """A page that is closing hands in what was typed on it, and learns where to go."""
    form = await read_form(request)
    owner = await sessions.page_owner(request.app.state.db, form["csrf"])
    return JSONResponse(
        {"next": await auth.hold_draft(request, form, owner)}, 200 if owner else 401
    )


async def enter(request: Request, account: Account, page: str) -> Response:
    db = request.app.state.db
    if replaced := await auth.current_session(request):
        await sessions.end(db, replaced.user.id, replaced.id)
    response = RedirectResponse(local_path(page), 303)
    auth.set_cookie(request, response, await start_session(db, account, _browser(request)))
    request.state.user = account
    return response


def _is_for(form: Form, user_id: int) -> bool:
    return form["conta"] in ("", str(user_id))


def _page(
    request: Request,
    form: Form,
    status: int = 200,
    template: str = "conta/entrar.html",
    **context: Any,
) -> Response:
    hours = int(drafts.LIFETIME.total_seconds()) // 3600
    return render(request, template, status, form=form, draft_hours=hours, **context)


def _browser(request: Request) -> str:
    """Enough for its owner to tell one session from another."""
    agent = request.headers.get("user-agent", "")
    browser = next((name for mark, name in BROWSERS.items() if mark in agent), "Navegador")
    return next((f"{browser} em {system}" for system in SYSTEMS if system in agent), browser)
