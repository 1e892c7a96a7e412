"""People's names: runs of words that gather points enough from what they are and what is near."""

from collections.abc import Collection, Iterable, Iterator

from webapp.language.reading.values import ValueKind
from webapp.language.text import fold
from webapp.language.tokens import written_words
from webapp.privacy.identifier import Identifier, IdentifierKind, Sex
from webapp.privacy.lexicon import (
    GIVEN_NAMES,
    NEVER,
    SURE,
    WORD_ENDING,
    Role,
    place_words,
    role_of,
    roles,
)
from webapp.privacy.name_runs import SUFFIXES, is_aged, is_initial, run_from
from webapp.privacy.words import ARTICLES, THINGS, Word, Words

_ENOUGH = 6
# For each role: as the first word, more for a capital inside a sentence, and as a later word.
_WORD_POINTS = {
    Role.GIVEN: (6, 0, 4),
    Role.SURNAME: (6, 0, 5),
    Role.RARE_GIVEN: (4, 1, 2),
    Role.NAME_LIKE: (3, 2, 2),
    Role.GIVEN_OR_WORD: (2, 4, 3),
    Role.GIVEN_OR_TERM: (2, 0, 2),
    Role.UNKNOWN: (2, 1, 1),
    Role.SURNAME_OR_WORD: (1, 2, 3),
    Role.WORD_LIKE: (0, 2, 0),
    Role.NAME_OR_TERM: (-1, 1, 1),
    Role.ORDINARY: (-2, 2, 0),
}
_INITIAL_POINTS = (0, 0, 2)
_LABELS = {"nickname": 10, "label": 6, "others_label": 6}
_TITLES = {"doctor": 7, "female": 6, "male": 6, "title": 6}
_PERSONS = {
    "heading": 5,
    "met": 4,
    "trainee": 4,
    "patient": 3,
    "other": 3,
    "maybe_female": 3,
    "maybe_male": 3,
}
_ANNOUNCING = _LABELS | _TITLES
_CUE_POINTS = _ANNOUNCING | _PERSONS
_SEXES: dict[str, Sex] = {"female": "F", "maybe_female": "F", "male": "M", "maybe_male": "M"}
_OTHERS = frozenset({"other", "others_label", "met", "trainee", "doctor"})
_WITH = frozenset({"com", "por", "pelo", "pela"})
_BEFORE_A_PERSON = ARTICLES | {"com", "para", "pelo", "pela", "da", "do", "segundo"}
_NEVER_FIRST = SUFFIXES | {"pessoa"}
_MOST_INITIALS = 5


def find_names(words: Words, known_names: Collection[str]) -> list[Identifier]:
    """A second pass finds the other mentions of the names that the first one learnt."""
    words.known = _name_words(" ".join(known_names))
    names = list(_find(words, words.openers()))
    words.known |= _name_words(" ".join(words.text[name.start : name.end] for name in names))
    words.take(names)
    return [*names, *_find(words, words.mentions(words.known))] if words.known else names


def _name_words(names: str) -> set[str]:
    return {word for word in written_words(fold(names)) if role_of(word) not in NEVER}


def _find(words: Words, openers: Iterable[Word]) -> Iterator[Identifier]:
    done = 0
    for first in openers:
        cue = words.cue_before(first.at)
        is_coded = is_initial(first) or _is_acronym(words, first)
        is_coded &= not words.text[first.start - 1 : first.start].isdigit()
        if (
            first.start < done
            or first.folded in _NEVER_FIRST
            or (first.role in NEVER and not is_coded)
        ):
            continue
        is_field = cue in ("label", "others_label", "heading") and _has_colon(words, first)
        run = run_from(words, first, is_cued=cue in _CUE_POINTS, is_field=is_field)
        if (is_coded and first.role in NEVER) or (is_coded and len(run) == 1):
            is_name = _are_initials(words, run, cue)
            done = run[-1].end if is_initial(run[-1]) else done
        elif _names_a_thing(words, run, cue):
            done = run[-1].end if first.role is not Role.ORDINARY else done
            continue
        else:
            is_name = _points(words, run, cue) + 2 * is_field * (cue in _LABELS) >= _ENOUGH
        if is_name:
            name = _identifier(words, run)
            done = name.end
            yield name


def _has_colon(words: Words, word: Word) -> bool:
    return ":" in (words.spelled(word.at - 1), words.spelled(word.at - 2))


def _is_acronym(words: Words, word: Word) -> bool:
    """A few capitals that nothing knows, as in "Paciente JPS"."""
    is_coded = words.text[word.start : word.end].isupper() or word.folded.endswith("s")
    is_unknown = word.folded not in roles() and not word.is_in_fact and not word.is_capitalised
    return is_coded and is_unknown and word.folded.isalpha() and len(word.folded) < _MOST_INITIALS


def _are_initials(words: Words, run: list[Word], cue: str) -> bool:
    first, letters = run[0], "".join(word.folded for word in run).replace(".", "")
    if len(letters) < 2 or first.is_in_fact or roles().get(letters) is Role.CLINICAL:
        return False
    is_cued, has_age = cue in _CUE_POINTS, is_aged(words, run[-1])
    if "." in words.text[first.start : run[-1].end]:
        return (is_cued or has_age) and not (run[-1].role in SURE and first.folded == "d")
    is_labelled = cue in ("label", "heading", "doctor") and words.is_break(run[-1].at + 1)
    return is_labelled or (has_age and len(letters) > 2 and (is_cued or first.at == 0))


def _names_a_thing(words: Words, run: list[Word], cue: str) -> bool:
    """A disease, a sign, a place or a drug that bears a person's name."""
    first = run[0]
    if cue in _ANNOUNCING:
        return False
    if first.is_in_fact and words.word(first.at - 1) and words.is_in_fact(first.at - 1):
        return not any(word.role in SURE for word in run)
    is_known = first.folded in words.known and first.role is Role.GIVEN and cue != "eponym"
    if is_known or (first.role in SURE and cue != "eponym" and is_aged(words, run[-1])):
        return False
    if words.spelled(first.at - 1) in ("em", "no", "na") and len(run) < 3:
        return any(word.folded in place_words() for word in run)
    is_full_name = first.role is Role.GIVEN and len(run) > 1 and _has_colon(words, first)
    return (
        not is_full_name and cue in THINGS and len(run) <= {"drug": 1, "eponym": 2, "place": 3}[cue]
    )


def _points(words: Words, run: list[Word], cue: str) -> int:
    first = run[0]
    if not _may_open(words, run, cue):
        return 0
    points, for_capital, _ = _WORD_POINTS[first.role]
    is_cued = cue in _CUE_POINTS
    opens = words.is_stop(first.at - 1) or words.spelled(first.at - 1) in (":", "(", "-")
    if len(run) > 1 and _later_words_count(words, run, is_cued=is_cued):
        points += sum(_WORD_POINTS.get(word.role, _INITIAL_POINTS)[2] for word in run[1:])
        points += all(word.is_capitalised for word in run)
    previous = words.word(first.at - 1)
    follows_a_noun = previous and previous.role not in (Role.GRAMMAR, Role.VERB)  # "Córnea Clara"
    if first.is_capitalised and (is_cued or not (opens or follows_a_noun)):
        points += for_capital
    if first.folded in words.known and not first.is_in_fact:
        points += 1 + (first.role is not Role.SURNAME_OR_WORD)
    before = _CUE_POINTS.get(cue) or _points_before(words, run, opens=opens)
    after = _points_after(words, run, is_cued=is_cued, opens=opens)
    return points + before + (max(after, 0) if cue in _ANNOUNCING else after)


def _may_open(words: Words, run: list[Word], cue: str) -> bool:
    """A plain word or a term needs a title, a label, or a surname after it."""
    first = run[0]
    if first.role is Role.SURNAME_OR_WORD and len(run) == 1 and not first.is_capitalised:
        return cue in _ANNOUNCING or cue == "trainee" or first.folded in words.known
    if first.role not in (Role.ORDINARY, Role.NAME_OR_TERM):
        return True
    if cue in _ANNOUNCING:
        return first.is_capitalised or not WORD_ENDING.search(first.folded)
    has_surname = len(run) > 1 and run[1].role in (Role.SURNAME, Role.SURNAME_OR_WORD)
    return first.is_capitalised and has_surname and (cue in _PERSONS or is_aged(words, run[-1]))


def _later_words_count(words: Words, run: list[Word], *, is_cued: bool) -> bool:
    """Not in a pair of eponyms, nor among words that only happen to be names ("luz franca")."""
    first = run[0]
    if is_cued or is_aged(words, run[-1]):
        return True
    if words.text[first.end] == "-":
        return False
    is_name_like = first.role in (*SURE, Role.RARE_GIVEN, Role.NAME_LIKE)
    leads_a_name = first.role is not Role.WORD_LIKE and any(word.role in SURE for word in run)
    return first.is_capitalised or is_name_like or leads_a_name


def _points_before(words: Words, run: list[Word], *, opens: bool) -> int:
    first, previous = run[0], words.spelled(run[0].at - 1)
    if first.at == 0:
        is_odd = first.role is Role.WORD_LIKE and first.is_capitalised
        if first.role is Role.GIVEN_OR_WORD and first.is_capitalised and words.is_in_fact(1):
            return 4  # "Aparecida hipertensa"
        return 3 if is_odd or first.role in (Role.RARE_GIVEN, Role.NAME_LIKE) else 1
    if previous == "," and first.role not in SURE and not is_aged(words, run[-1]):
        return -2  # an item of a list
    if previous == "de":  # A person takes an article, and an eponym none.
        return -2 if words.is_in_fact(first.at - 2) else 0
    return int(previous in _BEFORE_A_PERSON or (opens and previous != ":"))


def _points_after(words: Words, run: list[Word], *, is_cued: bool, opens: bool) -> int:
    first, last = run[0], run[-1]
    after, following = words.cues_after(last.at), words.word(last.at + 1)
    if is_aged(words, last):
        return (
            2 + (is_cued or opens) + (first.role is Role.SURNAME_OR_WORD and first.is_capitalised)
        )
    if "label" in after:
        return 4
    if "role" in after:
        return 4 if len(run) > 1 or first.is_capitalised else 2
    if "result" in after:
        return -6
    value = words.values.get(last.at + 1)
    if value and value.kind not in (ValueKind.PERIOD, ValueKind.DATE) and first.at + is_cued:
        return -6 if value.unit or (len(run) == 1 and not is_cued) else -3
    if following and following.role is Role.VERB:
        is_subject = opens or words.spelled(first.at - 1) in ARTICLES
        return 2 + (is_subject and first.role is not Role.UNKNOWN)
    if not is_cued:  # As in "Rosa, DM2".
        is_apt = first.is_capitalised and first.role is Role.GIVEN_OR_WORD
        is_apt |= first.at == 0 and first.role in GIVEN_NAMES and not first.is_in_fact
        return 3 * (is_apt and words.is_stop(first.at - 1) and words.spelled(last.at + 1) == ",")
    return int(following.role is Role.GRAMMAR if following else words.is_break(last.at + 1))


def _identifier(words: Words, run: list[Word]) -> Identifier:
    """With the words that only introduce the name.

    Kinship stays, and "Dr." unless it signs, or what the relative had or the colleague did would
    read as the patient's. For the same reason, the title of someone else says nothing about sex.
    """
    first, last = run[0], run[-1]
    lead, cue = first.at, words.cue_before(first.at)
    is_anothers = cue in _OTHERS or "role" in words.cues_after(last.at)
    sex = _SEXES.get(cue)
    if sex or cue == "title" or (cue == "doctor" and _signs(words, run)):
        lead = words.cues[lead].first
    if words.cue_before(lead) in (*_LABELS, "heading"):
        is_anothers |= words.cue_before(lead) in _OTHERS
        lead = words.cues[lead].first
    elif cue != "doctor":
        is_anothers |= words.cue_before(lead) in _OTHERS
        lead -= _is_article(words, lead - 1)
        is_anothers |= words.spelled(lead - 1) in _WITH
    has_dot = len(last.folded) == 1 and words.text.startswith(".", last.end)
    start, sex = words.tokens[lead].start, None if is_anothers else sex
    return Identifier(
        IdentifierKind.NAME, start, first.start, last.end + has_dot, "", sex, is_anothers
    )


def _is_article(words: Words, at: int) -> bool:
    """Not the letter of "hepatite A" or "58 a"."""
    follows_a_term = at > 0 and (words.is_in_fact(at - 1) or words.spelled(at - 1).isdigit())
    is_letter = words.is_in_fact(at) or (follows_a_term and words.spelled(at) in ARTICLES)
    return words.spelled(at) in (*ARTICLES, "de", "da", "do") and not is_letter


def _signs(words: Words, run: list[Word]) -> bool:
    """Nothing is said of this colleague, so the title has nothing to hold."""
    title, after = words.cues[run[0].at].first, run[-1].at + 1
    previous = words.word(title - 1)
    if previous and previous.role is Role.GRAMMAR:
        return False
    is_stop = words.is_stop(after) or words.is_taken(after)
    return is_stop or words.spelled(after) in ("/", "-", "–", "|")
