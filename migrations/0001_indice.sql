-- The index of notes. Only documentos_rag and match_documentos are in `public`, which
-- Supabase's Data API exposes.
CREATE SCHEMA IF NOT EXISTS encaminha;

CREATE TABLE encaminha.migracoes (
    nome text PRIMARY KEY,
    checksum text NOT NULL,
    aplicada_em timestamptz NOT NULL DEFAULT now()
);

DO $$
BEGIN
    IF NOT EXISTS (SELECT FROM pg_extension WHERE extname = 'vector') THEN
        CREATE SCHEMA IF NOT EXISTS extensions;
        CREATE EXTENSION vector WITH SCHEMA extensions;
    END IF;
EXCEPTION WHEN insufficient_privilege OR feature_not_supported OR undefined_file THEN
    RAISE 'pgvector is not enabled (%)', SQLERRM USING HINT =
        'Install pgvector on the server and have a superuser run `CREATE EXTENSION vector` in this database.';
END $$;

-- pgvector is wherever it was first put. This lasts until the transaction ends.
SELECT set_config('search_path', extnamespace::regnamespace::text, true)
FROM pg_extension WHERE extname = 'vector';

-- An earlier application's table and function give up their names, and are kept whole.
DO $$
DECLARE
    command text;
BEGIN
    FOR command IN
        SELECT 'ALTER TABLE public.documentos_rag' WHERE to_regclass('public.documentos_rag') IS NOT NULL
        UNION ALL
        SELECT 'ALTER FUNCTION ' || oid::regprocedure FROM pg_proc
        WHERE proname = 'match_documentos' AND pronamespace = 'public'::regnamespace
    LOOP
        CREATE SCHEMA IF NOT EXISTS encaminha_legado;
        EXECUTE command || ' SET SCHEMA encaminha_legado';
    END LOOP;
END $$;

-- One row. Writers of the index queue on it; readers check their caches against it.
CREATE TABLE encaminha.indice (
    unica boolean PRIMARY KEY DEFAULT true CHECK (unica),
    geracao bigint NOT NULL DEFAULT 0,
    identidade_embedding text UNIQUE
);
INSERT INTO encaminha.indice DEFAULT VALUES;

-- Every version of every section that was ever published. json, not jsonb: it is only ever
-- read whole, and comes back without being converted.
CREATE TABLE encaminha.secoes (
    id text PRIMARY KEY,
    nota text NOT NULL,
    cabecalho json NOT NULL,
    secao json NOT NULL,
    criada_em timestamptz NOT NULL DEFAULT now()
);

CREATE FUNCTION encaminha.recusar_alteracao_de_secao() RETURNS trigger
LANGUAGE plpgsql SET search_path = '' AS $$
BEGIN
    RAISE 'section versions are immutable: referrals were judged by them';
END $$;

CREATE TRIGGER imutavel BEFORE UPDATE OR DELETE ON encaminha.secoes
FOR EACH ROW EXECUTE FUNCTION encaminha.recusar_alteracao_de_secao();

-- The notes in force, each with its current section versions in order.
CREATE TABLE encaminha.notas (
    chave text PRIMARY KEY,
    cabecalho json NOT NULL,
    secoes text[] NOT NULL,
    origem text NOT NULL,
    publicada_em timestamptz NOT NULL DEFAULT now()
);

-- Every vector that was paid for, by the digest of its text.
CREATE TABLE encaminha.vetores (
    identidade_embedding text,
    hash_conteudo text,
    embedding vector(768) NOT NULL,
    PRIMARY KEY (identidade_embedding, hash_conteudo)
);

-- The chunks of the notes in force. A row with no section is earlier text awaiting `reindex`.
CREATE TABLE public.documentos_rag (
    id uuid PRIMARY KEY DEFAULT pg_catalog.gen_random_uuid(),
    especialidade text NOT NULL,
    titulo text NOT NULL,
    conteudo text NOT NULL,
    embedding vector(768),
    -- The index has one identity, so vectors of two models can never be committed together.
    identidade_embedding text
        REFERENCES encaminha.indice (identidade_embedding) DEFERRABLE INITIALLY DEFERRED,
    nota text REFERENCES encaminha.notas ON DELETE CASCADE,
    secao_id text REFERENCES encaminha.secoes,
    parte integer NOT NULL DEFAULT 1,
    hash_conteudo text,
    UNIQUE (secao_id, parte),
    CHECK ((embedding IS NULL) = (identidade_embedding IS NULL)),
    CHECK ((nota IS NULL) = (secao_id IS NULL))
);
-- In the row, not in TOAST: an exact scan is over three times as fast.
ALTER TABLE public.documentos_rag ALTER embedding SET STORAGE PLAIN;
CREATE INDEX ON public.documentos_rag (especialidade);
CREATE INDEX ON public.documentos_rag (nota);
CREATE INDEX ON public.documentos_rag (identidade_embedding);
CREATE INDEX documentos_rag_hnsw ON public.documentos_rag USING hnsw (embedding vector_cosine_ops);

-- The best chunk of each of the nearest sections.
CREATE FUNCTION public.match_documentos(
    query_embedding vector(768),
    especialidade_filtro text DEFAULT NULL,
    match_count integer DEFAULT 4
) RETURNS TABLE (
    id uuid, especialidade text, titulo text, conteudo text, secao_id text, similarity float8
) LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
DECLARE
    nearest uuid[];
BEGIN
    -- HNSW is approximate and filters after it searches, so it serves only where an exact scan
    -- is slow: unfiltered, beyond some 2,000 chunks.
    IF especialidade_filtro IS NULL AND pg_relation_size('public.documentos_rag') > 8e6 THEN
        PERFORM set_config('hnsw.ef_search', '200', true);
        nearest := ARRAY(
            SELECT best.id FROM (
                SELECT DISTINCT ON (near.secao_id) near.id, near.distance FROM (
                    SELECT d.id, d.secao_id, d.embedding <=> query_embedding AS distance
                    FROM public.documentos_rag d ORDER BY distance LIMIT 200
                ) near WHERE near.distance IS NOT NULL ORDER BY near.secao_id, near.distance
            ) best ORDER BY best.distance LIMIT match_count
        );
    END IF;
    -- It also comes up short when long sections or deleted rows use up its candidates.
    IF nearest IS NULL OR cardinality(nearest) < match_count THEN
        nearest := ARRAY(
            SELECT best.id FROM (
                SELECT DISTINCT ON (d.secao_id) d.id, d.embedding <=> query_embedding AS distance
                FROM public.documentos_rag d
                WHERE d.embedding IS NOT NULL
                    AND (especialidade_filtro IS NULL OR d.especialidade = especialidade_filtro)
                ORDER BY d.secao_id, distance
            ) best ORDER BY best.distance LIMIT match_count
        );
    END IF;
    RETURN QUERY
        SELECT d.id, d.especialidade, d.titulo, d.conteudo, d.secao_id,
            1 - (d.embedding <=> query_embedding)
        FROM unnest(nearest) WITH ORDINALITY AS ranked (id, place)
        JOIN public.documentos_rag d ON d.id = ranked.id
        ORDER BY ranked.place;
END $$;

-- The earlier application's text. Its vectors came from another model and stay behind.
DO $$
DECLARE
    source record;
    copied integer;
    total integer := 0;
BEGIN
    FOR source IN
        SELECT * FROM (VALUES
            ('public.notes_cardi', 'Cardiologia'),
            ('public.notes_derma', 'Dermatologia'),
            ('public.notes_endocri', 'Endocrinologia'),
            ('encaminha_legado.documentos_rag', NULL)
        ) AS known (name, specialty) WHERE to_regclass(name) IS NOT NULL
    LOOP
        -- Through jsonb, because the old documentos_rag has had several sets of columns.
        EXECUTE format($copy$
            INSERT INTO public.documentos_rag (especialidade, titulo, conteudo, parte)
            SELECT
                coalesce(
                    $1, nullif(r ->> 'especialidade', ''), nullif(r #>> '{metadata,especialidade}', ''),
                    substring(concat(title, E'\n', body) FROM 'Consulta em ([^\n]{1,60}?) [-–] '),
                    'Geral'
                ),
                title, body, $2 + row_number() OVER ()
            FROM %s AS t, to_jsonb(t) AS r,
                coalesce(r ->> 'conteudo', r ->> 'content', r ->> 'texto') AS body,
                coalesce(r ->> 'titulo', r ->> 'title', r #>> '{metadata,titulo}', r #>> '{metadata,title}', '') AS title
            WHERE body ~ '\S'
        $copy$, source.name) USING source.specialty, total;
        GET DIAGNOSTICS copied = ROW_COUNT;
        total := total + copied;
    END LOOP;
END $$;

SET LOCAL search_path TO DEFAULT;
