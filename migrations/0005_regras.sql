-- What is kept beside a section version, and may change while the version stays the same.
-- Rules of the library and of the drafter are computed, so earlier sections need no row.
CREATE TABLE encaminha.regras (
    secao_id text PRIMARY KEY REFERENCES encaminha.secoes,
    -- The operator's rules, colours, exclusions and priorities.
    operador json NOT NULL DEFAULT '{}',
    -- The drafts of the node notes.rules, by criterion.
    modelo json NOT NULL DEFAULT '{}',
    -- A priority table that the note prints outside its sections.
    tabela_avulsa text NOT NULL DEFAULT ''
);
