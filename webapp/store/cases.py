"""Reading and writing one case. Each is a single statement: atomic, and one round trip."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

import orjson
from psycopg.errors import UniqueViolation

from webapp.language.text import fold
from webapp.store.database import Queries
from webapp.store.notes.index import GENERATION_SQL
from webapp.store.turns import LEASE_SQL
from webapp.triage.case import Answer, Case


@dataclass(frozen=True)
class Usage:
    """Calls to chat models, failed ones included."""

    attempts: int = 0
    tokens_prompt: int = 0
    tokens_completion: int = 0


@dataclass(frozen=True)
class Stored:
    generation: int
    case: Case | None
    waiting: list[int]
    """Turns that have no answer yet."""
    referral: str | None
    usage: Usage
    turns_this_minute: int
    repeats: tuple[UUID, int] | None
    """The case and turn that already have the idempotency key."""


@dataclass(frozen=True)
class Listing:
    """What lists and counts need, copied out of the case."""

    secao_id: str | None
    especialidade: str | None
    condicao: str | None
    veredito: str
    risco: str | None
    resumo: str
    busca: list[str] | None
    """None keeps the words that are stored."""


@dataclass(frozen=True)
class Turn:
    number: int
    is_new: bool
    answer: Answer | None
    text: str | None = None
    key: str | None = None
    sent: str | None = None


@dataclass(frozen=True)
class Referral:
    secao_id: str
    texto: str
    especialidade: str
    condicao: str
    risco: str | None
    cid: str | None
    unidade: str
    faltantes: list[str]
    com_ia: bool
    exemplo: bool


@dataclass
class Writes:
    """What is stored together with a change to a case, or not at all."""

    turn: Turn | None = None
    attempts: Sequence[Mapping[str, Any]] = ()
    referral: Referral | None = None
    audit: dict[str, dict[str, Any]] = field(default_factory=dict)


_LOAD = f"""
SELECT {GENERATION_SQL} AS geracao, c.estado::text, c.criado_em::date AS aberto_em,
    ARRAY(SELECT numero FROM encaminha.mensagens
          WHERE caso_id = c.id AND resposta IS NULL ORDER BY numero) AS esperando,
    (SELECT texto FROM encaminha.encaminhamentos
     WHERE caso_id = c.id AND c.status = 'FINALIZADO' ORDER BY versao DESC LIMIT 1) AS texto,
    uso.*, {{admission}}
FROM (SELECT) um
LEFT JOIN encaminha.casos c ON c.id = %(id)s AND c.usuario_id = %(usuario)s,
LATERAL (
    SELECT count(*) AS tentativas, coalesce(sum(tokens_prompt), 0) AS prompt,
        coalesce(sum(tokens_resposta), 0) AS resposta
    FROM encaminha.tentativas WHERE caso_id = c.id AND no = 'chat.turn'
) uso"""  # noqa: S608
_FOR_A_TURN = _LOAD.format(
    admission="""
    (SELECT count(*) FROM encaminha.mensagens WHERE usuario_id = %(usuario)s
     AND texto IS NOT NULL AND criado_em > now() - interval '1 minute') AS recentes,
    (SELECT caso_id || ' ' || numero FROM encaminha.mensagens
     WHERE usuario_id = %(usuario)s AND chave = %(chave)s) AS repetida"""
)
_FOR_A_CLICK = _LOAD.format(admission="0 AS recentes, NULL AS repetida")

_INSERT = """caso AS (
    INSERT INTO encaminha.casos (id, usuario_id, tipo, revisao, status, estado, secao_id,
        especialidade, condicao, veredito, risco, resumo, busca)
    VALUES (%(id)s, %(usuario)s, %(tipo)s, %(revisao)s, %(status)s, %(estado)s::json, %(secao_id)s,
        %(especialidade)s, %(condicao)s, %(veredito)s, %(risco)s, %(resumo)s,
        array_to_tsvector(string_to_array(coalesce(%(busca)s, ''), ' ')))
    RETURNING id, usuario_id, tipo)"""
_UPDATE = """caso AS (
    UPDATE encaminha.casos SET revisao = %(revisao)s, status = %(status)s,
        estado = %(estado)s::json, secao_id = %(secao_id)s, especialidade = %(especialidade)s,
        condicao = %(condicao)s, veredito = %(veredito)s, risco = %(risco)s, resumo = %(resumo)s,
        busca = coalesce(array_to_tsvector(string_to_array(%(busca)s, ' ')), busca),
        atualizado_em = now()
    WHERE id = %(id)s AND usuario_id = %(usuario)s AND revisao = %(revisao)s - 1
    RETURNING id, usuario_id, tipo)"""
_NEW_TURN = f"""turno AS (
    INSERT INTO encaminha.mensagens
        (caso_id, numero, usuario_id, chave, texto, resposta, fontes_rag, prazo)
    SELECT id, %(numero)s, usuario_id, %(chave)s, %(texto)s, %(resposta)s::json,
        string_to_array(%(fontes)s, ' '), CASE WHEN %(resposta)s::json IS NULL THEN {LEASE_SQL} END
    FROM caso)"""  # noqa: S608
_ANSWER = """turno AS (
    UPDATE encaminha.mensagens SET resposta = %(resposta)s::json, enviado = %(enviado)s,
        fontes_rag = string_to_array(%(fontes)s, ' '), prazo = NULL
    FROM caso WHERE caso_id = caso.id AND numero = %(numero)s)"""
_ATTEMPTS = """
    INSERT INTO encaminha.tentativas (caso_id, numero, no, rota, modelo_usado, resultado,
        latencia_ms, tokens_prompt, tokens_resposta, custo, detalhe)
    SELECT caso.id, %(numero)s, t.* FROM caso, json_to_recordset(%(tentativas)s::json) AS t (
        node text, route text, model text, outcome text, latency_ms integer, tokens_prompt integer,
        tokens_completion integer, cost double precision, detail text)"""
_REFERRAL = """guia AS (
    INSERT INTO encaminha.encaminhamentos (caso_id, versao, tipo, secao_id, texto, especialidade,
        condicao, risco, cid, unidade, faltantes, com_ia, exemplo, unidade_id)
    SELECT caso.id, %(versao)s, caso.tipo, g.*,
        (SELECT unidade_id FROM encaminha.usuarios WHERE id = caso.usuario_id)
    FROM caso, json_to_record(%(guia)s::json) AS g (
        secao_id text, texto text, especialidade text, condicao text, risco text, cid text,
        unidade text, faltantes text[], com_ia boolean, exemplo boolean))"""
_AUDIT = """trilha AS (
    INSERT INTO encaminha.auditoria (usuario_id, acao, alvo, detalhe)
    SELECT usuario_id, evento.key, id::text, evento.value
    FROM caso, jsonb_each(%(eventos)s::jsonb) AS evento)"""


async def generation(db: Queries) -> int:
    [row] = await db.fetch(f"SELECT {GENERATION_SQL} AS geracao")
    return int(row["geracao"])


async def load(
    db: Queries,
    user_id: int,
    case_id: UUID | None,
    *,
    for_turn: bool = False,
    key: str | None = None,
) -> Stored:
    """`case` is None for a case that does not exist, or is someone else's."""
    sql = _FOR_A_TURN if for_turn else _FOR_A_CLICK
    [row] = await db.fetch(sql, {"id": case_id, "usuario": user_id, "chave": key})
    repeated_case, _, repeated_turn = (row["repetida"] or "").partition(" ")
    case = Case.model_validate_json(row["estado"]) if row["estado"] else None
    if case:
        case.opened_on = row["aberto_em"]
    return Stored(
        generation=row["geracao"],
        case=case,
        waiting=row["esperando"],
        referral=row["texto"],
        usage=Usage(row["tentativas"], row["prompt"], row["resposta"]),
        turns_this_minute=row["recentes"],
        repeats=(UUID(repeated_case), int(repeated_turn)) if repeated_case else None,
    )


async def save(
    db: Queries, user_id: int, case_id: UUID, case: Case, listing: Listing, writes: Writes
) -> bool:
    """Stores the case's next revision. False, with nothing written, if someone got there first."""
    parts = [_INSERT if case.revision == 1 else _UPDATE]
    params: dict[str, Any] = vars(listing) | {
        "id": case_id,
        "usuario": user_id,
        "tipo": case.purpose.value,
        "revisao": case.revision,
        "status": case.status.value,
        "estado": case.model_dump_json(exclude_defaults=True),
        "busca": (listing.busca and " ".join(listing.busca)) or None,
    }
    if turn := writes.turn:
        parts.append(_NEW_TURN if turn.is_new else _ANSWER)
        params |= {
            "numero": turn.number,
            "chave": turn.key,
            "texto": turn.text,
            "enviado": turn.sent,
            "resposta": turn.answer and turn.answer.model_dump_json(exclude_defaults=True),
            "fontes": " ".join(turn.answer.sources if turn.answer else case.sources),
        }
    if writes.attempts:
        parts.append(f"chamadas AS ({_ATTEMPTS})")
        params["tentativas"] = _json(writes.attempts)
    if writes.referral:
        parts.append(_REFERRAL)
        params |= {"versao": case.referrals, "guia": _json(writes.referral)}
    if writes.audit:
        parts.append(_AUDIT)
        params["eventos"] = _json(writes.audit)
    try:
        return bool(await db.execute(f"WITH {', '.join(parts)} SELECT FROM caso", params))
    except UniqueViolation:
        return False  # the same message, sent twice at once


async def save_late_attempts(
    db: Queries, case_id: UUID, number: int, attempts: Sequence[Mapping[str, Any]], sent: str | None
) -> None:
    """For a turn that was answered, or deleted, while its calls were in flight."""
    await db.execute(
        f"""WITH caso AS (SELECT %(id)s::uuid AS id), turno AS (
            UPDATE encaminha.mensagens SET enviado = %(enviado)s
            WHERE caso_id = %(id)s AND numero = %(numero)s) {_ATTEMPTS}""",  # noqa: S608
        {"id": case_id, "numero": number, "tentativas": _json(attempts), "enviado": sent},
    )


async def delete(db: Queries, user_id: int, case_id: UUID) -> bool:
    """A case that ever had a referral is a clinical record, and stays."""
    return bool(
        await db.execute(
            f"""WITH caso AS (
                DELETE FROM encaminha.casos WHERE id = %(id)s AND usuario_id = %(usuario)s
                AND coalesce((estado ->> 'referrals')::integer, 0) = 0
                RETURNING id, usuario_id
            ), {_AUDIT} SELECT FROM caso""",  # noqa: S608
            {"id": case_id, "usuario": user_id, "eventos": _json({"caso.excluido": {}})},
        )
    )


def search_words(text: str) -> list[str]:
    """A CPF is one word however it is punctuated."""
    joined = re.sub(r"(?<=\d)[.-](?=\d)", "", fold(text))
    return list(dict.fromkeys(re.findall(r"[a-z0-9]{1,60}", joined)))


def _json(value: object) -> str:
    return orjson.dumps(value).decode()
