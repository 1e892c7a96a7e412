"""Addresses: an opening (a street, a block code, a label) and the parts that follow it."""

import re
from collections.abc import Iterator, Set

from webapp.privacy import address_forms as forms
from webapp.privacy.cues import KIN, label_before
from webapp.privacy.identifier import Identifier, IdentifierKind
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
_NAMES = LISTED - {Role.NAME_OR_TERM}
_KIN = re.compile(KIN)


class AddressFinder:
    def __init__(self, text: str, folded: str, terms: Set[str]) -> None:
        """`terms` are the words that the text has in facts."""
        self._text, self._folded, self._terms = text, folded, terms

    def find(self) -> Iterator[Identifier]:
        done = 0
        for opening in forms.OPENING.finditer(self._folded):
            if opening.start() >= done and (address := self._address_at(opening)):
                done = address.end
                yield address

    def _fits_a_place(self, word: str, written: str, *, any_word: bool) -> bool:
        role = role_of(word)
        if word in place_words() or (any_word and word.count("-") > 1):  # "Bem-te-vi"
            return True
        if role in NEVER or (word in self._terms and role not in LISTED):
            return any_word and bool(forms.STREET_WORDS.fullmatch(word))
        return role is not Role.ORDINARY or any_word or written.istitle()

    def _place_end(self, position: int, *, any_word: bool) -> int:
        """Where the name of a street or place ends. With `any_word`, it may hold plain words."""
        end, word = position, ""
        for _ in range(_MAX_WORDS):
            match = forms.WORD.match(self._folded, position)
            if not match or (
                match[1] not in PARTICLES and forms.PART.match(self._folded, position)
            ):
                break
            previous, word, position = word, match[1], match.end()
            if word in PARTICLES or word[0].isdigit():
                continue
            written = self._text[match.start(1) : match.end(1)]
            # "Rua das Pedras, 12": before a house number, a clinical word may be a name.
            is_numbered = forms.SURE_NUMBER.match(self._folded, position) or self._has_plot(
                position
            )
            is_named = any_word and is_numbered and role_of(word) not in (Role.VERB, Role.GRAMMAR)
            if not (
                self._fits_a_place(word, written, any_word=any_word)
                or (is_named and (written.istitle() or previous in PARTICLES))
            ):
                break
            end = match.end(1)
        return end

    def _past_number(self, position: int) -> int:
        number = forms.HOUSE_NUMBER.match(self._folded, position)
        return number.end() if number else position

    def _locality_end(self, position: int) -> int:
        """A district or town with nothing to announce it must stand alone or be a familiar one."""
        separator = forms.NEXT_PLACE.match(self._folded, position)
        if not separator:
            return position
        start = separator.end()
        end = self._place_end(start, any_word=False)
        words = self._folded[start:end].split()
        if not words or words[0] in PARTICLES:
            return position
        if not forms.BOUNDARY.match(self._folded, end):
            while words and words[-1] not in place_words():
                words.pop()
            end = start + len(" ".join(words))
        familiar = any(word in place_words() or role_of(word) in SURE for word in words)
        foreign = separator[0] != " " and all(role_of(word) in UNLISTED for word in words)
        if not words or not (
            familiar
            or foreign
            or self._text[start].isupper()
            or forms.STATE.match(self._folded, end)
        ):
            return position
        if _KIN.fullmatch(words[0]) or (len(words) == 1 and role_of(words[0]) is Role.CLINICAL):
            return position
        return end + (separator[0].endswith("(") and self._folded[end : end + 1] == ")")

    def _next_end(self, position: int) -> int:
        if part := forms.PART.match(self._folded, position):
            closes = "(" in part[0] and self._folded[part.end() : part.end() + 1] == ")"
            return part.end() + closes
        if area := forms.NEXT_AREA.match(self._folded, position):
            end = self._place_end(area.end(), any_word=True)
            if end > area.end():
                return self._past_number(end)
        state = forms.STATE.match(self._folded, position)
        if state and (state[0].endswith("df") or forms.BOUNDARY.match(self._folded, state.end())):
            return state.end() - (state[0].endswith(")") and "(" not in state[0])
        bridge = forms.BRIDGE.match(self._folded, position)
        if bridge and all(map(self._may_bridge, re.findall("[a-z]{3,}", bridge["between"]))):
            return bridge.end()
        return self._locality_end(position)

    def _may_bridge(self, word: str) -> bool:
        return word in PARTICLES or self._fits_a_place(word, word, any_word=True)

    def _rest_end(self, end: int) -> int:
        while (further := self._next_end(end)) > end:
            end = further
        return end

    def _street_end(self, opening: re.Match[str], announced: bool) -> int | None:
        """Where a street or area and its number end, if the words do look like an address."""
        position = opening.end()
        end = self._place_end(position, any_word=True)
        words = [word for word in self._folded[position:end].split() if word not in PARTICLES]
        if not words:
            code = forms.STREET_CODE.match(self._folded, position)
            if not code:
                return None
            end = code.end()
        numbered = bool(
            forms.HOUSE_NUMBER.match(self._folded, end) or forms.PART.match(self._folded, end)
        )
        titled = any(word.istitle() for word in self._text[position:end].split())
        named = any(word in place_words() or role_of(word) in _NAMES for word in words)
        if opening["doubtful"]:
            abbreviated = len(opening["doubtful"]) <= 4 and opening["doubtful"] != "via"
            dotted = opening[0].endswith(".") and (titled or opening[0] == "av.")
            signs = announced + numbered + ((named and (titled or abbreviated)) or dotted)
            is_address = signs >= 2 or (announced and titled) or self._has_plot(end)
        elif opening["area"]:
            if label_before(forms.HEALTH_UNIT, self._folded, opening.start()):
                return None
            signs = (
                announced
                + numbered
                + titled
                + named
                + (titled and self._text[opening.start()].isupper())
            )
            signs += self._has_plot(end)
            is_address = signs + (opening["area"] == "bairro" or (announced and not words)) >= 2
        else:
            is_address = numbered or titled or named or (announced and len(words) < 4)
        return self._past_number(end) if is_address else None

    def _has_plot(self, position: int) -> bool:
        part = forms.PART.match(self._folded, position)
        return bool(part and forms.PLOT.search(part[0]))

    def _announced_end(self, opening: re.Match[str]) -> int | None:
        """After "Endereço:" any place counts; after "mora em", a town alone does not."""
        start = opening.end()
        end = self._place_end(start, any_word=True)
        if end == start or (opening["lives"] and " " not in opening[0].strip()):
            return None
        if self._past_number(end) > end or self._has_plot(end):
            return self._past_number(end)
        if opening["label"]:
            end = self._place_end(start, any_word=False)
            return end if end > start else None
        return None

    def _address_at(self, opening: re.Match[str]) -> Identifier | None:
        lead = start = opening.start()
        end: int | None = opening.end()
        if opening["cep"]:
            start, end = opening.end(), start
        elif opening["label"] or opening["lives"]:
            typed = forms.OPENING.match(self._folded, opening.end())
            if typed and typed.lastgroup not in ("label", "lives") and self._address_at(typed):
                return None
            start, end = opening.end(), self._announced_end(opening)
        else:
            cue = label_before(forms.CUE, self._folded, start)
            if opening["block"]:
                if not (cue or forms.SURE_CODE.match(opening[0]) or self._has_plot(opening.end())):
                    return None
            elif opening.lastgroup:
                end = self._street_end(opening, announced=bool(cue))
            lead = (cue or label_before(forms.PREPOSITION, self._folded, start) or opening).start()
        return (
            None
            if end is None
            else Identifier(IdentifierKind.ADDRESS, lead, start, self._rest_end(end))
        )
