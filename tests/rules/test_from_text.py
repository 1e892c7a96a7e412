"""Rules against what the reader makes of real wording."""

import pytest

from tests.rules.building import ACUTE, PARSER, TODAY, VOCABULARY
from webapp.language.reader import Reader
from webapp.rules import Evidence, evaluate

READER = Reader(VOCABULARY)
RESISTANT = "hipertensão and count(anti-hipertensivo at full dose) >= 3 and diurético"
LASTING = "duration(acne) >= 4 meses"


def result(rule, text, parser=PARSER):
    return evaluate(parser.parse(rule), Evidence(READER.read(text, TODAY).facts, VOCABULARY))


@pytest.mark.parametrize(
    ("rule", "text", "value"),
    [
        ("diabetes and TFG < 30", "mulher 70a dm2 cr 2,4 em 11/26", "true"),
        ("diabetes and TFG < 30", "Homem 50 anos, DM2, TFG 95", "false"),
        ("TFG < 30", "TFG caiu de 45 para 28", "true"),
        ("galactorreia", "Não perguntado sobre ciclos, galactorreia ou medicações", "unknown"),
        ('uveíte worded "anteriores"', "Uveíte anterior em olho direito", "true"),
        ('uveíte worded "anterior"', "Uveíte posterior, sem dor anterior", "unknown"),
        ('uveíte worded "anterior"', "Uveíte. Anterior a isso, nada", "unknown"),
        ('fibrilação atrial worded "permanente"', "FA permanente", "true"),
        ('osteoporose worded "primária"', "Osteoporose não primária", "unknown"),
        ("diabetes gestacional", "Homem, 70 anos", "false"),
        (RESISTANT, "has resistente em uso de losartana 100 + hctz 25 + anlodipino 10", "true"),
        (RESISTANT, "HAS: losartana, hctz e anlodipino, todos em doses máximas", "true"),
        (RESISTANT, "HAS, losartana 50 mg, hctz 25 mg e anlodipino 5 mg", "unknown"),
        (RESISTANT, "HAS, losartana 50 mg/dia, sem outras medicações", "false"),
        ("IMC >= 35 and (HAS or DM2)", "Peso 102 kg, altura 1,62. Nega comorbidades.", "false"),
        ("IMC >= 35 and (HAS or DM2)", "IMC 38, mãe diabética", "unknown"),
        ("infarto within 6 meses", "IAM em 15/10", "true"),
        ("infarto within 6 meses", "infarto em 2026", "unknown"),
        ("infarto within 6 meses", "IAM ano passado", "unknown"),
        (LASTING, "acne há quatro meses", "true"),
        (LASTING, "acne há 2 meses", "false"),
        (LASTING, "acne há anos", "true"),
        (LASTING, "acne há meses", "unknown"),
        (LASTING, "acne há alguns meses", "unknown"),
        (LASTING, "acne há mais de 3 meses", "unknown"),
        (LASTING, "acne há menos de 6 meses", "unknown"),
        ("duration(acne) > 3 meses", "acne há mais de 3 meses", "true"),
        ("probabilidade pré-teste >= 10", "Mulher, 45 anos, angina típica", "true"),
        ("onset(DM1) < 40 anos", "DM1 desde os 12", "true"),
        ("onset(HAS) < 30 anos", "Homem, 52 anos, HAS desde os 43 anos", "false"),
        ("duration(HAS) > 5 anos", "Homem, 52 anos, HAS desde os 43 anos", "true"),
        ("internação within 1 ano", "Homem, 70 anos, internou aos 60", "false"),
        ("internação within 1 ano", "Internou aos 60 anos", "unknown"),
        ("count(crise within 6 meses) >= 3", "4 crises nos últimos 5 meses", "true"),
        ("nódulo", "Sem nódulos, sem melhora", "false"),
        ("sem melhora", "Usou clobetasol e não teve nenhuma melhora", "true"),
        ("sem melhora about dermatologia", "Psoríase. Gonartrose sem melhora", "unknown"),
        ("sem melhora about dermatologia", "HAS, psoríase sem melhora", "true"),
        ("sem melhora about dermatologia", "Psoríase. Sem melhora", "true"),
        ("nódulo about endocrinologia > 2 cm", "Nódulo de mama de 3 cm", "unknown"),
        ("IMC known", "IMC 22", "true"),
        ("duration(acne) known", "acne", "unknown"),
        ("IMC >= 40", "Obesidade grau III", "true"),
        ("IMC >= 40", "Obesidade grau III, IMC 38 após dieta", "false"),
        ("TFG < 30", "DRC estágio 3", "false"),
        ("queda anual da TFG > 5", "TFG 60 em 12/2024 e 52 em 12/2026", "false"),
        ("queda anual da TFG > 5", "TFG 60 em 06/2026 e 56 em 12/2026", "unknown"),
        ("queda anual da TFG > 5", "TFG 60 em 06/2026 e 50 em 12/2026", "true"),
        ("nódulo >= 1,2 cm", "nódulo medindo 9 x 12 x 8 mm", "true"),
        ("tumor adrenal > 4 cm", "Cálculo renal. Massa de 5,2 cm na suprarrenal", "true"),
        ("sopro sistólico >= 3", "sopro sistólico 2+/6", "false"),
        ("sopro sistólico >= 3", "sopro sistólico ++/6", "false"),
        ("sopro sistólico >= 3", "SS +++/6+", "true"),
        ("insulina prandial", "DM2 com NPH + regular", "true"),
        ("T-score <= -2,5", "DMO com T -2,9", "true"),
        ("altura > 1,6", "mede um metro e sessenta e dois", "true"),
        ("losartana at full dose", "losartana cinquenta de doze em doze", "true"),
        ("losartana at full dose", "em doses máximas: enalapril, losartana", "true"),
        ("pausa sinusal > 3,5", "Holter com pausa de 4s", "true"),
        ("HbA1c > 7", "Em 05/2026 glicada 9,4%; a de 15/12/2026 veio 6,7%", "false"),
        ("duration(doxiciclina ever) >= 3 meses", "Usou doxiciclina 100 mg 3 meses", "true"),
        ("duration(clobetasol ever) >= 3 meses", "clobetasol x 4m", "true"),
        ("dor torácica", "Dor no peito há 3 meses. Sem dor no momento", "true"),
        ("dor torácica", "Dor no peito. Nega dor articular", "true"),
        ("tosse", "sem febre tosse ou dispneia", "false"),
        ("hipertensão secundária", "HAS, nada que sugira causa secundária", "false"),
        ("angina típica", "Dor no peito. É em aperto, ao caminhar, e cede com repouso", "true"),
        ("probabilidade pré-teste >= 10", "61 anos, diabetes, dor no peito", "true"),
        ("allergy to AAS", "nega alergia a dipirona", "unknown"),
    ],
)
def test_a_rule_reads_a_case(rule, text, value):
    assert result(rule, text).value == value


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("DM2, IMC 32", "unknown"),
        ("DM2, IMC 32, quer fazer bariátrica", "open"),
        ("IMC 25", "unmet"),
    ],
)
def test_open_if_says_when_an_unknown_rule_is_worth_asking_about(text, state):
    rule = 'IMC >= 30 and ask("Há contraindicação?") open if planned cirurgia bariátrica'
    assert result(rule, text).state() == state
    assert str(PARSER.parse(rule)) == rule


@pytest.mark.parametrize(
    ("text", "reason", "would_change"),
    [
        ("TSH 0,1", "TSH baixo: TSH 0,1", ""),
        ("TSH 2", "TSH 2; a nota pede TSH baixo", "Mudaria com TSH baixo."),
        ("Bócio", "Falta saber: TSH baixo", ""),
    ],
)
def test_a_question_is_explained_by_its_label_and_the_facts(text, reason, would_change):
    """The limits that settle it are not the note's, and are not shown as if they were."""
    rule = 'ask("O TSH está baixo?" as "TSH baixo", yes if TSH < 0,35, no if TSH >= 0,45)'
    assert (result(rule, text).reason, result(rule, text).would_change) == (reason, would_change)
    assert str(PARSER.parse(rule)) == rule


def test_a_vague_period_is_quoted_as_typed():
    assert result(LASTING, "acne há meses").reason == "Acne há meses; a nota pede 4 meses ou mais"


def test_an_emergency_takes_a_vague_period_as_recent():
    assert result("febre within 3 dias", "febre há poucos dias", ACUTE).value == "true"


@pytest.mark.parametrize(
    ("rule", "text", "value"),
    [
        ("diabetes tipo 2", "CID E11", "true"),
        ("diabetes tipo 2", "CID E11.2", "true"),
        ("hipertensão", "CID I10", "true"),
        ("estenose aórtica", "CID I35.0", "true"),
        ("fibrilação atrial", "CID I48", "unknown"),
        ("hipertireoidismo", "Suspeita de hipertireoidismo. CID E05", "unknown"),
        ("diabetes tipo 2", "mãe com CID E11", "unknown"),
    ],
)
def test_a_code_names_a_condition_unless_others_share_it_or_words_say_more(rule, text, value):
    assert result(rule, text).value == value


@pytest.mark.parametrize(
    ("rule", "text", "reason"),
    [
        ("IMC >= 40", "bariátrica em 2019 (IMC 48 na época)", "IMC 48 (2019); falta o valor atual"),
        (
            "count(listed anti-hipertensivo at full dose) >= 3",
            "usa losartana",
            "Apenas losartana; a nota pede 3 ou mais anti-hipertensivos em dose plena",
        ),
        ('ask("Tem asma?" as "asma", no if not asma)', "nega asma", "Sem asma"),
    ],
)
def test_a_reason_says_no_more_than_the_case_does(rule, text, reason):
    assert result(rule, text).reason == reason
