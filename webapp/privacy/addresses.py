"""Addresses: an opening (a street, a block code, a label) and the parts that follow it."""

import re
from collections.abc import Iterator

from webapp.privacy import address_forms as forms
from webapp.privacy.cues import KIN, label_before
from webapp.privacy.identifier import Identifier, Kind, found
from webapp.privacy.lexicon import (
    LISTED,
    NEVER,
    PARTICLES,
    SURE,
    UNLISTED,
    Role,
    place_words,
    role_of,
)

_MAX_WORDS = 7
_KIN = re.compile(KIN)


def _fits_a_place(word: str, written: str, *, any_word: bool) -> bool:
    role = role_of(word)
    if word in place_words():
        return True
    if role in NEVER:
        return any_word and bool(forms.STREET_WORDS.fullmatch(word))
    return role is not Role.ORDINARY or any_word or written.istitle()


def _place_end(text: str, folded: str, position: int, *, any_word: bool) -> int:
    """Where the name of a street or place ends. With `any_word`, everyday words may be in it."""
    end = position
    for _ in range(_MAX_WORDS):
        match = forms.WORD.match(folded, position)
        if not match or (match[1] not in PARTICLES and forms.PART.match(folded, position)):
            break
        word, position = match[1], match.end()
        if word in PARTICLES or word[0].isdigit():
            continue
        if not _fits_a_place(word, text[match.start(1) : match.end(1)], any_word=any_word):
            break
        end = match.end(1)
    return end


def _past_number(folded: str, position: int) -> int:
    number = forms.HOUSE_NUMBER.match(folded, position)
    return number.end() if number else position


def _locality_end(text: str, folded: str, position: int) -> int:
    """A district or town with nothing to announce it must stand alone or be a familiar one."""
    separator = forms.NEXT_PLACE.match(folded, position)
    if not separator:
        return position
    start = separator.end()
    end = _place_end(text, folded, start, any_word=False)
    words = folded[start:end].split()
    if not words or words[0] in PARTICLES:
        return position
    if not forms.BOUNDARY.match(folded, end):
        while words and words[-1] not in place_words():
            words.pop()
        end = start + len(" ".join(words))
    familiar = any(word in place_words() or role_of(word) in SURE for word in words)
    foreign = separator[0] != " " and all(role_of(word) in UNLISTED for word in words)
    if not words or not (
        familiar or foreign or text[start].isupper() or forms.STATE.match(folded, end)
    ):
        return position
    if _KIN.fullmatch(words[0]) or (len(words) == 1 and role_of(words[0]) is Role.CLINICAL):
        return position
    return end + (separator[0].endswith("(") and folded[end : end + 1] == ")")


def _next_end(text: str, folded: str, position: int) -> int:
    if part := forms.PART.match(folded, position):
        closes = "(" in part[0] and folded[part.end() : part.end() + 1] == ")"
        return part.end() + closes
    if area := forms.NEXT_AREA.match(folded, position):
        end = _place_end(text, folded, area.end(), any_word=True)
        if end > area.end():
            return _past_number(folded, end)
    state = forms.STATE.match(folded, position)
    if state and (state[0].endswith("df") or forms.BOUNDARY.match(folded, state.end())):
        return state.end() - (state[0].endswith(")") and "(" not in state[0])
    bridge = forms.BRIDGE.match(folded, position)
    if bridge and all(map(_may_bridge, re.findall("[a-z]{3,}", bridge["between"]))):
        return bridge.end()
    return _locality_end(text, folded, position)


def _may_bridge(word: str) -> bool:
    return word in PARTICLES or _fits_a_place(word, word, any_word=True)


def _rest_end(text: str, folded: str, end: int) -> int:
    while (further := _next_end(text, folded, end)) > end:
        end = further
    return end


def _street_end(text: str, folded: str, opening: re.Match[str], announced: bool) -> int | None:
    """Where a street or area and its number end, if the words do look like an address."""
    position = opening.end()
    end = _place_end(text, folded, position, any_word=True)
    words = [word for word in folded[position:end].split() if word not in PARTICLES]
    if not words:
        code = forms.STREET_CODE.match(folded, position)
        if not code:
            return None
        end = code.end()
    numbered = bool(forms.HOUSE_NUMBER.match(folded, end) or forms.PART.match(folded, end))
    titled = any(word.istitle() for word in text[position:end].split())
    named = any(word in place_words() or role_of(word) in LISTED for word in words)
    if opening["doubtful"]:
        abbreviated = len(opening["doubtful"]) <= 4 and opening["doubtful"] != "via"
        dotted = opening[0].endswith(".") and (titled or opening[0] == "av.")
        signs = announced + numbered + ((named and (titled or abbreviated)) or dotted)
        is_address = signs >= 2 or (announced and titled) or _has_plot(folded, end)
    elif opening["area"]:
        signs = announced + numbered + titled + named + (titled and text[opening.start()].isupper())
        is_address = signs + (opening["area"] == "bairro" or (announced and not words)) >= 2
    else:
        is_address = numbered or titled or named or (announced and len(words) < 4)
    return _past_number(folded, end) if is_address else None


def _has_plot(folded: str, position: int) -> bool:
    part = forms.PART.match(folded, position)
    return bool(part and forms.PLOT.search(part[0]))


def _announced_end(text: str, folded: str, opening: re.Match[str]) -> int | None:
    """After "Endereço:" any place counts; after "mora em", a town alone does not."""
    start = opening.end()
    end = _place_end(text, folded, start, any_word=True)
    if end == start or (opening["lives"] and " " not in opening[0].strip()):
        return None
    if _past_number(folded, end) > end or _has_plot(folded, end):
        return _past_number(folded, end)
    if opening["label"]:
        end = _place_end(text, folded, start, any_word=False)
        return end if end > start else None
    return None


def _address_at(text: str, folded: str, opening: re.Match[str]) -> Identifier | None:
    lead = start = opening.start()
    end: int | None = opening.end()
    if opening["cep"]:
        start, end = opening.end(), start
    elif opening["label"] or opening["lives"]:
        typed = forms.OPENING.match(folded, opening.end())
        if typed and typed.lastgroup not in ("label", "lives") and _address_at(text, folded, typed):
            return None
        start, end = opening.end(), _announced_end(text, folded, opening)
    else:
        cue = label_before(forms.CUE, folded, start)
        if opening["block"]:
            if not (cue or forms.SURE_CODE.match(opening[0]) or _has_plot(folded, opening.end())):
                return None
        elif opening.lastgroup:
            end = _street_end(text, folded, opening, announced=bool(cue))
        lead = (cue or label_before(forms.PREPOSITION, folded, start) or opening).start()
    return None if end is None else found(Kind.ADDRESS, lead, start, _rest_end(text, folded, end))


def find_addresses(text: str, folded: str) -> Iterator[Identifier]:
    done = 0
    for opening in forms.OPENING.finditer(folded):
        if opening.start() >= done and (address := _address_at(text, folded, opening)):
            done = address.end
            yield address
