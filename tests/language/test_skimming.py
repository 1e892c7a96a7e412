import pytest

from webapp.language.skimming import Skimmer
from webapp.language.vocabulary import Vocabulary


@pytest.fixture(scope="module")
def skimmer():
    return Skimmer(Vocabulary.load())


@pytest.mark.parametrize(
    "text",
    [
        "Hipertensão pulmonar, em uso de losartana; fez ECG.",
        "Dor no\tpeito e nódulo de tireoide (TI-RADS 4).",
        "Insuficiência cardíaca com fração de ejeção reduzida",
        "Tem hipotireodismo.\nDiabetes tipo 2",
        "",
    ],
)
def test_skimming_finds_the_names_that_reading_finds(skimmer, text):
    vocabulary = Vocabulary.load()
    mentions = vocabulary.mentions(vocabulary.tokenise(text))
    assert skimmer.names(skimmer.keys(text)) == [one.concept for one in mentions if one.is_named]


def test_no_name_spans_two_lines(skimmer):
    names = [concept.name for concept in skimmer.names(skimmer.keys("hipertensão\npulmonar"))]
    assert "hipertensão" in names
    assert "hipertensão pulmonar" not in names
