"""People's names: a run of words that could be one, kept when there is evidence enough."""

import re
from collections.abc import Iterator, Set
from typing import NamedTuple

from webapp.privacy.identifier import Identifier, Kind, found
from webapp.privacy.lexicon import (
    AMBIGUOUS,
    LISTED,
    NEVER,
    PARTICLES,
    SURE,
    UNLISTED,
    Role,
    place_words,
    role_of,
    roles,
)
from webapp.privacy.name_cues import (
    AGE_NEXT,
    PAUSE_NEXT,
    RESULT_NEXT,
    Cue,
    cue_before,
    lead_and_sex,
)

WORD = re.compile(r"[a-z](?<![^\W_].)[a-z]*+(?:['’][a-z]+)?(?![^\W_])")
_NEXT = re.compile(
    rf"(?: {{1,3}}|-|(?<=\b[a-z])\. ?)(?P<particle>(?:{'|'.join(sorted(PARTICLES))}|e) )?"
    rf"(?P<word>{WORD.pattern})"
)
_SENTENCE_START = re.compile(r"(?:^|[.!?:;\n*•(-])[\s\"“]{0,4}\Z")
_TWO_CAPITALS = re.compile(r"[A-ZÀ-Ý][a-zß-ÿ]+ (?:d[aeo]s? )?[A-ZÀ-Ý]")
_INITIALS = re.compile(r"(?<![\w.])(?:[A-Z](?:\. ?[A-Z]){1,5}|[a-z](?:\.[a-z]){2,5})\b\.?")
_LABELLED_INITIALS = re.compile(
    r"(?i:paciente|pcte?|pac|nome|iniciais)\.?: ?([A-Z]{2,4}|[A-Z](?: [A-Z]){1,4})(?= ?[,.;(\n-]|$)"
)
_BARE_INITIALS = re.compile(r"(?:[Pp]aciente|[Pp]cte?)[.:]? ([A-Z]{3,5})(?=,? \d{1,3} ?a)")
_EPONYM_PAIRS = re.compile(
    r"machado[ -](?:guerreiro|joseph)|guerreiro[ -]machado|stevens?[ -]jo|austin[ -]flint"
    r"|marie[ -]tooth|pierre[ -]robin|gama[ -]g|luz de wood"
)
_NAMED_DISEASES = frozenset({"wilson", "nelson", "lucio", "jorge", "anderson"})
_SUFFIXES = frozenset({"filho", "filha", "neto", "neta", "sobrinho"})
_NEVER_FIRST = _SUFFIXES | {"pessoa"}
_LABEL_ENDS = frozenset({"nome", "completo", "social", "chama", "sr", "sra", "dona", "dr", "dra"})
# As often something else as a title: "seu quadro", "senhora costureira", "d. Crise".
_WEAK_TITLES = frozenset({"seu", "senhor", "senhora", "d"})
_NEED_A_SIGN = frozenset({Role.UNKNOWN, Role.SURNAME_OR_WORD, Role.NAME_OR_TERM})
_MAX_WORDS = 10


class Word(NamedTuple):
    folded: str
    start: int
    end: int
    role: Role
    titled: bool


class NameFinder:
    def __init__(self, text: str, folded: str, known: Set[str]) -> None:
        self._text = text
        self._folded = folded
        self._known = known

    def find(self) -> Iterator[Identifier]:
        yield from self._initials()
        done = 0
        for first in self._openers():
            if first.start < done:
                continue
            before = cue_before(self._folded, first.start)
            cue = Cue.PERSON if before.word in _WEAK_TITLES else before.cue
            words = self._run(first, cued=cue in (Cue.LABEL, Cue.TITLE, Cue.PERSON))
            if not self._is_name(words, cue):
                continue
            done = words[-1].end
            if not self._names_a_thing(words, cue):
                done += len(words[-1].folded) == 1 and self._folded.startswith(".,", done)
                lead, sex = lead_and_sex(self._folded, first.start, before)
                yield found(Kind.NAME, lead, first.start, done, sex)

    def _openers(self) -> Iterator[Word]:
        """The words that could begin a name. This loop sees every word, so it does little."""
        word = ""
        listed = roles().get
        for match in WORD.finditer(self._folded):
            previous, word = word, match[0]
            role = listed(word) or role_of(word)
            if role in NEVER or word in _NEVER_FIRST:
                continue
            if previous in _LABEL_ENDS:
                opens = word not in _LABEL_ENDS
            elif role is Role.ORDINARY:
                opens = word in self._known or bool(_TWO_CAPITALS.match(self._text, match.start()))
            else:
                opens = True
            if opens:
                yield self._word(*match.span())

    def _word(self, start: int, end: int) -> Word:
        folded, written = self._folded[start:end], self._text[start:end]
        role = role_of(folded.replace("’", "'").removeprefix("d'").replace("'", ""))
        if written.lower() == "março":
            role = Role.CLINICAL  # folded, it reads "Marco"
        elif folded in self._known and role not in LISTED:
            role = Role.GIVEN if role in UNLISTED else Role.GIVEN_OR_WORD
        return Word(folded, start, end, role, written[0].isupper() and not written.isupper())

    def _run(self, first: Word, *, cued: bool) -> list[Word]:
        """The first word and those that continue it. Doubtful ones wait for a surer one."""
        words, kept = [first], 1
        while len(words) < _MAX_WORDS and (match := _NEXT.match(self._folded, words[-1].end)):
            word = self._word(*match.span("word"))
            particle = match["particle"]
            if particle == "e " and word.role is not Role.SURNAME:
                break
            trusted = cued or any(earlier.role in SURE for earlier in words)
            if self._continues(first, word, after_particle=bool(particle), trusted=trusted):
                kept = len(words) + 1
            elif len(words) - kept >= 2 or not self._may_be_inside(first, word):
                break
            words.append(word)
        return words[:kept]

    def _continues(self, first: Word, word: Word, *, after_particle: bool, trusted: bool) -> bool:
        if word.role in SURE or word.folded == "jr":
            return True
        if len(word.folded) == 1:
            return self._text[word.start].isupper() and self._folded.startswith(".,", word.end)
        if first.titled and self._text[word.start].islower():
            return after_particle and word.role in LISTED and self._closes(word)
        if word.folded in _SUFFIXES or word.role is Role.NAME_OR_TERM:
            plain = word.folded in ("branca", "branco", "lucida", "lucido", "filha", "neta")
            return word.titled or after_particle or (self._closes(word) and not plain)
        if word.role in NEVER:
            return False
        if word.role is Role.ORDINARY:
            return word.titled and first.titled and trusted
        if word.role is Role.UNKNOWN and not word.titled:
            ends = self._closes(word) or self._role_after(word) is Role.VERB
            return trusted and len(word.folded) > 3 and not first.titled and ends
        return True

    def _role_after(self, word: Word) -> Role | None:
        following = _NEXT.match(self._folded, word.end)
        return role_of(following[0].strip()) if following else None

    def _closes(self, word: Word) -> bool:
        return bool(
            PAUSE_NEXT.match(self._folded, word.end) or AGE_NEXT.match(self._folded, word.end)
        )

    def _may_be_inside(self, first: Word, word: Word) -> bool:
        if len(word.folded) == 1:
            return word.folded not in "aeo" or self._folded.startswith(".", word.end)
        if word.role in NEVER or word.folded in _SUFFIXES:
            return False
        if word.role is Role.ORDINARY and not word.titled:
            return not first.titled and self._role_after(word) is Role.SURNAME
        return word.titled or not first.titled

    def _names_a_thing(self, words: list[Word], cue: Cue) -> bool:
        """A disease, a sign, a place or a drug that bears a person's name."""
        first, end = words[0], words[-1].end
        if cue in (Cue.LABEL, Cue.TITLE):
            return False
        if _EPONYM_PAIRS.match(self._folded, first.start):
            return True
        known = first.folded in self._known and first.role is Role.GIVEN
        if cue is Cue.EPONYM:
            return len(words) < 3 and (not known or first.folded in _NAMED_DISEASES)
        if known or (first.role in SURE and AGE_NEXT.match(self._folded, end)):
            return False
        if cue is Cue.PLACE:
            return len(words) < 4 and first.role in LISTED
        if cue is Cue.IN:
            return len(words) < 3 and any(word.folded in place_words() for word in words)
        return len(words) == 1 and (cue is Cue.DRUG or bool(RESULT_NEXT.match(self._folded, end)))

    def _is_name(self, words: list[Word], cue: Cue) -> bool:
        first = words[0]
        aged = bool(AGE_NEXT.match(self._folded, words[-1].end))
        if cue in (Cue.LABEL, Cue.TITLE):
            return first.role is not Role.ORDINARY or first.titled or len(words) > 1 or aged
        person = cue is Cue.PERSON
        if len(words) == 1:
            return self._is_name_alone(first, person=person, aged=aged)
        kinds = [word.role for word in words]
        if first.role is Role.ORDINARY:
            return first.titled and kinds[1] is not Role.GIVEN and (aged or person)
        if first.role is Role.UNKNOWN and kinds[1] is Role.GIVEN and not first.titled:
            return aged or person
        if not SURE.isdisjoint(kinds) or kinds[1:].count(Role.SURNAME_OR_WORD) > 1:
            return True
        if all(word.titled for word in words):
            return aged or person or not AMBIGUOUS.isdisjoint(kinds) or Role.NAME_LIKE in kinds
        return (aged or person or first.role is Role.NAME_LIKE) and not (
            first.role is Role.NAME_OR_TERM and not aged
        )

    def _is_name_alone(self, word: Word, *, person: bool, aged: bool) -> bool:
        if word.role in SURE:
            return True
        if word.role is Role.ORDINARY or (
            word.role in _NEED_A_SIGN and not (word.titled or person or aged)
        ):
            return False
        next_role = self._role_after(word)
        acts = next_role is Role.VERB
        opens = bool(_SENTENCE_START.search(self._folded, max(0, word.start - 6), word.start))
        introduced = (aged and (opens or person)) or (acts and person)
        known = word.folded in self._known
        match word.role:
            case Role.NAME_LIKE:
                return word.titled or person or aged or acts
            case Role.GIVEN_OR_WORD:
                subject = acts and (opens or person or known or self._has_article(word))
                ends = next_role is Role.GRAMMAR or self._closes(word)
                named = word.titled and (person or aged or acts or not opens or self._heads(word))
                return named or introduced or subject or (person and ends)
            case Role.GIVEN_OR_BRAND:
                return person or introduced or acts or (known and word.titled)
            case Role.SURNAME_OR_WORD:
                return word.titled and (person or introduced or acts or (known and not opens))
            case Role.UNKNOWN if len(word.folded) > 3:
                abbreviation = len(word.folded) < 6 and self._text[word.start + 1].isupper()
                return (word.titled and (person or aged or acts)) or (
                    introduced and not abbreviation
                )
            case _:
                return word.titled and aged and opens

    def _heads(self, word: Word) -> bool:
        """As in "Rosa, DM2". After a label's colon, the word is its value: "Urina: Clara, …"."""
        follows_a_label = (
            self._folded[max(0, word.start - 6) : word.start].rstrip(" ").endswith(":")
        )
        return self._folded.startswith(",", word.end) and not follows_a_label

    def _has_article(self, word: Word) -> bool:
        return f" {self._folded[max(0, word.start - 3) : word.start]}".endswith((" a ", " o "))

    def _initials(self) -> Iterator[Identifier]:
        spans = [match.span() for match in _INITIALS.finditer(self._text)]
        spans += [match.span(1) for match in _BARE_INITIALS.finditer(self._text)]
        labelled = _LABELLED_INITIALS.finditer(self._text)
        spans += [match.span(1) for match in labelled if match[1].lower() not in roles()]
        for start, end in spans:
            if roles().get(self._folded[start:end].replace(".", "")) is Role.CLINICAL:
                continue
            before = cue_before(self._folded, start)
            if before.cue in (Cue.LABEL, Cue.TITLE, Cue.PERSON) or AGE_NEXT.match(
                self._folded, end
            ):
                lead, sex = lead_and_sex(self._folded, start, before)
                yield found(Kind.NAME, lead, start, end, sex)
