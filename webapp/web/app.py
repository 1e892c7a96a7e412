"""The web application: its parts, wired together."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from webapp.actions.refusals import RefusedError
from webapp.actions.services import Services
from webapp.actions.turns import UnsavedAnswerError
from webapp.assets import STATIC
from webapp.logs import configure_logging
from webapp.routing import load_router
from webapp.settings import Settings
from webapp.store import disk
from webapp.store.database import open_database
from webapp.store.migrations import schema_problem
from webapp.triage.errors import CaseError
from webapp.web import admin, health, library
from webapp.web.access import account, links, signin
from webapp.web.access.auth import Detour, follow_detour
from webapp.web.case import api, history, review, workspace
from webapp.web.errors import Problem, problem_response, status_of
from webapp.web.guard import Guard
from webapp.web.once import ActOnce
from webapp.web.refusals import explain_refusal


class _VersionedFiles(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


def create_app(settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with aclosing(load_router(settings)) as router, open_database(settings) as db:
            services = Services(db, router, settings)
            app.state.db, app.state.router, app.state.services = db, router, services
            app.state.schema_problem = await schema_problem(db)
            if not app.state.schema_problem:
                # Beside the first requests, which are for a page with nothing to assess.
                warming = asyncio.to_thread(services.warm_up, await services.catalogs.current())
                app.state.warming = asyncio.create_task(warming)
                # The vocabulary and the rules never go, and each full collection would walk them.
                app.state.warming.add_done_callback(lambda _: gc.freeze())
            async with services.turns.running():
                yield

    app = FastAPI(
        title="Encaminha",
        lifespan=lifespan,
        openapi_url=None,
        # It would hand rejected input, which is case text, to any exporter on the machine.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.settings = settings
    for module in (api, workspace, review, history, library, health):
        app.include_router(module.router)
    add_accounts(app)
    app.mount("/static", _VersionedFiles(directory=STATIC))
    for kind in (Problem, CaseError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    for outage in (*disk.UNAVAILABLE, UnsavedAnswerError):
        app.add_exception_handler(outage, health.explain_outage)
    app.add_middleware(health.SchemaGate)
    app.add_middleware(Guard, settings=settings)
    return app


def add_accounts(app: FastAPI) -> None:
    """Signing in, the account and admin pages, and what every form relies on."""
    for module in (signin, links, account, admin):
        app.include_router(module.router)
    app.add_exception_handler(Detour, follow_detour)
    app.add_exception_handler(RefusedError, explain_refusal)
    app.add_middleware(ActOnce)


def from_environment() -> FastAPI:
    """What each worker process of `encaminha serve` runs."""
    configure_logging()
    # Requests make many objects and few cycles, so look for those less often.
    gc.set_threshold(20_000)
    return create_app(Settings.load())


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case Problem():
            status, message = error.status, error.message
        case CaseError():
            status, message = status_of(error), str(error)
        case RequestValidationError() if error.errors()[0]["loc"][0] != "path":
            status, message = 422, _invalid(error.errors()[0])
        case RequestValidationError() | HTTPException(status_code=404):
            status, message = 404, "Este endereço não existe. Confira o link ou volte ao início."
        case HTTPException():
            status, message = error.status_code, "Este pedido não é aceito. Recarregue a página."
        case _:
            raise error
    response = problem_response(request, status, message)
    if status == 429:
        response.headers["Retry-After"] = "60"
    return response


def _invalid(error: dict[str, Any]) -> str:
    """Names the key, never the value: it can be case text."""
    key = ".".join(str(part)[:40] for part in error["loc"][1:] if isinstance(part, str))
    if not key:
        return "O corpo do pedido deve ser um objeto JSON, com Content-Type: application/json."
    reason = {"missing": "é obrigatório", "extra_forbidden": "não existe"}.get(error["type"])
    return f"O campo {key!a} {reason or 'tem um valor inválido'} ({error['msg']})."
