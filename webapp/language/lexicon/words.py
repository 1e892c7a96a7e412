"""Words reduced to keys, so that "Lesões" in a note meets "lesao" and "lezão" in a case."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import Stemmer
import yaml
from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from webapp.language.text import fold

DATA = Path(__file__).parents[1] / "data"


def load_data(path: Path) -> Any:
    # The base loader keeps "NO" and "5.0" as text.
    return yaml.load(path.read_bytes(), Loader=yaml.CBaseLoader)  # noqa: S506


_LISTS = load_data(DATA / "words.yaml")


def word_list(name: str) -> frozenset[str]:
    return frozenset(_LISTS[name].split())


def word_map(name: str) -> dict[str, str]:
    """From each word to the one that it is listed under."""
    return {word: head for head, words in _LISTS[name].items() for word in words.split()}


IGNORED = word_list("ignored")
FUNCTION_WORDS = IGNORED | word_list("function")
EVERYDAY = FUNCTION_WORDS | word_list("everyday")
_SAME = word_map("same")
_SHARED_STEMS = word_list("shared_stems")
_UNSTEMMED = word_list("unstemmed")

_PLURALS = {"oes": "ao", "ais": "al", "eis": "el", "ns": "m", "res": "r", "zes": "z", "s": ""}
# The stemmer knows these suffixes only with their accents.
_ACCENTED = {"cao": "ção", "ao": "ão", "encia": "ência", "ancia": "ância"}
_STEMMER = Stemmer.Stemmer("portuguese", 0)
_SHORTEST_STEM = 5
_SHORT_VERB = re.compile(r"(.{4})(?:[aei]r|[ae]m|ou|iu)|(.{3,4})[aei]ndo")

_SHORTEST_BY_SOUND = 5
_SHORTEST_CORRECTED = 6
_SHORTEST_WITH_A_LETTER_MISSING = 7
_SHORTEST_WITH_ANY_TYPO = 9
_SHORTEST_WITH_TWO_TYPOS = 12
_LONGEST_WORD = 40
_SPELLINGS = re.compile(r"ch|(?<![ln])h|c(?=[ei])|(?<=...)c(?=ao|oes)|z|y|m(?=[bp])|(.)(?=\1)")
_SOUNDS = {"ch": "x", "c": "s", "z": "s", "y": "i", "m": "n"}
_ALIKE = str.maketrans("zcxyeumj", "sssiiong")


@cache
def ordinary_words() -> frozenset[str]:
    """Everyday Portuguese."""
    lines = (
        line
        for path in (DATA / "ordinary").glob("*.txt")
        for line in path.read_text(encoding="utf-8").splitlines()
    )
    return frozenset(word for line in lines if line[:1] not in "#[" for word in line.split())


class Speller:
    """Gives each word its key: an abbreviation as it is, anything else its stem."""

    def __init__(
        self, known: Iterable[str], abbreviations: Iterable[str], exact: Iterable[str]
    ) -> None:
        """Typos are corrected to the `known` words. The `exact` ones are never taken for typos."""
        self._exact = frozenset(exact).union(
            word_list("links"), word_map("months"), word_map("periods")
        )
        self.abbreviations = frozenset(abbreviations)
        self._stems = {word: _stem(word) for word in known}
        self._known_stems = frozenset(self._stems.values())
        self._by_sound: dict[str, str] = {}
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in sorted(self._stems):
            if len(word) >= _SHORTEST_BY_SOUND:
                self._by_sound[_sound(word)] = word
            if len(word) >= _SHORTEST_CORRECTED:
                self._by_initial[word[0]].append(word)
        self.spell = lru_cache(maxsize=1 << 16)(self._spell)

    def knows(self, key: str) -> bool:
        return key in self._known_stems

    def is_a_word(self, folded: str) -> bool:
        return folded in ordinary_words() or self.spell(folded)[1] in self._known_stems

    def starting_with(self, prefix: str) -> list[str]:
        return [word for word in self._by_initial.get(prefix[0], ()) if word.startswith(prefix)]

    def _spell(self, folded: str) -> tuple[str, str]:
        """The word, corrected if it looks like a typo of a known one, and its key."""
        if folded in IGNORED:
            return folded, ""
        if folded in self.abbreviations and folded not in EVERYDAY:
            return folded, folded.upper()
        if folded in self._stems:
            return folded, self._stems[folded]
        if len(folded) > _LONGEST_WORD:
            return folded, folded
        key = _stem(folded)
        is_familiar = key in self._known_stems or folded in self._exact
        if not is_familiar and (meant := self._corrected(folded)):
            return meant, self._spell(meant)[1]
        return folded, key

    def _corrected(self, folded: str) -> str | None:
        """An everyday word is no typo: "triagem" is not "tiragem"."""
        if len(folded) < _SHORTEST_BY_SOUND or not folded.isalpha() or folded in ordinary_words():
            return None
        swaps = (
            folded[:at] + folded[at + 1] + folded[at] + folded[at + 2 :]
            for at in range(1, min(len(folded), _LONGEST_WORD) - 1)
        )
        if swapped := next(
            (one for one in swaps if one in self._exact or one in self._stems), None
        ):
            return swapped
        if (alike := self._by_sound.get(_sound(folded))) or len(folded) < _SHORTEST_CORRECTED:
            return alike
        choices = self._by_initial.get(folded[0], ())
        typos = 1 + (len(folded) >= _SHORTEST_WITH_TWO_TYPOS)
        nearest = extractOne(folded, choices, scorer=OSA.distance, score_cutoff=typos)
        return nearest[0] if nearest and _is_typo(folded, nearest[0], nearest[1]) else None


def _sound(word: str) -> str:
    return _SPELLINGS.sub(lambda found: "" if found[1] else _SOUNDS.get(found[0], ""), word)


def _is_typo(typed: str, known: str, edits: float) -> bool:
    """Short words have many real neighbours ("rotina", "retina"), so fewer slips are believed."""
    if edits > 1:
        return typed[:4] == known[:4]  # Two edits also turn "hipo" into "hiper".
    if len(typed) != len(known):
        return len(typed) >= _SHORTEST_WITH_A_LETTER_MISSING
    swapped = sorted(typed) == sorted(known)
    sounds_alike = typed.translate(_ALIKE) == known.translate(_ALIKE)
    sounds_alike &= len(typed) > _SHORTEST_CORRECTED  # "Melina" is no "melena"
    return swapped or sounds_alike or len(typed) >= _SHORTEST_WITH_ANY_TYPO


def _stem(folded: str) -> str:
    """Short stems merge strangers ("grávida", "grave"), so those lose only an inflection."""
    word = _SAME.get(folded, folded)
    if len(word) < 4 or not word.isalpha():
        return word
    singular = _with_ending(word, _PLURALS)
    if whole := next((form for form in (word, singular) if form in _UNSTEMMED), None):
        return whole
    stemmed = fold(_STEMMER.stemWord(_with_ending(singular, _ACCENTED)))
    if len(stemmed) >= _SHORTEST_STEM and stemmed not in _SHARED_STEMS:
        return stemmed
    if verb := _SHORT_VERB.fullmatch(singular):
        return verb[1] or verb[2]
    is_inflected = len(singular) > 3 and singular[-1] in "aeo"
    return singular[:-1] if is_inflected and singular[:-1] not in FUNCTION_WORDS else singular


def _with_ending(word: str, endings: dict[str, str]) -> str:
    for ending, replacement in endings.items():
        if word.endswith(ending):
            return word.removesuffix(ending) + replacement
    return word
