from datetime import date

import pytest

from tests.language.reading import facts_of


@pytest.mark.parametrize(
    ("text", "concept", "values"),
    [
        ("Potássio......: 7,2 mEq/L", "potássio", [7.2]),
        (
            "POTÁSSIO\nMaterial: soro\nResultado: 7,2 mEq/L\nReferência: 3,5 a 5,1",
            "potássio",
            [7.2],
        ),
        ("Potássio\n7,2\nmEq/L", "potássio", [7.2]),
        ("TSH 18,4 (VR 0,4 a 4,3)", "TSH", [18.4]),
        ("TSH 12, 3 filhos", "TSH", [12]),
        ("TSH dezoito vírgula quatro", "TSH", [18.4]),
        ("glicemia 33 mmol/L", "glicemia", [594]),
        ("plaquetas 96 mil", "plaquetas", [96_000]),
        ("plaq 221.000", "plaquetas", [221_000]),
        ("hemoglobina caiu de 12 pra 5", "hemoglobina", [12, 5]),
        ("T-score -2,8", "T-score", [-2.8]),
        ("altura 165", "altura", [1.65]),
        ("NYHA III", "classe funcional", [3]),
        ("nódulo de tireoide de 14 x 8 mm", "nódulo de tireoide", [1.4]),
        ("Hb 12 / P 3,2", "fósforo", [3.2]),
        ("PA 120x80 P 78", "frequência cardíaca", [78]),
        ("perdeu 8 kg", "peso", []),
        ("mora na 120", "sódio", []),
    ],
)
def test_a_value_is_read_in_its_concepts_unit(text, concept, values):
    found = [fact.quantity.value for fact in facts_of(text, concept) if fact.quantity]
    assert found == pytest.approx(values, rel=0.01)


@pytest.mark.parametrize(
    ("text", "pressures"),
    [
        ("PA 250x160", [(250, 160)]),
        ("pa 170/100", [(170, 100)]),
        ("PA 18x11", [(180, 110)]),
        ("pressão dezoito por onze", [(180, 110)]),
        ("PA em 16/03: 164x98 e 160 x 100", [(164, 98), (160, 100)]),
        ("corada, 132x78, FC 76", [(132, 78)]),
        ("lesão de 100x80 mm", []),
        ("glicemias 180/140", []),
    ],
)
def test_a_pressure_is_read_however_it_is_written(text, pressures):
    quantities = (fact.quantity for fact in facts_of(text, "pressão arterial"))
    assert [(one.value, one.second) for one in quantities if one] == pressures


@pytest.mark.parametrize(
    ("text", "dose", "daily"),
    [
        ("losartana 50 mg 12/12h", 50, 100),
        ("LST 50 12-12", 50, 100),
        ("losartana 50 mg 2x ao dia", 50, 100),
        ("losartana 50 mg, 2 cp pela manhã", 50, 100),
        ("losartana 50", 50, None),
        ("metformina 1 g 1-0-1", 1000, 2000),
        ("NPH 30-0-20 UI", 50, 50),
        ("NPH 30 UI manhã e 20 UI noite", 30, 50),
    ],
)
def test_a_drug_has_a_daily_total_only_when_its_schedule_is_given(text, dose, daily):
    [drug] = facts_of(text, "medicamento")
    assert (drug.quantity.value, drug.quantity.daily, drug.when) == (dose, daily, None)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("creatinina 1,8 em 20/12", date(2026, 12, 20)),
        ("creatinina 1,8 (11/26)", date(2026, 11, 30)),
        ("creatinina 1,8 em 01/01", date(2027, 1, 1)),
        ("creatinina 1,8 em outubro", date(2026, 10, 31)),
        ("creatinina 1,8 e TSH 2 em 10.11.2026", date(2026, 11, 10)),
        ("Lab 10/11/26: TSH 2. Creatinina 1,8", date(2026, 11, 10)),
        ("Coleta: 10/11/2026\n\nCREATININA\nResultado: 1,8 mg/dL", date(2026, 11, 10)),
        ("ECG 10/11/26 normal. Refere tosse. Creatinina 1,8", None),
    ],
)
def test_a_result_takes_its_own_date_or_its_reports(text, day):
    [result] = facts_of(text, "creatinina")
    assert (result.when and result.when.on) == day


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("dor no peito há 2 dias", 2),
        ("dor no peito desde ontem", 1),
        ("dor no peito em 01/01/27", 1),
        ("há três semanas com dor no peito", 21),
        ("DM há 10 anos, dor no peito", None),
        ("dor no peito, usa AAS 12/12h", None),
        ("dor no peito que dura 10 min", None),
    ],
)
def test_an_onset_is_no_schedule_and_no_other_facts_time(text, days):
    pain = facts_of(text, "dor torácica")[0]
    assert (pain.when and pain.when.days_ago) == days
