"""The audit trail, as a page and as CSV."""

from collections.abc import AsyncIterator
from typing import Annotated
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

import orjson
from fastapi import APIRouter, Query, Request, Response

from webapp.store import audit
from webapp.web import spreadsheet
from webapp.web.auth import AdminUser
from webapp.web.rendering import render

router = APIRouter()

PAGE_SIZE = 50
OPERATOR = "Linha de comando"
ACTIONS = {
    "caso.confirmado": "Confirmou um encaminhamento",
    "caso.alterado": "Alterou um caso",
    "caso.corrigido": "Corrigiu um caso pela conversa",
    "caso.mensagem_incluida": "Incluiu no caso uma mensagem posta à parte",
    "caso.reaberto": "Reabriu um caso",
    "caso.encerrado": "Encerrou um caso sem encaminhar",
    "caso.excluido": "Excluiu um caso",
    "alerta.dispensado": "Dispensou um alerta de urgência",
    "conta.convidada": "Convidou",
    "conta.ativada": "Usou um link de acesso",
    "conta.entrou": "Entrou",
    "conta.entrada_recusada": "Teve a entrada recusada",
    "conta.alterada": "Alterou os próprios dados",
    "conta.senha_alterada": "Alterou a senha",
    "conta.redefinida": "Redefiniu o acesso",
    "conta.acessos_revogados": "Revogou sessões e tokens",
    "conta.desativada": "Desativou a conta",
    "conta.reativada": "Reativou a conta",
    "conta.papel_alterado": "Alterou o papel",
    "token.criado": "Criou um token",
    "token.revogado": "Revogou um token",
    "dados.exportados": "Exportou uma planilha",
    "retencao.aplicada": "Excluiu casos antigos",
}


@router.get("/admin/auditoria")
async def show(
    request: Request, antes: Annotated[int | None, Query(ge=1, lt=2**63)] = None
) -> Response:
    wanted = _filter(request)
    events = await audit.events(request.app.state.db, wanted, limit=PAGE_SIZE + 1, before=antes)
    return render(
        request,
        "admin/auditoria.html",
        events=events[:PAGE_SIZE],
        more=len(events) > PAGE_SIZE,
        paged=antes is not None,
        wanted=wanted,
        query=urlencode({"quem": wanted.actor, "acao": wanted.action, "alvo": wanted.target}),
        actions=ACTIONS,
        operator=OPERATOR,
        zone=request.app.state.settings.timezone,
    )


@router.get("/admin/auditoria.csv")
async def export(request: Request, user: AdminUser) -> Response:
    db, wanted = request.app.state.db, _filter(request)
    await audit.record(db, user.id, "dados.exportados", "auditoria.csv")

    async def batches() -> AsyncIterator[spreadsheet.Rows]:
        before = None
        while events := await audit.events(db, wanted, limit=spreadsheet.BATCH, before=before):
            yield [_row(event, request.app.state.settings.timezone) for event in events]
            before = events[-1].id

    return spreadsheet.download(
        "auditoria", ["quando", "quem", "acao", "alvo", "detalhe"], batches()
    )


def _filter(request: Request) -> audit.Filter:
    values = (request.query_params.get(name, "") for name in ("quem", "acao", "alvo"))
    return audit.Filter(*(value.replace("\0", "").strip().lower() for value in values))


def _row(event: audit.Event, zone: ZoneInfo) -> list[str]:
    return [
        event.when.astimezone(zone).isoformat(" ", "seconds"),
        event.actor or OPERATOR,
        event.action,
        event.target,
        orjson.dumps(event.detail).decode() if event.detail else "",
    ]
