"""Accepting a one-time link: an invitation, or a reset."""

from fastapi import APIRouter, Request, Response

from webapp.actions import units
from webapp.actions.accounts import accept_link
from webapp.actions.refusals import Refusal, RefusedError
from webapp.store.people import accounts
from webapp.store.people.accounts import Account
from webapp.web.access import passwords
from webapp.web.access.signin import enter
from webapp.web.errors import Problem
from webapp.web.forms import INVALID_EMAIL, Form, read_form
from webapp.web.refusals import profile_errors
from webapp.web.rendering import render

router = APIRouter(include_in_schema=False)


@router.get("/convite/{secret}")
async def show(request: Request, secret: str) -> Response:
    account = await accounts.by_link(request.app.state.db, secret)
    if account is None:
        return _spent(request)
    form = Form(name=account.name, council=account.council, unit=account.unit)
    return await _page(request, account, form, {})


@router.post("/convite/{secret}")
async def accept(request: Request, secret: str) -> Response:
    db, form = request.app.state.db, await read_form(request)
    account = await accounts.by_link(db, secret)
    if account is None:
        return _spent(request)
    email = account.email or accounts.parse_email(form["email"])
    errors = ({} if email else {"email": INVALID_EMAIL}) | form.profile_errors()
    if errors or not email:
        return await _page(request, account, form, errors, 422)
    try:
        credential = await passwords.enrol(request, email, form["password"])
        account = await accept_link(db, secret, credential, email, form.profile(account.unit))
    except Problem as problem:
        return await _page(request, account, form, {"password": problem.message}, problem.status)
    except RefusedError as error:
        if error.refusal is Refusal.LINK_SPENT:
            return _spent(request)
        return await _page(request, account, form, profile_errors(error), 422)
    return await enter(request, account, "/")


async def _page(
    request: Request, account: Account, form: Form, errors: dict[str, str], status: int = 200
) -> Response:
    return render(
        request,
        "conta/convite.html",
        status,
        account=account,
        form=form,
        errors=errors,
        units=await units.offered_units(request.app.state.db, account.unit),
        own_password=passwords.kept_here(request),
        min_length=passwords.MIN_LENGTH,
    )


def _spent(request: Request) -> Response:
    return render(request, "conta/convite_vencido.html", 410)
