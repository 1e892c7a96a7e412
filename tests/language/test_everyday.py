"""Everyday turns of phrase that name a thing without saying that the patient has it now."""

from datetime import date

import pytest

from tests.language.reading import facts_of, read
from webapp.language.facts import Polarity


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("solicito rastreio de retinopatia proliferativa", "retinopatia proliferativa"),
        ("rastreamento para hipertireoidismo", "hipertireoidismo"),
        ("Recusa insulina", "insulina"),
        ("não quer usar NPH", "insulina"),
        ("não aceita bariátrica", "cirurgia bariátrica"),
        ("psoríase, conta como refratária?", "sem melhora"),
        ("Psoríase. É refratária?", "sem melhora"),
        ("não sabia de diabetes", "diabetes"),
        ("não era diabética antes", "diabetes"),
        ("Mulher 71a vem com a filha, que é gestante", "gestação"),
        ("Mulher 50a acompanhada da filha gestante", "gestação"),
    ],
)
def test_what_is_sought_refused_or_asked_is_neither_affirmed_nor_denied(text, concept):
    facts = facts_of(text, concept)
    assert facts
    assert not any(fact.holds or fact.polarity is Polarity.DENIED for fact in facts)


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("não sabia que tinha diabetes", "diabetes"),
        ("não tomou losartana hoje", "losartana"),
        ("não tinha dor no peito antes mas agora tem", "dor torácica"),
        ("Psoríase. Refratária? Sim.", "sem melhora"),
        ("mãe traz filho de 10 anos com obesidade", "obesidade"),
        ("mãe vem com o filho, que tem acne", "acne"),
        ("dor no peito. Nega relação com esforço", "sem relação com esforço"),
    ],
)
def test_what_the_patient_has_holds_despite_a_negation_or_a_relative(text, concept):
    assert any(fact.holds for fact in facts_of(text, concept))


@pytest.mark.parametrize(
    ("text", "concept", "values"),
    [
        ("78 kg 1,65", "peso", [78]),
        ("78 kg 1,65", "altura", [1.65]),
        ("peso 78 kg, 1,65", "altura", [1.65]),
        ("T-score coluna -3,1", "T-score", [-3.1]),
        ("T-score em coluna lombar -2,8", "T-score", [-2.8]),
        ("creatinina 3 dia 20", "creatinina", [3]),
        ("creatinina 2,1 dia 20/12", "creatinina", [2.1]),
    ],
)
def test_a_value_goes_to_its_own_measure(text, concept, values):
    assert [fact.quantity.value for fact in facts_of(text, concept)] == values


@pytest.mark.parametrize(
    ("text", "on"),
    [
        ("desmaiou dia 30", date(2026, 12, 30)),
        ("desmaiou no dia 1, em casa", date(2027, 1, 1)),
        ("desmaiou dia 30/11", date(2026, 11, 30)),
        ("dipirona 2x ao dia 30", None),
        ("losartana 50 mg/dia 30 comprimidos", None),
    ],
)
def test_a_bare_day_is_the_latest_such_day(text, on):
    assert next((one.when.on for one in read(text).facts if one.when), None) == on


def test_reflux_in_a_urinary_report_is_not_of_the_oesophagus():
    assert not facts_of("USG vias urinárias: refluxo grau III", "refluxo gastroesofágico")
    assert facts_of("azia e refluxo há 1 ano", "refluxo gastroesofágico")


def test_a_unit_on_a_line_of_its_own_stays_with_its_result():
    assert len(read("Potássio\n7,2\nmEq/L").sentences) == 1


def test_the_age_of_whoever_is_brought_is_the_patients():
    (age,) = facts_of("filha traz a mãe de 80 anos com diabetes", "idade")
    assert age.quantity.value == 80
