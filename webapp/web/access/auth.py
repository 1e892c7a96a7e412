"""Who is asking: `PageUser`, `AdminUser` and `ApiUser`, as FastAPI dependencies.

A page acts only for the account that opened it. What is typed on a page whose session has ended is
held on the server for that account, and never goes back into a page that anyone else could use.

The app must call `app.add_exception_handler(Detour, follow_detour)`.
"""

from hmac import compare_digest
from typing import Annotated, Any
from urllib.parse import quote, unquote, urlencode, urlsplit

from fastapi import Depends, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from webapp.store.people import drafts, sessions
from webapp.store.people.accounts import User
from webapp.store.people.sessions import Session
from webapp.web.errors import Problem
from webapp.web.forms import Form, read_form, return_page
from webapp.web.guard import SAFE_METHODS
from webapp.web.rendering import is_htmx, render

# A form is worth holding if it has one of these. The rest of it comes along, but for its tokens.
_WORTH_HOLDING = ("text", "justification")
_TOKENS = ("csrf", "envio", "chave")


class Detour(Exception):  # noqa: N818
    """Answer with this response instead of running the route."""

    def __init__(self, response: Response) -> None:
        self.response = response


async def follow_detour(_request: Request, detour: Any) -> Response:
    response: Response = detour.response
    return response


async def page_user(request: Request) -> User:
    session = await current_session(request)
    # The page's script names its account in every request, so that reads are covered too.
    if session and request.headers.get("x-account") not in (None, str(session.user.id)):
        raise Detour(Response(status_code=401))
    if request.method not in SAFE_METHODS:
        await _require_own_form(request, session)
    if session is None:
        raise Detour(_ask_to_sign_in(request))
    adopt(request, session)
    return session.user


def adopt(request: Request, session: Session) -> None:
    request.state.session = session
    request.state.user = session.user
    request.state.expires_in = session.expires_in


async def admin_user(request: Request) -> User:
    user = await page_user(request)
    if not user.admin:
        raise Problem(403, "Esta página é só para administradores. Peça acesso a um deles.")
    return user


async def api_user(request: Request) -> User:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer" and (
        user := await sessions.token_owner(request.app.state.db, token.strip())
    ):
        request.state.user = user
        return user
    message = "Envie um token válido em Authorization: Bearer. Crie o seu na página Conta."
    raise Detour(JSONResponse({"detail": message}, 401, {"WWW-Authenticate": "Bearer"}))


PageUser = Annotated[User, Depends(page_user)]
AdminUser = Annotated[User, Depends(admin_user)]
ApiUser = Annotated[User, Depends(api_user)]


async def current_session(request: Request, *, is_use: bool = True) -> Session | None:
    secret = session_cookie(request)
    return await sessions.resume(request.app.state.db, secret, is_use=is_use) if secret else None


def session_cookie(request: Request) -> str:
    return request.cookies.get(_cookie(request)["key"], "")


def set_cookie(request: Request, response: Response, secret: str) -> None:
    """With no expiry date, so that closing the browser of a shared computer signs out."""
    response.set_cookie(value=secret, **_cookie(request))


def clear_cookie(request: Request, response: Response) -> None:
    response.delete_cookie(**_cookie(request))


def _cookie(request: Request) -> dict[str, Any]:
    secure = request.state.secure
    # The prefix keeps a neighbouring subdomain from planting a cookie of its own.
    key = "__Host-encaminha" if secure else "encaminha"
    return {"key": key, "secure": secure, "httponly": True, "samesite": "lax"}


async def _require_own_form(request: Request, session: Session | None) -> None:
    """A page from an earlier session of the same account is still that account's."""
    form = await read_form(request)
    if session and compare_digest(form["csrf"].encode(), session.user.csrf.encode()):
        return
    owner = await sessions.page_owner(request.app.state.db, form["csrf"])
    if session and owner == session.user.id:
        return
    if is_htmx(request):
        # The page's script then hands in all that was typed on it, not only this form.
        raise Detour(Response(status_code=401))
    if session and not owner:
        raise Detour(stale_page(request, return_page(request, form)))
    # A page in answer to the POST would leave its text in the browser's history.
    raise Detour(RedirectResponse(await hold_draft(request, form, owner), 303))


async def hold_draft(request: Request, form: Form, owner: int | None) -> str:
    """Keeps what was typed for the account of its page. Returns where to sign in again."""
    page, is_held = return_page(request, form), False
    if owner and any(form[name].strip() for name in _WORTH_HOLDING):
        path = unquote(urlsplit(page).path).replace("\0", "")
        fields = {name: value for name, value in form.items() if name not in _TOKENS}
        is_held = await drafts.keep(request.app.state.db, owner, path, fields)
    return sign_in_address(page, conta=owner or "", aviso="guardado" if is_held else "encerrado")


async def take_form(request: Request) -> Form:
    """What was typed here while signed out, once. On another page it could be another patient's."""
    session: Session = request.state.session
    page = request.scope["path"]
    if page not in session.draft_pages:
        return Form()
    return Form(await drafts.take(request.app.state.db, session.user.id, page))


async def take_draft(request: Request) -> str:
    """`take_form`, for a page with one box."""
    return (await take_form(request))["text"]


def stale_page(request: Request, page: str) -> Response:
    return render(request, "conta/desatualizada.html", 403, volta=page)


def _ask_to_sign_in(request: Request) -> Response:
    if is_htmx(request):
        return Response(status_code=401)
    here = quote(request.scope["path"])
    if query := request.scope["query_string"].decode("latin-1"):
        here += f"?{query}"
    return RedirectResponse(sign_in_address(here), 303)


def sign_in_address(page: str, **query: object) -> str:
    return "/entrar?" + urlencode({"next": page} | query, safe="/")
