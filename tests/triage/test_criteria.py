"""The verdict, from rules that an operator wrote for a note made up here."""

import random
from functools import cache

import pytest

from tests.talk import Talk, catalog
from webapp.actions import review
from webapp.notes.stored_rules import (
    ExclusionItem,
    OperatorRules,
    PriorityItem,
    ProvisionLists,
    StoredRules,
)
from webapp.notes.structure import Criterion, NoteHeader, Remark, Section, SectionVersion
from webapp.rules import Parser, evaluate
from webapp.search.catalog import Catalog
from webapp.triage.criteria.lead import lead_of
from webapp.triage.errors import InvalidError

QUALITY = "Há prejuízo na qualidade de vida?"
SECTIONS = {
    "Diabetes": [
        (Criterion(text="Filtração abaixo de 30", risk="Amarela"), "TFG < 30"),
        (Criterion(text="Diabetes na gestação", risk="Vermelha"), "diabetes and gestação"),
        (
            Criterion(
                text="Diabetes com:",
                subitems=("retinopatia", "pé diabético", "glicada acima de 9"),
                risk="Verde",
            ),
            "diabetes and (retinopatia or pé diabético or HbA1c > 9)",
        ),
        (Criterion(text="Cetoacidose", emergency=True), "cetoacidose ever"),
    ],
    "Obesidade": [(Criterion(text="IMC de 40 ou mais"), "IMC >= 40")],
    "Psoríase": [
        (Criterion(text="Psoríase com artrite e prejuízo"), f'artrite and ask("{QUALITY}")'),
        (Criterion(text="Morte súbita na família"), "family morte súbita"),
    ],
    "Joelho": [
        (Criterion(text="Dor há mais de 6 meses"), "duration(gonalgia) > 6 meses"),
        (Criterion(text="Fisioterapia sem melhora"), "fisioterapia ever and sem melhora"),
        (Criterion(text="Derrame"), "derrame articular"),
    ],
}
LISTS = {
    "Obesidade": ProvisionLists(
        exclusions=[ExclusionItem(text="Gestantes", rule="gestação")],
        priorities=[
            PriorityItem(text="IMC acima de 50", rule="IMC > 50", risk="Vermelha"),
            PriorityItem(text="Os demais", rule="IMC >= 40", risk="Verde"),
        ],
    )
}
KNEE = "- Dor há mais de 6 meses; e\n- Fisioterapia sem melhora; ou\n- Derrame."
ADVICE = Remark(text="Manejo na APS: dieta e atividade física por dois anos.")


@cache
def notes():
    header = NoteHeader(specialty="Clínica", title="Nota", identification="NT 1")
    versions, stored = [], {}
    for title, items in SECTIONS.items():
        criteria = [criterion for criterion, _ in items]
        text = KNEE if title == "Joelho" else "\n".join(one.full_text for one in criteria)
        section = Section(title=title, text=text, criteria=criteria, remarks=[ADVICE])
        versions.append(SectionVersion.of("nota", header, section))
        rules = {f"C{n}": rule for n, (_, rule) in enumerate(items, 1)}
        operator = OperatorRules(criteria=rules, section=LISTS.get(title, ProvisionLists()))
        stored[versions[-1].id] = StoredRules(operator=operator)
    return Catalog(1, versions, catalog().reader, stored)


def talk(section, *messages):
    return Talk(section, *messages, notes=notes())


def states(case):
    return {item.id: item.state for item in case.assessment.criteria}


def headline(case):
    return lead_of(case.assessment).headline


def claim(case, criterion, *words):
    """As if a model had marked it met, citing the clauses with these words."""
    cited = [one.id for one in case.case.clauses if any(word in one.text for word in words)]
    case.case.reading.met[criterion] = cited
    return next(item for item in case.assessment.criteria if item.id == criterion)


def test_a_met_criterion_leads_the_first_answer_with_its_reason_and_colour():
    case = talk(None, "Homem, 60 anos, DM2. TFG 22 em 28/10/26. Mora só.")
    assert case.answer.headline == "Encaminhe: TFG 22 (28/10/26), abaixo de 30. Amarela."
    leading = case.assessment.leading
    assert (leading.id, leading.decided_by) == ("C1", "rule")
    assert [clause.text for clause in leading.evidence] == ["TFG 22 em 28/10/26"]


def test_the_most_urgent_met_criterion_leads():
    case = talk("Diabetes", "Gestante, 30 anos, DM1, TFG 25")
    assert (case.assessment.leading.id, case.assessment.risk) == ("C2", "Vermelha")


def test_a_near_miss_says_what_would_change_it_and_what_to_do_meanwhile():
    case = talk("Obesidade", "Homem, 40 anos, 100 kg, 1,74 m")
    assert case.assessment.verdict == "not_eligible"
    assert case.answer.headline.startswith("Ainda não atende: IMC 33")
    assert "Mudaria com IMC" in case.answer.details[0]
    assert "dieta e atividade física" in case.answer.details[1]


def test_a_criterion_for_another_sex_is_no_reason_to_refuse_and_quotes_nothing():
    case = talk("Diabetes", "Homem, 70 anos, DM2")
    assert (case.assessment.verdict, states(case)["C2"]) == ("undetermined", "unmet")
    assert not any(item.evidence for item in case.assessment.criteria)


@pytest.mark.parametrize(("is_yes", "verdict"), [(True, "eligible"), (False, "not_eligible")])
def test_one_answer_settles_an_open_criterion_by_button_or_typed(is_yes, verdict):
    clicked, typed = (talk("Psoríase", "Mulher, 40 anos, psoríase com artrite") for _ in "ab")
    assert clicked.answer.headline == "Falta confirmar: há prejuízo na qualidade de vida?"
    question = lead_of(clicked.assessment).inquiry.id
    clicked.edit(answers={question: is_yes})
    typed.say("sim" if is_yes else "não")
    assert clicked.assessment.verdict == typed.assessment.verdict == verdict
    assert clicked.referral == typed.referral
    assert clicked.edit(answers={question: None}).assessment.verdict == "undetermined"


def test_a_bare_number_answers_a_question_for_a_value():
    case = talk("Diabetes", "Homem, 70 anos, DM2").edit(criteria={"C3": False})
    assert headline(case) == "Falta confirmar: qual a TFG?"
    assert case.say("22").assessment.verdict == "eligible"


def test_an_answer_to_no_question_of_the_section_is_refused():
    with pytest.raises(InvalidError):
        talk("Diabetes", "DM2").edit(answers={"abc": True})


def test_a_correction_changes_the_verdict():
    case = talk("Diabetes", "Homem, 60 anos, DM2, TFG 22", "na verdade a TFG é 92")
    assert case.answer.headline.startswith("Ainda não atende: TFG 92")


def test_a_tick_against_the_facts_says_so_and_needs_a_justification():
    case = talk("Diabetes", "Homem 50 anos, DM2, TFG 95").edit(criteria={"C1": True})
    assert "contra o relato: TFG 95" in case.assessment.leading.reason
    assert "No relato: TFG 95" in case.referral
    assert "contradiz" in review.obstacles(case.assessment)["justification"]
    assert not review.obstacles(case.edit(justification="Exame trocado.").assessment)


def test_a_tick_that_the_facts_are_silent_on_needs_none():
    case = talk("Diabetes", "Homem 50 anos, DM2").edit(criteria={"C1": True})
    assert not review.obstacles(case.assessment)


def test_criteria_joined_by_e_must_all_hold():
    case = talk("Joelho", "Dor no joelho há 1 ano")
    assert (states(case)["C1"], case.assessment.verdict) == ("met", "undetermined")
    assert lead_of(case.assessment).inquiry.item.id == "C2"
    assert case.say("Fez fisioterapia, sem melhora").assessment.verdict == "eligible"
    assert talk("Joelho", "Derrame articular no joelho").assessment.verdict == "eligible"


def test_an_exclusion_holds_against_a_met_criterion():
    case = talk("Obesidade", "Gestante, 30 anos, IMC 44")
    assert case.assessment.verdict == "not_eligible"
    assert "não indica encaminhar: “Gestantes”" in case.answer.details[0]
    assert "justification" in review.obstacles(case.assessment)


@pytest.mark.parametrize(("bmi", "risk"), [(44, "Verde"), (53, "Vermelha"), (35, None)])
def test_the_priority_table_gives_the_colour(bmi, risk):
    assert talk("Obesidade", f"Homem, 30 anos, IMC {bmi}").assessment.risk == risk


@pytest.mark.parametrize(
    ("text", "is_urgent"), [("cetoacidose em 2015", False), ("em cetoacidose hoje", True)]
)
def test_a_notes_emergency_needs_something_that_is_happening(text, is_urgent):
    case = talk("Diabetes", f"Homem, 30 anos, DM1, {text}")
    assert (states(case)["C4"] == "met") == is_urgent


def test_an_old_exam_is_pointed_out():
    case = talk("Diabetes", "Homem, 60 anos, DM2, TFG 22 em 10/03/2023")
    assert any("mais de" in line and "TFG" in line for line in case.answer.details[1:])


def test_the_referral_cites_only_the_branch_that_applies():
    cited = talk("Diabetes", "Homem, 60 anos, DM2, glicada 11").lines["Critério"]
    assert cited.startswith("Diabetes com: glicada acima de 9. Neste caso:")
    assert "retinopatia" not in cited


def test_a_model_settles_an_unknown_atom_that_its_sentence_supports():
    case = talk("Psoríase", "Psoríase com artrite. Largou o emprego por vergonha.")
    item = claim(case, "C1", "emprego")
    assert (item.state, item.decided_by) == ("met", "model")
    assert claim(case.say("desconsidere que largou o emprego"), "C1", "emprego").state == "open"


@pytest.mark.parametrize(
    ("section", "text", "criterion", "cited", "state"),
    [
        ("Diabetes", "Homem, 70 anos, DM2", "C2", "DM2", "unmet"),
        ("Diabetes", "DM2. TFG 95", "C1", "TFG", "unmet"),
        ("Diabetes", "DM2. Rim muito ruim", "C1", "Rim", "unknown"),
        ("Diabetes", "DM2. Pesa 22 kg", "C1", "22", "unknown"),
        ("Psoríase", "Psoríase com artrite. A mãe largou o emprego.", "C1", "mãe", "open"),
        ("Psoríase", "Psoríase com artrite. Nega vergonha das placas.", "C1", "Nega", "open"),
        ("Psoríase", "Mulher, 40 anos. Psoríase com artrite.", "C1", "", "open"),
        ("Psoríase", "Psoríase. Trabalha na feira.", "C2", "feira", "unknown"),
    ],
)
def test_a_model_neither_overturns_a_fact_nor_decides_without_support(
    section, text, criterion, cited, state
):
    assert claim(talk(section, text), criterion, cited).state == state


@pytest.mark.parametrize("seed", range(20))
def test_no_claim_of_a_model_changes_what_rules_or_clicks_decided(seed):
    chance = random.Random(seed)
    said = [
        "Homem, 60 anos",
        "DM2",
        "TFG 95",
        "TFG 22",
        "glicada 7",
        "mora longe",
        "nega retinopatia",
    ]
    case = talk("Diabetes", ". ".join(chance.sample(said, 4)))
    case.edit(criteria={chance.choice(["C1", "C3"]): chance.random() < 0.5})
    decided = {id_: state for id_, state in states(case).items() if state in ("met", "unmet")}
    layer = chance.choice([case.case.reading.met, case.case.reading.unmet])
    layer.update({id_: [one.id for one in case.case.clauses] for id_ in states(case)})
    assert decided.items() <= states(case).items()


def test_a_value_between_two_limits_is_told_once():
    evidence = talk("Diabetes", "TFG 22").assessment.chart.evidence
    rule = Parser(catalog().reader.vocabulary).parse("TFG > 15 and TFG < 30")
    assert evaluate(rule, evidence).reason == "TFG 22, acima de 15 e abaixo de 30"
