"""Every failure as a sentence in Portuguese: a page, a fragment or JSON, as the caller needs."""

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from webapp.triage import errors
from webapp.web.rendering import is_htmx, render

_STATUSES = {
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.TooLongError: 413,
    errors.TooFastError: 429,
    errors.NoNotesError: 503,
}


class Problem(Exception):  # noqa: N818
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.message = message


def status_of(error: errors.CaseError) -> int:
    return _STATUSES.get(type(error), 422)


def problem_response(request: Request, status: int, message: str, **context: object) -> Response:
    if request.scope["path"].startswith("/api/"):
        return JSONResponse({"detail": message}, status)
    if is_htmx(request):
        response = render(request, "_erro.html", status, message=message)
        response.headers.update({"HX-Retarget": "#erro", "HX-Reswap": "innerHTML"})
        return response
    return render(request, "erro.html", status, message=message, **context)
