"""Rows as each migration's release wrote them. A new migration adds its entry; none is edited."""

from webapp.store.migrations import apply

CASE = "'00000000-0000-4000-8000-000000000001'"
HEADER = """'{"specialty": "Nefrologia", "title": "Nota", "identification": "NT 1/2020"}'"""

SEEDS = {
    "0001_indice": f"""
        INSERT INTO encaminha.secoes (id, nota, cabecalho, secao)
        VALUES ('s1', 'nefrologia', {HEADER}, '{{"title": "Litíase", "text": "Cálculo\\tobstrutivo"}}');
        INSERT INTO encaminha.notas VALUES ('nefrologia', {HEADER}, '{{s1}}', 'nefro.txt');
        UPDATE encaminha.indice SET geracao = 5, identidade_embedding = 'model-a';
        INSERT INTO encaminha.vetores VALUES ('model-a', 'h1', array_fill(0.1234567, '{{768}}'));
        INSERT INTO public.documentos_rag (especialidade, titulo, conteudo, nota, secao_id,
            identidade_embedding, hash_conteudo, embedding)
        SELECT 'Nefrologia', 'Litíase', E'a\\tb\\n\\\\.\\nc', 'nefrologia', 's1', * FROM encaminha.vetores;
    """,  # noqa: E501
    "0002_contas": """
        INSERT INTO encaminha.usuarios (email) VALUES ('ana@example.org'), ('rui@example.org');
        INSERT INTO encaminha.tokens_api (usuario_id, resumo, nome) VALUES (1, '\\x00ff', 'cli');
        INSERT INTO encaminha.auditoria (usuario_id, acao) VALUES (1, 'entrou');
    """,
    "0003_casos": f"""
        INSERT INTO encaminha.casos
            (id, usuario_id, tipo, revisao, status, estado, secao_id, veredito, resumo, busca)
        VALUES ({CASE}, 1, 'encaminhamento', 1, 'FINALIZADO', '{{}}', 's1', 'eligible', 'Dor', 'dor');
        INSERT INTO encaminha.mensagens (caso_id, numero, usuario_id, texto, resposta)
        VALUES ({CASE}, 1, 1, 'Cólica há 2 dias 🙂', '{{}}');
        INSERT INTO encaminha.encaminhamentos (caso_id, versao, tipo, secao_id, texto,
            especialidade, condicao, unidade, faltantes, com_ia, exemplo)
        VALUES ({CASE}, 1, 'encaminhamento', 's1', 'NEFROLOGIA', 'Nefrologia', 'Litíase', '',
            '{{}}', false, false);
    """,  # noqa: E501
    "0004_unidades": """
        INSERT INTO encaminha.unidades (nome, cnes) VALUES ('UBS 1 São José', '0012345');
        UPDATE encaminha.usuarios SET unidade_id = 1 WHERE id = 1;
        UPDATE encaminha.encaminhamentos SET unidade_id = 1;
        INSERT INTO encaminha.rascunhos (usuario_id, pagina, campos, expira_em)
        VALUES (1, '/', '{"text": "Cólica"}', now());
        INSERT INTO encaminha.envios (resumo) VALUES ('\\x01');
    """,
    "0005_regras": """
        INSERT INTO encaminha.regras VALUES ('s1', '{"criteria": {"C1": "TFG < 30"}}',
            '{"C2": {"rule": null, "models": ["a/b"]}}', E'PRIORIDADE\\nAZUL • Cisto');
    """,
}
# A unit's name moved to its own table. Text that a session held had no known author.
DROPPED = {"encaminha.usuarios": {"unidade"}, "encaminha.sessoes": {"rascunho", "rascunho_pagina"}}


async def seed(db, steps):
    """Migrate as far as `steps` go, and put rows in."""
    async with db.transaction() as tx:
        await apply(tx, steps)
        for step in steps:
            await tx.execute(SEEDS[step.name])


async def contents(db):
    """Every row of every table that has any, but for the list of migrations."""
    tables = await db.fetch(
        """SELECT schemaname || '.' || tablename AS name FROM pg_tables
        WHERE schemaname IN ('encaminha', 'public') AND tablename <> 'migracoes'"""
    )
    found = {}
    for name in (table["name"] for table in tables):
        if rows := await db.fetch(f"SELECT to_jsonb(t) AS row FROM {name} t ORDER BY t::text"):
            found[name] = [row["row"] for row in rows]
    return found


def assert_nothing_lost(before, after):
    """Later migrations may add tables and columns."""
    for name, rows in before.items():
        kept = rows[0].keys() - DROPPED.get(name, set())
        old = [{column: row[column] for column in kept} for row in rows]
        assert [{column: row[column] for column in kept} for row in after[name]] == old
