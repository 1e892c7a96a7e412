"""Rows as the chat leaves them, at any age. Every column of case text holds CASE_TEXT."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

from webapp.actions.access import invite
from webapp.store.people import accounts, units

CASE_TEXT = "sigiloso"


async def insert(db, table, **row):
    marks = ", ".join(["%s"] * len(row))
    sql = f"INSERT INTO encaminha.{table} ({', '.join(row)}) VALUES ({marks})"
    await db.execute(sql, list(row.values()))


def ago(**span):
    return datetime.now(UTC) - timedelta(**span)


async def add_case(db, *, days=1, util=None, **columns):
    if not await accounts.by_email(db, "dona@example.org"):
        await invite(db, "dona@example.org", None)
        await insert(db, "secoes", id="s", nota="n", cabecalho="{}", secao="{}")
    owner = await accounts.by_email(db, "dona@example.org")
    common = {"usuario_id": owner.id, "criado_em": ago(days=days)}
    case = common | {
        "id": uuid4(),
        "tipo": "encaminhamento",
        "revisao": 1,
        "status": "PENDENTE",
        "estado": f'"{CASE_TEXT}"',
        "veredito": "undetermined",
        "resumo": CASE_TEXT,
        "busca": CASE_TEXT,
        "atualizado_em": ago(days=days),
    }
    await insert(db, "casos", **case | columns)
    said = {"texto": CASE_TEXT, "resposta": "{}", "util": util, "comentario": CASE_TEXT}
    await insert(db, "mensagens", caso_id=case["id"], numero=1, **common | said)
    return case["id"]


async def add_referral(db, case_id=None, *, days=1, seconds=60, **columns):
    """Confirmed `seconds` after its case, which is `days` old, was opened."""
    case_id = case_id or await add_case(db, days=days, status="FINALIZADO")
    referral = {
        "caso_id": case_id,
        "versao": 1,
        "tipo": "encaminhamento",
        "secao_id": "s",
        "texto": CASE_TEXT,
        "especialidade": "Cardiologia",
        "condicao": "Arritmia",
        "risco": "Verde",
        "unidade": "UBS 1",
        "faltantes": [],
        "com_ia": False,
        "exemplo": False,
        "confirmado_em": ago(days=days, seconds=-seconds),
    }
    referral |= columns
    if name := referral["unidade"]:
        unit = await units.by_name(db, name) or await units.insert(db, name, None)
        referral["unidade_id"] = unit.id
    await insert(db, "encaminhamentos", **referral)
    return case_id


async def add_attempt(db, resultado="ok", latencia_ms=1000, **columns):
    attempt = {"caso_id": uuid4(), "numero": 1, "no": "chat.turn", "rota": "a.v1"}
    attempt |= {"modelo_usado": "m", "resultado": resultado, "latencia_ms": latencia_ms}
    await insert(db, "tentativas", **attempt | {"criado_em": ago(days=1)} | columns)
