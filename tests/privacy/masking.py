"""What the masking tests share."""

from datetime import date

from webapp.language.reader import Reader
from webapp.language.text import tidy
from webapp.language.vocabulary import Vocabulary
from webapp.privacy import find_identifiers
from webapp.privacy.redaction import redact

TODAY = date(2026, 11, 20)
READER = Reader(Vocabulary.load())


def identifiers(text, known_names=()):
    return find_identifiers(READER.read(text, TODAY), TODAY, known_names)


def redacted(text, known_names=()):
    return redact(tidy(text), TODAY, READER, known_names)
