"""Reading the audit trail: finding events, and saying each in plain Portuguese."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from webapp.language.text import fold
from webapp.store import audit
from webapp.store.database import Queries
from webapp.store.oversight import end_of, start_of
from webapp.store.people import accounts
from webapp.store.people.accounts import Account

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
    "conta.unidade_alterada": "Mudou a conta de unidade",
    "token.criado": "Criou um token",
    "token.revogado": "Revogou um token",
    "unidade.criada": "Cadastrou uma unidade",
    "unidade.alterada": "Alterou uma unidade",
    "unidade.desativada": "Desativou uma unidade",
    "unidade.reativada": "Reativou uma unidade",
    "unidade.juntada": "Juntou duas unidades",
    "dados.exportados": "Exportou uma planilha",
    "retencao.aplicada": "Excluiu casos antigos",
}
PARTS = {
    "section": "condição",
    "criteria": "critérios",
    "answers": "respostas às perguntas dos critérios",
    "conflicts": "dados em conflito",
    "fields": "informações que a nota pede",
    "patient": "dados do paciente",
    "story": "relato",
    "printed": "trechos que saem no texto",
    "risk": "classificação de risco",
    "cid": "CID-10",
    "destination": "destino",
    "justification": "justificativa",
    "text": "texto final",
    "include": "mensagem posta à parte",
    "urgent": "alerta de urgência",
    "name": "nome",
    "council": "conselho",
    "unit": "unidade",
}
DETAILS = {
    "itens": "Itens",
    "admin": "Papel",
    "versao": "Versão",
    "alertas": "Alertas",
    "mensagem": "Mensagem",
    "casos": "Casos",
    "antes_de": "Sem atividade desde antes de",
    "unidade": "Unidade",
    "nome_anterior": "Nome anterior",
    "cnes_anterior": "CNES anterior",
}


@dataclass(frozen=True)
class Search:
    """Empty matches everything. People are found by e-mail, or by any words of their name."""

    who: str = ""
    action: str = ""
    target: str = ""
    first: date | None = None
    last: date | None = None


async def resolve_search(db: Queries, search: Search, zone: ZoneInfo) -> audit.Filter:
    people = await accounts.everyone(db) if search.who or search.target else []
    targets = [search.target, search.target.lower()]
    targets += [account.email for account in _named(people, search.target)]
    return audit.Filter(
        actors=[account.id for account in _named(people, search.who)] if search.who else None,
        action=search.action,
        targets=sorted(set(targets)) if search.target else None,
        start=start_of(search.first, zone) if search.first else None,
        end=end_of(search.last, zone) if search.last else None,
    )


def _named(people: list[Account], typed: str) -> list[Account]:
    """A whole address means that account alone: "ana@" is also part of "joana@"."""
    if email := accounts.parse_email(typed):
        return [account for account in people if account.email == email]
    words = fold(typed).split()
    return [a for a in people if all(word in fold(f"{a.name} {a.email}") for word in words)]


def describe_action(event: audit.Event) -> str:
    return ACTIONS.get(event.action, event.action)


def describe_detail(event: audit.Event) -> str:
    return " · ".join(_details(event.detail))


def _details(detail: dict[str, Any]) -> Iterator[str]:
    for key, value in detail.items():
        match key:
            case "itens":
                words = ", ".join(dict.fromkeys(PARTS.get(part, "outros dados") for part in value))
            case "admin":
                words = "administrador" if value else "profissional"
            case "antes_de":
                words = f"{date.fromisoformat(value):%d/%m/%Y}"
            case _:
                words = str(value)
        yield f"{DETAILS.get(key) or key.replace('_', ' ').capitalize()}: {words or '–'}"
