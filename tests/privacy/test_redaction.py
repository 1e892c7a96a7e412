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
        ("Mãe: Maria da Silva\nHAS, DM", "HAS, DM"),
        ("Paciente: Ana Lima Mãe: Maria Silva Sexo: F", "Sexo: F"),
        ("TSH 9\nSolicitante: Dr. Paulo Reis CRM 12345\nT4L 0,6", "TSH 9\nT4L 0,6"),
        ("Encaminho à nefrologia.  Dra Marta Iwata CRM 48213", "Encaminho à nefrologia."),
        ("Dr. Paulo suspendeu AAS", "Dr. suspendeu AAS"),
        ("hepatite A Maria Silva refere dor", "hepatite A refere dor"),
        ("Giordano -  Dra Ana Lima", "Giordano -"),
        ("TSH 4,5 em 02/03/2026; Puran 50", "TSH 4,5 em 02/03/2026; Puran 50"),
    ],
)
def test_an_identifier_leaves_no_stray_words_or_marks(typed, left):
    assert redacted(typed).text == left


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("Filha: Joana. HAS, DM", "Filha. HAS, DM"),
        ("conversei com Maria\ndor no peito", "conversei com.\ndor no peito"),
        ("retorno com dr. paulo. dor no peito", "retorno com dr; dor no peito"),
        ("Paciente M.J.S. Nega febre", "Paciente. Nega febre"),
        ("nega dor tel 61 99555-0101 febre há 2 dias", "nega dor; febre há 2 dias"),
        ("nega febre, tel 61 99555-0101  dor no peito", "nega febre  dor no peito"),
    ],
)
def test_a_removal_joins_no_two_sentences(typed, left):
    assert redacted(typed).text == left


@pytest.mark.parametrize(
    ("typed", "sex"),
    [
        ("Dona Joana Freitas, 70 anos", "Feminino"),
        ("Paciente nascido em 12/03/1968", "Masculino"),
        ("Filha nascida em 12/03/2020", None),
        ("Veio com Dona Joana", None),
    ],
)
def test_removed_words_still_give_the_patients_sex(typed, sex):
    assert redacted(typed).sex == sex


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Paciente: Ana Lima  Mãe: Maria Silva", ["Ana", "Lima"]),
        ("A filha Joana trouxe o Sr. Pedro", ["Pedro"]),
        ("Sr. João, pai da paciente, teve IAM", []),
        ("HAS. Lorena Paz R3", []),
    ],
)
def test_a_relatives_or_colleagues_name_is_not_the_patients(typed, name):
    assert redacted(typed).own_name == name


def test_labels_are_listed_apart_from_identifiers():
    result = redacted("Dona Ana Lima, CPF 123.456.789-09. Tosse. Recado com a filha Joana.")
    assert result.removed == ["Ana Lima", "123.456.789-09", "Joana"]
    assert result.labels == ["Dona", "CPF", "Recado com a filha"]


def test_pasted_text_is_tidied():
    assert tidy(" na\u0303o\u200b  usa\x00 \r\n AAS\t") == "não  usa\nAAS"
