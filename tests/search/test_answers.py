import pytest

from tests.search import notes
from tests.search.notes import GUIDELINE, NOTES, index, listed
from webapp.search.passages import OMITTED, PASSAGE


@pytest.fixture(scope="module")
def search():
    return index(*NOTES, *GUIDELINE)


@pytest.mark.parametrize(
    ("question", "items"),
    [
        ("Quais os critérios de ICC?", ("C1", "C2", "C3")),
        ("O que informar no encaminhamento de ICC?", ("F1", "F2", "F3")),
    ],
)
def test_a_question_about_a_whole_list_gets_that_list(search, question, items):
    passage = search.answer(question)
    assert (passage.version, passage.item_ids) == (notes.HEART_FAILURE, items)


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("Qual a cor da IC com FE de 30%?", "[Classificação de risco: Amarela] Fração"),
        ("Quando a IC vai pra UPA?", "[Emergência] Congestão"),
        ("Precisa de eco na ICC?", "Ecocardiograma"),
        ("psoriase, qto tempo trato antes?", "Sem resposta a 10 semanas"),
        ("Acima de que dose de Puran encaminho?", "Mais de 200 mcg"),
        ("O que diz o quadro 2 da lombalgia?", "Quadro 2"),
    ],
)
def test_the_item_that_answers_comes_first(search, question, opening):
    assert search.answer(question).text.startswith(opening)


@pytest.mark.parametrize(
    "question",
    [
        "Qual a dose de levotiroxina no hipotireoidismo?",
        "Como tratar psoríase?",
        "Qual a cor da psoríase?",
        "Quanto demora a fila para lombalgia?",
        "Quantas sessões de fisioterapia na lombalgia?",
        "Quando encaminhar catarata?",
        "Quando encaminhar escoliose?",
        "Qual o telefone da unidade?",
        "Qual a dose de amoxicilina na asma?",
        "Quantas semanas de terbinafina na psoríase?",
        "Quais os critérios?",
    ],
)
def test_what_the_notes_do_not_say_is_declined(search, question):
    assert search.answer(question) is None


def test_a_section_on_the_subject_that_lacks_the_rest_is_only_near(search):
    passage = search.answer("Asmático pode fazer tatuagem?")
    assert (passage.version, passage.is_only_near) == (notes.ASTHMA, True)
    assert not search.answer("Quando encaminhar asma?").is_only_near


@pytest.mark.parametrize("name", ["Basedow", "Graves"])
def test_a_kind_of_a_condition_is_answered_from_its_section(name):
    hyperthyroidism = listed("Endocrinologia", "Hipertireoidismo", "Todos os casos")
    alopecia = listed("Dermatologia", "Alopecia", "Queda grave")
    passage = index(*NOTES, hyperthyroidism, alopecia).answer(f"Quando encaminhar {name}?")
    assert passage.version is hyperthyroidism


def test_the_current_section_stands_in_until_another_is_named(search):
    assert search.answer("Quais os critérios?", notes.DIABETES).version is notes.DIABETES
    assert search.answer("E os critérios de psoríase?", notes.DIABETES).version is notes.PSORIASIS


def test_a_note_says_when_to_refer_and_a_guideline_how_to_treat(search):
    assert search.answer("Quando encaminhar asma?").version is notes.ASTHMA
    passage = search.answer("Qual a dose de salbutamol na asma?")
    assert (passage.version, passage.item_ids) == (notes.TREATMENT, ())
    assert "400 mcg" in passage.text


def test_a_guideline_is_quoted_word_for_word_with_its_page(search):
    passage = search.answer("De quanto em quanto tempo peço espirometria?")
    pieces = passage.text.split(f"\n{OMITTED}\n")
    assert "a cada 14 meses" in pieces[0]
    assert passage.page == 4
    assert all(piece in notes.FOLLOW_UP.section.text for piece in pieces)


@pytest.mark.parametrize(("who", "drug"), [("grávida", "budesonida"), ("idoso", "fluticasona")])
def test_a_heading_says_whom_a_sentence_is_about(search, who, drug):
    passage = search.answer(f"Qual o remédio preferido para {who}?")
    assert drug in passage.text.split(OMITTED)[0]


def test_a_long_item_keeps_its_opening_and_the_part_asked_about():
    text = f"Gota com: {'Crises frequentes apesar do cuidado. ' * 60}Tofos que ulceram."
    passage = index(listed("Reumatologia", "Gota", text)).answer("Gota que ulcera, encaminho?")
    assert passage.text.startswith("Gota com:")
    assert passage.text.endswith(f"{OMITTED} Tofos que ulceram.")
    assert len(passage.text) <= PASSAGE


def test_a_field_quoted_beside_criteria_is_marked_as_one(search):
    passage = search.answer("ICC com eco alterado, quando encaminho?")
    lines = dict(zip(passage.item_ids, passage.text.split("\n"), strict=True))
    assert {id_[0] for id_ in lines} == {"C", "F"}
    assert all(line.startswith("[Informar]") == (id_[0] == "F") for id_, line in lines.items())
