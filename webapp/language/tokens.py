"""The one tokeniser. Every later step works on its tokens."""

import re
from enum import Enum, auto
from typing import NamedTuple

from webapp.language.lexicon.words import EVERYDAY, Speller, word_list, word_map
from webapp.language.text import fold

LINE_END, UNTICKED, TICKED = "\n", "☐", "☒"
PAUSE_KEY, STOP_KEY = ",", "."


class TokenKind(Enum):
    WORD = auto()
    NUMBER = auto()
    PAUSE = auto()
    """A comma, a colon, a bracket or a spaced dash."""
    STOP = auto()
    """What ends a statement."""
    SIGN = auto()


class Token(NamedTuple):
    start: int
    end: int
    text: str
    """Folded, with shorthand spelled out and a typo corrected."""
    key: str
    """What the vocabulary matches. Empty for what its phrases ignore."""
    kind: TokenKind


WORD, NUMBER, PAUSE, STOP, SIGN = TokenKind

_LETTER = r"[^\W\d_º²³]"
_TOKEN = re.compile(
    # A code such as "I10" or "B12", initials, and a word with single digits in it ("HbA1c").
    r"(?P<word>(?<=\d)a(?=\d\d?m)"
    r"|[a-wyz]\d\d(?:\.\d)?(?![\w/]|,\d)|(?:[a-z]\.){2,4}|x(?=\d)"
    rf"|{_LETTER}++(?:\d(?![\d/]|[.,x]\d){_LETTER}*+)*+)(?:-(?:se|lhe|l[oa])\b)?"
    r"|(?P<number>[1-9]\d{0,2}(?:\.\d{3}){1,3}(?:,\d+)?(?!\d)"
    r"|(?<=\d[x/])\d\d{1,3}(?=[.,]\d{2,3}[x/])|\d{1,15}(?:[.,]\d{1,6})?)"
    r"|(?P<box>[(\[] {0,2}[x✓✔]? {0,2}[)\]]|[☐☒☑])"
    r"|(?P<sign>\.{2,}+(?= *[:\w(<>])|_++|[<>]=|[-=]++>|\+/?-"
    r"|(?<! )[-/+*](?! )|(?<=\w)[/+]|-(?=\d))"
    r"|(?P<pause>[,:()\[\]=+|–—-]|/++)"
    r"|(?P<stop>[.;!?]|\n\s*+|#++|[*•●▪]++)"
    r"|(?P<gap>(?<=\S)  )|(?P<other>\S)"
)
_SHORTHAND, _SLASHED, _LONE = word_map("shorthand"), word_map("slashed"), word_map("lone")
_ABBREVIATED, _JOINING = word_list("abbreviated"), word_list("joining")
_TITLES = word_list("titles")
_OPENERS = tuple(sorted(word_list("openers")))
_CHANGE_OF_CASE = re.compile(r"\w[a-zà-ü]{3,}(?=[A-Z]{2})")
_SHORTEST_GLUED = 7
_WRAPPED_FROM = 60
"""A line this long may have been broken by the page and not by its author."""
_SPACES_PER_LINE = 4
"""With fewer words than this between wide gaps, they are a habit and not lost line breaks."""


def tokenise(text: str, speller: Speller) -> list[Token]:
    """The last token is always a line end."""
    folded, spell = fold(text), speller.spell
    gaps_end_lines = folded.count("  ") * (_SPACES_PER_LINE + 2) <= folded.count(" ") + 6
    tokens: list[Token] = []
    for found in _TOKEN.finditer(folded):
        group, (start, end) = found.lastgroup, found.span()
        if group == "word":
            word = found[group]
            if len(word) == 1 or word[-1] == ".":
                word = _short_word(word, text, start)
            elif len(word) >= _SHORTEST_GLUED and (
                cut := _glued_at(word, text[start:end], speller)
            ):
                tokens.append(Token(start, start + cut, *spell(word[:cut]), WORD))
                word, start = word[cut:], start + cut
            word, key = spell(_SHORTHAND.get(word, word))
            if word in EVERYDAY and word in speller.abbreviations and _stands_out(text, start, end):
                key = word.upper()
            tokens.append(Token(start, end, word, key, WORD))
        elif group == "number":
            number = found[0]
            tokens.append(Token(start, end, number, number.replace(",", "."), NUMBER))
        elif group != "gap":
            if token := _mark(found, text, tokens[-1] if tokens else None):
                tokens.append(token)
        elif gaps_end_lines and tokens[-1].text not in _JOINING and tokens[-1].text != ",":
            tokens.append(Token(start, end, LINE_END, STOP_KEY, STOP))
    return [*tokens, Token(len(text), len(text), LINE_END, STOP_KEY, STOP)]


def written_words(text: str) -> list[str]:
    """The words and numbers of a text, as they are written."""
    found = _TOKEN.finditer(fold(text))
    return [text[one.start() : one.end()] for one in found if one.lastgroup in ("word", "number")]


def _glued_at(word: str, typed: str, speller: Speller) -> int | None:
    """Where a lost line break has joined two words: "escolasem febre", "excessivoIGF1"."""
    if found := _CHANGE_OF_CASE.match(typed):
        return found.end()
    tail = next((one for one in _OPENERS if word.endswith(one)), None)
    is_glued = tail and not speller.is_a_word(word) and speller.is_a_word(word[: -len(tail)])
    return len(word) - len(tail) if tail and is_glued else None


def _short_word(word: str, text: str, start: int) -> str:
    if len(word) > 1:
        return word.replace(".", "")
    after, before = text[start + 1 : start + 3], text[max(0, start - 2) : start]
    if after[:1] == "/" and not before[-1:].isdigit():
        return _SLASHED.get(word, word)
    # In capitals it is a side, a vitamin or a chart's section, unless the whole text is.
    is_plain = text[start].islower() or text[start + 2 : start + 5].isupper()
    is_alone = after[:1] == " " and after[1:].isalpha() and not before.strip()[-1:].isdigit()
    return _LONE.get(word, word) if is_plain and is_alone else word


def _stands_out(text: str, start: int, end: int) -> bool:
    """In capitals, among words that are not."""
    beside = (text[max(0, start - 3) : start], text[end : end + 3])
    return text[start:end].isupper() and not any(
        side.strip().isalpha() and side.isupper() for side in beside
    )


def _mark(found: re.Match[str], text: str, previous: Token | None) -> Token | None:
    group, mark, (start, end) = found.lastgroup, found[0], found.span()
    if group == "box":
        is_ticked = mark.strip("()[] ☐")
        return Token(start, end, TICKED if is_ticked else UNTICKED, PAUSE_KEY, PAUSE)
    if group == "pause":
        return Token(start, end, mark[0], PAUSE_KEY, PAUSE)
    if group != "stop":
        joins_words = (
            mark == "-" and text[start - 1 : start].isalpha() and text[end : end + 1].isalpha()
        )
        is_shorthand = (
            mark == "/" and previous and previous.end - previous.start < len(previous.text)
        )
        return None if joins_words or is_shorthand else Token(start, end, mark, "", SIGN)
    if previous and previous.end == start and mark == "." and _is_abbreviated(text, previous):
        return None
    if mark == LINE_END and previous and _is_wrapped(text, start, previous):
        return None
    return Token(start, end, mark[0], STOP_KEY, STOP)


def _is_abbreviated(text: str, word: Token) -> bool:
    """Whether the full stop after the word is its own."""
    if word.text in _TITLES:
        return True
    following = text[word.end + 1 : word.end + 3].strip()
    return word.text in _ABBREVIATED and (
        not following.isupper() or text[word.start : word.end].isupper()
    )


def _is_wrapped(text: str, at: int, previous: Token) -> bool:
    if previous.text in _JOINING or previous.text == ",":
        return True
    line = text[max(0, at - _WRAPPED_FROM) : at]
    is_long_prose = len(line) == _WRAPPED_FROM and LINE_END not in line and not line.islower()
    return is_long_prose and previous.kind is WORD and text[at + 1 : at + 2].islower()
