import pytest
from webapp.triage.clauses import cut

from tests.talk import catalog
from webapp.triage.patient import read_patient


def spans(text):
    return cut(text, catalog().vocabulary.find(text), read_patient(text).spans)


def clauses(text):
    return [text[span.start : span.end] for span in spans(text)]


@pytest.mark.parametrize(
    "text",
    [
        "nega febre, dor e dispneia",
        "Nega HAS, DM, tabagismo e etilismo",
        "sem febre, tosse, diabetes",
        "nega cefaleia; tontura; vômitos",
        "Nega:\n- febre\n- HAS\n- uso de insulina",
        "não fez ECG, eco nem holter",
        "creatinina 1,4 e potássio 5.1",
        "ECG 03/04/26: sinusal, FC 70, sem isquemia",
        "RX de tórax: cardiomegalia, derrame pleural",
        "HbA1c 9,1. Colhida em 03/04",
        "03/04/26, TSH 7",
        "Ecocardiograma de 03/04. Hipocinesia apical",
        "Exames de 03/04: TSH 7. Creatinina 0,9",
        "TSH 7. Creatinina 0,9. Ambos de 03/04",
        "mãe com HAS, diabetes, usa insulina",
        "usou enalapril, com tosse",
        "Fez terbinafina por 3 meses. Sem melhora",
        "cultura com M. canis",
        "coceira apesar de hidratante, loratadina e prednisona",
        "insuf. cardíaca há 2 anos",
        "sopro (sistólico, 3+/6. Irradia) em foco mitral",
        "dor no peito que não\nirradia",
        "Na verdade, HbA1c 6,4%",
    ],
)
def test_words_that_depend_on_each_other_stay_together(text):
    assert clauses(text) == [text]


@pytest.mark.parametrize(
    "parts",
    [
        ["Homem, 50 anos", "HAS, DM2", "com dispneia há 2 meses"],
        ["dor no joelho E", "usa dipirona"],
        ["tosse há 1 mês", "Aradois 50mg", "PA 130x80", "RX 03/04 normal", "posso encaminhar?"],
        ["ECG 03/04 normal", "não fez ecocardiograma"],
        ["não fez RX", "TSH 4 em 03/04"],
        ["pai infartou aos 50", "em uso de losartana 50 mg"],
        ["não", "usa metformina"],
    ],
)
def test_a_comma_cuts_before_a_change_of_topic(parts):
    assert clauses(", ".join(parts)) == parts


def test_an_exam_not_done_is_cut_from_a_result_even_without_a_comma():
    assert clauses("ECG normal e não fez eco") == ["ECG normal", "e não fez eco"]


@pytest.mark.parametrize("mark", ["{}: ", "{}- ", "{}) ", "({}) ", "#{}:\n"])
def test_soap_markers_belong_to_no_clause(mark):
    said = {"S": "45 dias de tosse", "O": "PA 120x80", "A": "asma", "P": "espirometria"}
    text = "\n".join(mark.format(part) + words for part, words in said.items())
    assert clauses(text) == list(said.values())


def test_a_lone_letter_with_a_value_is_no_soap_marker():
    assert clauses("P: 80 kg. A: 1,70") == ["P: 80 kg", "A: 1,70"]


@pytest.mark.parametrize(
    "text", ["1) sim 2) 80", "1. sim\n2. 80", "1 - sim, 2 - 80", "1: sim; 2: 80", "1-sim\n2) 80"]
)
def test_numbered_answers_keep_their_numbers(text):
    assert [(s.list_number, text[s.start : s.end]) for s in spans(text)] == [(1, "sim"), (2, "80")]
