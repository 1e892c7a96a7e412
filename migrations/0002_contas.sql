-- Accounts, what they sign in with, and the audit trail.
-- Links, sessions and tokens are random secrets of which only the SHA-256 (`resumo`) is kept.

CREATE TABLE encaminha.usuarios (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- Null only for the first admin, until that person opens the link and gives one.
    email text UNIQUE NULLS NOT DISTINCT,
    nome text NOT NULL DEFAULT '',
    conselho text NOT NULL DEFAULT '',
    unidade text NOT NULL DEFAULT '',
    admin boolean NOT NULL DEFAULT false,
    senha_hash text,
    supabase_id text,
    criado_em timestamptz NOT NULL DEFAULT now(),
    entrou_em timestamptz,
    desativado_em timestamptz,
    CHECK (email IS NOT NULL OR (admin AND senha_hash IS NULL AND supabase_id IS NULL))
);

CREATE TABLE encaminha.convites (
    usuario_id bigint PRIMARY KEY REFERENCES encaminha.usuarios ON DELETE CASCADE,
    resumo bytea NOT NULL UNIQUE,
    expira_em timestamptz NOT NULL
);

CREATE TABLE encaminha.sessoes (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    usuario_id bigint NOT NULL REFERENCES encaminha.usuarios ON DELETE CASCADE,
    resumo bytea NOT NULL UNIQUE,
    csrf text NOT NULL,
    navegador text NOT NULL,
    criada_em timestamptz NOT NULL DEFAULT now(),
    usada_em timestamptz NOT NULL DEFAULT now(),
    expira_em timestamptz NOT NULL,
    -- A message typed while signed out, held until the page that it was typed on is shown again.
    rascunho text,
    rascunho_pagina text,
    CHECK ((rascunho IS NULL) = (rascunho_pagina IS NULL))
);
CREATE INDEX ON encaminha.sessoes (usuario_id);

CREATE TABLE encaminha.tokens_api (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    usuario_id bigint NOT NULL REFERENCES encaminha.usuarios ON DELETE CASCADE,
    resumo bytea NOT NULL UNIQUE,
    nome text NOT NULL,
    criado_em timestamptz NOT NULL DEFAULT now(),
    usado_em timestamptz
);
CREATE INDEX ON encaminha.tokens_api (usuario_id);

CREATE TABLE encaminha.limites_entrada (
    resumo bytea PRIMARY KEY,
    tentativas integer NOT NULL,
    expira_em timestamptz NOT NULL
);

CREATE TABLE encaminha.auditoria (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    quando timestamptz NOT NULL DEFAULT now(),
    -- Null when the operator acted from the command line.
    usuario_id bigint REFERENCES encaminha.usuarios,
    acao text NOT NULL,
    alvo text NOT NULL DEFAULT '',
    detalhe jsonb NOT NULL DEFAULT '{}'
);
CREATE INDEX ON encaminha.auditoria (usuario_id, id);
CREATE INDEX ON encaminha.auditoria (acao, id);
CREATE INDEX ON encaminha.auditoria (alvo, id);
