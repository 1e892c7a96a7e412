-- Health units become a list, and pages are tied to the account that opened them.

-- Two names are one unit if they differ only in case, accents, spaces or punctuation.
-- What separates two numbers counts: "UBS 1-2" is not "UBS 12".
CREATE FUNCTION encaminha.chave_de_unidade(nome text) RETURNS text
LANGUAGE sql IMMUTABLE STRICT SET search_path = '' AS $$
    SELECT regexp_replace(
        regexp_replace(
            lower(regexp_replace(normalize(nome, NFKD), '[\u0300-\u036f]', '', 'g') COLLATE "C"),
            '[^a-z0-9]+', ' ', 'g'),
        '(?<![0-9]) | (?![0-9])', '', 'g')
$$;

CREATE TABLE encaminha.unidades (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    nome text NOT NULL,
    cnes text UNIQUE CHECK (cnes ~ '^[0-9]{7}$'),
    desativada_em timestamptz
);
CREATE UNIQUE INDEX unidades_nome_key ON encaminha.unidades (encaminha.chave_de_unidade(nome));

CREATE TEMPORARY TABLE grafias ON COMMIT DROP AS
SELECT unidade AS nome, encaminha.chave_de_unidade(unidade) AS chave, count(*) AS usos
FROM (SELECT unidade FROM encaminha.usuarios
      UNION ALL SELECT unidade FROM encaminha.encaminhamentos) AS usos
GROUP BY unidade;

-- Each under its most used spelling.
INSERT INTO encaminha.unidades (nome)
SELECT DISTINCT ON (chave) nome FROM pg_temp.grafias WHERE chave <> ''
ORDER BY chave, usos DESC, nome COLLATE "C";

ALTER TABLE encaminha.usuarios ADD unidade_id bigint REFERENCES encaminha.unidades;
-- `unidade` stays, as the name that the referral was signed with.
ALTER TABLE encaminha.encaminhamentos ADD unidade_id bigint REFERENCES encaminha.unidades;

UPDATE encaminha.usuarios t SET unidade_id = u.id
FROM pg_temp.grafias g JOIN encaminha.unidades u ON encaminha.chave_de_unidade(u.nome) = g.chave
WHERE t.unidade = g.nome;
UPDATE encaminha.encaminhamentos t SET unidade_id = u.id
FROM pg_temp.grafias g JOIN encaminha.unidades u ON encaminha.chave_de_unidade(u.nome) = g.chave
WHERE t.unidade = g.nome;

DROP TABLE pg_temp.grafias;
ALTER TABLE encaminha.usuarios DROP unidade;

-- Signs the token in each page's forms, which so names its account even after the session ends.
ALTER TABLE encaminha.usuarios ADD chave_de_paginas uuid NOT NULL DEFAULT gen_random_uuid();

-- What was typed on a page whose session had ended, held for that page's account. A session
-- held it before, with no record of who had typed it, so that text is not carried over.
ALTER TABLE encaminha.sessoes DROP rascunho, DROP rascunho_pagina;
CREATE TABLE encaminha.rascunhos (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    usuario_id bigint NOT NULL REFERENCES encaminha.usuarios ON DELETE CASCADE,
    pagina text NOT NULL,
    campos jsonb NOT NULL,
    expira_em timestamptz NOT NULL
);
CREATE INDEX ON encaminha.rascunhos (usuario_id);

-- Forms that have acted. The answer is encrypted with a key that only the same request yields.
CREATE TABLE encaminha.envios (
    resumo bytea PRIMARY KEY,
    criado_em timestamptz NOT NULL DEFAULT now(),
    respondido_em timestamptz,
    resposta bytea
);
CREATE INDEX ON encaminha.envios (criado_em);
CREATE INDEX ON encaminha.envios (respondido_em) WHERE resposta IS NOT NULL;

-- The hash of the e-mail, on the counters that a reset lifts.
ALTER TABLE encaminha.limites_entrada ADD conta bytea;

CREATE INDEX ON encaminha.auditoria (quando);
