"""The words around an identifier, from data/cues.yaml and the reader's own lists."""

import re
from functools import cache
from pathlib import Path

from webapp.language.lexicon.phrases import Phrasebook, alternatives
from webapp.language.lexicon.words import DATA, load_data

_CUES = load_data(Path(__file__).parent / "data" / "cues.yaml")
_CLASSES = load_data(DATA / "cues" / "classes.yaml") | _CUES["classes"]
STRANDED = {kind: frozenset(words.split()) for kind, words in _CUES["stranded"].items()}


def words_of(slot: str) -> list[str]:
    """The whole words that a slot such as "$relative|$staff" stands for."""
    return [word for word in alternatives(slot, _CLASSES) if word.isalnum()]


@cache
def phrasebook(side: str) -> Phrasebook[str]:
    """The cues that stand "before" or "after" a name, by their names."""
    book: Phrasebook[str] = Phrasebook(_CLASSES)
    for name, patterns in _CUES[side].items():
        for pattern in patterns.split(","):
            book.add_pattern(pattern, name)
    return book


def cue_words() -> set[str]:
    slots = " ".join(_CUES["before"].values()).replace(",", " ").split()
    return {word for slot in (*slots, "$council") for word in words_of(slot.rstrip("?"))}


# Pieces of the patterns for numbers, addresses and dates, which match folded text.
KIN = "|".join(words_of("$relative|$companion"))
PATIENT = "|".join(words_of("$patient"))
# Whose it is, as part of a label: "CPF dela", "telefone da filha".
OWNER = rf"(?:del[ae]|d[oa] (?:{PATIENT}|{KIN}))"
NUMBER_SIGN = r"(?:numero|num|nro|nr|n\.? ?[º°]|no|n)(?:\b|(?<=°))\.?"
UNIT = (
    r"(?:mg|mcg|ug|g|kg|ml|l|dl|ui|u|mm|mm3|cm|m|km|mmhg|bpm|kcal|cp|cps|comprimidos?|gotas|copias"
    r"|celulas|ufc|metros|passos|lances?|x|vez|vezes|h|horas?|min|minutos?|dias?|semanas?|mes|meses"
    r"|anos?)\b"
)


def label_before(label: re.Pattern[str], folded: str, position: int) -> re.Match[str] | None:
    """Match a pattern that ends in `\\Z` against the few words before `position`."""
    return label.search(folded, max(0, position - 45), position)
