"""Whether the installation can serve, and the command that fixes it when it cannot."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from webapp.actions.turns import UnsavedAnswerError
from webapp.llm import Router
from webapp.store import disk
from webapp.store.database import Database
from webapp.store.migrations import schema_problem
from webapp.store.notes import index
from webapp.web.errors import problem_response
from webapp.web.forms import read_form
from webapp.web.rendering import is_htmx

TYPED_FIELDS = ("text", "justification", "comentario")

router = APIRouter()


async def find_problems(db: Database, routes: Router) -> list[str]:
    if stale := await schema_problem(db):
        return [stale]
    try:
        await db.check_room()
    except disk.NO_ROOM as error:
        return [disk.problem(error)]
    embedder = routes.embedder("embed.query")
    return index.problems(await index.state(db), embedder.identity if embedder else None)


@router.get("/healthz")
async def healthz(request: Request) -> Response:
    state = request.app.state
    try:
        problems = await find_problems(state.db, state.router)
    except disk.UNAVAILABLE as error:
        problems = [disk.problem(error)]
    if not problems and (unsaved := state.services.turns.unsaved_because):
        problems = [disk.problem(unsaved)]
    body = {"status": "unhealthy" if problems else "ok", "problems": problems}
    return JSONResponse(body, 503 if problems else 200)


async def explain_outage(request: Request, error: Exception) -> Response:
    """A 503 that says what became of the user's text."""
    cause = error.__cause__ if isinstance(error, UnsavedAnswerError) else error
    if isinstance(cause, disk.NO_ROOM):
        message = "O disco do servidor está cheio ou não aceita gravação. Avise o operador."
    else:
        message = "O banco de dados não respondeu. Tente de novo em instantes."
    if isinstance(error, UnsavedAnswerError):
        message += f" A mensagem ficou no caso {error.case_id} e será respondida: não a reenvie."
    response = problem_response(request, 503, message, typed=await _typed(request))
    if isinstance(error, UnsavedAnswerError):
        response.headers["Location"] = f"/api/cases/{error.case_id}"
    return response


async def _typed(request: Request) -> list[str]:
    """The text of a form posted without JavaScript, which this page would otherwise replace."""
    if request.method != "POST" or is_htmx(request) or request.url.path.startswith("/api/"):
        return []
    if not hasattr(request.state, "user"):
        return []  # the form was not shown to be this person's, and may hold another's text
    form = await read_form(request)
    return [form[name] for name in TYPED_FIELDS if form[name].strip()]


class SchemaGate:
    """A server that started on a stale schema serves nothing from it until it is migrated."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        state, app = scope["app"].state, self.app
        is_gated = scope["type"] == "http" and not scope["path"].startswith(
            ("/healthz", "/static/")
        )
        if is_gated and state.schema_problem:
            state.schema_problem = await schema_problem(state.db)
            if state.schema_problem:
                message = (
                    "O banco de dados precisa de manutenção. Avise o operador: "
                    f"{state.schema_problem}"
                )
                app = problem_response(Request(scope), 503, message)
        await app(scope, receive, send)
