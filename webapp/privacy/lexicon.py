"""What a word can be: by the lists in data/ and the vocabulary, else by its spelling."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache, lru_cache
from math import log
from pathlib import Path

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from webapp.language.concepts import ConceptKind
from webapp.language.lexicon.cues import packaged_cues
from webapp.language.lexicon.words import FUNCTION_WORDS, ordinary_words
from webapp.language.text import fold
from webapp.language.tokens import written_words
from webapp.language.vocabulary import Vocabulary
from webapp.privacy.cues import cue_words, words_of


class Role(Enum):
    GIVEN = auto()
    SURNAME = auto()
    RARE_GIVEN = auto()
    GIVEN_OR_WORD = auto()
    SURNAME_OR_WORD = auto()
    GIVEN_OR_TERM = auto()
    NAME_OR_TERM = auto()
    NAME_LIKE = auto()
    UNKNOWN = auto()
    WORD_LIKE = auto()
    ORDINARY = auto()
    CLINICAL = auto()
    VERB = auto()
    GRAMMAR = auto()

    # Enum's own hash is Python code, and a role is looked up in a set for every word.
    __hash__ = object.__hash__


SURE = frozenset({Role.GIVEN, Role.SURNAME})
GIVEN_NAMES = frozenset({Role.GIVEN, Role.RARE_GIVEN, Role.GIVEN_OR_WORD, Role.GIVEN_OR_TERM})
LISTED = SURE | GIVEN_NAMES | {Role.SURNAME_OR_WORD, Role.NAME_OR_TERM}
UNLISTED = frozenset({Role.NAME_LIKE, Role.UNKNOWN, Role.WORD_LIKE})
NEVER = frozenset({Role.CLINICAL, Role.VERB, Role.GRAMMAR})
PARTICLES = frozenset({"de", "da", "do", "das", "dos", "di", "del", "van", "von"})

_BY_SPELLING = ((0.8, Role.NAME_LIKE), (-0.3, Role.UNKNOWN), (-1.2, Role.WORD_LIKE))
"""The least `_name_odds` for each role."""
WORD_ENDING = re.compile(
    r".{3}(?:(?:eir|ist|ad|id|os|iv|ic|ari|ori|ens|nd)[oa]|[cs]ao|coe|n[ct]ia|dade|[ae]nte|ite|oma"
    r"|[eo][mg]ia|agem|vel|dora?|ose|pata|ento|ismo|ular|[^i]ano|ou|iu|[^r]eu|[^i]am)s?$"
)
"""That of an occupation, an adjective, a verb or a technical term."""
_UNMISTAKABLE = 1.3
_VOWEL = re.compile("[aeiouy]")
_COMMENT = re.compile("#.*")


def _sections(pattern: str) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    for path in sorted((Path(__file__).parent / "data").glob(pattern)):
        for part in _COMMENT.sub("", path.read_text(encoding="utf-8")).split("[")[1:]:
            title, _, body = part.partition("]")
            sections.setdefault(title, []).extend(body.split())
    return sections


def _read_roles(pattern: str) -> dict[str, Role]:
    sections = _sections(pattern).items()
    return {word: Role[title.upper()] for title, words in sections for word in words}


@cache
def term_roles() -> dict[str, Role]:
    """The packaged vocabulary's words. The operator's count through the facts that they give."""
    found: dict[str, Role] = {}
    for concept in Vocabulary.load().concepts.values():
        for word in written_words(" ".join((concept.name, *concept.terms))):
            # An eponym is someone's surname too.
            if word.istitle() and len(word) > 3 and concept.kind is not ConceptKind.DRUG:
                found[fold(word)] = Role.NAME_OR_TERM
            found.setdefault(fold(word), Role.CLINICAL)
    return found


@cache
def roles() -> dict[str, Role]:
    """Every listed word."""
    listed = dict.fromkeys(ordinary_words() | packaged_cues().words, Role.ORDINARY)
    listed |= _read_roles("census/*.txt")
    for word, role in term_roles().items():
        if listed.setdefault(word, role) is Role.RARE_GIVEN:
            listed[word] = Role.GIVEN_OR_TERM
    listed |= dict.fromkeys(cue_words(), Role.CLINICAL)
    listed |= dict.fromkeys(place_words(), Role.ORDINARY)
    listed |= dict.fromkeys(FUNCTION_WORDS, Role.GRAMMAR)
    listed |= dict.fromkeys(words_of("$witness"), Role.VERB)
    return listed | _read_roles("clinical.txt") | _read_roles("names.txt")


@cache
def place_words() -> frozenset[str]:
    return frozenset(_sections("places.txt")["place"])


def is_plain_word(word: str) -> bool:
    """A list or its ending says so, and not only a guess from its letters."""
    return word in roles() or bool(WORD_ENDING.search(word))


@cache
def _often_mistyped() -> list[str]:
    """Words that stand where a name would, and that the vocabulary's speller lacks."""
    verbs = (word for word, role in roles().items() if role is Role.VERB)
    return [word for word in (*words_of("$sex|$patient"), *verbs) if len(word) > 4]


def _trigrams(words: Iterable[str]) -> Counter[tuple[str, str, str]]:
    text = f" {' '.join(words)} "
    return Counter(zip(text, text[1:], text[2:], strict=False))


@cache
def _trigram_odds() -> dict[tuple[str, str, str], float]:
    names = _trigrams(word for word, role in roles().items() if role in LISTED)
    words = _trigrams(word for word, role in roles().items() if role not in LISTED)
    scale = words.total() / names.total()
    return {one: log(scale * (names[one] + 0.5) / (words[one] + 0.5)) for one in names + words}


def _name_odds(word: str) -> float:
    """How much commoner its runs of three letters are in names than in words, as a mean log."""
    odds = _trigram_odds()
    return sum(odds.get(one, 0) * count for one, count in _trigrams([word]).items()) / len(word)


@lru_cache(maxsize=1 << 16)
def role_of(word: str) -> Role:
    """Of a folded word."""
    role, speller = roles().get(word), Vocabulary.load().speller
    if role not in (None, Role.RARE_GIVEN):
        return role
    if not (2 < len(word) < 25 and word.isalpha() and _VOWEL.search(word)):
        return role or Role.CLINICAL
    # Charts cut long words short: "sertra", "espiro".
    if any(len(whole) > len(word) + 1 for whole in speller.starting_with(word)):
        return Role.GIVEN_OR_TERM if role else Role.ORDINARY
    if role:
        return Role.GIVEN if len(word) > 6 and _name_odds(word) > _UNMISTAKABLE else role
    is_inflected = f"{word[:-1]}o" in ordinary_words() or word.removesuffix("s") in ordinary_words()
    if is_inflected or extractOne(word, _often_mistyped(), scorer=OSA.distance, score_cutoff=1):
        return Role.ORDINARY
    odds = _name_odds(word) - 2 * bool(WORD_ENDING.search(word))
    role = next((role for least, role in _BY_SPELLING if odds > least), None)
    if role is not Role.NAME_LIKE and speller.spell(word)[0] != word:
        return Role.CLINICAL
    return Role.WORD_LIKE if len(word) < (4 if role else 7) else role or Role.ORDINARY
