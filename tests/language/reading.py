"""Reading a text in the tests, on a fixed day."""

from datetime import date

from webapp.language import reader
from webapp.language.concepts import ConceptKind
from webapp.language.text import tidy
from webapp.language.vocabulary import Vocabulary

TODAY = date(2027, 1, 2)


def read(text):
    return reader.read(tidy(text), TODAY, Vocabulary.load())


def facts_of(text, concept):
    return [fact for fact in read(text).facts if fact.is_a(concept)]


def names(text, is_wanted):
    """The words of the named clinical facts that pass."""
    document, skipped = read(text), (ConceptKind.QUALIFIER, ConceptKind.TRAIT)
    facts = (f for f in document.facts if f.is_named and f.concept.kind not in skipped)
    return list(dict.fromkeys(fact.span.of(document.text) for fact in filter(is_wanted, facts)))
