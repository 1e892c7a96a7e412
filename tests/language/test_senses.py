"""Words and numbers that mean different things in different company."""

from datetime import date

import pytest

from webapp.language.reader import Reader
from webapp.language.vocabulary import Vocabulary

READER = Reader(Vocabulary.load())


def facts(text):
    return {fact.concept.name: fact for fact in READER.read(text, date(2027, 1, 2)).facts}


def test_fa_is_a_rhythm_in_an_ecg_and_an_enzyme_elsewhere():
    found = facts("ecg: FA 160")
    assert set(found) == {"eletrocardiograma", "fibrilação atrial", "frequência cardíaca"}
    assert found["frequência cardíaca"].quantity.value == 160
    assert facts("ECG normal, FA 160")["fosfatase alcalina"].quantity.value == 160


@pytest.mark.parametrize(
    ("text", "is_a_disease"),
    [
        ("ECG: onda Q em DII", False),
        ("T invertida em DII, DIII e aVF", False),
        ("DII longo sem pausas", False),
        ("diarreia crônica, suspeita de DII", True),
        ("ECG normal. Tem DII", True),
    ],
)
def test_dii_is_a_lead_in_an_ecg(text, is_a_disease):
    assert ("doença inflamatória intestinal" in facts(text)) == is_a_disease


@pytest.mark.parametrize(
    ("text", "weeks"),
    [
        ("PRÉ-NATAL 3ª consulta", None),
        ("pré-natal 6 consultas", None),
        ("gestante 3º trimestre", None),
        ("gestante, 32 semanas, 3ª consulta", 32),
    ],
)
def test_a_count_of_visits_is_no_gestational_age(text, weeks):
    quantity = facts(text)["gestação"].quantity
    assert (quantity and quantity.value) == weeks


def test_a_pain_score_is_no_date():
    assert facts("cefaleia, 10/10")["cefaleia"].when is None
    assert facts("cefaleia em 10/10")["cefaleia"].when.on == date(2026, 10, 10)
    assert facts("dor no joelho, RX 10/10")["radiografia"].when.on == date(2026, 10, 10)


def test_a_numbered_antenatal_visit_is_of_a_pregnancy_now():
    assert facts("PRÉ-NATAL 3ª consulta")["gestação"].holds


def test_an_age_before_a_verb_counts_no_events():
    assert facts("senhor de 71 caiu e não tem pulso")["idade"].quantity.value == 71
