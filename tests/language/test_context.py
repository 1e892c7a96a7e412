import pytest

from tests.language.reading import facts_of, names
from webapp.language.facts import FactStatus, Polarity, Setting, Subject


@pytest.mark.parametrize(
    ("text", "denied"),
    [
        ("Nega febre, dor e dispneia. Tosse.", ["febre", "dor", "dispneia"]),
        ("sem febre, tosse ou dispneia", ["febre", "tosse", "dispneia"]),
        ("sem febre, dor no peito", ["febre"]),
        ("sem comorbidades, dor no peito ou no braço", ["comorbidades"]),
        ("nega febre, dor no peito há 2 horas", ["febre"]),
        ("nega febre mas tem tosse", ["febre"]),
        ("nega alergias, usa losartana", ["alergias"]),
        ("sem febre com dispneia", ["febre"]),
        ("não tem edema, refere ortopneia", ["edema"]),
        ("Ausência de sopros", ["sopros"]),
        ("tosse, febre: não", ["febre"]),
        ("febre (-), tosse (+)", ["febre"]),
        ("tosse e edema ausente", ["edema"]),
        ("s/ edema", ["edema"]),
        ("descartado IAM", ["IAM"]),
        ("dor atípica, IAM descartado", ["IAM"]),
        ("PA 120x80 sem edema", ["edema"]),
        ("FC 80 sem sopros", ["sopros"]),
        ("sem comorbidades dor no peito", ["comorbidades"]),
        ("não tem tosse dor no peito forte há 2h", ["tosse"]),
        ("nega síncope, dor e morte súbita", ["síncope", "dor", "morte súbita"]),
        ("nunca teve isso: dor no peito", []),
        ("nunca usou insulina, obeso", ["insulina"]),
        ("Nega:\n- febre\n- tosse\nUsa AAS", ["febre", "tosse"]),
        ("Tabagista? Sim. Dor torácica? Não. Usa AAS? Não.", ["Dor torácica", "AAS"]),
        ("Febre: ( ) sim (x) não\nTosse: (x) sim ( ) não", ["Febre"]),
        ("sem melhora com corticoide", []),
        ("HAS sem controle", []),
        ("não teve melhora da dor", []),
        ("há 4 sem prurido intenso", []),
        ("nao tinha dor no peito mas agora tem, forte", []),
        ("não se pode descartar meningite", []),
    ],
)
def test_a_denial_reaches_what_it_denies_and_no_further(text, denied):
    assert names(text, lambda fact: fact.polarity is Polarity.DENIED) == denied


@pytest.mark.parametrize(
    ("text", "theirs"),
    [
        ("Pai infartou aos 50 anos. Dor no peito.", ["infartou"]),
        ("HF: diabetes, AVC. Obeso", ["diabetes", "AVC"]),
        ("tosse, câncer de tireoide na mãe", ["câncer de tireoide"]),
        ("mãe com melanoma, paciente com prurido", ["melanoma"]),
        ("irmã apresenta psoríase", ["psoríase"]),
        ("mae com diabetes pa 180x110 dor no peito", ["diabetes"]),
        ("mãe refere que a criança convulsionou", []),
        ("trazido pela filha com dor no peito", []),
        ("neta com febre há 3 horas", []),
        ("marido infartou há 3 horas", ["infartou"]),
        ("mãe de 3 filhos, com bócio", []),
    ],
)
def test_a_relatives_illness_is_told_from_a_relatives_account(text, theirs):
    assert names(text, lambda fact: fact.subject is Subject.RELATIVE) == theirs


@pytest.mark.parametrize(
    ("text", "concept", "status"),
    [
        ("diabético com AVC prévio", "acidente vascular cerebral", FactStatus.PAST),
        ("diabético com AVC prévio", "diabetes", FactStatus.CURRENT),
        ("asma na infância", "asma", FactStatus.PAST),
        ("ex-tabagista com tosse", "tabagismo", FactStatus.PAST),
        ("psoríase há 10 anos", "psoríase", FactStatus.CURRENT),
        ("IMC 38, pesava 80", "IMC", FactStatus.CURRENT),
        ("Alergia a dipirona, AAS", "ácido acetilsalicílico", FactStatus.ALLERGY),
        ("Alergias: dipirona. AAS", "ácido acetilsalicílico", FactStatus.ALLERGY),
        ("alergia a dipirona, losartana 50 mg", "losartana", FactStatus.CURRENT),
        ("já usou enalapril e captopril", "captopril", FactStatus.PAST),
        ("suspendeu enalapril, usa losartana", "enalapril", FactStatus.STOPPED),
        ("suspendeu enalapril, usa losartana", "losartana", FactStatus.CURRENT),
        ("P: iniciar metformina", "metformina", FactStatus.PLANNED),
        ("P: mantenho metformina", "metformina", FactStatus.CURRENT),
        ("creatinina solicitada", "creatinina", FactStatus.PLANNED),
        ("não fez ECG", "eletrocardiograma", FactStatus.NOT_DONE),
    ],
)
def test_a_fact_has_the_status_that_its_words_give_it(text, concept, status):
    assert {fact.status for fact in facts_of(text, concept)} == {status}


@pytest.mark.parametrize(
    ("text", "nobodys"),
    [
        ("Oriento ir ao PS se febre, síncope. Tosse", ["febre", "síncope"]),
        ("tem medo de infarto, com tosse", ["infarto"]),
        ("(x) HAS ( ) asma", ["asma"]),
        ("orientado, queixa-se de dor", []),
    ],
)
def test_advice_fears_and_unticked_boxes_are_nobodys(text, nobodys):
    assert names(text, lambda fact: fact.subject is Subject.NOBODY) == nobodys


@pytest.mark.parametrize(
    "text", ["não se pode descartar meningite", "meningite?", "suspeita de meningite"]
)
def test_what_is_not_ruled_out_is_suspected(text):
    assert [fact.polarity for fact in facts_of(text, "meningite")] == [Polarity.SUSPECTED]


def test_a_problem_list_is_history_and_the_complaint_after_it_is_not():
    text = "# IAM + ATC 2012 # HAS  S # dor no peito"
    assert names(text, lambda fact: fact.setting is Setting.HISTORY) == ["IAM", "ATC", "HAS"]


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("afebril", "febre"),
        ("Lachman e McMurray negativos", "teste de Lachman"),
        ("quer saber se tem glaucoma", "glaucoma"),
        ("leu sobre glaucoma", "glaucoma"),
        ("HIV, HBsAg, HCV não reagentes", "infecção pelo HIV"),
        ("HIV, VDRL e hepatite C não reagentes", "hepatite C"),
        ("HDA: dor no joelho", "hemorragia digestiva"),
    ],
)
def test_naming_something_is_not_having_it(text, concept):
    assert not any(fact.holds for fact in facts_of(text, concept))


def test_a_panel_of_serologies_does_not_deny_what_the_patient_is_said_to_have():
    facts = facts_of("vive com HIV, VDRL e HBsAg não reagentes", "infecção pelo HIV")
    assert [fact.holds for fact in facts] == [True]


def test_two_concepts_of_the_same_words_share_their_time():
    assert all(fact.when for fact in facts_of("lombalgia há 1 ano", "lombalgia"))


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("a mulher dele está grávida", "gestação"),
        ("toxoplasmose IgG reagente, IgM não reagente", "toxoplasmose"),
        ("acha que é hipertireoidismo", "hipertireoidismo"),
        ("não lembra se teve tontura", "tontura"),
        ("parou de ir à escolasem febre", "febre"),
    ],
)
def test_what_is_anothers_or_only_supposed_does_not_hold(text, concept):
    assert [fact.holds for fact in facts_of(text, concept)] == [False]


def test_a_dose_may_come_before_its_drug():
    (drug,) = facts_of("toma 88 mcg de levotiroxina por dia", "levotiroxina")
    assert drug.quantity.daily == 88


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("Nega dispneia, dor torácica ou inchaço súbito", "dor torácica"),
        ("veio pra cá ontem", "neoplasia"),
        ("Ca, PTH e TSH normais", "neoplasia"),
    ],
)
def test_routine_words_raise_no_illness(text, concept):
    assert not any(fact.holds for fact in facts_of(text, concept))
