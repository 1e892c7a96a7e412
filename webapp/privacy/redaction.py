"""Takes identifiers out of a text. What is left is all that a provider or a referral ever gets."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import chain

from webapp.language.concepts import AGE
from webapp.language.document import Document
from webapp.language.lexicon.words import FUNCTION_WORDS
from webapp.language.reader import Reader
from webapp.language.text import Span, fold, tidy
from webapp.language.tokens import NUMBER, STOP, WORD, written_words
from webapp.privacy import Identifier, IdentifierKind, find_identifiers
from webapp.privacy.cues import STRANDED, words_of

_MARKS = ",;:./|–- "
_BETWEEN = re.compile(r"[,;:./|–() -]*")
_AFTER = re.compile(r"(?:[,;:./|– ]|-(?!\d))*")
_KIN = frozenset(words_of("$relative|$companion"))
_INTRODUCING = _KIN.union(*STRANDED.values())
_TITLES = frozenset({"dr", "dra", "enf", "enfa", "prof", "profa", "int", "ac", "acad"})
_LONGEST_LABEL, _LONGEST_MARKS = 9, 40
_OPENING = 60
"""A title this early is the patient's own."""


@dataclass(frozen=True)
class Redacted:
    text: str
    removed: list[str]
    """The identifiers, as typed."""
    labels: list[str]
    """All other words that left the text with them: "CPF", "Sra", "Recado com a filha"."""
    names: list[str]
    own_name: list[str]
    """The words of the first name that is not a relative's or a colleague's."""
    sex: str | None
    """As a removed title ("Dona") or "nascida" implied it."""


def redact(text: str, today: date, reader: Reader, known_names: Collection[str] = ()) -> Redacted:
    """A text with no identifier comes back as it is."""
    document = reader.read(tidy(text), today)
    found = find_identifiers(document, today, known_names)
    if not found:
        return Redacted(text, [], [], [], [], None)
    text, ages = document.text, {fact.words for fact in document.facts if fact.is_a(AGE)}
    cuts = list(_cuts(document, found, ages))
    names = [one for one in found if one.kind is IdentifierKind.NAME]
    own = next((one for one in names if not one.is_anothers), None)
    return Redacted(
        text=_without(document, cuts),
        removed=[text[one.start : one.end] for one in found],
        labels=list(_labels(text, [span for span, _ in cuts], found)),
        names=[word for one in names for word in text[one.start : one.end].split()],
        own_name=text[own.start : own.end].split() if own else [],
        sex=_sex(
            text, [one for one in found if one is own or one.kind is IdentifierKind.BIRTH_DATE]
        ),
    )


def _labels(text: str, cuts: list[Span], found: list[Identifier]) -> Iterator[str]:
    """What the cuts hold besides identifiers."""
    edges = sorted(chain(*cuts, *((one.start, one.end) for one in found)))
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        if any(map(str.isalnum, label := text[start:end].strip(f"{_MARKS}\n("))):
            yield label


def _sex(text: str, own: list[Identifier]) -> str | None:
    for one in own:
        is_early = one.start < _OPENING and _KIN.isdisjoint(written_words(fold(text[: one.lead])))
        if one.sex and is_early:
            return "Feminino" if one.sex == "F" else "Masculino"
    return None


def _cuts(
    document: Document, found: list[Identifier], ages: Collection[str]
) -> Iterator[tuple[Span, str]]:
    """Each stretch to take out, and the age that takes its place, unless the text gives it."""
    text, cuts = document.text, list[tuple[Span, str]]()
    for one in found:
        age, lead = "" if one.age in ages else one.age, one.lead
        if cuts and not (age or cuts[-1][1]) and _BETWEEN.fullmatch(text, cuts[-1][0].end, lead):
            between = text[cuts[-1][0].end : lead]
            if "." not in between and "  " not in between and ")" not in between:
                lead = cuts.pop()[0].start
        cuts.append((Span(lead, one.end), age))
    done = 0
    for (start, end), age in cuts:
        lead = start if age else _stranded_from(document, Span(start, end), done)
        start = lead
        is_open = text.count("(", start, end) > text.count(")", start, end)
        if not age and text.startswith(")", end) and (is_open or text.endswith("(", done, start)):
            start, end = start - (not is_open), end + 1
        done = end
        yield Span(start, end), age


def _stranded_from(document: Document, cut: Span, done: int) -> int:
    """ "Recado com a filha" and "Mãe:" say nothing once the name and phone are gone.

    A relative not given as a contact stays: "sim, mãe Ana e irmão João" is family history.
    """
    tokens, start = document.tokens, cut.start
    first, after = (bisect_left(tokens, at, key=lambda one: one.start) for at in cut)
    after += tokens[after].text == ")"
    is_field_next = ":" in [token.text for token in tokens[after + 1 : after + 3]]
    if tokens[after].kind is not STOP and not is_field_next:
        return start
    words: set[str] = set()
    at = first
    while at > max(0, first - _LONGEST_LABEL) and tokens[at - 1].start >= done:
        token = tokens[at - 1]
        if token.text not in _INTRODUCING and token.text not in (":", "(") and token.key:
            break
        words.add(token.text)
        at -= 1
    if at and tokens[at - 1].start >= done and tokens[at - 1].kind in (WORD, NUMBER):
        return start
    is_field = ":" in words and len(words & _KIN) <= 1 and words & STRANDED["field"]
    return tokens[at].start if is_field or words & STRANDED["opening"] else start


def _without(document: Document, cuts: list[tuple[Span, str]]) -> str:
    text, pieces, position = document.text, [""], 0
    spans = [*(fact.span for fact in document.facts), *(value.span for value in document.values)]
    starts, ends = {span.start for span in spans}, {span.end for span in spans}
    for at, ((start, end), age) in enumerate(cuts):
        kept = pieces.pop() + text[position:start]
        pieces.append(kept[:-_LONGEST_MARKS])
        kept = kept[-_LONGEST_MARKS:]
        if age:
            pieces.append(kept + age)
            position = end
            continue
        limit = cuts[at + 1][0].start if at + 1 < len(cuts) else len(text)
        after = (_AFTER.match(text, end, limit) or [""])[0]
        position = end + len(after)
        following = text[position : position + 1]
        # An initial's full stop may also be the sentence's.
        after += "." * (text[end - 1] == "." and not after.strip() and following.isupper())
        after += ";" * (after == " " and start - 1 in ends and position in starts)
        # An emptied line goes too, since a blank one ends a section.
        position += following == "\n" and kept.endswith("\n")
        pieces.append(_closed(kept, after, following))
    return tidy("".join((*pieces, text[position:])))


def _closed(kept: str, after: str, following: str) -> str:
    """The text before a removal, ended by the strongest of the marks on both sides of it."""
    line = max(kept.rfind("\n") + 1, kept.rfind("  ") + 2 if "  " in kept else 0)
    body = kept[line:].rstrip(_MARKS)
    before = kept[line + len(body) :]
    if not body or body[-1] in "(#*•?!":
        return kept
    body, ends_line = kept[:line] + body, following in ("", "\n") or "  " in after
    last_word = fold("".join(written_words(body)[-1:]))
    if last_word in _TITLES and before.startswith("."):
        body, before = body + ".", ""
        if "." in after or ends_line:  # After a title, the reader takes no full stop for one.
            return body if not following else f"{body[:-1]};{' ' * (following != chr(10))}"
    marks = before + after
    mark = next((mark for mark in ".;" if mark in marks), "")
    if ends_line:
        # A line that ends in "com" would be read on into the next.
        runs_on = following and (last_word in FUNCTION_WORDS or last_word in _KIN)
        return body + ("." if mark == "." or runs_on else "") + "  " * ("  " in after)
    if following in ")?!":
        return body
    mark = mark or next((mark for mark in ":," if mark in marks), "")
    return f"{body}{mark or ' -' * any(sign in marks for sign in '/|–-')} "
