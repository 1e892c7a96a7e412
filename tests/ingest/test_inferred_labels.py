"""What a note's own habits, and those of the tools that copied it, do to its structure."""

import pytest

from testing.documents import assert_items_are_in_the_text, parse_text, texts, titles

CRITERIA = "Condições clínicas que indicam a necessidade de encaminhamento"
FIELDS = "Conteúdo descritivo mínimo:\n- Idade.\n"
LISTS = f"{CRITERIA}:\n- Dor forte; ou\n- Edema.\n{FIELDS}"
NAMES = ["Gota", "Artrose", "Lúpus"]


def note(folder, body, front="", headings=("## {}",) * 3):
    conditions = (f"\n{h.format(name)}\n{body}" for h, name in zip(headings, NAMES, strict=True))
    return parse_text(folder, front + "".join(conditions))


@pytest.mark.parametrize(
    ("front", "headings"),
    [
        ("# Critérios de encaminhamento ao ambulatório\n\nNota Técnica 1/2026\n", ["## {}"] * 3),
        ("CRITÉRIOS DE ENCAMINHAMENTO\nValem para toda a rede.\n", ["1. {}", "2. {}", "3. {}"]),
        ("REDE DE ATENÇÃO\nVale para toda a rede.\n", ["A) {}", "B) {}", "C) {}"]),
        ("# Reumatologia na rede\n", ["{}"] * 3),
        ("PROTOCOLO DE ACESSO - REUMATOLOGIA\n", ["PROTOCOLO DE ACESSO - {}"] * 3),
        ("", [f'## <span id="p{n}"></span>**Protocolo {n} - {{}}**' for n in (1, 2, 3)]),
    ],
)
def test_first_condition_is_told_from_the_title(tmp_path, front, headings):
    assert titles(note(tmp_path, LISTS, front, headings)) == NAMES


@pytest.mark.parametrize(
    "body",
    [
        f"{CRITERIA}: a) Dor forte; ou b) Edema.\n{FIELDS}",
        f"{CRITERIA}: Dor forte; Edema.\n{FIELDS}",
        f"{CRITERIA}:\nI -\nDor forte;\nII -\nEdema.\n{FIELDS}",
        f"{CRITERIA}:\n- · Dor forte;\n- · Edema.\nConteúdo descritivo mínimo:\n- 1. Idade.\n",
        f"**{CRITERIA} para\nreumatologia:**\n- Dor forte;\n- Edema.\n{FIELDS}",
        LISTS.replace("; ou\n", "; ou\n\n### Protocolos de encaminhamento\n\n"),
        LISTS.replace("; ou\n", "\n01/02/2026 SEI/GDF - 123 - Nota Técnica\nPágina 1 de 3\n"),
        LISTS.replace("; ou\n", ";\nAtendimento na rede\nwww.saude.example\n"),
    ],
)
def test_lists_survive_copying_and_conversion(tmp_path, body):
    parsed = note(tmp_path, body)

    assert titles(parsed) == NAMES
    for section in parsed.note.sections:
        assert (texts(section.criteria), texts(section.fields)) == (
            ["Dor forte", "Edema"],
            ["Idade"],
        )
    assert_items_are_in_the_text(parsed.note)


@pytest.mark.parametrize("label", ["Quem o especialista atende?", "Perfil a ser referenciado:"])
def test_labels_of_the_notes_own_are_inferred_and_reported(tmp_path, label):
    body = f"{label}\n- Dor forte.\nNa guia, registrar:\n- Idade.\nE até lá?\n- Repouso.\n"

    parsed = note(tmp_path, body)
    section = parsed.note.sections[1]

    assert (texts(section.criteria), texts(section.fields)) == (["Dor forte"], ["Idade"])
    assert f'Check that the lists under "{label}" are criteria' in parsed.warnings


@pytest.mark.parametrize(
    "body",
    [
        LISTS.replace(":", " (risco amarelo):", 1),
        LISTS.replace(":", " com prioridade AMARELA:", 1),
        f"{LISTS}Classificação de risco: Amarela\n",
        f"Classificação de risco: Amarela\n{LISTS}",
    ],
)
def test_one_colour_reaches_all_the_criteria(tmp_path, body):
    section = note(tmp_path, body).note.sections[1]

    assert [(c.risk, c.destination) for c in section.criteria] == [("Amarela", None)] * 2
    assert texts(section.fields) == ["Idade"]


def test_note_on_one_condition_takes_its_title(tmp_path):
    text = """\
        SECRETARIA DE SAÚDE
        Assunto: Consulta em Geriatria
        1. DOS CRITÉRIOS DE ENCAMINHAMENTO
        1.1. Quedas repetidas.
        2. DO CONTEÚDO DESCRITIVO MÍNIMO
        2.1. Idade.
        """

    (section,) = parse_text(tmp_path, text).note.sections

    assert section.title == "Consulta em Geriatria"
    assert (texts(section.criteria), texts(section.fields)) == (["Quedas repetidas"], ["Idade"])


def test_criteria_under_no_heading_are_kept_and_reported(tmp_path):
    parsed = note(tmp_path, LISTS, front=f"Sobre a fibromialgia, vale o que segue.\n{LISTS}")

    assert [len(section.criteria) for section in parsed.note.sections] == [2] * 4
    assert any("was taken as the heading" in warning for warning in parsed.warnings)


def test_guideline_with_indications_keeps_its_chapters(tmp_path):
    chapters = ["INTRODUÇÃO", "DIAGNÓSTICO", "TRATAMENTO", "MONITORAMENTO"]
    body = "A doença é crônica.\nIndicações:\n- Dor forte.\nExames necessários:\n- Urato.\n"
    text = "".join(f"{n}. {name}\n{body}" for n, name in enumerate(chapters, 1))

    parsed = parse_text(tmp_path, text)

    assert titles(parsed) == chapters
    assert not any(section.criteria for section in parsed.note.sections)
