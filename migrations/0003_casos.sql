CREATE TABLE encaminha.casos (
    id uuid PRIMARY KEY,
    usuario_id bigint NOT NULL REFERENCES encaminha.usuarios,
    -- A 'conferencia' is a regulator's check of a referral that someone else wrote.
    tipo text NOT NULL CHECK (tipo IN ('encaminhamento', 'conferencia')),
    revisao integer NOT NULL,
    status text NOT NULL CHECK (status IN ('PENDENTE', 'FINALIZADO', 'NAO_ELEGIVEL')),
    -- The whole case (webapp.triage.case.Case). The columns below are copies for lists and counts.
    estado json NOT NULL,
    secao_id text REFERENCES encaminha.secoes,
    especialidade text,
    condicao text,
    veredito text NOT NULL,
    risco text,
    resumo text NOT NULL,
    busca tsvector NOT NULL,
    criado_em timestamptz NOT NULL DEFAULT now(),
    atualizado_em timestamptz NOT NULL DEFAULT now()
) WITH (fillfactor = 80);

CREATE INDEX casos_do_usuario ON encaminha.casos (usuario_id, criado_em DESC, id DESC);
CREATE INDEX casos_por_status ON encaminha.casos (usuario_id, status, criado_em DESC, id DESC);
CREATE INDEX casos_busca ON encaminha.casos USING gin (busca);

-- One row a turn. It is unanswered while `resposta` is null, and then `prazo` is its lease.
CREATE TABLE encaminha.mensagens (
    caso_id uuid NOT NULL REFERENCES encaminha.casos ON DELETE CASCADE,
    numero integer NOT NULL,
    usuario_id bigint NOT NULL REFERENCES encaminha.usuarios,
    chave text,
    -- Null when the answer follows a click instead of a message.
    texto text,
    resposta json,
    -- The case text that left for a provider on this turn, as it left.
    enviado text,
    fontes_rag text[] NOT NULL DEFAULT '{}',
    prazo timestamptz,
    util boolean,
    comentario text,
    criado_em timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (caso_id, numero),
    CHECK ((resposta IS NULL) = (prazo IS NOT NULL))
) WITH (fillfactor = 80);

CREATE UNIQUE INDEX mensagens_chave ON encaminha.mensagens (usuario_id, chave) WHERE chave IS NOT NULL;
CREATE INDEX mensagens_em_espera ON encaminha.mensagens (prazo) WHERE prazo IS NOT NULL;
CREATE INDEX mensagens_recentes ON encaminha.mensagens (usuario_id, criado_em) WHERE texto IS NOT NULL;
CREATE INDEX mensagens_avaliadas ON encaminha.mensagens (criado_em) WHERE util IS NOT NULL;

-- Amending a referral adds a version; no row is ever changed.
CREATE TABLE encaminha.encaminhamentos (
    caso_id uuid NOT NULL REFERENCES encaminha.casos ON DELETE CASCADE,
    versao integer NOT NULL,
    tipo text NOT NULL,
    secao_id text NOT NULL REFERENCES encaminha.secoes,
    texto text NOT NULL,
    especialidade text NOT NULL,
    condicao text NOT NULL,
    risco text,
    cid text,
    unidade text NOT NULL,
    -- Short names of the note's fields that went as "Não informado".
    faltantes text[] NOT NULL,
    com_ia boolean NOT NULL,
    exemplo boolean NOT NULL,
    confirmado_em timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (caso_id, versao)
);

CREATE INDEX encaminhamentos_por_data ON encaminha.encaminhamentos (confirmado_em);

-- One row a provider call. It holds no case text and outlives its case, so that costs add up.
CREATE TABLE encaminha.tentativas (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    caso_id uuid NOT NULL,
    numero integer NOT NULL,
    no text NOT NULL,
    rota text NOT NULL,
    modelo_usado text NOT NULL,
    resultado text NOT NULL,
    latencia_ms integer NOT NULL,
    -- Null is unknown, as for a cancelled call; it is not zero.
    tokens_prompt integer,
    tokens_resposta integer,
    custo double precision,
    detalhe text,
    criado_em timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX tentativas_do_caso ON encaminha.tentativas (caso_id);
CREATE INDEX tentativas_por_data ON encaminha.tentativas USING brin (criado_em);
