"""Drafted rules, by what they make of a case."""

import pytest

from tests.rules.building import PARSER, TODAY, VOCABULARY
from webapp.language.lexicon.words import DATA, load_data
from webapp.language.reader import Reader
from webapp.notes.structure import Item
from webapp.rules import Evidence, evaluate
from webapp.rules.drafter import draft, meanings

READER = Reader(VOCABULARY)
FAILED = "Psoríase sem melhora após tratamento otimizado por 2 meses"
DESPITE = "Insuficiência cardíaca sintomática apesar do tratamento otimizado"
REGIMEN = "enalapril, carvedilol e furosemida"
BY_SEX = "Aneurisma de aorta abdominal ≥ 5,5 cm em homens ou ≥ 5 cm em mulheres"
TWO_OF = "Asma com pelo menos 2 dos seguintes: | tabagismo | obesidade | VEF1 < 60%"


def rule(criterion, title=""):
    text, *subitems = criterion.split(" | ")
    return draft(Item(text=text, subitems=tuple(subitems)), title, READER)


def result(criterion, case, title=""):
    return evaluate(rule(criterion, title), Evidence(READER.read(case, TODAY).facts, VOCABULARY))


@pytest.mark.parametrize(
    ("criterion", "expected"),
    [
        ("Pessoas com asma e epilepsia (CID J45)", "asma and epilepsia"),
        ("Asma com rinite ou urticária", "asma and (rinite or urticária)"),
        ("Cirrose, sem ascite ou icterícia", "cirrose and none of (ascite, icterícia)"),
        ("Hepatite B ou C", "hepatite B or hepatite C"),
        ("História familiar de glaucoma ou melanoma", "family glaucoma or family melanoma"),
        ("TFG entre 15 e 29 mL/min/1,73m²", "taxa de filtração glomerular from 15 to 29 mL/min"),
        ("FE de 35% ou menos", "fração de ejeção <= 35%"),
        ("BI-RADS 0, 3 ou 6", " or ".join(f"classificação BI-RADS = {n}" for n in (0, 3, 6))),
        ("Epilepsia em maiores de 60 anos", "epilepsia and idade > 60 anos"),
        ("Lombalgia crônica (mais de 3 meses)", "duration(lombalgia) > 3 meses"),
        ("Demência de início antes dos 65 anos", "onset(demência) < 65 anos"),
        ("Duas ou mais internações no último ano", "count(internação within 1 ano) >= 2"),
        ("Uso de prednisona em dose superior a 20 mg", "prednisona > 20 mg"),
        ("Quatro classes de anti-hipertensivos", "classes(anti-hipertensivo) >= 4"),
        ("Obesidade grau III: IMC ≥ 40", "IMC >= 40"),
        ("Glaucoma, com ou sem catarata — solicitar campimetria", "glaucoma"),
        ("Asma; se tabagista, não encaminhar", "asma and not tabagismo"),
        ("Não encaminhar se TFG > 60", "taxa de filtração glomerular > 60"),
        ("Asma com: | rinite; ou | urticária", "asma and (rinite or urticária)"),
        ("Asma com: | rinite; e | urticária", "asma and rinite and urticária"),
        ("Diagnóstico de doença renal policística", "doença renal policística"),
        ("Asma com rinite ou urticária, eczema", "asma and (rinite or urticária or eczema)"),
        ("Acne conglobata (acne nodular grave, com fístulas)", "acne conglobata"),
        ("Leucocoria (suspeita de retinoblastoma)", "leucocoria"),
        ("Evento cerebrovascular nos últimos 3 meses", "evento cardiovascular within 3 meses"),
        ("Asma de padrão peculiar e raro", 'asma and ask("Asma de padrão peculiar e raro?")'),
    ],
)
def test_wording_becomes_a_rule(criterion, expected):
    assert rule(criterion).root == PARSER.parse(expected).root


@pytest.mark.parametrize(
    ("criterion", "case", "value"),
    [
        (BY_SEX, "Mulher, aneurisma de aorta abdominal de 5,2 cm", "true"),
        (BY_SEX, "Homem, aneurisma de aorta abdominal de 5,2 cm", "false"),
        (TWO_OF, "Asma, tabagista, VEF1 50%", "true"),
        (TWO_OF, "Asma, tabagista", "unknown"),
        (FAILED, "Psoríase. Tratamento otimizado por 3 meses, sem melhora", "true"),
        (FAILED, "Psoríase. Tratamento por 3 meses, sem melhora", "unknown"),
        (FAILED, "Psoríase, nunca tratou", "false"),
        (FAILED, "Psoríase. Clobetasol e calcipotriol há 3 meses, sem melhora", "true"),
        (FAILED, "Psoríase. Clobetasol e calcipotriol há 1 mês, sem melhora", "false"),
        (FAILED, "Psoríase. Clobetasol há 3 meses, sem melhora", "unknown"),
        (DESPITE, f"ICC, dispneia. Boa adesão a {REGIMEN}", "true"),
        (DESPITE, f"ICC, dispneia. Usa {REGIMEN}", "unknown"),
        (DESPITE, "ICC, dispneia. Boa adesão a furosemida", "unknown"),
        (DESPITE, f"ICC. Boa adesão a {REGIMEN}", "unknown"),
        ("Anemia após cirurgia bariátrica", "Anemia. Fez bypass gástrico em 2022", "true"),
        ("Anemia após cirurgia bariátrica", "Anemia. Aguarda cirurgia bariátrica", "unknown"),
        ("Epilepsia sem acompanhamento com neurologista", "Epilepsia, perdeu seguimento", "true"),
        ("Hipoparatireoidismo", "Cálcio 7,6 e PTH 4", "true"),
        ("Rim único", "Nefrectomia em 2015", "true"),
        ("Rim único", "Nefrectomia parcial em 2015", "unknown"),
        ("Uveíte anterior", "Uveíte anterior à direita", "true"),
        ("Crianças com asma", "Menino de 6 anos, asmático", "true"),
        ("Crianças com asma", "Asma, 15 anos", "unknown"),
        ("Crianças com asma", "Homem de 40 anos, asmático", "false"),
        ("Hipocalemia", "K 2,9", "true"),
        ("Hipocalemia", "K 4,2", "unknown"),
        ("Síncope com sopro", "Teve síncope há 2 meses. Sopro sistólico", "true"),
        ("Doenças da córnea (ceratocone, leucoma)", "Ceratocone", "true"),
    ],
)
def test_a_case_settles_what_it_tells(criterion, case, value):
    assert result(criterion, case).value == value


@pytest.mark.parametrize(
    ("criterion", "case"),
    [
        ("Anemia ou plaquetopenia grave", "Anemia"),
        ("Risco de AVC ou infarto", "Infarto"),
        ("Rastreamento de retinopatia ou catarata", "Catarata"),
        ("Osteoartrite de quadril ou joelho", "Bateu o joelho"),
        ("Extrassístoles ventriculares ou atriais (mais de 10%)", "Extrassístole ventricular"),
        ("Filho de mãe com sífilis", "Sífilis"),
        ("Não gestantes com diabetes", "Homem, 50 anos"),
        ("Hipertensão (descontrolada)", "Hipertensão"),
        ("Hipertensão de difícil controle", "Hipertensão, PA 150x90, sem remédios"),
        ("Obesidade grave", "Obesidade"),
        ("FA permanente", "FA paroxística"),
        ("Cálculo ureteral", "Cálculo renal"),
        ("Uveíte anterior", "Uveíte posterior"),
        ("Sinais de tumor de hipófise: cefaleia, galactorreia", "Cefaleia"),
        ("Asma. Somente após espirometria", "Asma"),
        ("Asma com: | rinite | urticária", "Asma e rinite"),
        ("Asma: | se rinite, não encaminhar | se urticária", "Asma e rinite"),
        ("Asma, na ausência de: | rinite | urticária", "Asma, rinite e urticária"),
        ("IMC > 35, diabetes ou hipertensão", "Hipertensão"),
        ("Asma ou DPOC com cianose", "Asma"),
        ("Síncope ou convulsão após avaliação em serviço de emergência", "Síncope"),
        ("Evento cardiovascular nos últimos 6 meses", "AVC em 2019"),
        ("Eletrocardiograma", "Fez eletrocardiograma"),
    ],
)
def test_a_case_that_shows_only_part_of_it_is_not_eligible(criterion, case):
    assert result(criterion, case).value != "true"


@pytest.mark.parametrize(
    ("criterion", "case"),
    [
        ("Raquitismo e osteomalácia", "Raquitismo, sem osteomalácia"),
        ("TSH > 10 ou TSH entre 5 e 10 com bócio", "TSH 14, sem bócio"),
        ("LDL > 190 mg/dL TG > 500 mg/dL", "LDL 220, TG 130"),
    ],
)
def test_a_grouping_that_reads_both_ways_is_asked_and_not_refused(criterion, case):
    found = result(criterion, case)
    assert found.value == "unknown"
    assert [one.text for one in found.questions] == [f"{criterion}?"]


def test_the_title_stands_for_what_a_criterion_leaves_out():
    assert str(rule("Todos os casos", "Acromegalia")) == "acromegalia"
    assert str(rule("Nódulo > 4 cm", "Nódulo de tireoide")) == "nódulo de tireoide > 4 cm"
    assert result("Gestantes", "Gestante de 12 semanas", "Epilepsia").value == "unknown"
    assert result("Gestantes", "Gestante de 12 semanas, epilepsia", "Epilepsia").value == "true"


def test_two_signs_of_the_title_count_as_suspecting_it():
    criterion, title = "Suspeita de insuficiência cardíaca", "Insuficiência cardíaca"
    assert result(criterion, "Ortopneia e cardiomegalia", title).value == "true"
    assert result(criterion, "Ortopneia", title).value == "unknown"


def test_what_only_a_question_names_still_opens_the_criterion():
    assert result("Registro peculiar de glaucoma", "Glaucoma").state() == "open"
    assert result("Registro peculiar de glaucoma", "Asma").state() == "unknown"


def test_the_meanings_use_only_concepts_and_cues_that_exist():
    """A rule that does not parse would quietly turn into a question."""
    tables = [meanings.PATIENTS, meanings.STATEMENTS, meanings.TARGETS]
    rows = [row for table in tables for row in table.values()]
    rows += [meanings.FAILURE, meanings.OPTIMISED, meanings.UNAVAILABLE, meanings.DEFINITIONS]
    rows += [meanings.SYMPTOMS]
    texts = [text for row in rows for text in row.values()]
    for text in (*texts, *meanings.TREATMENTS, meanings.FOLLOWED):
        PARSER.parse(text.replace("$here", "about cardiologia"))
    names = {name for lists in meanings.QUALIFIERS.values() for each in lists for name in each}
    names |= meanings.PLAIN_QUALIFIERS | meanings.STANDALONE | meanings.SITES | meanings.MIXED
    names |= meanings.VAGUE | meanings.BY_SITE | meanings.EVENTS
    assert {*names, *meanings.DEFINITIONS, *meanings.TARGETS} <= VOCABULARY.concepts.keys()
    cues = load_data(DATA / "cues" / "criteria.yaml")
    assert meanings.STATEMENTS.keys() >= meanings.APART | meanings.EXPLAINED
    assert {*meanings.PATIENTS, *meanings.STATEMENTS, *meanings.QUALIFIERS} <= cues.keys()
