"""Words reduced to keys, so that "Lesões" in a note meets "lesao" in a case."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, compress, pairwise

import Stemmer
from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from webapp.language.text import fold

FULL_STOP = "."
COMMA = ","

_TOKEN = re.compile(r"([^\W\d_]\w*|\d+(?:[.,]\d+)*|[.;!?\n,:()])")
_PUNCTUATION = dict.fromkeys(".;!?\n", FULL_STOP) | dict.fromkeys(",:()", COMMA)
_MASK = re.compile(r"\[[A-ZÀ-Ü]+(?:[ _-][A-ZÀ-Ü\d]+)*\]")
_SHOUTED = re.compile(r"[A-ZÀ-Ü][A-ZÀ-Ü\d]{1,30}+(?: [A-ZÀ-Ü\d]++\b)+")


def _set(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


_STOPWORDS = _set(
    """a o e as os ao aos um uma uns umas de da do das dos em na no nas nos num numa por pela pelo
    pelas pelos para pra pro com ou que se sua seu suas seus ele ela eles elas eu me meu minha lhe
    este esta esse essa isso isto deste desta desse dessa neste nesta nesse nessa mas como ja ha
    foi era sao ser sendo estao estava tem ter teve tinha tambem mais quando qual quais onde ate
    entre sobre desde ainda so regiao paciente pacientes pcte pct"""
)
# Abbreviations that are also everyday words count only in capitals, and not in a run of capitals.
_EVERYDAY = _STOPWORDS | _set("acho ar ave cia dai iam ira lama tab tb trab")
_SAME = {
    word: same
    for same, others in {
        "cancer": "neoplasia neoplasias tumor tumores",
        "doenca": "afeccao afeccoes disturbio disturbios patologia patologias problema problemas"
        " transtorno transtornos",
        "dor": "doi doem doendo dolorido dolorida",
        "nodulo": "caroco carocos carocinho",
        "pe": "pes",
        "tratamento": "tratar trato trata tratou tratado tratada tratando tto trat",
        "uso": "usar usa usam usou usado usada usando utilizar utiliza utilizado utilizada",
        "iniciar": "comecar comeco comeca comecou introduzir introducao",
        "medicamento": "remedio remedios farmaco farmacos medicacao medicacoes",
        "medida": "medir meco medicao medicoes aferir afericao afericoes",
        "repetir": "repito",
        "meta": "alvo",
        "fotografia": "foto fotos",
        "2": "ii",
        "3": "iii",
    }.items()
    for word in others.split()
}

_PLURALS = {"oes": "ao", "ais": "al", "eis": "el", "ns": "m", "res": "r", "zes": "z", "s": ""}
# The stemmer knows these suffixes only with their accents.
_ACCENTED = {"cao": "ção", "ao": "ão", "encia": "ência", "ancia": "ância"}
_STEMMER = Stemmer.Stemmer("portuguese", 0)
_SHORTEST_STEM = 5
_SHORT_VERB = re.compile(r"(.{4})(?:[aei]r|[ae]m|ou|iu)|(.{3,4})[aei]ndo")
# Stems that a clinical term shares with everyday words: "conjuntiva" and "conjunto".
_SHARED_STEMS = _set(
    """agulh alerg cintil conjunt convers corpor desloc digital dissoc espinh fragil identific
    infect intern linfocit eosinofil neutrofil nervos prevent traumat satur"""
)

_SHORTEST_CORRECTED = 6
_SHORTEST_WITH_A_LETTER_MISSING = 7
_SHORTEST_WITH_ANY_TYPO = 9
_SHORTEST_WITH_TWO_TYPOS = 12
_SOUNDS = str.maketrans("zcxyeumj", "sssiiong")
# Everyday words that are one typo away from a clinical term.
_NOT_TYPOS = _set("estatica fartura franqueza partida topografia")


@dataclass(frozen=True, slots=True)
class Tokens:
    """The words and punctuation of a text, without stopwords."""

    keys: list[str]
    spans: list[tuple[int, int]]


def is_word(key: str) -> bool:
    return key not in (FULL_STOP, COMMA)


def pairs(keys: Iterable[str]) -> list[str]:
    """A key for each two words in a row."""
    return [f"{a} {b}" for a, b in pairwise(keys) if is_word(a) and is_word(b)]


def words(text: str) -> list[str]:
    return _TOKEN.findall(text)


class Keys:
    """Gives each word its key: an abbreviation as it is, anything else its stem.

    A word that looks like a typo of a known word takes that word's key.
    """

    def __init__(self, known: Iterable[str], abbreviations: Iterable[str]) -> None:
        self._abbreviations = frozenset(abbreviations)
        self._stems = {word: _stem(word) for word in known}
        self._known_stems = frozenset(self._stems.values())
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in sorted(self._stems):
            if len(word) >= _SHORTEST_CORRECTED:
                self._by_initial[word[0]].append(word)
        self.key = lru_cache(maxsize=1 << 16)(self._key)

    def of(self, text: str) -> list[str]:
        """The keys of `tokens`, faster."""
        return list(filter(None, map(self.key, words(_readable(text)))))

    def tokens(self, text: str) -> Tokens:
        # Gaps and words alternate, which keeps the loop over words out of Python.
        parts = _TOKEN.split(_readable(text))
        edges = list(accumulate(map(len, parts)))
        keys = list(map(self.key, parts[1::2]))
        spans = zip(edges[::2], edges[1::2], strict=False)
        return Tokens(list(filter(None, keys)), list(compress(spans, keys)))

    def knows(self, key: str) -> bool:
        return key in self._known_stems

    def starting_with(self, prefix: str) -> list[str]:
        return [word for word in self._by_initial.get(prefix[0], ()) if word.startswith(prefix)]

    def _key(self, word: str) -> str:
        if word in _PUNCTUATION:
            return _PUNCTUATION[word]
        folded = fold(word)
        if folded in self._abbreviations and (folded not in _EVERYDAY or word == folded.upper()):
            return folded.upper()
        if folded in _STOPWORDS:
            return ""
        if folded in self._stems:
            return self._stems[folded]
        key = _stem(folded)
        return key if key in self._known_stems else self._corrected(folded) or key

    def _corrected(self, folded: str) -> str | None:
        if len(folded) < _SHORTEST_CORRECTED or not folded.isalpha() or folded in _NOT_TYPOS:
            return None
        choices = self._by_initial.get(folded[0], ())
        typos = 1 + (len(folded) >= _SHORTEST_WITH_TWO_TYPOS)
        nearest = extractOne(folded, choices, scorer=OSA.distance, score_cutoff=typos)
        if nearest and _is_typo(folded, nearest[0], nearest[1]):
            return self._stems[nearest[0]]
        return None


def _is_typo(typed: str, known: str, edits: float) -> bool:
    """Short words have many real neighbours ("rotina", "retina"), so fewer slips are believed."""
    if edits > 1:
        return typed[:4] == known[:4]  # Two edits also turn "hipo" into "hiper".
    if len(typed) != len(known):
        return len(typed) >= _SHORTEST_WITH_A_LETTER_MISSING
    swapped = sorted(typed) == sorted(known)
    sounds_alike = typed.translate(_SOUNDS) == known.translate(_SOUNDS)
    return swapped or sounds_alike or len(typed) >= _SHORTEST_WITH_ANY_TYPO


def _stem(folded: str) -> str:
    """Short stems merge strangers ("grávida", "grave"), so those lose only an inflection."""
    word = _SAME.get(folded, folded)
    if len(word) < 4 or not word.isalpha():
        return word
    singular = _with_ending(word, _PLURALS)
    stemmed = fold(_STEMMER.stemWord(_with_ending(singular, _ACCENTED)))
    if len(stemmed) >= _SHORTEST_STEM and stemmed not in _SHARED_STEMS:
        return stemmed
    if verb := _SHORT_VERB.fullmatch(singular):
        return verb[1] or verb[2]
    return singular[:-1] if len(singular) > 3 and singular[-1] in "aeo" else singular


def _with_ending(word: str, endings: dict[str, str]) -> str:
    for ending, replacement in endings.items():
        if word.endswith(ending):
            return word.removesuffix(ending) + replacement
    return word


def _readable(text: str) -> str:
    """Blanks masks such as "[NOME]" and lowers runs of capitals. Offsets are kept."""
    if "[" in text:
        text = _MASK.sub(lambda mask: " " * len(mask[0]), text)
    return _SHOUTED.sub(lambda run: fold(run[0]), text)
