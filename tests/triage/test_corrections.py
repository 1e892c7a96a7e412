import pytest

from tests.talk import TODAY, Talk, catalog
from webapp.notes.structure import Criterion, Section, SectionVersion
from webapp.rules import CriterionState
from webapp.search.catalog import Catalog
from webapp.triage.assessment import Assessment
from webapp.triage.case import MessageKind
from webapp.triage.intake.messages import read_message

DRUGS = "Usa enalapril 10 mg, HCTZ 25 mg e anlodipino 5 mg"
LABS = "HbA1c 9,4% e creatinina 0,9 em 10/11/26"
CASE = f"Homem, 58 anos, DM2 há 10 anos. Usa metformina 850 mg 12/12h. {LABS}."


@pytest.mark.parametrize(
    ("correction", "line"),
    [
        ("na verdade a HbA1c é 6,4%", "HbA1c 6,4% e creatinina 0,9 em 10/11/26."),
        ("desculpa, HbA1c 6,4%", "HbA1c 6,4% e creatinina 0,9 em 10/11/26."),
        ("desculpa a demora, HbA1c 8,0 em 30/11/26", f"{LABS}. HbA1c 8,0 em 30/11/26."),
        ("Corrigindo: glicada 6,4", "HbA1c 6,4% e creatinina 0,9 em 10/11/26."),
        ("é 1,9, e não 0,9", "HbA1c 9,4% e creatinina 1,9 em 10/11/26."),
        ("errei, os exames são de 12/10/26", "HbA1c 9,4% e creatinina 0,9 em 12/10/26."),
        ("ops, HbA1c 6,4% em 12/11/26", "HbA1c 6,4% (12/11/26) e creatinina 0,9 em 10/11/26."),
        ("na verdade a creatinina é de 01/09", "HbA1c 9,4% e creatinina 0,9 (01/09) em 10/11/26."),
        ("HbA1c 8,0 em 30/11/26", f"{LABS}. HbA1c 8,0 em 30/11/26."),
    ],
)
def test_a_correction_changes_its_value_and_loses_no_other(correction, line):
    assert Talk("Diabetes", CASE, correction).lines["Exames"] == line


def test_a_correction_is_shown_beside_the_old_value_and_reopens_its_criterion():
    talk = Talk("Diabetes", CASE).edit(criteria={"C1": True, "C3": True})
    talk.say("na verdade HbA1c 6,4")
    assert "9,4" in talk.answer.text
    assert "6,4" in talk.answer.text
    states = {item.id: item.state for item in talk.assessment.criteria}
    assert (states["C1"], states["C3"]) == (CriterionState.UNMET, CriterionState.MET)


def test_a_correction_can_be_corrected():
    talk = Talk("Diabetes", CASE, "na verdade metformina 500", "ops, metformina 1 g")
    assert talk.lines["Medicações"] == "Usa metformina 1 g 12/12h."


def test_a_drug_that_is_taken_back_leaves():
    talk = Talk("Diabetes", CASE, "na verdade não usa metformina")
    assert "metformina" not in talk.referral


def test_another_drug_of_the_same_class_is_asked_about():
    talk = Talk("Hipertensão", "Usa losartana 50 mg.", "na verdade valsartana 80 mg")
    assert "losartana 50 mg" in talk.referral
    assert "valsartana 80 mg" in talk.referral
    assert talk.answer_conflict("Substituir").lines["Medicações"] == "Usa valsartana 80 mg."


def test_a_corrected_age_changes_wherever_it_prints():
    talk = Talk("Psoríase", "Mulher 40a com placas há 2 anos", "na verdade ela tem 30 anos")
    assert "40" not in talk.referral
    assert talk.lines["Quadro"] == "Mulher 30 anos com placas há 2 anos."


@pytest.mark.parametrize("change", ["na verdade não", "2) não"])
def test_a_changed_yes_or_no_replaces_the_first(change):
    talk = Talk("Hipertensão", "Homem, 60 anos, cefaleia. PA 150x90 e 160x90.", "sim", change)
    assert talk.lines["Adesão ao tratamento"] == "não."


@pytest.mark.parametrize(
    ("told", "correction", "printed"),
    [
        ("Peso 82 kg", "peso errado, é 92", "Peso 92 kg"),
        ("Peso 82 kg", "o peso tá errado. É 92", "Peso 92 kg"),
        ("Peso 82 kg", "peso 92. Digitei errado.", "Peso 92 kg"),
        ("TSH 12 em 01/11", "TSH errado, é 21", "TSH 21 em 01/11"),
        ("IMC 42 peso 110", "IMC 38, errei a conta", "IMC 38 peso 110"),
        ("Peso 82 kg", "peso 92, olhei o prontuário errado", "Peso 92 kg"),
        ("nódulo no lobo direito", "corrigindo: lobo esquerdo", "nódulo no lobo esquerdo"),
        ("úlcera na perna direita", "não é a direita, é a esquerda", "úlcera na perna esquerda"),
        ("úlcera no pé direito", "na verdade é à esquerda", "úlcera no pé esquerdo"),
        ("úlcera no pé direito", "é o esquerdo, não o direito", "úlcera no pé esquerdo"),
        ("TSH 12. TSH anterior 5", "na verdade TSH 21", "TSH 21"),
        ("TSH anterior 5", "na verdade o TSH anterior era 3", "TSH anterior 3"),
    ],
)
def test_a_correction_is_recognised_in_other_words(told, correction, printed):
    talk = Talk("Diabetes", told, correction)
    assert printed in talk.referral
    assert len(talk.case.superseded) == 1


@pytest.mark.parametrize(
    "addition",
    [
        "na verdade já usou levotiroxina 150 mcg antes e teve palpitação",
        "na verdade vou aumentar a levotiroxina para 125 mcg",
        "na verdade tomava levotiroxina 75 mcg",
        "aliás, pretendo passar levotiroxina 125 mcg",
        "aliás, o TSH anterior era 3",
        "aliás, em 2024 o TSH era 3",
        "aliás, há 2 anos o TSH era 3",
        "aliás, o TSH de julho era 3",
        "na verdade a meta de TSH é 2",
        "toma a levotiroxina errado, 50 mcg",
        "esquece a levotiroxina",
    ],
)
def test_a_past_or_planned_value_adds_to_the_current_one(addition):
    talk = Talk("Diabetes", "TSH 12. Levotiroxina 100 mcg.", addition)
    assert (talk.case.corrections, talk.kind) == ({}, MessageKind.CASE)


@pytest.mark.parametrize(
    ("retraction", "left"),
    [
        ("esquece o anlodipino, era de outro paciente", "Usa enalapril 10 mg, HCTZ 25 mg."),
        ("o anlodipino é de outra paciente", "Usa enalapril 10 mg, HCTZ 25 mg."),
        ("Tira o anlodipino. Confundi com outro paciente.", "Usa enalapril 10 mg, HCTZ 25 mg."),
        ("desconsidere o enalapril", "Usa HCTZ 25 mg e anlodipino 5 mg."),
        ("apaga o enalapril e o anlodipino", "Usa HCTZ 25 mg."),
        ("não usa HCTZ, me enganei", "Usa enalapril 10 mg e anlodipino 5 mg."),
        (
            "na verdade não usa enalapril, usa losartana 50",
            "Usa losartana 50, HCTZ 25 mg e anlodipino 5 mg.",
        ),
        (
            "corrigindo: losartana 50 em vez de enalapril",
            "Usa losartana 50, HCTZ 25 mg e anlodipino 5 mg.",
        ),
    ],
)
def test_a_retracted_drug_leaves_its_list(retraction, left):
    assert Talk("Hipertensão", DRUGS, retraction).lines["Medicações"] == left


@pytest.mark.parametrize(
    "text",
    [
        "suspendeu o enalapril",
        "na verdade suspendeu o enalapril",
        "na verdade não usa mais enalapril",
        "na verdade não usa enalapril à noite",
        "na verdade não toma enalapril direito",
    ],
)
def test_a_drug_that_was_stopped_or_is_ill_taken_stays(text):
    assert DRUGS in Talk("Hipertensão", DRUGS, text).referral


def test_a_withdrawn_exam_leaves_the_date_that_it_shared():
    talk = Talk("Diabetes", CASE, "a creatinina era de outro paciente")
    assert talk.lines["Exames"] == "HbA1c 9,4% em 10/11/26."


def test_a_withdrawn_clause_leaves_with_its_withdrawal():
    talk = Talk("Diabetes", CASE, "esquece a metformina, era de outro paciente")
    assert "metformina" not in talk.referral
    assert talk.answer.text.startswith("Retirado do caso: “metformina")


@pytest.mark.parametrize("text", ["isso era de outro paciente", "desconsidere o atenolol"])
def test_a_retraction_of_nothing_in_the_case_says_so(text):
    talk = Talk("Diabetes", CASE)
    before = talk.referral
    assert talk.say(text).answer.text.startswith("Não achei o que retirar")
    assert talk.referral == before


@pytest.mark.parametrize(
    "text",
    [
        "não está grávida, confundi com outra paciente",
        "Não é gestante. Era outra paciente.",
        "confundi as pacientes, ela não está grávida",
    ],
)
def test_a_retracted_pregnancy_leaves(text):
    talk = Talk("Diabetes", "Mulher, 35 anos, gestante de 12 semanas, nódulo de tireoide", text)
    assert "35 anos, não gestante" in talk.referral
    assert "nódulo de tireoide" in talk.referral
    assert "12 semanas" not in talk.referral
    assert "paciente" not in talk.referral


@pytest.mark.parametrize(
    "text", ["não é homem, é mulher", "é mulher, não homem", "sexo errado, é feminino"]
)
def test_a_corrected_sex_changes_the_heading(text):
    referral = Talk("Diabetes", CASE, text).referral
    assert referral.split("\n")[1].startswith("Feminino, 58 anos")
    assert "homem" not in referral.lower()


def test_a_corrected_age_replaces_no_other_number():
    talk = Talk("Diabetes", "Homem, 58 anos. Peso 82.", "idade errada, é 67")
    assert "Masculino, 67 anos" in talk.referral
    assert "Peso 82" in talk.referral


def test_a_withdrawn_pregnancy_is_unknown_again():
    talk = Talk("Diabetes", "Mulher, 35 anos, gestante", "a gestação era de outra paciente")
    assert "gesta" not in talk.referral


@pytest.mark.parametrize(
    ("text", "reopened"),
    [
        ("ela abortou semana passada, não está mais grávida", ["C1"]),
        ("perdeu o bebê ontem", ["C1"]),
        ("na verdade tem 45 anos", ["C2"]),
        ("abortou em 2019", []),
    ],
)
def test_a_change_in_the_patient_reopens_the_criteria_that_speak_of_it(text, reopened):
    texts = ["Hipotireoidismo na gestação", "Idade abaixo de 40 anos", "Bócio volumoso"]
    section = Section(title="Tireoide", text="", criteria=[Criterion(text=one) for one in texts])
    version = SectionVersion.of("nota", next(iter(catalog().sections.values())).header, section)
    talk = Talk(None, "Mulher, 30 anos, gestante de 20 semanas")
    talk.case.section = version.id
    talk.case.hand.criteria = dict.fromkeys(version.criteria, True)
    own = Catalog(1, [version], catalog().reader)
    read_message(talk.case, text, own, TODAY)
    criteria = Assessment(talk.case, version, own).criteria
    assert [item.id for item in criteria if item.state is not CriterionState.MET] == reopened


def test_one_of_two_doses_is_told_by_its_time_of_day():
    talk = Talk("Diabetes", "NPH 30 UI manhã e 20 UI noite", "na verdade a NPH da noite é 24 UI")
    assert talk.lines["Medicações"] == "NPH 30 UI manhã e 24 UI noite."


THYROID = (
    "Mulher, 34 anos, gestante, hipertensa há 10 anos. "
    "Usa sertralina 50 mg e levotiroxina 100 mcg. "
    "TSH 8,2. PA 130x80."
)


@pytest.mark.parametrize(
    ("correction", "gone", "printed"),
    [
        ("tira a sertralina", "sertralina", "Usa levotiroxina 100 mcg"),
        ("sertralina nao, e fluoxetina 20mg", "sertralina", "Usa fluoxetina 20mg e levotiroxina"),
        ("troca sertralina por fluoxetina 20mg", "sertralina", "Usa fluoxetina 20mg e levo"),
        ("errei a idade, 43", "34", "Feminino, 43 anos"),
        ("tsh correto: 18,2", "TSH 8,2", "TSH 18,2"),
        ("*TSH 18,2", "TSH 8,2", "TSH 18,2"),
        ("na verdade a levo e 150", "100", "levotiroxina 150 mcg"),
        ("na verdade nao esta gravida", "anos, gestante", "34 anos, não gestante"),
        ("Na verdade a PA era 15x9", "130x80", "PA 15x9"),
        ("na verdade 12 anos", "10 anos", "hipertensa há 12 anos"),
    ],
)
def test_a_clear_correction_replaces_its_fact_and_is_announced(correction, gone, printed):
    talk = Talk("Diabetes", THYROID, correction)
    assert gone not in talk.referral
    assert printed in talk.referral
    assert talk.answer.text.startswith(("Corrigido: ", "Retirado do caso: "))
    assert not talk.case.conflicts


@pytest.mark.parametrize(
    ("message", "old", "new"),
    [
        ("ela nao toma sertralina", "sertralina 50", "Usa levotiroxina 100 mcg"),
        ("TSH 18,2", "TSH 8,2", "TSH 18,2"),
        ("levo 150", "100 mcg", "levotiroxina 150 mcg"),
        ("tem 43 anos", "34 anos", "43 anos"),
        ("não está grávida", "anos, gestante", "não gestante"),
        ("sertralina foi engano meu", "sertralina", "Usa levotiroxina 100 mcg"),
    ],
)
def test_a_disagreement_with_no_clear_cue_waits_for_the_professional(message, old, new):
    talk = Talk("Diabetes", THYROID, message)
    assert old in talk.referral
    assert "conflicts" in talk.assessment.obstacles()
    talk.answer_conflict("Substituir")
    assert old not in talk.referral
    assert new in talk.referral
    assert "conflicts" not in talk.assessment.obstacles()


@pytest.mark.parametrize(
    ("typed", "both"), [("manter os dois", True), ("não", True), ("sim", False)]
)
def test_a_conflict_can_be_answered_in_the_chat(typed, both):
    talk = Talk("Diabetes", THYROID, "TSH 18,2", typed)
    assert talk.lines["Exames"] == ("TSH 8,2. TSH 18,2." if both else "TSH 18,2.")
    assert not talk.case.conflicts


def test_a_value_that_may_correct_either_of_two_asks_which():
    talk = Talk("Hipertensão", "PA 170x100 e 160x90", "na verdade a PA era 18x11")
    assert talk.answer_conflict("Substituir “160x90”").lines["Medidas"] == "PA 170x100 e 18x11."


def test_a_conflict_ends_when_one_side_of_it_is_withdrawn():
    assert not Talk("Diabetes", THYROID, "levo 150", "tira a levotiroxina").case.conflicts


@pytest.mark.parametrize(
    ("option", "line"),
    [
        ("É do sexo feminino", "Feminino, 30 anos, gestante."),
        ("Não é gestante", "Masculino, 30 anos."),
    ],
)
def test_male_and_pregnant_is_asked_about(option, line):
    talk = Talk("Diabetes", "Homem, 30 anos, gestante, DM2").answer_conflict(option)
    assert talk.referral.split("\n")[1].startswith(line)


@pytest.mark.parametrize(
    "habit", ["tira a pressão em casa todo dia", "retira insulina na farmácia"]
)
def test_what_the_patient_takes_or_fetches_withdraws_nothing(habit):
    talk = Talk("Diabetes", "PA 130x80. Usa insulina NPH.", habit)
    assert all(words in talk.referral for words in ("PA 130x80", "insulina NPH", habit))


def test_a_withdrawn_sentence_does_not_join_its_neighbours():
    talk = Talk("Diabetes", "Nega febre. Usa captopril, tosse seca há 1 mês", "tira o captopril")
    assert [f.holds for f in talk.assessment.chart.facts if f.is_a("tosse")] == [True]


def test_a_date_is_not_cut_at_its_slash():
    told = "Mulher, 62 anos. Creatinina 1,2 em 02/03/2026, potássio 4,1 em 05/03."
    asked = Talk("Hipertensão", told, "Na verdade, creatinina 1,5 em 16/03.").case.conflicts
    assert "“creatinina 1,5 em 16/03”" in asked[0].question
    left = Talk("Hipertensão", told, "desconsidere a creatinina").lines["Exames"]
    assert left == "potássio 4,1 em 05/03."


@pytest.mark.parametrize(
    ("told", "correction", "right", "wrong"),
    [
        ("Mulher 42 anos, nevo de 14 cm", "14 tava errado, tem 24 cm", "42 anos", "14 cm"),
        ("Menina de 6 anos com verrugas", "ela tem 9, 6 é a irmã", "9 anos", "6 anos"),
        ("Holter de 13/10/2026 com BAV", "holter é de 13/11", "13/11", "13/10"),
        ("ECG de 03/11/2025 normal", "ano errado no ecg, é 2026", "03/11/2026", "2025"),
        ("Fez 20 sessões de fisioterapia", "foram 30 sessões", "30 sessões", "20"),
        ("Dor em ombro esquerdo", "ombro direito, e piora à noite", "direito", "esquerdo"),
        ("Hipertensa e diabética", "so hipertensa, diabetes nao tem", "Hipertensa", "diabética"),
        ("Tentou orlistate", "nao foi orlistate foi sibutramina", "sibutramina", "orlistate"),
        ("HAS, PA 190/96", "160/96 e não 190", "160/96", "190"),
        ("RM com hérnia L4-L5", "o nivel é L5-S1", "L5-S1", "L4-L5"),
        ("Nódulo na mão esquerda", "mao D", "mão direita", "esquerda"),
        ("Pterígio em OD", "OE, nao OD", "em OE", "em OD"),
        ("Menino, 15 anos, acne", "é menina", "Feminino", "Masculino"),
        ("DM2, HAS, DPOC", "dpoc veio colado de outro prontuario, exclui", "HAS", "DPOC"),
        ("DM2, pé diabético com úlcera, 91 kg", "retiro o pé diabético", "91 kg", "úlcera"),
    ],
)
def test_a_restated_value_is_replaced_at_once_or_on_one_click(told, correction, right, wrong):
    talk = Talk("Diabetes", told, correction)
    if talk.case.conflicts:
        talk.answer_conflict(next(iter(talk.case.conflicts[0].options)))
    assert right in talk.referral
    assert wrong not in talk.referral


def test_an_illness_of_pregnancy_in_a_man_is_asked_about():
    talk = Talk("Diabetes", "Homem, 70 anos, HAS, diabetes gestacional")
    assert "gestacional" not in talk.answer_conflict("Retirar do caso").referral
