import pytest

from tests.talk import Talk
from webapp.triage.fields.filled import Fill

HEART, SKIN = "Insuficiência Cardíaca", "Psoríase"


@pytest.mark.parametrize(
    ("section", "text", "fields"),
    [
        (HEART, "cansaço aos esforços", "F1"),
        (HEART, "assintomático", "F1"),
        (HEART, "tem ICC", ""),
        (HEART, "Favor avaliar", ""),
        (HEART, "ECG alterado", ""),
        (HEART, "Sem comorbidades ou medicação. Encaminha?", "F4 F5"),
        (SKIN, "Tem caso de psoríase na família, não soube dizer com que idade", "F5"),
        (HEART, "Medicações: Zyxoril", "F4"),
        (HEART, "AP: nada digno de nota", "F5"),
        (HEART, "Favor avaliar o caso com a maior brevidade possível", ""),
        (HEART, "ICC (eco de 03/04 com FE 28%), dispneia aos esforços", "F1 F6"),
        (HEART, "P: enalapril 20 mg 12/12h", "F4"),
        (HEART, "vou iniciar enalapril 5 mg", ""),
        (HEART, "já usou enalapril 20 mg", ""),
        (HEART, "eletro de 03/04 com BRE", "F2"),
        (HEART, "ECG e RX de 03/04 normais", "F2 F3"),
        (HEART, "RX de joelho de 03/04 normal", ""),
        (HEART, "holter de 03/04 sem pausas", "F6"),
        (HEART, "TSH 2 em 03/04", ""),
        (HEART, "Lasix 40 mg", "F4"),
        (HEART, "toma Zyxoril", "F4"),
        (HEART, "não usa remédios", "F4"),
        (HEART, "usa óculos", ""),
        (HEART, "alergia a dipirona", ""),
        (HEART, "não sei quais remédios toma", ""),
        (HEART, "diabético e hipertenso", "F5"),
        (HEART, "sem comorbidades", "F5"),
        (HEART, "mãe diabética, usa insulina", ""),
        (HEART, "quer fazer um eletrocardiograma", ""),
        ("Diabetes", "glicada 9 em 03/04", "F1"),
        ("Diabetes", "NPH 20 UI à noite", "F3"),
        ("Diabetes", "glargina 20 UI e metformina 850 mg", "F3 F4"),
        ("Diabetes", "não usa insulina", "F3"),
        ("Diabetes", "82 kg, 1,70 m", "F5"),
        ("Diabetes", "perdeu 10 kg", ""),
        ("Hipertensão", "toma certinho", "F4"),
        (SKIN, "clobetasol 0,05% por 2 meses", "F2"),
        (SKIN, "usa losartana 50 mg", ""),
        (SKIN, "sem imunossupressão", "F4"),
        (SKIN, "pai com psoríase", "F5"),
        (SKIN, "pai diabético", ""),
        (SKIN, "coceira, não consegue trabalhar", "F1 F3"),
    ],
)
def test_a_clause_goes_only_to_the_fields_that_it_answers(section, text, fields):
    assert list(Talk(section, text).values) == fields.split()


def test_the_diagnosis_joins_the_symptoms_once_there_are_some():
    talk = Talk("Hipertensão", "Mulher, 62 anos, hipertensa há 12 anos, com cefaleia")
    assert talk.values == {"F1": "hipertensa há 12 anos, com cefaleia"}


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("DM2, gestante", Fill.MISSING),
        ("DM2, gestante de 20 semanas", Fill.FILLED),
        ("DM2, nega gestação", Fill.OPTIONAL),
        ("DM2", Fill.OPTIONAL),
    ],
)
def test_a_conditional_field_is_asked_only_of_those_it_is_for(text, state):
    assert Talk("Diabetes", text).field("F6").state is state
