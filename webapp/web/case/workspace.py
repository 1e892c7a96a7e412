"""The chat and the case panel beside it."""

import secrets
from collections.abc import AsyncIterator
from typing import Annotated, Any
from uuid import UUID

from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import StreamingResponse

from webapp.actions import cases, messages
from webapp.actions.records import Record
from webapp.language.text import tidy
from webapp.store import history, turns
from webapp.triage.case import Purpose, Status
from webapp.triage.errors import CaseError, NotFoundError
from webapp.web.access.auth import PageUser, take_draft
from webapp.web.case.cases import about, edit_of, services
from webapp.web.case.examples import examples_for
from webapp.web.errors import Problem, status_of
from webapp.web.forms import Form, read_form
from webapp.web.rendering import go_to, is_htmx, render

MAX_COMMENT = 2_000
_TICKS = {"sim": True, "nao": False}

TurnNumber = Annotated[int, Path(ge=1, le=100_000)]

router = APIRouter()


@router.get("/")
async def new_case(request: Request, _: PageUser) -> Response:
    return await _empty_page(request, Purpose.REFERRAL, await take_draft(request))


@router.get("/conferir")
async def new_check(request: Request, _: PageUser) -> Response:
    return await _empty_page(request, Purpose.CHECK, await take_draft(request))


@router.get("/ajuda")
async def help_page(request: Request, _: PageUser) -> Response:
    return render(request, "ajuda.html", has_model=services(request).consultant.has_model)


@router.post("/casos")
async def start(request: Request, user: PageUser) -> Response:
    form = await read_form(request)
    if form["secao"]:
        return go_to(
            request,
            f"/casos/{(await cases.start_from_section(services(request), user, form['secao'])).id}",
        )
    purpose = Purpose.CHECK if form["tipo"] == Purpose.CHECK else Purpose.REFERRAL
    try:
        record, _ = await messages.send_message(
            services(request), user, None, form["text"], key=form["chave"], purpose=purpose
        )
    except CaseError as error:
        if is_htmx(request):
            raise
        return await _empty_page(request, purpose, form["text"], status_of(error), str(error))
    return go_to(request, f"/casos/{record.id}")


@router.get("/casos/{case_id}")
async def show(request: Request, user: PageUser, case_id: UUID) -> Response:
    record = await cases.open_case(services(request), user, case_id)
    if is_htmx(request):
        return await _update(request, record, with_conversation=True)
    return await _page(request, record, await take_draft(request))


@router.post("/casos/{case_id}/mensagens")
async def send(request: Request, user: PageUser, case_id: UUID) -> Response:
    form = await read_form(request)
    try:
        record, _ = await messages.send_message(
            services(request), user, case_id, form["text"], key=form["chave"]
        )
    except CaseError as error:
        if is_htmx(request):
            raise
        return await _page(
            request,
            await cases.open_case(services(request), user, case_id),
            form["text"],
            status_of(error),
            str(error),
        )
    return await _update(request, record, with_conversation=True, next_key=secrets.token_hex(8))


@router.get("/casos/{case_id}/espera")
async def wait(request: Request, user: PageUser, case_id: UUID) -> Response:
    """Server-sent events: each stage of the oldest unanswered turn, then `pronto`."""
    waiting = (await cases.open_case(services(request), user, case_id)).waiting

    async def events() -> AsyncIterator[str]:
        yield "retry: 1000\n\n"
        for number in waiting[:1]:
            async for stage in services(request).turns.stages(case_id, number):
                yield f"data: {stage}\n\n"
        yield "event: pronto\ndata:\n\n"

    return StreamingResponse(
        events(), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"}
    )


@router.post("/casos/{case_id}/parar")
async def stop(request: Request, user: PageUser, case_id: UUID) -> Response:
    record = await services(request).turns.stop(
        await cases.open_case(services(request), user, case_id)
    )
    return await _update(request, record, with_conversation=True)


@router.post("/casos/{case_id}/alterar")
async def change(request: Request, user: PageUser, case_id: UUID) -> Response:
    form = await read_form(request)
    edit = edit_of(_changes(form))
    record = await cases.edit_case(
        services(request), user, case_id, edit, seen_section=form.get("vista")
    )
    return await _update(request, record, with_conversation=edit.model_fields_set != {"risk"})


@router.post("/casos/{case_id}/condicoes")
async def find_section(request: Request, user: PageUser, case_id: UUID) -> Response:
    record = await cases.open_case(services(request), user, case_id)
    words = (await read_form(request)).line("busca")[:200]
    hits = record.catalog.search.browse(words, 20)
    found = [hit.version for hit in hits if hit.version.criteria][:6]
    if is_htmx(request):
        return render(request, "caso/_encontradas.html", found=found, words=words, **about(record))
    return await _page(request, record, "", found=found, words=words)


@router.post("/casos/{case_id}/mensagens/{number}/avaliacao")
async def rate(request: Request, user: PageUser, case_id: UUID, number: TurnNumber) -> Response:
    form = await read_form(request)
    helpful, comment = (form["voto"] or form["util"]) == "sim", tidy(form["comentario"])
    if len(comment) > MAX_COMMENT:
        raise Problem(422, f"O comentário passa de {MAX_COMMENT} caracteres. Encurte-o.")
    if not await turns.rate(
        request.app.state.db, user.id, case_id, number, helpful=helpful, comment=comment
    ):
        raise NotFoundError
    return await _update(
        request, await cases.open_case(services(request), user, case_id), with_conversation=True
    )


@router.get("/casos/{case_id}/mensagens/{number}/enviado")
async def sent(request: Request, user: PageUser, case_id: UUID, number: TurnNumber) -> Response:
    record = await cases.open_case(services(request), user, case_id)
    text = await turns.sent_text(request.app.state.db, user.id, case_id, number)
    return render(
        request, "caso/enviado.html", sent=text, in_dialog=is_htmx(request), **about(record)
    )


@router.post("/casos/{case_id}/encerrar")
async def close(request: Request, user: PageUser, case_id: UUID) -> Response:
    await cases.close_case(services(request), user, case_id)
    return go_to(request, f"/casos/{case_id}")


@router.post("/casos/{case_id}/reabrir")
async def reopen(request: Request, user: PageUser, case_id: UUID) -> Response:
    await cases.reopen_case(services(request), user, case_id)
    return go_to(request, f"/casos/{case_id}")


@router.post("/casos/{case_id}/excluir")
async def delete(request: Request, user: PageUser, case_id: UUID) -> Response:
    await cases.delete_case(services(request), user, case_id)
    return go_to(request, "/historico")


def _changes(form: Form) -> dict[str, Any]:
    """The panel's forms, as the edit that the API would get."""
    names = {"secao": "section", "risco": "risk", "incluir": "include"}
    changes: dict[str, Any] = {
        key: form[name] or None for name, key in names.items() if name in form
    }
    if "criterio" in form:
        ids, _, tick = form["criterio"].partition(":")
        changes["criteria"] = dict.fromkeys(ids.split(), _TICKS.get(tick))
    if "pergunta" in form:
        changes["answers"] = {form["pergunta"]: _TICKS.get(form["resposta"])}
    if "campo" in form:
        changes["fields"] = {form["campo"]: form.get("resposta", form["text"])}
    if "conflito" in form:
        changes["conflicts"] = {form["conflito"]: form["opcao"]}
    if "dispensar" in form:
        changes["urgent"] = False
    return changes


async def _empty_page(
    request: Request, purpose: Purpose, draft: str, status: int = 200, error: str | None = None
) -> Response:
    catalog = await services(request).catalogs.current()
    return render(
        request,
        "caso/novo.html",
        status,
        catalog=catalog,
        is_check=purpose is Purpose.CHECK,
        examples=examples_for(catalog),
        has_model=services(request).consultant.has_model,
        draft=draft,
        next_key=secrets.token_hex(8),
        error_banner=error,
    )


async def _page(
    request: Request,
    record: Record,
    draft: str,
    status: int = 200,
    error: str | None = None,
    **context: Any,
) -> Response:
    db, is_pending = request.app.state.db, record.case.status is Status.PENDING
    return render(
        request,
        "caso/caso.html" if is_pending else "caso/concluido.html",
        status,
        exchanges=await turns.conversation(db, record.user_id, record.id),
        issued=await history.referrals(db, record.id) if record.case.referrals else [],
        timezone=services(request).timezone,
        draft=draft,
        next_key=secrets.token_hex(8),
        error_banner=error,
        **about(record),
        **context,
    )


async def _update(
    request: Request, record: Record, *, with_conversation: bool, next_key: str | None = None
) -> Response:
    if not is_htmx(request) or record.case.status is not Status.PENDING:
        return go_to(request, f"/casos/{record.id}")
    exchanges = None
    if with_conversation:
        exchanges = await turns.conversation(request.app.state.db, record.user_id, record.id)
        # An answer that landed between the two reads must come with its panel.
        if [turn.number for turn in exchanges if not turn.answer] != record.waiting:
            record = await cases.open_case(services(request), request.state.user, record.id)
    return render(
        request, "caso/_atualizacao.html", exchanges=exchanges, next_key=next_key, **about(record)
    )
