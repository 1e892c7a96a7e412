"""Which lines open a section, and which only look as if they did."""

import pytest

from testing.documents import parse_text, texts, titles

CRITERIA = "Condições clínicas que indicam a necessidade de encaminhamento ambulatorial:"
FIELDS = "Conteúdo descritivo mínimo que o encaminhamento deve ter:"
PROSE = "O cuidado começa na unidade de saúde e segue com a equipe de referência do território."


def condition(heading, criterion="crise frequente"):
    return f"{heading}\n{CRITERIA}\n- {criterion}.\n{FIELDS}\n1. Sintomas\n2. Peso\n"


def warned(parsed, words):
    return any(words in warning for warning in parsed.warnings)


@pytest.mark.parametrize(
    "pattern",
    [
        "Protocolo {n} – {title}",
        "PROTOCOLO {n}: {title}",
        "#Protocolo {n} - {title}",
        "{n}. {title}",
        "{n} {title}",
        "2.{n} {title}",
        "{n}.\n\n{title}",
        "## {title}",
        "**{title}**",
        "{title}\n-----",
        "{title}",
    ],
)
def test_conditions_are_found_under_any_kind_of_heading(tmp_path, pattern):
    names = ["Cefaleia", "Epilepsia", "Tremor essencial"]
    text = "\n".join(
        condition(pattern.format(n=n, title=name), f"{name} sem controle")
        for n, name in enumerate(names, 1)
    )
    parsed = parse_text(tmp_path, text)

    assert titles(parsed) == names
    for name, section in zip(names, parsed.note.sections, strict=True):
        assert texts(section.criteria) == [f"{name} sem controle"]
        assert texts(section.fields) == ["Sintomas", "Peso"]


def test_unprefixed_headings_take_the_prefix_of_the_others(tmp_path):
    headings = [
        "1. Consulta em Neurologia - Cefaleia",
        "2. Tremor",
        "3. CONSULTA EM NEUROLOGIA — AVC",
    ]
    parsed = parse_text(tmp_path, "".join(map(condition, headings)))

    assert titles(parsed) == [
        f"Consulta em Neurologia - {n}" for n in ("Cefaleia", "Tremor", "AVC")
    ]
    assert parsed.note.header.specialty == "Neurologia"


def test_label_glued_to_its_number_is_not_a_section(tmp_path):
    text = (
        f"8. Tremor\n8.1{CRITERIA}\n8.1.1 Tremor de repouso; ou\n8.1.2. Rigidez\n"
        f"8.2.{FIELDS}\n8.2.1 Idade"
    )
    (section,) = parse_text(tmp_path, text).note.sections

    assert (section.title, texts(section.criteria)) == ("Tremor", ["Tremor de repouso", "Rigidez"])


def test_subheadings_that_every_condition_has_are_not_conditions(tmp_path):
    part = (
        "### Definição\n{0}\n### Quando encaminhar\n- {1} grave.\n"
        "### Informações necessárias\n- Idade\n"
    )
    text = "# Urologia\n" + "".join(
        f"## {n}\n" + part.format(PROSE, n) for n in ("Litíase", "Cistite")
    )
    parsed = parse_text(tmp_path, text)

    assert titles(parsed) == ["Litíase", "Cistite"]
    assert texts(parsed.note.sections[1].criteria) == ["Cistite grave"]


def test_condition_without_lists_stays_apart_and_is_reported(tmp_path):
    text = condition("1. Cefaleia") + f"\n2. Tontura\n{PROSE}\n\n" + condition("3. Tremor")
    parsed = parse_text(tmp_path, text)

    assert titles(parsed) == ["Cefaleia", "Tontura", "Tremor"]
    assert warned(parsed, '"Tontura" has no criteria')
    assert warned(parsed, '"Tontura" has no fields')


def test_conditions_without_fields_keep_their_own_criteria(tmp_path):
    label = "Condições clínicas que indicam a necessidade de encaminhamento para"
    text = f"## Gota\n{label} reumatologia:\n- tofos.\n## Artrose\n{label} ortopedia:\n- dor.\n"
    sections = parse_text(tmp_path, text).note.sections

    assert [(s.title, texts(s.criteria)) for s in sections] == [
        ("Gota", ["tofos"]),
        ("Artrose", ["dor"]),
    ]


def test_lists_that_restart_with_no_heading_are_reported(tmp_path):
    parsed = parse_text(tmp_path, condition("Protocolo 1 – Cefaleia") + condition("", "tremor"))

    assert warned(parsed, "a heading may have been missed")


def test_gap_in_numbering_and_outsized_section_are_reported(tmp_path):
    text = (
        condition("Protocolo 1 – Cefaleia") + condition("Protocolo 3 – Tremor") + f"{PROSE}\n" * 200
    )
    parsed = parse_text(tmp_path, text)

    assert warned(parsed, 'Gap in numbering: 1 "Cefaleia" is followed by 3')
    assert warned(parsed, '"Tremor" is outsized')


@pytest.mark.parametrize("leader", [" ........ 3", " 3", ""])
def test_contents_page_and_references_are_not_sections(tmp_path, leader):
    names = ["Protocolo 1 – Cefaleia", "Protocolo 2 – Tremor"]
    contents = "Sumário\n" + "".join(f"{name}{leader}\n" for name in names)
    references = "Referências\n1. Souza A. Neurologia prática. 2019.\n2. Lima B. Cefaleias. 2020.\n"
    parsed = parse_text(tmp_path, contents + "\n" + "".join(map(condition, names)) + references)

    assert titles(parsed) == ["Cefaleia", "Tremor"]
    assert texts(parsed.note.sections[1].fields) == ["Sintomas", "Peso"]
    assert parsed.left_out == ["table of contents (3 lines)"]
    assert warned(parsed, '"Referências" to "Lima B.')


@pytest.mark.parametrize(
    "pattern",
    [
        "{n}. {title}",
        "{n} {upper}",
        "{n}.\n\n{upper}",
        "SEÇÃO {roman} – {upper}",
        "# {title}",
        "{upper}",
    ],
)
def test_guideline_chapters_survive_checklists_that_restart_at_one(tmp_path, pattern):
    names = ["Introdução", "Diagnóstico", "Tratamento", "Seguimento"]
    checklist = "1. Medir a pressão\n2. Pesar\n3. Rever a receita\n4. Orientar\n5. Agendar\n"
    chapters = (
        pattern.format(n=n, title=name, upper=name.upper(), roman=roman)
        + f"\n\n{PROSE}\n{checklist}{PROSE}\n\n"
        for n, (name, roman) in enumerate(zip(names, ["I", "II", "III", "IV"], strict=True), 1)
    )
    parsed = parse_text(tmp_path, "".join(chapters))

    assert [title.capitalize() for title in titles(parsed)] == names
    assert all("5. Agendar" in section.text for section in parsed.note.sections)
    assert not warned(parsed, "has no criteria")


def test_title_parted_from_its_number_is_still_a_chapter(tmp_path):
    text = (
        f"1.\nOBJETIVO\n{PROSE}\n2.\n\n{PROSE}\nDIAGNÓSTICO\n\n{PROSE}\n"
        f"3.\nCUIDADO EM REDE E\nREGULAÇÃO\n\n{PROSE}"
    )

    assert titles(parse_text(tmp_path, text)) == [
        "OBJETIVO",
        "DIAGNÓSTICO",
        "CUIDADO EM REDE E REGULAÇÃO",
    ]


def test_guideline_that_says_once_when_to_refer_keeps_its_chapters(tmp_path):
    body = f"{PROSE}\n" * 40
    text = (
        f"# Diagnóstico\n{body}# Tratamento\n{body}"
        f"## Quando encaminhar\n- sem resposta.\n# Alta\n{body}"
    )

    assert titles(parse_text(tmp_path, text)) == ["Diagnóstico", "Tratamento", "Alta"]


def test_text_without_headings_is_one_section(tmp_path):
    parsed = parse_text(tmp_path, f"{PROSE}\n")

    assert [section.text for section in parsed.note.sections] == [PROSE]
    assert warned(parsed, "No headings")


@pytest.mark.parametrize(
    ("title", "specialty", "scope", "stable"),
    [
        (
            "Protocolo de acesso: Urologia Adulto 2023",
            "Urologia",
            "adultos",
            "Protocolo de acesso: Urologia Adulto",
        ),
        ("Neurologia Pediátrica - versão 2.1", "Neurologia", "crianças", "Neurologia Pediátrica"),
        ("Endocrinologia e Nefrologia", None, None, "Endocrinologia e Nefrologia"),
        ("Regras para adultos e crianças", None, None, "Regras para adultos e crianças"),
    ],
)
def test_header_is_read_from_the_title(tmp_path, title, specialty, scope, stable):
    header = parse_text(tmp_path, f"# {title}\n" + condition("## Dor")).note.header

    assert (header.specialty, header.scope, header.title) == (specialty, scope, stable)


def test_only_a_note_with_no_title_takes_its_scope_from_its_file_name(tmp_path):
    untitled, titled = (
        parse_text(tmp_path, title + condition("## Dor"), "urologia_adulto.md").note.header
        for title in ("", "# Protocolo de encaminhamento para Urologia\n")
    )

    assert (untitled.scope, titled.scope) == ("adultos", None)


def test_file_name_otherwise_changes_nothing_but_a_missing_identification(tmp_path):
    one, other = (
        parse_text(tmp_path, condition("## Dor"), name).note for name in ("urologia.txt", "b.md")
    )

    assert one.header.model_copy(update={"identification": "b"}) == other.header
    assert (one.sections, one.header.specialty) == (other.sections, None)
