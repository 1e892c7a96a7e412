import pytest

from tests.talk import Talk
from webapp.triage.case import MessageKind
from webapp.triage.fields.filled import Fill

DIABETES = "Homem, 58 anos, DM2. Usa metformina 850 mg. HbA1c 9,4% e creatinina 0,9 em 10/11/26."
HEART = "Insuficiência Cardíaca"
ALL_BUT_THE_X_RAY = "Homem, 70 anos, dispneia. HAS. ECG 03/04 com BRE. Enalapril 10 mg 12/12h."


@pytest.mark.parametrize(
    ("answer", "added"),
    [
        ("não", {"F3": "não"}),
        ("82", {"F5": "82"}),
        ("82 kg", {"F5": "82 kg"}),
        ("1) não 2) 82", {"F3": "não", "F5": "82"}),
        ("1) sim, NPH 20 UI\n2) 82", {"F3": "sim, NPH 20 UI", "F5": "82"}),
        ("1) peso 82 2) não usa insulina", {"F3": "não usa insulina", "F5": "peso 82"}),
    ],
)
def test_a_typed_answer_fills_the_field_that_was_asked(answer, added):
    talk = Talk("Diabetes", DIABETES)
    before, section = talk.values, talk.case.section
    assert talk.say(answer).values == before | added
    assert talk.case.section == section


@pytest.mark.parametrize(
    "answer", ["PA 170x100 em 20/12", "170x100", "atenolol 50 mg", "peso 90 kg"]
)
def test_content_that_belongs_elsewhere_wins_over_its_number(answer):
    talk = Talk("Hipertensão", "Homem, 60 anos. PA 150x90 e 160x90. Usa losartana 50 mg.")
    talk.say(f"1) cefaleia\n2) {answer}")
    assert talk.field("F4").state is Fill.MISSING
    assert answer in talk.referral


@pytest.mark.parametrize("mark", ["{} ", "{}- ", "{}. ", "{})", "{}: ", "{} - ", "{}-"])
@pytest.mark.parametrize("between", [" ", ", ", "\n"])
def test_numbered_answers_are_cut_however_they_are_marked(mark, between):
    said = ["clobetasol 2 vezes ao dia", "não", "sim", "não"]
    talk = Talk("Psoríase", "Mulher, 40 anos, placas nos cotovelos")
    talk.say(between.join(mark.format(n) + text for n, text in enumerate(said, 1)))
    assert [talk.values[id_] for id_ in ("F2", "F3", "F4", "F5")] == said


def test_counts_are_no_numbered_answers():
    talk = Talk(HEART, ALL_BUT_THE_X_RAY, "1 internação 2 quedas 3 síncopes")
    assert "1 internação 2 quedas 3 síncopes" in talk.referral


@pytest.mark.parametrize(
    "treatment", ["hidrocortisona 1% sem melhora", "clobetasol pomada", "calcipotriol sem resposta"]
)
def test_a_relative_in_a_terse_note_does_not_take_the_rest_with_them(treatment):
    talk = Talk("Psoríase", f"mulher 30a psoríase extensa, mãe 54 anos asmática, {treatment}")
    assert (talk.values["F1"], talk.values["F2"]) == ("psoríase extensa", treatment)


def test_a_relative_stays_with_the_yes_that_they_explain():
    talk = Talk("Psoríase", "Mulher, 40 anos, placas nos cotovelos", "4) sim, o pai José")
    assert talk.values["F5"] == "sim, o pai"


def test_a_bare_answer_is_not_guessed_between_two_questions():
    talk = Talk("Psoríase", "Mulher, 40 anos, placas nos cotovelos")
    before = talk.referral
    assert talk.say("não").kind is MessageKind.CHAT
    assert talk.referral == before
    assert talk.say("não para todos").values.keys() == {"F1", "F3", "F4"}


@pytest.mark.parametrize("answers", [["45", "F"], ["mulher, 45 anos"], ["5) 45 6) f"]])
def test_age_and_sex_can_be_answered_bare(answers):
    talk = Talk("Psoríase", "placas nos cotovelos", *answers)
    assert talk.referral.split("\n")[1].startswith("Feminino, 45 anos.")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("cardiomegalia, 06/11/26", "cardiomegalia, 06/11/26"),
        ("mora sozinho", None),
        ("ex-tabagista", None),
        ("dor no peito em 06/11", None),
        ("sim", None),
    ],
)
def test_the_last_question_takes_only_what_could_answer_it(text, value):
    assert Talk(HEART, ALL_BUT_THE_X_RAY, text).field("F3").value == value


@pytest.mark.parametrize("text", ["não fez", "não fez o exame", "RX solicitado", "sem raio-x"])
def test_an_exam_not_done_is_no_result_and_gives_way_to_one(text):
    talk = Talk(HEART, ALL_BUT_THE_X_RAY, text)
    assert talk.field("F3").state is Fill.UNAVAILABLE
    assert talk.say("RX 20/11 normal").field("F3").value == "RX 20/11 normal"
    assert text not in talk.referral


def test_one_exam_not_done_leaves_the_others_result_standing():
    talk = Talk(HEART, "ECG 03/04 normal e não fez RX")
    assert (talk.field("F2").state, talk.field("F3").state) == (Fill.FILLED, Fill.UNAVAILABLE)


@pytest.mark.parametrize("opening", ["usa também", "Aliás, usa também", "na verdade usa também"])
def test_another_drug_adds_to_the_list(opening):
    talk = Talk("Diabetes", DIABETES, f"{opening} gliclazida 60 mg")
    assert "metformina 850 mg" in talk.values["F4"]
    assert "gliclazida 60 mg" in talk.values["F4"]


def test_a_dose_given_later_completes_its_drug():
    talk = Talk("Diabetes", "Homem, 58 anos. Usa gliclazida.", "60 mg/dia")
    assert talk.field("F4").state is Fill.FILLED
    assert talk.lines["Medicações"] == "Usa gliclazida (60 mg/dia)."


def test_everything_missing_is_asked_at_once_and_nothing_twice():
    talk = Talk("Diabetes", DIABETES)
    assert len(talk.answer.questions) == 2
    assert not talk.say("tem gota").answer.questions


def test_a_change_of_section_keeps_the_facts_and_an_answers_question():
    talk = Talk("Diabetes", DIABETES, "não").choose("Hipertensão")
    assert talk.values == {"F3": "Usa metformina 850 mg"}
    assert talk.lines["Uso de insulina"] == "não."
    assert "HbA1c 9,4%" in talk.referral


def test_a_greeting_first_leaves_the_case_empty():
    talk = Talk(None, "Bom dia")
    assert (talk.case.standing(), talk.case.section) == ([], None)
