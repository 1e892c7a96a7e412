"""A rule's text as words, and errors that point at one of them."""

import re
from typing import NamedTuple

KEYWORDS = frozenset({
    "and", "or", "not", "none", "of", "nothing", "says", "ask", "yes", "if", "suspected", "family",
    "allergy", "to", "past", "planned", "denied", "listed", "anything", "ever", "current",
    "ongoing", "within", "with", "without", "at", "full", "from", "any", "latest", "count",
    "classes", "over", "duration", "since", "onset", "open", "known", "about", "worded",
})  # fmt: skip
"""Not "no" and "dose", which names hold too."""
NUMBER = re.compile(r"-?\d{1,12}(?:[.,]\d{1,6})?")
_WORD = re.compile(r'"[^"]*"?|[<>]=?|[=(),*]|(?:\d,(?=\d)|[^\s"<>=(),*])+')
_TYPOGRAPHY = str.maketrans("“”", '""')
_SIGNS = {"≥": ">=", "≤": "<="}
_JOINED_UNIT = re.compile(rf"({NUMBER.pattern})([^\d.,].*)")
_SIGN_OR_WORD = re.compile("[≥≤]|[^≥≤]+")
_BEFORE_AMOUNT = frozenset({"<", "<=", ">", ">=", "=", "from", "to", "within", "over"})
_EXCERPT = 30


class RuleError(ValueError):
    def __init__(self, problem: str, text: str, offset: int) -> None:
        self.problem = problem
        self.line = text.count("\n", 0, offset) + 1
        self.column = offset - text.rfind("\n", 0, offset)
        excerpt = text[offset : offset + _EXCERPT].partition("\n")[0]
        place = f"at «{excerpt}»" if excerpt else "at the end"
        super().__init__(f"{problem} (line {self.line}, column {self.column}, {place})")


class Word(NamedTuple):
    text: str
    """Empty at the end of the rule."""
    offset: int

    @property
    def is_quoted(self) -> bool:
        return self.text.startswith('"')

    @property
    def is_plain(self) -> bool:
        """It can be part of a name or a unit."""
        return self.text[:1] not in '"<>=(),*' and self.text not in KEYWORDS


class Scanner:
    def __init__(self, text: str) -> None:
        self._text = text
        self._words: list[Word] = []
        for found in _WORD.finditer(text.translate(_TYPOGRAPHY)):
            self._add(Word(found[0], found.start()))
        self._words += [Word("", len(text))] * 3
        self._at = 0

    def _add(self, word: Word) -> None:
        if word.is_quoted:
            if word.text.count('"') < 2:
                raise self.error("these quotes are not closed", word)
            self._words.append(word)
            return
        for part in _SIGN_OR_WORD.finditer(word.text):
            text, offset = _SIGNS.get(part[0], part[0]), word.offset + part.start()
            is_amount = self._words and self._words[-1].text in _BEFORE_AMOUNT
            if is_amount and (joined := _JOINED_UNIT.fullmatch(text)):
                self._words += [Word(joined[1], offset), Word(joined[2], offset + joined.end(1))]
            else:
                self._words.append(Word(text, offset))

    def peek(self, ahead: int = 0) -> Word:
        return self._words[self._at + ahead]

    def next(self) -> Word:
        self._at += 1
        return self.peek(-1)

    def take(self, phrase: str) -> bool:
        """Moves past these words if they come next."""
        words = phrase.split()
        if any(self.peek(ahead).text != word for ahead, word in enumerate(words)):
            return False
        self._at += len(words)
        return True

    def expect(self, phrase: str) -> None:
        if not self.take(phrase):
            raise self.error(f'expected "{phrase}"')

    def error(self, problem: str, word: Word | None = None) -> RuleError:
        return RuleError(problem, self._text, (word or self.peek()).offset)
