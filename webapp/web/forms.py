"""Reading the small forms of the account and admin pages."""

import re
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Path, Request

from webapp.actions.accounts import Profile

RowId = Annotated[int, Path(ge=1, lt=2**63)]

INVALID_EMAIL = "Informe um e-mail como nome@exemplo.org."
PROFILE_LIMITS = {"name": 120, "council": 40, "unit": 120}
# Browsers read "//host" and "/\host" as another site, and drop tabs and line breaks first.
_LOCAL_PATH = re.compile(r"/(?!/)[!-\[\]-~]{0,2000}")


class Form(dict[str, str]):
    def __missing__(self, name: str) -> str:
        return ""

    def line(self, name: str) -> str:
        return " ".join(self[name].split())

    def profile(self, current_unit: str) -> Profile:
        """A form that had no unit to offer leaves the unit alone."""
        unit = self.line("unit") if "unit" in self else current_unit
        return Profile(self.line("name"), self.line("council"), unit)

    def profile_errors(self) -> dict[str, str]:
        errors = {} if self.line("name") else {"name": "Informe seu nome."}
        return errors | {
            name: f"Use no máximo {limit} caracteres."
            for name, limit in PROFILE_LIMITS.items()
            if len(self.line(name)) > limit
        }


async def read_form(request: Request) -> Form:
    fields = await request.form(max_files=0)
    return Form({_storable(name): _storable(str(value)) for name, value in fields.items()})


def _storable(text: str) -> str:
    """PostgreSQL text cannot hold NUL."""
    return text.replace("\0", "")


def return_page(request: Request, form: Form) -> str:
    """The page that a form was on: `volta`, else the referring page if the form posts under it."""
    if form["volta"]:
        return local_path(form["volta"])
    try:
        referrer = local_path(urlsplit(request.headers.get("referer", "")).path)
    except ValueError:
        return "/"
    return referrer if f"{request.scope['path']}/".startswith(f"{referrer}/") else "/"


def local_path(address: str) -> str:
    """Where to return to: the address if it is on this site, else the home page."""
    return address if _LOCAL_PATH.fullmatch(address) else "/"
