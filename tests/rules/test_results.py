import pytest

from tests.rules.building import PARSER, result
from tests.rules.building import fact as f
from webapp.rules import Answerer, AtomAnswer, Truth

BY_AGE = "DM2 and ((idade < 65 and HbA1c > 7) or (idade > 65 and HbA1c > 8))"
FULL = "count(anti-hipertensivo at full dose) >= 3"
DAY = "28/10/2026"


def answers(atom, value, by=Answerer.PROFESSIONAL):
    return {PARSER.parse(atom).atoms[0].key: AtomAnswer(value, by)}


@pytest.mark.parametrize(
    ("rule", "said", "reason"),
    [
        ("TFG < 30", [f("TFG", 22, on=DAY)], "TFG 22 (28/10/26), abaixo de 30"),
        ("IMC >= 35", [f("IMC", 33.1)], "IMC 33,1; a nota pede 35 ou mais"),
        ("IMC from 35 to 39,9", [f("IMC", 37)], "IMC 37, na faixa de 35 a 39,9"),
        ("not IMC from 35 to 40", [f("IMC", 30)], "IMC 30, fora da faixa de 35 a 40"),
        ("not IMC = 35", [f("IMC", 30)], "IMC 30, diferente de 35"),
        ("not IMC > 30", [f("IMC", 33)], "IMC 33; a nota pede até 30"),
        (
            "IMC >= 30",
            [f("peso", 90), f("altura", 1.65)],
            "IMC 33,1 (cálculo com peso 90 kg e altura 1,65 m), acima de 30",
        ),
        ("IMC >= 30", [f("IMC", 30)], "IMC 30, igual a 30"),
        ("TSH < 0,1", [f("TSH", 0.01, comparator="<", ago=0)], "TSH < 0,01 (hoje), abaixo de 0,1"),
        ("TFG < 30", [f("TFG", 60, comparator=">")], "TFG > 60; a nota pede menos de 30"),
        (
            "TFG < 30",
            [f("TFG", 22), f("TFG", 40)],
            "TFG 22, mas também 40; a nota pede menos de 30",
        ),
        ("idade < 18", [f("idade", 40)], "Idade 40 anos; a nota pede menos de 18 anos"),
        (BY_AGE, ["DM2", f("idade", 70), f("HbA1c", 7.5)], "HbA1c 7,5%; a nota pede mais de 8%"),
        ("febre or tosse", ["tosse"], "Tosse"),
        ("diurético", ["furosemida"], "Uso de diurético (furosemida)"),
        ("losartana", [f("losartana", "stopped")], "Parou losartana; a nota pede uso de losartana"),
        (
            "losartana at full dose",
            [f("losartana", 50, daily=100)],
            "Uso de losartana em dose plena (losartana 100 mg/dia)",
        ),
        (
            "metformina >= 2 g",
            [f("metformina", 850)],
            "Metformina 0,85 g sem posologia; a nota pede 2 g ou mais",
        ),
        ("gestação", ["sexo masculino"], "Sexo masculino; a nota pede gestação"),
        ("not gestação", ["sexo masculino"], "Sem gestação (sexo masculino)"),
        ("not febre", ["febre"], "Febre, o que a nota exclui"),
        ("HAS", [f("comorbidade", "denied")], "Sem HAS (nega comorbidades)"),
        ("asma", [f("asma", "suspected")], "Falta confirmar asma (suspeita de asma)"),
        ("suspected asma", ["asma"], "Asma"),
        ("tosse with aos esforços", [["tosse", "aos esforços"]], "Tosse aos esforços"),
        (
            "infarto within 1 ano",
            [f("infarto", on="2012")],
            "Infarto em 2012; a nota pede infarto no último ano",
        ),
        (
            "duration(acne) >= 4 meses",
            [f("acne", long=60)],
            "Acne há 2 meses; a nota pede 4 meses ou mais",
        ),
        (
            "duration(acne) > 1 mês",
            [f("acne", long=365)],
            "Acne há 1 ano (a nota pede mais de 1 mês)",
        ),
        (
            "onset(HAS) < 30 anos",
            [f("HAS", ago=365), f("idade", 50)],
            "HAS desde os 49 anos; a nota pede menos de 30 anos",
        ),
        (
            FULL,
            [["losartana", "furosemida", "anlodipino", "dose plena"]],
            "3 anti-hipertensivos em dose plena (losartana, furosemida e anlodipino)",
        ),
        (
            FULL,
            [f("losartana", 100), "anlodipino"],
            "1 anti-hipertensivo em dose plena (losartana 100 mg), e falta confirmar anlodipino; "
            "a nota pede 3 ou mais",
        ),
        (
            FULL,
            [f("losartana", 25, daily=25)],
            "Losartana 25 mg/dia; a nota pede 3 ou mais anti-hipertensivos em dose plena",
        ),
        (
            "count(TFG < 60) >= 2",
            [f("TFG", 50, on=DAY), f("TFG", 44)],
            "2 medidas de TFG abaixo de 60 (50 em 28/10/26 e 44)",
        ),
        ('acne and TSH > 2 and ask("Dói?")', ["acne"], "Acne; falta saber: TSH, «Dói?»"),
        ('ask("Está doente?", yes if febre)', ["febre"], "Febre"),
        ("nothing says febre", [], "Nada no caso indica febre"),
    ],
)
def test_a_result_explains_itself(rule, said, reason):
    assert result(rule, *said).reason == reason


@pytest.mark.parametrize(
    ("rule", "said", "text", "is_yes_no"),
    [
        ("TFG < 30", [], "Qual a TFG?", False),
        ("TSH within 6 meses > 2", [], "Qual o TSH nos últimos 6 meses, com a data?", False),
        ("TSH > 2", [f("TSH", 1), f("TSH", 3)], "Qual o TSH mais recente?", False),
        ("IMC > 30", [], "Quais o peso e a altura?", False),
        ("melanoma > 6 mm", [], "Qual o tamanho do melanoma?", False),
        ("levotiroxina > 2 mcg/kg", [], "Qual a dose diária de levotiroxina e o peso?", False),
        ("levotiroxina > 2 mcg/kg", [f("levotiroxina", 50)], "Qual o peso?", False),
        ("not febre", [], "Tem febre?", True),
        ("gestação", [], "É gestante?", True),
        ("insulina ever", [], "Já usou insulina?", True),
        ("cirurgia bariátrica", [], "Já fez cirurgia bariátrica?", True),
        ("aos esforços", [], "Aos esforços?", True),
        ("family infarto", [], "Há história familiar de infarto?", True),
        ("duration(acne) >= 4 meses", ["acne"], "Acne há 4 meses ou mais?", True),
        (FULL, [], "Usa 3 ou mais anti-hipertensivos em dose plena?", True),
        (
            FULL,
            [f("losartana", 100), "atenolol", "anlodipino"],
            "Atenolol e anlodipino estão em dose plena?",
            True,
        ),
    ],
)
def test_an_unknown_atom_has_a_short_question(rule, said, text, is_yes_no):
    assert [one[1:3] for one in result(rule, *said).questions] == [(text, is_yes_no)]


def test_only_what_can_settle_the_verdict_is_asked_and_the_nearest_branch_first():
    def asked(rule, *said):
        return [question.text for question in result(rule, *said).questions]

    assert asked(BY_AGE, "DM2") == ["Qual a idade?", "Qual a HbA1c?"]
    assert asked("asma or (acne and febre)", "acne") == ["Tem febre?", "Tem asma?"]
    assert asked("(asma or acne) and febre")[0] == "Tem febre?"
    assert asked("(gestação and asma) or febre", "sexo masculino") == ["Tem febre?"]
    assert asked("febre and nothing says asma") == ["Tem febre?"]
    assert asked("febre or asma", "febre") == asked("febre and asma", f("asma", "denied")) == []


def test_only_the_branch_that_applies_is_cited():
    found = result(BY_AGE, "DM2", f("idade", 70), f("HbA1c", 9), "febre")
    assert [atom.reason for atom in found.branch] == [
        "DM2",
        "idade 70 anos, acima de 65 anos",
        "HbA1c 9%, acima de 8%",
    ]
    assert [fact.words for fact in found.facts] == ["DM2", "idade", "HbA1c"]
    assert [atom.value for atom in found.atoms] == ["true", "false", "true", "true", "true"]


def test_a_false_rule_says_what_would_change_it():
    said = f("IMC", 33), f("comorbidade", "denied")
    assert result("IMC >= 35 and (HAS or asma)", *said).would_change == (
        "Mudaria com IMC a partir de 35 e HAS ou asma."
    )
    assert result("not febre", "febre").would_change == "Mudaria com ausência de febre."
    assert result("febre", "febre").would_change == ""


def test_a_model_settles_only_an_unknown_atom():
    claim = answers("TFG < 30", True, Answerer.MODEL)
    assert result("TFG < 30", answers=claim).decided_by is Answerer.MODEL
    refuted = result("TFG < 30", f("TFG", 95), answers=claim)
    assert (refuted.value, refuted.decided_by) == (Truth.FALSE, Answerer.RULE)
    assert result("TFG < 30").decided_by is None


def test_the_professional_overrules_the_facts_and_is_told_so():
    found = result("TFG < 30", f("TFG", 95), answers=answers("TFG < 30", True))
    assert (found.value, found.decided_by) == (Truth.TRUE, Answerer.PROFESSIONAL)
    assert found.atoms[0].is_contradicted
    assert found.reason == "TFG abaixo de 30 (resposta do profissional)"


def test_one_answer_serves_every_rule_that_asks_it():
    given = answers('ask("Dói?")', False)
    assert result('febre and ask("Dói?", yes if tosse)', answers=given).value is Truth.FALSE
    assert result('not ask("Dói?")', answers=given).reason == "Dói: não (resposta do profissional)"


@pytest.mark.parametrize(
    ("settling", "said", "value"),
    [
        ("febre", [f("febre", "denied")], "false"),
        ("yes if febre", [f("febre", "denied")], "unknown"),
        ("no if febre", ["febre"], "false"),
        ("yes if febre, no if tosse", ["febre", "tosse"], "unknown"),
    ],
)
def test_the_text_can_settle_a_question(settling, said, value):
    assert result(f'ask("Dói?", {settling})', *said).value == value


@pytest.mark.parametrize(
    ("rule", "said", "state"),
    [
        ("diabetes and TFG < 30", ["diabetes", f("TFG", 20)], "met"),
        ("diabetes and TFG < 30", ["diabetes", f("TFG", 95)], "unmet"),
        ("diabetes and TFG < 30", ["diabetes"], "unknown"),
        ("DM2 and TFG < 30", ["DM2"], "unknown"),
        (
            "diabetes and idade > 18 and not febre and asma",
            [f("idade", 40), f("febre", "denied")],
            "unknown",
        ),
        ("diabetes and insulina and TFG < 30", ["insulina"], "open"),
        ("diabetes and asma", [f("asma", "suspected")], "open"),
        ("duration(diabetes) > 1 ano and asma", [f("diabetes", long=900)], "open"),
        ("duration(diabetes) > 1 ano and asma", ["diabetes"], "unknown"),
        ("(insulina and gestação) or asma", ["insulina", "sexo masculino"], "unknown"),
        ('ask("Dói?", yes if febre and tosse)', ["febre"], "open"),
        ('diabetes and ask("Dói?")', ["diabetes"], "unknown"),
    ],
)
def test_a_criterion_opens_only_on_something_particular_to_it(rule, said, state):
    assert result(rule, *said).state(["diabetes"]) == state


def test_nearness_orders_cases_as_a_reader_would():
    rule = "HAS and IMC >= 35"
    cases = [[], [f("IMC", 20), "HAS"], [f("IMC", 34), "HAS"], ["HAS"], [f("IMC", 36), "HAS"]]
    scores = [result(rule, *said).nearness for said in cases]
    assert scores == sorted(set(scores))
    assert scores[-1] == 1


def test_an_old_exam_is_pointed_out():
    assert result("TSH > 2", f("TSH", 9, on="10/2025")).warnings == [
        "TSH (10/2025): resultado de mais de um ano."
    ]
    assert result("TSH within 1 mês > 2", f("TSH", 9, on=DAY)).warnings == [
        "TSH (28/10/26): a nota pede resultado no último mês."
    ]
    assert result("TSH > 2", f("TSH", 9, on=DAY), f("TSH", 9, on="2020")).warnings == []


def test_a_truth_cannot_be_taken_for_a_boolean():
    with pytest.raises(TypeError, match="three values"):
        bool(Truth.FALSE)
