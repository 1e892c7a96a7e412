"""Templates, with everything escaped."""

import secrets
import zlib
from functools import cache
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader

from webapp.assets import STATIC, TEMPLATES

REPEATED = "repetido=1"
"""The query of a page that stands in for the answer to a form that had already acted."""

templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)


@cache
def static_url(name: str) -> str:
    """The address changes with the content, so browsers can keep the file for good."""
    return f"/static/{name}?v={zlib.crc32((STATIC / name).read_bytes()):x}"


templates.globals["static"] = static_url
templates.globals["form_key"] = lambda: secrets.token_urlsafe(16)


def render(request: Request, template: str, status: int = 200, **context: Any) -> HTMLResponse:
    page = {
        "user": getattr(request.state, "user", None),
        "expires_in": getattr(request.state, "expires_in", None),
        "path": request.scope["path"],
        "repeated": request.scope.get("query_string") == REPEATED.encode(),
    }
    return HTMLResponse(templates.get_template(template).render(page | context), status)


def is_htmx(request: Request) -> bool:
    return "hx-request" in request.headers


def go_to(request: Request, path: str) -> Response:
    """A full page load, whether or not htmx made the request."""
    if is_htmx(request):
        return Response(headers={"HX-Redirect": path})
    return RedirectResponse(path, 303)
