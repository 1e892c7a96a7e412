"""Nothing that a criterion asks is lost, in real notes and in scrambled text."""

import random
from pathlib import Path

import pytest

from ingest.parse import parse_file
from tests.rules.building import PARSER, VOCABULARY, evidence
from tests.shared import SHARED, needs_shared
from webapp.language.lexicon.words import FUNCTION_WORDS
from webapp.language.reader import Reader
from webapp.notes.structure import Item
from webapp.rules import Truth, evaluate
from webapp.rules.drafter import draft
from webapp.rules.drafter.reading.sentences import read_statement
from webapp.rules.syntax import tree

READER = Reader(VOCABULARY)
EXAMPLES = sorted((Path(__file__).parents[2] / "ingest" / "examples").glob("*.md"))
NOTES = [
    path
    for pattern in ("ses-df/*.txt", "rio/*.pdf", "outside/telessauders-*")
    for path in sorted((SHARED / "notes").glob(pattern))
]
FRAGMENTS = [
    "asma", "rinite", "síncope", "TFG", "IMC", "insulina", "nódulo", "joelho", "grave", "crônica",
    "crianças", "gestantes", "pacientes", "e", "ou", "e/ou", "com", "sem", "de", "em", "se", "que",
    "após", "por", "exceto", "apesar de", "refratária a", "tratamento", "suspeita de",
    "história familiar de", "em uso de", ",", ",", ";", "> 30", "menor que 12 anos", "há 7 meses",
    "duas ou mais", "4 cm", "zumbaia", "xispeteó", "quiproquó",
]  # fmt: skip
MARKS = ["(", ")", "[", ":", "—", ".", '"', "como", "ou não", "com ou sem", "não encaminhar", "\n"]


def keys_of(text):
    return {token.key for token in VOCABULARY.tokenise(text) if token.text.isalnum()}


def lost(item, title):
    """Its words and numbers that the rule lacks. Remarks and asides ask nothing, by design."""
    rule = draft(item, title, READER)
    asked = " ".join(one.question for one in rule.root.walk() if isinstance(one, tree.Ask))
    named = [VOCABULARY.concepts[one] for one in rule.concepts]
    names = (term for one in named for term in (one.name, *one.terms))
    keys = keys_of(" ".join((asked, *names, *FUNCTION_WORDS)))
    concepts = {name for one in named for name in one.lineage}
    for text in (item.text, *item.subitems):
        for piece in read_statement(text, READER, is_subitem=text is not item.text).main:
            if piece.role in ("dash", "colon"):
                return
            is_asked = keys_of(piece.text) <= keys
            numbers = {abs(number) for _, number in piece.amount.bounds} if piece.amount else set()
            if piece.role == "word" and not is_asked:
                yield piece.text
            if not (is_asked or numbers <= set(map(abs, rule.numbers))):
                yield piece.text
            is_defined = piece.concept and any(isinstance(one, tree.Value) for one in rule.atoms)
            if piece.concept and not (is_asked or is_defined or piece.concept.general):
                yield from [piece.text] * (piece.concept.name not in concepts)


def check_note(path):
    for section in parse_file(path).note.sections:
        for item in section.criteria:
            assert list(lost(item, section.title)) == [], item.full_text
            assert evaluate(draft(item, section.title, READER), evidence()).value is Truth.UNKNOWN


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_nothing_is_lost_from_an_example_note(path):
    check_note(path)


@needs_shared
@pytest.mark.parametrize("path", NOTES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_nothing_is_lost_from_a_real_note(path):
    check_note(path)


def scrambled(rng, fragments):
    return " ".join(rng.choices(fragments, k=rng.randint(1, 12)))


@pytest.mark.parametrize("seed", range(4))
def test_nothing_is_lost_from_scrambled_text(seed):
    rng = random.Random(seed)
    for _ in range(200):
        item = Item(text=scrambled(rng, FRAGMENTS))
        assert list(lost(item, rng.choice(["", "Epilepsia"]))) == [], item.text


@pytest.mark.parametrize("seed", range(4))
def test_any_text_gives_the_same_rule_twice_and_silence_never_settles_it(seed):
    rng = random.Random(seed)
    for _ in range(100):
        texts = [scrambled(rng, FRAGMENTS + MARKS * 2) for _ in range(rng.choice([1, 1, 3]))]
        item = Item(text=texts[0], subitems=tuple(texts[1:]))
        rule = draft(item, "Asma", READER)
        assert rule == PARSER.parse(str(rule)) == draft(item, "Asma", Reader(VOCABULARY))
        assert evaluate(rule, evidence()).value is Truth.UNKNOWN, item.full_text


@pytest.mark.parametrize("text", ["", " ", "?", '"', "(" * 500, "asma: " * 500, "a ou " * 2000])
def test_text_that_is_no_criterion_becomes_a_question(text):
    assert isinstance(draft(Item(text=text), "", READER).root, tree.Ask)
