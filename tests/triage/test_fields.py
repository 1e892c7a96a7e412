from datetime import date

import pytest

from webapp.language.document import PartKind
from webapp.language.facts import Polarity, Topic
from webapp.language.reader import Reader
from webapp.language.vocabulary import Vocabulary
from webapp.notes.field_names import field_name
from webapp.notes.structure import Field
from webapp.triage.fields import replies
from webapp.triage.fields.completeness import LACKS, is_not_done, lacks
from webapp.triage.fields.filled import Fill, FilledField
from webapp.triage.fields.requests import Ask, request_of
from webapp.triage.fields.subjects import NO_SYMPTOMS, SUBJECTS, SYMPTOMS

READER = Reader(Vocabulary.load())


def request(text):
    return request_of(Field(text=text), READER)


def read(text):
    return READER.read(text, date(2026, 12, 1))


def clauses(text):
    document = read(text)
    return [document.excerpt(p.span) for p in document.parts if p.kind is PartKind.CONTENT]


@pytest.mark.parametrize(
    ("text", "name", "topic"),
    [
        ("Sinais e sintomas (inclua a classe (NYHA), e edema)", "Sinais e sintomas", Topic.STORY),
        ("Sintomas (parêntese que não fecha", "Sintomas", Topic.STORY),
        ("resultado de exame de PSA total, com data", "PSA total", Topic.EXAM),
        ("resultado de exame de imagem do rim, com data", "Exame de imagem do rim", Topic.EXAM),
        ("anexar laudo de mamografia, preferencialmente, com data", "Mamografia", Topic.EXAM),
        ("Ureia, sódio e potássio, com data", "Ureia, sódio e potássio", Topic.EXAM),
        ("paciente apresenta tabagismo (sim ou não)", "Tabagismo", Topic.BACKGROUND),
        ("Adesão aos medicamentos (sim ou não)", "Adesão aos medicamentos", Topic.DRUGS),
        ("se houve convulsão, descreva o motivo", "Convulsão", Topic.STORY),
        ("Profissão", "Profissão", None),
        ("Índice de massa corporal (IMC)", "Índice de massa corporal", Topic.MEASURE),
    ],
)
def test_a_field_gets_a_short_name_and_a_line(text, name, topic):
    assert (request(text).name, request(text).topic) == (name, topic)


def test_a_long_name_ends_at_a_word_that_can_end_it():
    name = field_name("Número de quedas sofridas dentro de casa com necessidade de socorro médico")
    assert name == "Número de quedas sofridas dentro de casa"


def test_a_physical_exam_is_no_test_result():
    assert request("Descrição do exame físico").asks is not Ask.EXAM


def test_a_description_with_a_yes_or_no_inside_is_not_a_yes_or_no_question():
    assert not request("descrição da lesão: cor; sangra (sim ou não)").yes_or_no


@pytest.mark.parametrize(
    ("field", "value", "lacking"),
    [
        ("TSH, com data", "TSH 4", "date"),
        ("TSH, com data", "TSH 4 em 03/04", None),
        ("TSH, com data", "TSH 4 em março de 2026", None),
        ("TSH, com data", "TSH 4 usando propranolol 12/12h", "date"),
        ("Ecocardiograma, com data", "eco: sopro 2/6, PA 120/80", "date"),
        ("Medicamentos, com dose", "toma 3 remédios há 2 anos", "dose"),
        ("Medicamentos, com dose", "losartana e anlodipino 5 mg", "dose"),
        ("Medicamentos, com dose", "losartana 50 mg, nunca usou enalapril", None),
        ("Medicamentos, com dose", "não usa medicação", None),
        ("Uso de anticoagulante, com dose", "não anticoagulado por quedas", None),
        ("Tratamento feito, com dose", "fisioterapia por 3 meses", None),
        ("Duas medidas de pressão arterial", "PA 150x90", "repeat"),
        ("Duas medidas de pressão arterial", "150x90 e 148/92", None),
        ("História familiar de câncer, com parentesco", "tem casos na família", "detail"),
        ("História familiar de câncer, com parentesco", "sem casos na família", None),
        ("Alergia (sim ou não). Se sim, a quê", "sim", "detail"),
        ("Alergia (sim ou não)", "sim", None),
        ("TSH, com data", "TSH 8 (11/26)", None),
        ("TSH, com data", "TSH recente de 8", "date"),
        ("TSH, com data", "TSH alterado em 03/04", "detail"),
        ("TSH, com data", "TSH normal em 03/04", None),
        ("TSH, com data", "Creatinina 1,1 em 03/04. TSH 8 na mesma data", None),
        ("Eletrocardiograma, com data", "ECG de 03/04 em anexo", "detail"),
        ("ECG ou Holter, com data", "ECG com BRE. Holter agendado para 10/12/26", "date"),
        ("Eletrocardiograma", "fez ECG", "detail"),
        ("Eletrocardiograma", "ECG sem alterações", None),
        ("Outros medicamentos, com dose", "s/ outras meds", None),
        ("Outros medicamentos, com dose", "sem omeprazol, cálcio ou outros remédios", None),
        ("Medicamentos, com dose", "Nega comorbidades e uso de medicações", None),
        ("Insulina, com dose", "basal-bolus: NPH 30-0-20 + regular 8-8-8", None),
        ("Duas medidas de pressão arterial", "PA 250x160", "repeat"),
        ("Duas medidas de pressão arterial", "PA 250x160 e 240x150", None),
        ("Tratamentos já feitos", "Já fez tratamento", "detail"),
        ("Tratamentos já feitos", "Já fez vários tratamentos por 3 meses, sem melhora", "detail"),
        ("Tratamentos já feitos", "passa uma pomada e não adianta", "detail"),
        ("Tratamentos já feitos", "fez tratamento com Zyxoril", None),
        ("Tratamentos já feitos", "nunca fez tratamento", None),
        ("Tratamentos já feitos, com dose", "terbinafina 250 por seis meses", None),
    ],
)
def test_a_value_lacks_what_its_field_demands(field, value, lacking):
    assert lacks(request(field), clauses(value)) == lacking


@pytest.mark.parametrize(
    ("field", "told", "answer", "lacking"),
    [
        ("TSH, com data", "TSH 4", "03/04", None),
        ("TSH, com data", "TSH 4", "ontem", None),
        ("TSH, com data", "", "4,2", "date"),
        ("TSH, com data", "", "sim", "detail"),
        ("Anti-HIV, com data", "", "negativo", "date"),
        ("Medicamentos, com dose", "usa losartana", "50 mg", None),
        ("Medicamentos, com dose", "usa losartana e anlodipino", "50 mg", "dose"),
        ("Medicamentos, com dose", "", "nenhum", None),
        ("Uso de insulina (sim ou não), com dose", "", "sim", "dose"),
        ("Uso de insulina (sim ou não), com dose", "", "não", None),
        ("Uso de insulina (sim ou não), com dose", "", "20 UI", None),
        ("Tratamentos já feitos", "", "chá de boldo", None),
        ("Imunossupressão (sim ou não). Se sim, qual", "", "sim", "detail"),
        ("Imunossupressão (sim ou não). Se sim, qual", "", "sim, transplante", None),
        ("História familiar de câncer, com parentesco", "", "sim, a mãe", None),
    ],
)
def test_an_answer_is_read_after_the_name_of_its_field(field, told, answer, lacking):
    asked = request(field)
    assert lacks(asked, [*clauses(told), read(f"{asked.name}: {answer}").whole]) == lacking


@pytest.mark.parametrize(
    ("text", "is_dated"),
    [
        ("12/11/26\nCreatinina 1,1\nTSH 8", True),
        ("Exames de 12/11: creatinina 1,1. TSH 8", True),
        ("LABORATÓRIO\nData: 12/11/2026\n\nTSH\nResultado: 8,2 mUI/L", True),
        ("Data da coleta: 12/11/2026\n\nUreia: 30 mg/dL\nVR: 15 a 45\n\nTSH: 8,2 mUI/L", True),
        ("Nascimento:\n12/11/1960\nTSH 8", False),
        ("Data: 12/11/2026\nRefere cansaço.\nTSH 8", False),
    ],
)
def test_the_date_at_the_head_of_a_report_is_that_of_its_results(text, is_dated):
    results = [one for one in clauses(text) if any(fact.is_a("TSH") for fact in one.facts)]
    assert lacks(request("TSH, com data"), results) == (None if is_dated else "date")


@pytest.mark.parametrize(
    "text", ["não fez o exame", "ECG não realizado", "aguarda eco", "solicitei TSH", "sem RX"]
)
def test_an_exam_not_done_is_recognised(text):
    assert is_not_done(read(text).whole)


@pytest.mark.parametrize(
    "text",
    [
        "ECG sem alterações",
        "RX não mostra fratura",
        "TC solicitada por tosse: nódulo",
        "ECG normal e holter pendente",
    ],
)
def test_a_normal_result_is_a_result(text):
    assert not is_not_done(read(text).whole)


@pytest.mark.parametrize(
    "text",
    [
        "sim",
        "não",
        "nenhum",
        "não para todos",
        "8,2",
        "82 kg",
        "deu 9,8 em 03/04",
        "150x90",
        "03/04",
        "foi ontem",
        "ambos de 12/11/26",
        "50 mg 12/12h",
        "não fez",
        "aguardando",
    ],
)
def test_some_replies_mean_nothing_without_their_question(text):
    assert replies.is_bare(read(text).whole)


@pytest.mark.parametrize(
    "text", ["não tem febre", "TSH 8", "losartana 50 mg", "não fez o ECG", "piorou ontem", "ok"]
)
def test_a_reply_that_names_its_subject_is_not_bare(text):
    assert not replies.is_bare(read(text).whole)


def pending(text, lacking=None):
    said = ["a clause"] if lacking else []
    state = Fill.PARTIAL if lacking else Fill.MISSING
    return FilledField(text, Field(text=text), request(text), state, said, text, LACKS.get(lacking))


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("sim", ["Adesão (sim ou não)"]),
        ("03/04", ["TSH, com data"]),
        ("50 mg", ["Medicamentos, com dose"]),
        ("82 kg", ["Peso"]),
        ("não fez", ["Creatinina"]),
        ("1,2", []),
    ],
)
def test_a_bare_reply_goes_to_the_only_question_that_it_fits(reply, expected):
    questions = [
        *map(pending, ("Adesão (sim ou não)", "Peso", "Creatinina")),
        pending("TSH, com data", "date"),
        pending("Medicamentos, com dose", "dose"),
    ]
    assert [item.id for item in replies.addressees(read(reply).whole, questions)] == expected


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("toma certinho", "boa adesão"),
        ("não esquece de tomar", "boa adesão"),
        ("não toma a losartana direito", "má adesão"),
        ("nunca toma certo", "má adesão"),
        ("não é aderente", "má adesão"),
        ("esquece de tomar", "má adesão"),
        ("uso irregular", "má adesão"),
        ("não consegue trabalhar", "prejuízo funcional"),
        ("não atrapalha o trabalho", None),
        ("sem prejuízo funcional", None),
        ("dorme bem", "função preservada"),
    ],
)
def test_opposites_are_kept_apart(text, holds):
    opposites = {"boa adesão", "má adesão", "prejuízo funcional", "função preservada"}
    affirmed = {f.concept.name for f in read(text).facts if f.polarity is Polarity.AFFIRMED}
    assert affirmed & opposites == {holds} - {None}


def test_every_subject_is_a_concept_of_the_vocabulary():
    others = {name for subject in SUBJECTS.values() for name in subject.also}
    assert {*SUBJECTS, *others, *SYMPTOMS, *NO_SYMPTOMS} <= READER.vocabulary.concepts.keys()
