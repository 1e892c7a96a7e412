import random
import sys

import pytest

from tests.language.reading import TODAY, read
from webapp.language import reader
from webapp.language.document import PartKind
from webapp.language.tokens import NUMBER, WORD
from webapp.language.vocabulary import Vocabulary


def parts(text):
    document = read(text)
    content = (part for part in document.parts if part.kind is PartKind.CONTENT)
    return [part.span.of(document.text) for part in content]


@pytest.mark.parametrize(
    "text",
    [
        "nega febre, dor e dispneia",
        "nega cefaleia; tontura; vômitos",
        "Nega:\n- febre\n- HAS\n- uso de insulina",
        "ECG 03/04/26: sinusal, FC 70, sem isquemia",
        "HbA1c 9,1. Colhida em 03/04",
        "Ecocardiograma de 03/04: FE 40%. Hipocinesia apical",
        "Exames de 03/04: TSH 7. Creatinina 0,9",
        "TSH 7. Ambos de 03/04",
        "usou enalapril, com tosse",
        "Fez terbinafina por 3 meses. Sem melhora",
        "insuf. cardíaca há 2 anos",
        "dor no peito que não melhora com\nrepouso",
        "Alergias? Dipirona",
        "Dor torácica?\nNão",
        "HAS # DM2 # IAM em 2012",
    ],
)
def test_words_that_depend_on_each_other_are_one_sentence(text):
    assert len(read("# " * ("#" in text) + text).sentences) == 1


@pytest.mark.parametrize(
    "pieces",
    [
        ["Homem, 50 anos", "HAS, DM2", "com dispneia há 2 meses"],
        ["dor no joelho E", "usa dipirona"],
        ["tosse há 1 mês", "Aradois 50mg", "PA 130x80", "RX 03/04 normal", "posso encaminhar?"],
        ["ECG 03/04 normal", "não fez ecocardiograma"],
        ["pai infartou aos 50", "em uso de losartana 50 mg"],
        ["Nega HAS, DM, tabagismo e etilismo"],
        ["RX de tórax: cardiomegalia, derrame pleural"],
    ],
)
def test_a_part_ends_where_the_topic_changes(pieces):
    assert parts(", ".join(pieces)) == pieces


@pytest.mark.parametrize("mark", ["{}: ", "{}- ", "{}) ", "{} # ", "#{}:\n"])
def test_soap_marks_are_labels(mark):
    said = {"S": "45 dias de tosse", "O": "PA 120x80", "A": "asma", "P": "espirometria"}
    assert parts("\n".join(mark.format(k) + v for k, v in said.items())) == list(said.values())


@pytest.mark.parametrize(
    "text", ["1) sim 2) 80", "1. sim\n2. 80", "1 - sim, 2 - 80", "1: sim; 2: 80", "1-sim\n2) 80"]
)
def test_numbered_answers_keep_their_numbers(text):
    assert [(p.list_number, p.span.of(text)) for p in read(text).parts] == [(1, "sim"), (2, "80")]


SCRAPS = [
    "nega",
    "sem",
    "não",
    "mãe",
    "na",
    "prévio",
    "há 2 anos",
    "teve",
    "se dor",
    ",",
    ".",
    ":",
    "(-)",
    "(",
    ")",
    "ou",
    "e",
    "febre",
    "ausente",
    "\n",
    "4",
    "12/12",
    "S:",
    "HF:",
    "#",
    "PA",
    "150x90",
    "TSH",
    "losartana",
    "50 mg",
    "?",
    "sim",
    "( )",
    "(x)",
    "ECG",
    "10/11/26",
    "VR",
    "  ",
    "vinte",
    "e dois",
    "anos",
    "-",
    ";",
]


@pytest.mark.parametrize("seed", range(20))
def test_any_text_is_cut_into_ordered_parts_that_hold_all_its_words(seed):
    rng = random.Random(seed)
    for _ in range(60):
        document = read(" ".join(rng.choices(SCRAPS, k=rng.randrange(30))))
        edges = [edge for part in document.parts for edge in part.span]
        assert edges == sorted(edges), document.text
        inside = {at for part in document.parts for at in range(*part.span)}
        outside = [t for t in document.tokens if t.kind in (WORD, NUMBER) and t.start not in inside]
        assert all(token.text.isdigit() for token in outside), document.text  # an item's number
        starts = [fact.span.start for fact in document.facts]
        assert starts == sorted(starts), document.text


def steps(text):
    """Function calls, which unlike seconds do not depend on the machine."""
    count = 0

    def tally(*_):
        nonlocal count
        count += 1

    vocabulary = Vocabulary.load()
    reader.read(text[:200], TODAY, vocabulary)
    sys.setprofile(tally)
    try:
        reader.read(text, TODAY, vocabulary)
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize(
    "unit",
    [
        "1,",
        "nega febre ",
        "TSH 12, ",
        "dor há 2 dias ",
        "(",
        "mãe ",
        "# HAS ",
        "ECG: normal. ",
        "homem 50 anos ",
        "losartana 50 mg\n",
        "hoje ",
    ],
)
def test_the_work_is_linear_in_the_text(unit):
    assert steps(unit * 600) < 2.3 * steps(unit * 300)
