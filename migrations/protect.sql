-- Runs after the migrations, every time. Supabase grants new objects to its Data API's roles
-- by default; this takes that back from everything of ours, and touches nothing else.
DO $$
DECLARE
    schemas CONSTANT name[] := '{encaminha,encaminha_legado}';
    outsiders CONSTANT text := concat_ws(', ', 'PUBLIC', (
        SELECT string_agg(quote_ident(rolname), ', ')
        FROM pg_roles WHERE rolname IN ('anon', 'authenticated')
    ));
    command text;
BEGIN
    FOR command IN
        WITH relations AS (
            SELECT c.oid::regclass AS name, c.relkind, c.relrowsecurity
            FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
            WHERE c.relkind IN ('r', 'p', 'v', 'm', 'S') AND (
                n.nspname = ANY (schemas) OR n.nspname = 'public' AND c.relname = 'documentos_rag'
            )
        )
        SELECT format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY', name)
        FROM relations WHERE relkind IN ('r', 'p') AND NOT relrowsecurity
        UNION ALL
        SELECT format('REVOKE ALL ON %s FROM %s', name, outsiders) FROM relations
        UNION ALL
        SELECT format('REVOKE ALL ON ROUTINE %s FROM %s', p.oid::regprocedure, outsiders)
        FROM pg_proc p JOIN pg_namespace n ON n.oid = p.pronamespace
        WHERE n.nspname = ANY (schemas) OR n.nspname = 'public' AND p.proname = 'match_documentos'
        UNION ALL
        SELECT format('REVOKE ALL ON SCHEMA %I FROM %s', nspname, outsiders)
        FROM pg_namespace WHERE nspname = ANY (schemas)
    LOOP
        EXECUTE command;
    END LOOP;

    -- The secret key may search the notes, and nothing more.
    IF to_regrole('service_role') IS NOT NULL THEN
        REVOKE ALL ON public.documentos_rag FROM service_role;
        GRANT SELECT ON public.documentos_rag TO service_role;
        GRANT EXECUTE ON FUNCTION public.match_documentos TO service_role;
    END IF;
END $$;
