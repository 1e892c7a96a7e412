from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.search import notes
from tests.search.notes import GUIDELINE, NOTES, case, index, listed
from webapp.language.reader import read
from webapp.language.vocabulary import Vocabulary
from webapp.search import postings
from webapp.search.fusion import KEPT, fuse
from webapp.search.lexical import Hit, LexicalIndex, Ranking


@pytest.fixture(scope="module")
def search():
    return index(*NOTES)


def first(search, text):
    return search.rank(case(text)).hits[0].version.title


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("ICC há 2 anos", "Insuficiência cardíaca"),
        ("PACIENTE COM PSORIASE", "Psoríase"),
        ("tem hipotireoidsmo", "Hipotireoidismo"),
        ("dor nas costas", "Lombalgia"),
        ("usa Puran", "Hipotireoidismo"),
        ("TSH (03/02/26) 24", "Hipotireoidismo"),
        ("tem Hashimoto", "Hipotireoidismo"),
        ("CID L40.0", "Psoríase"),
        ("mediu 182x110", "Hipertensão"),
        ("Sente frio, sonolência, intestino lento e unhas fracas", "Hipotireoidismo"),
    ],
)
def test_a_condition_is_found_however_it_is_written(search, text, title):
    assert first(search, text) == title


@pytest.mark.parametrize(
    "aside",
    [
        "Nega asma, chiado e tosse.",
        "Mãe com asma e chiado.",
        "Comorbidades: asma.",
        "Asma controlada.",
        "HAS e DM2.",
        "Asma / gota / glaucoma.",
        "Alergia a salbutamol e budesonida.",
    ],
)
def test_what_is_denied_inherited_or_background_does_not_lead(search, aside):
    assert first(search, f"{aside} Placas com escamas prateadas.") == "Psoríase"


def test_the_stated_reason_outweighs_another_condition(search):
    assert first(search, "Psoríase e lombalgia. Encaminho por asma.") == "Asma"


CHART = """# HAS # DM2 # Hipotireoidismo
MUC: losartana 50, anlodipino 5, metformina 850, gliclazida 30, levotiroxina 50
PA 132x80. Lab: glicada 6,8 / glicemia 130 / TSH 2,1
"""


@pytest.mark.parametrize(
    ("today", "title"),
    [
        ("Queixa de lombalgia há 6 meses, sem melhora com fisioterapia.", "Lombalgia"),
        ("HD: psoríase, HAS, DM2, hipotireoidismo", "Psoríase"),
        ("A: DM2 descompensado", "Diabetes"),
        ("Encaminho ao ambulatório de hipertensão.", "Hipertensão"),
    ],
)
def test_a_charts_problem_list_drugs_and_routine_exams_give_way_to_its_reason(search, today, title):
    ranking = search.rank(case(CHART + today))
    assert (ranking.hits[0].version.title, ranking.clear) == (title, True)


@pytest.mark.parametrize(("specialty", "title"), [("dermato", "Psoríase"), ("pneumo", "Asma")])
def test_the_specialty_asked_for_decides_between_two_conditions(search, specialty, title):
    assert first(search, f"Asma e psoríase. Encaminho para {specialty}.") == title


def test_an_organ_found_normal_suggests_nothing():
    search = index(*NOTES, listed("Cardiologia", "Doenças da aorta", "Diâmetro acima de 5 cm"))
    assert first(search, "Aorta com 5,5 cm. Usa Puran.") == "Doenças da aorta"
    assert first(search, "Aorta de calibre normal. Usa Puran.") == "Hipotireoidismo"


def test_a_condition_with_its_own_section_leaves_that_of_its_kind_behind():
    search = index(
        *NOTES,
        listed("Dermatologia", "Eczemas", "Sem resposta ao corticoide"),
        listed("Dermatologia", "Dermatite atópica", "Sem resposta ao corticoide"),
    )
    for text, title in (("Eczema atópico", "Dermatite atópica"), ("Disidrose", "Eczemas")):
        ranking = search.rank(case(text))
        assert (ranking.hits[0].version.title, ranking.clear) == (title, True)


def test_the_umbrella_over_a_sections_condition_is_no_rival_to_it():
    search = index(*NOTES, listed("Dermatologia", "Acne", "Com cicatrizes"))
    assert search.rank(
        case("Acne na pele do rosto, com pápulas, pústulas e erupção no dorso")
    ).clear


def test_two_names_in_a_title_share_its_first_word():
    both = listed("Cardiologia", "Doenças da aorta e do pericárdio", "Qualquer caso")
    ranking = index(*NOTES, both).rank(case("Derrame pericárdico"))
    assert (ranking.hits[0].version, ranking.clear) == (both, True)


def test_only_the_excerpts_given_count(search):
    document = read("Tem asma. Tem psoríase.", date(2027, 1, 2), Vocabulary.load())
    titles = [
        search.rank([document.excerpt(part.span)]).hits[0].version.title for part in document.parts
    ]
    assert titles == ["Asma", "Psoríase"]


def test_an_operators_terms_values_and_pictures_steer_search(tmp_path):
    path = tmp_path / "vocabulary.yaml"
    path.write_text(
        """
        condition:
          doença de Fabry: Anderson-Fabry
        drug:
          agalsidase: replagal -> doença de Fabry
        exam:
          liso-Gb3:
        measure:
          liso-Gb3 2..500: doença de Fabry
        picture:
          doença de Fabry: angioqueratomas acroparestesias hipoidrose
        """,
        encoding="utf-8",
    )
    ours = Vocabulary.load(path)
    search = LexicalIndex([*NOTES, listed("Genética", "Doença de Fabry", "Suspeita")], ours)
    for text in ("usa Replagal", "liso-Gb3 de 40", "angioqueratomas e hipoidrose"):
        assert search.rank(case(text, ours)).hits[0].version.title == "Doença de Fabry"


def test_a_code_that_may_be_of_ciap_suggests_nothing():
    search = index(listed("Gastroenterologia", "Doenças do pâncreas", "Qualquer caso"))
    assert search.rank(case("A: K86.1")).fits
    assert not search.rank(case("A: K86")).fits


def test_a_weight_and_a_height_suggest_what_their_imc_would():
    search = index(*NOTES, listed("Endocrinologia", "Obesidade", "Sem resposta à dieta"))
    assert search.rank(case("118 kg, 1,60 m")).fits
    assert not search.rank(case("118 kg, 2,15 m")).fits


def test_a_normal_value_suggests_nothing(search):
    assert not search.rank(case("PA 118x76")).fits


def test_a_title_that_the_vocabulary_lacks_outweighs_comorbidities():
    rare = listed("Genética", "Doença de Fabry", "Diagnóstico confirmado")
    ranking = index(*NOTES, rare).rank(case("HAS, DM2, em metformina. Tem Fabry."))
    assert ranking.hits[0].version is rare
    assert ranking.fits


def test_pregnancy_decides_between_two_sections_on_one_condition():
    search = index(
        listed("Obstetrícia", "Anemia na gestação", "Sem resposta ao ferro"),
        listed("Hematologia", "Anemia", "Sem resposta ao ferro"),
    )
    assert first(search, "Gestante com anemia") == "Anemia na gestação"
    assert first(search, "Homem com anemia") == "Anemia"


def test_an_old_pregnancy_does_not_hold_back_the_preselection(search):
    assert search.rank(case("Psoríase desde a primeira gravidez")).clear


def test_a_plain_case_is_preselected(search):
    assert search.rank(case("Psoríase há 3 anos, sem melhora com clobetasol")).clear


@pytest.mark.parametrize("text", ["Psoríase e lombalgia", "Gestante com psoríase", "Cansaço"])
def test_a_doubtful_case_is_not_preselected(search, text):
    ranking = search.rank(case(text))
    assert ranking.hits
    assert not ranking.clear


@pytest.mark.parametrize(
    "text",
    ["Bom dia", "Catarata nos dois olhos", "HAS e DM2. Encaminho por hérnia inguinal.", ""],
)
def test_nothing_fits_a_case_that_no_note_covers(search, text):
    assert not search.rank(case(text)).fits


def test_a_longstanding_disease_with_no_note_does_not_hide_the_complaint(search):
    assert search.rank(case("Portadora de lúpus. Usa Puran e Euthyrox.")).fits
    assert not search.rank(case("Lúpus. Usa Puran e Euthyrox.")).fits


def test_a_guideline_alone_fits_no_case_and_never_displaces_a_note():
    assert not index(*GUIDELINE).rank(case("Asma, em salbutamol")).fits
    ranking = index(*GUIDELINE, *NOTES).rank(case("Asma, em salbutamol"))
    assert ranking.hits[0].version is notes.ASTHMA
    assert ranking.clear


def test_an_empty_index_finds_nothing():
    empty = index()
    assert empty.rank(case("asma")) == Ranking([], fits=False, clear=False)
    assert empty.answer("Quando encaminhar asma?") is None
    assert empty.browse("asma") == []


def test_a_large_index_ranks_as_a_small_one_does(search, monkeypatch):
    monkeypatch.setattr(postings, "_SMALL_TABLE", 0)
    large = index(*NOTES)
    for text in ("ICC, HAS, FE 30%", "Catarata e DM2", "Fratura da coluna, para ortopedia"):
        ours, theirs = search.rank(case(text)), large.rank(case(text))
        assert (ours.fits, ours.clear) == (theirs.fits, theirs.clear)
        assert {hit.version.id: hit.score for hit in ours.hits} == pytest.approx(
            {hit.version.id: hit.score for hit in theirs.hits}, rel=1e-5
        )


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.text(max_size=6) | st.sampled_from(["asma", "nega", "TSH", "9,5", "qual a"])))
def test_any_text_gives_hits_in_order(search, words):
    text = " ".join(words)
    ranking = search.rank(case(text), limit=3)
    scores = [hit.score for hit in ranking.hits]
    assert len(scores) <= 3
    assert scores == sorted(scores, reverse=True)
    assert ranking.fits or not ranking.clear
    assert (passage := search.answer(text)) is None or passage.text


@pytest.mark.parametrize(
    ("typed", "title"),
    [("psor", "Psoríase"), ("insuficiência card", "Insuficiência cardíaca"), ("DM", "Diabetes")],
)
def test_browsing_completes_the_last_word(search, typed, title):
    assert search.browse(typed)[0].version.title == title


def fused(scores, nearest, *, fits=True):
    ranking = Ranking([Hit(*hit) for hit in zip(NOTES, scores, strict=False)], fits, clear=False)
    ids = [*(NOTES[at].id for at in nearest), "retired"]
    return [NOTES.index(version) for version in fuse(ranking, ids, {v.id: v for v in NOTES})]


def test_vectors_settle_a_close_call_but_not_a_wide_lead():
    assert fused([1, 0.95], [1]) == [1, 0]
    assert fused([1, 0.4], [1]) == [0, 1]


def test_vectors_weigh_more_when_nothing_fits():
    assert fused([1, 0.4], [1], fits=False) == [1, 0]


def test_the_nearest_vector_is_always_kept():
    assert 6 in fused([1, 0.9, 0.9, 0.9, 0.9], [6])[:KEPT]


def test_a_common_comorbidity_is_preselected_when_it_is_all_that_is_told(search):
    assert search.rank(case("mulher 55 anos hipertensa")).clear
