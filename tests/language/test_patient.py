import pytest

from tests.language.reading import read
from tests.talk import Talk
from webapp.triage.patient import stated_traits


def trait(text, field_id):
    return stated_traits(read(text).facts).get(field_id)


@pytest.mark.parametrize(
    ("text", "age"),
    [
        ("Mulher 70a, ICC há 4 anos", "70 anos"),
        ("HAS há 15 anos, pcte 63 anos", "63 anos"),
        ("DM2 20 anos de doença, 58a", "58 anos"),
        ("41 anos, psoríase", "41 anos"),
        ("Pai morreu com 50 anos. Paciente de 32 anos", "32 anos"),
        ("lactente de 7 meses com eczema há 2 meses", "7 meses"),
        ("RN com 12 dias de vida", "12 dias"),
        ("menino 1a6m", "1 ano e 6 meses"),
        ("Idade: 52", "52 anos"),
        ("F45a prurido", "45 anos"),
        ("mulher 54a 80kg", "54 anos"),
        ("DM1 19 anos", None),
        ("dm2 72a", "72 anos"),
        ("52 anos", "52 anos"),
        ("Senhora de sessenta e dois anos", "62 anos"),
        ("homem 63 hérnia na virilha", "63 anos"),
        ("REUMATO 45A FEM", "45 anos"),
        ("sem nódulo urinando bem homem de 65 anos", "65 anos"),
        ("a mãe de 80 anos é diabética", None),
        ("hipertenso há 15 anos", None),
        ("DM2 20 anos, em insulina", None),
        ("infarto aos 48 anos", None),
        ("tabagista 40 anos-maço", None),
        ("acompanhada da filha de 30 anos", None),
        ("gestante de 20 semanas", None),
        ("Uma professora com tosse", None),
        ("tosse 3 meses", None),
        ("usa 2 a 3 vezes", None),
    ],
)
def test_only_the_patients_own_age_is_read(text, age):
    assert trait(text, "age") == age


def test_months_are_a_fraction_of_a_year():
    assert read("bebê de 6 meses").facts[-1].quantity.value == 0.5


@pytest.mark.parametrize(
    ("text", "sex"),
    [
        ("pcte 63 anos fem", "Feminino"),
        ("Sexo: M. 40 anos", "Masculino"),
        ("H 60a", "Masculino"),
        ("M 45a", None),
        ("M, 45a, hipertensa", "Feminino"),
        ("Paciente diabético, 60 anos", "Masculino"),
        ("30 anos, secretária", "Feminino"),
        ("Uma criança de 3 anos", None),
        ("Idosa com tontura", "Feminino"),
        ("gestante, 22a", "Feminino"),
        ("paciente com neuropatia diabética", None),
        ("criança de 4 anos, trazida pela mãe", None),
        ("alopecia de padrão masculino", None),
        ("mãe hipertensa, paciente 30a", None),
        ("homem trans, 28 anos", None),
        ("Sexo ( )M (X)F", "Feminino"),
        ("56a, lavradora, com manchas", "Feminino"),
        ("63 anos, aposentado. MV+ sra", "Masculino"),
        ("a esposa veio, ela acha que piorou", None),
    ],
)
def test_sex_needs_evidence_about_the_patient(text, sex):
    assert trait(text, "sex") == sex


@pytest.mark.parametrize(
    ("text", "pregnant"),
    [
        ("gestante 12 sem", True),
        ("28a, IG 30s", True),
        ("nega gravidez", False),
        ("não está grávida", False),
        ("quer ficar grávida", None),
        ("irmã gestante", None),
        ("G2P1, 26 sem", True),
        ("Homem, 70 anos. TSH 18,4\nGestantes 1º trimestre: 0,05 a 3,70", None),
        ("valvoplastia em 2009, gestante na época", None),
        ("diabetes na gestação anterior", None),
    ],
)
def test_pregnancy_is_current_and_the_patients_own(text, pregnant):
    assert trait(text, "pregnancy") == {True: "sim", False: "não", None: None}[pregnant]


@pytest.mark.parametrize(
    ("text", "child"),
    [
        ("criança com manchas", True),
        ("17 anos", True),
        ("adolescente de 18 anos", False),
        ("idoso com manchas", False),
        ("asma desde criança", None),
    ],
)
def test_a_child_is_known_by_age_or_by_word(text, child):
    assert Talk(None, text).assessment.chart.is_child is child


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("hd: has resistente I10", "I10"),
        ("DM2, cid e11.9", "E11.9"),
        ("A: CIAP2 T90 - diabetes. CID10 E119", "E11.9"),
        ("mae com avc cid I64", None),
        ("HD: deficiência de vitamina B12", None),
        ("fratura de T12", None),
        ("A: K86 hipertensão", None),
        ("A: psoríase L40", "L40"),
    ],
)
def test_a_code_is_the_cases_only_when_given_to_the_patient(text, code):
    assert Talk(None, text).case.hand.cid == code
