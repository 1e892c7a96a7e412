import pytest

from tests.rules.building import VOCABULARY, evidence
from tests.rules.building import fact as f
from webapp.rules import clinical
from webapp.rules.calculated import ckd_epi_2021

MAN, WOMAN = "sexo masculino", "sexo feminino"
GFR, PRETEST = "taxa de filtração glomerular", "probabilidade pré-teste"


def calculated(name, *said):
    facts = [fact for fact in evidence(*said).calculated if fact.concept.name == name]
    return [(fact.quantity.value, fact.quantity.second) for fact in facts]


def test_the_data_names_only_concepts():
    coronary = clinical.CORONARY
    names = {
        *clinical.EXCLUDES, *(name for names in clinical.EXCLUDES.values() for name in names),
        *clinical.IMPLIES, *clinical.IMPLIES.values(), *clinical.CLOSES, *clinical.ONCE_DAILY,
        *clinical.QUESTIONS, clinical.FULL_DOSE, *coronary.table, *coronary.types, coronary.pain,
        *coronary.details, *coronary.risk_factors,
        *(name for names in coronary.features for name in names),
    }  # fmt: skip
    assert names - VOCABULARY.concepts.keys() == set()


@pytest.mark.parametrize(
    ("creatinine", "age", "is_female", "rate"),
    [(1.0, 50, False, 92), (1.0, 50, True, 69), (0.6, 30, True, 124), (2.0, 70, False, 35)],
)
def test_filtration_follows_ckd_epi_2021(creatinine, age, is_female, rate):
    assert round(ckd_epi_2021(creatinine, age, is_female)) == rate


def test_filtration_needs_an_adult_of_known_sex_who_is_not_pregnant():
    assert calculated(GFR, f("creatinina", 1), f("idade", 50), MAN) == [(92, None)]
    assert not calculated(GFR, f("creatinina", 1), f("idade", 50))
    assert not calculated(GFR, f("creatinina", 1), f("idade", 12), MAN)
    assert not calculated(GFR, f("creatinina", 1), f("idade", 30), "gestação")
    assert not calculated(GFR, f("creatinina", 1, "relative"), f("idade", 50), MAN)
    assert not calculated(GFR, f("creatinina", 1), f("idade", 50), f("idade", 70), MAN)


def test_a_stated_value_wins_unless_it_is_of_another_day():
    patient = f("creatinina", 1, on="01/12/2026"), f("idade", 50), MAN
    assert not calculated(GFR, *patient, f("TFG", 80))
    assert not calculated(GFR, *patient, f("TFG", 80, on="01/12/2026"))
    assert calculated(GFR, *patient, f("TFG", 80, on="01/12/2025")) == [(92, None)]
    assert not calculated("IMC", f("peso", 90), f("altura", 1.65), f("IMC", 35))
    assert not calculated(PRETEST, "angina típica", *patient, f(PRETEST, 5))


def test_body_mass_is_calculated_when_it_is_plausible():
    assert calculated("IMC", f("peso", 90), f("altura", 1.65)) == [(33.1, None)]
    assert not calculated("IMC", f("peso", 3), f("altura", 1.65))


def test_a_pressure_gives_its_two_halves():
    assert calculated("pressão sistólica", f("PA", 150, second=95)) == [(150, None)]
    assert calculated("pressão diastólica", f("PA", 150, second=95)) == [(95, None)]


@pytest.mark.parametrize(
    ("pain", "age", "sex", "risks", "expected"),
    [
        (["angina típica"], 45, WOMAN, "none", (55, None)),
        (["angina atípica"], 39, MAN, "none", (34, None)),
        (["dor não anginosa"], 52, WOMAN, "none", (7, None)),
        (["dor não anginosa"], 52, WOMAN, "some", (14, 21)),
        (["dor não anginosa"], 52, WOMAN, "unsaid", (7, 21)),
        (["dor torácica"], 35, WOMAN, "none", (2, 26)),
        (
            ["dor torácica", "em aperto", "aos esforços", "alívio com repouso"],
            62,
            MAN,
            "none",
            (94, None),
        ),
        (["dor torácica", "em aperto", "aos esforços"], 62, MAN, "none", (72, 94)),
        (["dor torácica", "em aperto", "tosse", "aos esforços"], 62, MAN, "none", (27, 94)),
        (["dor não anginosa"], 80, WOMAN, "none", (14, 99)),
        (["dor não anginosa"], 22, MAN, "none", (0, 4)),
    ],
)
def test_what_is_not_said_widens_the_pretest_probability(pain, age, sex, risks, expected):
    said = {"none": [f("comorbidade", "denied"), f("tabagismo", "denied")], "some": ["tabagismo"]}
    assert calculated(PRETEST, pain, f("idade", age), sex, *said.get(risks, ())) == [expected]


def test_no_comorbidity_does_not_mean_no_smoking():
    said = "dor não anginosa", f("idade", 52), WOMAN, f("comorbidade", "denied")
    assert calculated(PRETEST, *said) == [(7, 21)]


def test_two_features_of_three_make_pain_atypical():
    pain = ["dor torácica", "em aperto", "aos esforços", f("alívio com repouso", "denied")]
    assert [fact.concept.name for fact in evidence(pain).calculated] == ["angina atípica"]
