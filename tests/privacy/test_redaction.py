import pytest

from tests.privacy.masking import redacted
from webapp.language.text import tidy


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("Nome: Ana Paula Freitas\nTosse há 2 meses", "Tosse há 2 meses"),
        ("Tosse (tel 61 99555-0101), sem febre", "Tosse, sem febre"),
        ("Tosse. Prontuário de Carlos Alberto Nunes, fone (61) 3555-0101.", "Tosse."),
        ("Tosse. Recado com a filha Joana (61) 99555-0101.", "Tosse."),
        ("Melanoma no pai, irmã Joana Freitas.", "Melanoma no pai, irmã."),
        ("Melanoma: sim, mãe Maria e irmão João", "Melanoma: sim, mãe e irmão"),
        ("sim, irmã Cleonice Barbosa, tel 61 3333-4444", "sim, irmã"),
        ("Psoríase: tia Joana, avô Pedro e prima Marta.", "Psoríase: tia, avô e prima."),
        ("Filha Rosângela (61 98888-7777) aplica a insulina", "Filha aplica a insulina"),
        ("Tosse (61 3333 4444), sem febre", "Tosse, sem febre"),
        ("Pcte: M.J.S.\nTosse", "Tosse"),
        ("Paciente: MJS, tosse", "tosse"),
        ("Iniciais: M J S\nTosse", "Tosse"),
        ("paciente m.j.s. com tosse", "paciente com tosse"),
        ("Paciente: HAS, DPOC", "Paciente: HAS, DPOC"),
        ("a glicada de março era 12", "a glicada de março era 12"),
        ("Tosse, DN 02/03/1970", "Tosse, 56 anos"),
        ("Homem, 56 anos, DN 02/03/1970, tosse", "Homem, 56 anos, tosse"),
        ("TSH 4,5 em 02/03/2026; Puran 50", "TSH 4,5 em 02/03/2026; Puran 50"),
    ],
)
def test_an_identifier_leaves_no_stray_words_or_marks(typed, left):
    assert redacted(typed).text == left


def test_a_removed_title_still_gives_the_sex():
    assert redacted("Dona Joana Freitas, 70 anos").sex == "Feminino"


def test_pasted_text_is_tidied():
    assert tidy(" na\u0303o\u200b  usa\x00 \r\n AAS\t") == "não  usa\nAAS"
