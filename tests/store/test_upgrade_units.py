"""Units were free text until 0004, in databases and in their backups."""

import pytest

from tests.store.seeds import CASE, assert_nothing_lost, contents, seed
from webapp.actions.units import list_units
from webapp.store.backup import restore_backup, write_backup
from webapp.store.migrations import migrate, packaged
from webapp.store.people import accounts, sessions

pytestmark = pytest.mark.anyio

TYPED = {
    "a": "UBS 1 São José",
    "b": "ubs 1 sao jose",
    "c": "UBS 1 São José",
    "d": "U.B.S. 1 - SÃO JOSÉ",
    "e": "UBS 12",
    "f": "UBS 1-2",
    "g": "-",
}
IN_USE = f"""
INSERT INTO encaminha.encaminhamentos
SELECT caso_id, later.versao, tipo, secao_id, texto, especialidade, condicao, risco, cid,
    later.unidade, faltantes, com_ia, exemplo
FROM encaminha.encaminhamentos,
    (VALUES (2, 'ubs 1 SÃO josé'), (3, 'Posto Fechado')) AS later (versao, unidade)
WHERE caso_id = {CASE};
INSERT INTO encaminha.sessoes (usuario_id, resumo, csrf, navegador, expira_em)
VALUES (3, sha256('cookie'), 'antigo', 'Firefox', now() + interval '1 h');
INSERT INTO encaminha.limites_entrada VALUES ('\\x01', 3, now() + interval '1 min');
"""


@pytest.mark.parametrize("way", ["migrate", "restore"])
async def test_typed_units_become_a_list_and_nothing_else_changes(blank, supabase, tmp_path, way):
    await seed(blank, packaged()[:3])
    for name, unit in TYPED.items():
        await blank.execute(
            "INSERT INTO encaminha.usuarios (email, unidade) VALUES (%s, %s)", (name, unit)
        )
    await blank.execute(IN_USE)
    before = await contents(blank)

    if way == "migrate":
        await migrate(db := blank)
    else:
        await write_backup(blank, tmp_path / "old.zip")
        await restore_backup(db := supabase, tmp_path / "old.zip")

    assert_nothing_lost(before, await contents(db))
    assert [(unit.name, unit.people) for unit in await list_units(db)] == [
        ("Posto Fechado", 0),
        ("UBS 1 São José", 4),
        ("UBS 1-2", 1),
        ("UBS 12", 1),
    ]
    assert (await accounts.by_email(db, "g")).unit == ""
    counted = await db.fetch(
        """SELECT nome FROM encaminha.encaminhamentos
        LEFT JOIN encaminha.unidades ON id = unidade_id ORDER BY versao"""
    )
    assert [row["nome"] for row in counted] == [None, "UBS 1 São José", "Posto Fechado"]
    user = (await sessions.resume(db, "cookie")).user
    assert (user.unit, user.csrf) == ("UBS 1 São José", "antigo")
    keys = await db.fetch("SELECT DISTINCT chave_de_paginas FROM encaminha.usuarios")
    assert len(keys) == len(before["encaminha.usuarios"])
