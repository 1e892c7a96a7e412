"""Each row is a rule, its value, and what was said."""

import pytest

from tests.rules.building import fact as f
from tests.rules.building import result
from webapp.rules.truth import FALSE, TRUE, UNKNOWN

FULL = "count(anti-hipertensivo at full dose) >= 3"
RECENT, OLD = "01/12/2026", "01/03/2026"


def rows(*cases):
    table = [(rule, value, said) for rule, value, *said in cases]
    return pytest.mark.parametrize(("rule", "value", "said"), table)


@rows(
    ("febre", UNKNOWN),
    ("diurético", TRUE, "furosemida"),
    ("furosemida", UNKNOWN, "diurético"),
    ("furosemida", FALSE, f("diurético", "denied")),
    ("diurético", UNKNOWN, f("furosemida", "denied")),
    *[("asma", UNKNOWN, f("asma", mark)) for mark in ("relative", "nobody", "suspected", "past")],
    *[("TSH", UNKNOWN, f("TSH", mark)) for mark in ("planned", "not_done")],
    ("losartana ever", UNKNOWN, f("losartana", "allergy")),
    ("losartana", UNKNOWN, f("losartana", "allergy", "denied")),
    ("asma", UNKNOWN, f("asma", "relative", "denied")),
    ("asma", TRUE, f("asma", "history")),
    ("cirurgia bariátrica", TRUE, f("cirurgia bariátrica", "past")),
    ("losartana", FALSE, f("losartana", "stopped")),
    ("anti-hipertensivo", UNKNOWN, f("losartana", "stopped")),
    ("losartana ever", TRUE, f("losartana", "stopped")),
    ("losartana ever", UNKNOWN, f("losartana", "denied")),
    ("losartana ever", FALSE, f("losartana", "denied", "past")),
    ("past tabagismo", UNKNOWN, "tabagismo"),
    ("past tabagismo", TRUE, f("tabagismo", "stopped")),
    ("suspected asma", TRUE, f("asma", "suspected")),
    ("suspected asma", TRUE, "asma"),
    ("family infarto", TRUE, f("infarto", "relative", "past")),
    ("family infarto", UNKNOWN, f("infarto", "denied")),
    ("family infarto", FALSE, f("infarto", "relative", "denied")),
    ("allergy to diurético", TRUE, f("furosemida", "allergy")),
    ("allergy to losartana", FALSE, f("alergia", "denied")),
    ("allergy to losartana", UNKNOWN, [f("alergia", "denied"), f("AAS", "allergy", "denied")]),
    ("planned TSH", TRUE, f("TSH", "planned")),
    ("denied febre", TRUE, f("febre", "denied")),
    ("listed insulina", FALSE, "metformina"),
    ("listed insulina", UNKNOWN, "asma"),
    ("listed insulina basal", UNKNOWN, "insulina"),
    ("insulina or listed insulina", UNKNOWN, "metformina"),
    ("edema ongoing", UNKNOWN, f("edema", "history")),
)
def test_only_what_is_affirmed_of_the_patient_makes_a_concept_true(rule, value, said):
    assert result(rule, *said).value is value


@rows(
    ("febre", UNKNOWN, "febre", f("febre", "denied")),
    ("febre", TRUE, f("febre", "denied", "past"), "febre"),
    ("febre", TRUE, f("febre", on=RECENT), f("febre", "denied", on=OLD)),
    ("furosemida", UNKNOWN, "furosemida", f("diurético", "denied")),
    ("losartana", UNKNOWN, "losartana", f("losartana", "stopped")),
    ("losartana", TRUE, f("losartana", "stopped"), "losartana"),
    ("gestação", FALSE, "sexo masculino"),
    ("gestação > 20 semanas", FALSE, "sexo masculino"),
    ("gestação", UNKNOWN, "sexo masculino", "gestação"),
    ("sexo feminino", TRUE, "gestação"),
    ("DM1", FALSE, "DM2"),
    ("DM1", UNKNOWN, f("DM2", "suspected")),
    ("DM1", UNKNOWN, f("DM2", "relative")),
    ("HAS", FALSE, f("comorbidade", "denied")),
    ("HAS", TRUE, "HAS", f("comorbidade", "denied")),
    ("HAS", UNKNOWN, "losartana", f("comorbidade", "denied")),
    ("diabetes", UNKNOWN, f("HbA1c", 11), f("comorbidade", "denied")),
    ("acne", UNKNOWN, f("comorbidade", "denied")),
    ("insulina", FALSE, "metformina", f("medicamento", "denied")),
    ("furosemida", UNKNOWN, "anti-hipertensivo", f("medicamento", "denied")),
    ("sintoma", FALSE, f("sintoma", "denied")),
    ("not sintoma", UNKNOWN, "dor torácica", f("sintoma", "denied")),
    ("dor torácica", UNKNOWN, [f("dor torácica", "denied"), f("aos esforços", "denied")]),
    (
        "dor torácica with aos esforços",
        FALSE,
        [f("dor torácica", "denied"), f("aos esforços", "denied")],
    ),
)
def test_a_denial_reaches_only_as_far_as_it_says(rule, value, said):
    assert result(rule, *said).value is value


@rows(
    ("tosse with aos esforços", TRUE, ["tosse", "aos esforços"]),
    ("tosse with aos esforços", TRUE, ["aos esforços", "tosse"]),
    ("tosse with aos esforços", UNKNOWN, "tosse", "aos esforços"),
    ("tosse with aos esforços", UNKNOWN, ["tosse", "dor torácica", "aos esforços"]),
    ("tosse with aos esforços", UNKNOWN, ["dor torácica", "aos esforços", "tosse"]),
    ("tosse with aos esforços", FALSE, ["tosse", f("aos esforços", "denied")]),
    ("tosse with febre", UNKNOWN, ["tosse", f("febre", "relative")]),
    ("tosse without febre", TRUE, "tosse"),
    ("tosse without febre", FALSE, ["tosse", "febre"]),
)
def test_a_qualifier_belongs_to_the_fact_that_it_follows(rule, value, said):
    assert result(rule, *said).value is value


@rows(
    ("TFG < 30", FALSE, f("TFG", 30)),
    ("TFG <= 30", TRUE, f("TFG", 30)),
    ("TFG < 30", UNKNOWN, "TFG"),
    ("TFG < 30", UNKNOWN, f("TFG", "denied")),
    ("TFG < 30", UNKNOWN, f("TFG", 20, "nobody")),
    ("TFG < 30", UNKNOWN, f("TFG", 20, "suspected")),
    ("TFG < 30", FALSE, f("TFG", 45, on=RECENT), f("TFG", 20, on=OLD)),
    ("any TFG < 30", TRUE, f("TFG", 45, on=RECENT), f("TFG", 20, on=OLD)),
    ("TFG < 30", UNKNOWN, f("TFG", 45, on=RECENT), f("TFG", 20)),
    ("TFG < 30", TRUE, f("TFG", 45, on="2019"), f("TFG", 20)),
    ("TFG < 30", TRUE, f("TFG", 45, "past"), f("TFG", 20)),
    ("peso > 90", TRUE, f("peso", 80, on=RECENT), f("peso", 95)),
    ("TSH < 0,1", TRUE, f("TSH", 0.01, comparator="<")),
    ("TSH < 0,01", TRUE, f("TSH", 0.01, comparator="<")),
    ("TSH < 0,001", UNKNOWN, f("TSH", 0.01, comparator="<")),
    ("TFG < 60", FALSE, f("TFG", 60, comparator=">")),
    ("IMC from 35 to 39,9", TRUE, f("IMC", 39.9)),
    ("IMC >= 35", UNKNOWN, f("IMC", 34, second=36)),
    ("altura >= 165 cm", TRUE, f("altura", 1.65)),
    ("idade < 6 meses", TRUE, f("idade", 0.25)),
    ("idade <= 70", TRUE, f("idade", 70.5)),
    ("melanoma > 6 mm", TRUE, f("melanoma", 0.7, unit="cm")),
    ("melanoma > 6 mm", UNKNOWN, f("melanoma", 7, unit="kg")),
    ("melanoma > 6 mm", FALSE, f("melanoma", "denied")),
    ("TSH within 6 meses > 10", UNKNOWN, f("TSH", 12, on=OLD)),
    ("TSH within 6 meses > 10", UNKNOWN, f("TSH", 12)),
    ("TSH within 6 meses > 10", TRUE, f("TSH", 12, on=RECENT)),
)
def test_the_latest_value_is_compared(rule, value, said):
    assert result(rule, *said).value is value


@rows(
    ("infarto within 6 meses", TRUE, f("infarto", "past", on="10/2026")),
    ("infarto within 6 meses", FALSE, f("infarto", "past", on="2012")),
    ("infarto within 6 meses", UNKNOWN, f("infarto", "past", on="2026")),
    ("infarto within 6 meses", UNKNOWN, f("infarto", "past")),
    ("síncope within 12 meses", TRUE, f("síncope", ago=366)),
    ("síncope within 12 meses", UNKNOWN, f("síncope", "denied", ago=60)),
    ("síncope within 12 meses", FALSE, f("síncope", "denied", ago=365)),
    ("duration(acne) >= 4 meses", TRUE, f("acne", ago=120, long=120)),
    ("duration(acne) > 4 meses", FALSE, f("acne", ago=122, long=122)),
    ("duration(acne) >= 4 meses", UNKNOWN, "acne"),
    ("duration(acne) >= 4 meses", FALSE, f("acne", "denied")),
    ("duration(losartana ever) >= 1 ano", UNKNOWN, f("losartana", "stopped", ago=730, long=730)),
    ("duration(losartana ever) >= 6 semanas", TRUE, f("losartana", "stopped", long=60)),
    ("duration(anti-hipertensivo) > 1 ano", UNKNOWN, f("losartana", long=30), "anlodipino"),
    ("since(infarto) >= 18 meses", FALSE, f("infarto", "past", ago=900), f("infarto", ago=30)),
    ("onset(HAS) < 30 anos", TRUE, f("HAS", ago=3652), f("idade", 35)),
    ("onset(HAS) < 30 anos", UNKNOWN, f("HAS", ago=3652)),
)
def test_time_is_compared_only_as_exactly_as_it_was_told(rule, value, said):
    assert result(rule, *said).value is value


@rows(
    ("count(síncope) >= 2", TRUE, f("síncope", count=3)),
    ("count(síncope) >= 2", FALSE, f("síncope", count=1)),
    ("count(síncope) >= 2", FALSE, f("síncope", "denied")),
    ("count(síncope) >= 2", UNKNOWN, "síncope", "síncope"),
    ("count(síncope) >= 2", TRUE, f("síncope", on=OLD), f("síncope", on=RECENT)),
    ("count(síncope within 1 ano) >= 2", UNKNOWN, f("síncope", count=3, ago=730)),
    ("count(glicemia >= 126) >= 2", TRUE, f("glicemia", 130), f("glicemia", 140)),
    ("count(glicemia >= 126) >= 2", UNKNOWN, f("glicemia", 130), f("glicemia", 130)),
    ("count(glicemia >= 126) >= 2", TRUE, [f("glicemia", 130), f("glicemia", 130)]),
    ("count(glicemia >= 126) >= 2", FALSE, f("glicemia", 90)),
    ("count(TFG < 60) >= 2 over 3 meses", TRUE, f("TFG", 50, on=OLD), f("TFG", 44, on=RECENT)),
    ("count(TFG < 60) >= 2 over 3 meses", UNKNOWN, f("TFG", 50, ago=9), f("TFG", 44, on=RECENT)),
    ("count(denied anything) >= 2", TRUE, f("febre", "denied"), f("tosse", "denied")),
    ("count(anti-hipertensivo) >= 2", UNKNOWN, "diurético", "furosemida", "furosemida"),
    ("count(listed anti-hipertensivo) >= 2", FALSE, "losartana"),
    ("count(listed anti-hipertensivo) >= 2", UNKNOWN, "anti-hipertensivo"),
    ("count(anti-hipertensivo) >= 2", FALSE, "losartana", f("medicamento", "denied")),
    ("count(diurético) >= 1", UNKNOWN, "anti-hipertensivo", f("medicamento", "denied")),
    ("count(allergy to diurético) >= 1", UNKNOWN, f("medicamento", "denied")),
    ("count(anti-hipertensivo) >= 3", FALSE, f("anti-hipertensivo", count=2)),
    ("count(anti-hipertensivo) >= 2", TRUE, "losartana", "valsartana"),
    ("classes(anti-hipertensivo) >= 2", UNKNOWN, "losartana", "valsartana"),
    ("classes(anti-hipertensivo) >= 2", TRUE, "losartana", "anlodipino"),
    ("classes(anti-hipertensivo) >= 3", UNKNOWN, f("anti-hipertensivo", count=3)),
    ("count(diurético >= 40 mg) >= 1", TRUE, f("furosemida", 40), "clortalidona"),
)
def test_a_count_is_a_lower_bound_unless_the_case_closes_it(rule, value, said):
    assert result(rule, *said).value is value


@rows(
    ("losartana at full dose", TRUE, f("losartana", 50, daily=100)),
    ("losartana at full dose", TRUE, f("losartana", 100)),
    ("losartana at full dose", UNKNOWN, f("losartana", 50)),
    ("losartana at full dose", FALSE, "losartana", f("losartana", 50, daily=50)),
    ("losartana at full dose", UNKNOWN, f("losartana", 50, daily=50), f("losartana", 100)),
    ("losartana at full dose", TRUE, [f("losartana", 50), "dose plena"]),
    ("losartana at full dose", TRUE, ["dose plena", "losartana"]),
    ("losartana at full dose", FALSE, ["losartana", f("dose plena", "denied")]),
    ("losartana at full dose", UNKNOWN, ["anlodipino", "dose plena", "losartana"]),
    ("losartana at full dose", UNKNOWN, [f("losartana", 50), f("anlodipino", 10), "dose plena"]),
    ("losartana at full dose", TRUE, [f("losartana", 50), f("anlodipino", 10), "doses plenas"]),
    (FULL, TRUE, ["losartana", "hidroclorotiazida", "anlodipino", "dose plena"]),
    (FULL, TRUE, [f("anti-hipertensivo", count=3), "dose plena"]),
    (FULL, UNKNOWN, f("anti-hipertensivo", count=3)),
    (FULL, UNKNOWN, "losartana", "hidroclorotiazida", "anlodipino"),
    ("metformina >= 2 g", TRUE, f("metformina", 850, daily=2550)),
    ("metformina >= 2 g", UNKNOWN, f("metformina", 850)),
    ("metformina >= 2 g", UNKNOWN, f("metformina", 2, unit="comprimidos")),
    ("diurético > 50 mg", UNKNOWN, f("furosemida", 40, daily=40), "clortalidona"),
    ("levotiroxina > 2,5 mcg/kg", TRUE, f("levotiroxina", 200), f("peso", 60)),
    ("levotiroxina > 2,5 mcg/kg", FALSE, f("levotiroxina", 150), f("peso", 60)),
    ("levotiroxina > 2,5 mcg/kg", UNKNOWN, f("levotiroxina", 200)),
    ("levotiroxina > 2,5 mcg/kg", UNKNOWN, "levotiroxina", f("peso", 60)),
    ("levotiroxina > 2,5 mcg/kg", TRUE, f("levotiroxina", 3, unit="mcg/kg"), f("peso", 60)),
)
def test_a_dose_with_no_schedule_is_only_the_least_that_is_taken(rule, value, said):
    assert result(rule, *said).value is value
