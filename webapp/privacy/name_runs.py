"""How far a name goes, once a word may begin one."""

from webapp.language.concepts import AGE
from webapp.language.reading.values import ValueKind
from webapp.privacy.lexicon import (
    LISTED,
    NEVER,
    PARTICLES,
    SURE,
    UNLISTED,
    WORD_ENDING,
    Role,
    is_plain_word,
)
from webapp.privacy.words import Word, Words

SUFFIXES = frozenset({"filho", "filha", "neto", "neta", "sobrinho", "jr"})
_FOREIGN_PARTICLES = frozenset({"al", "el", "bin", "ibn", "ben", "abu", "la", "le", "mac", "mc"})
_LONGEST_NAME, _MOST_DOUBTFUL = 10, 2
_TRUSTED = SURE | {Role.RARE_GIVEN, Role.NAME_LIKE, Role.GIVEN_OR_WORD}
_ACROSS_A_GAP = SURE | {Role.GIVEN_OR_WORD, Role.SURNAME_OR_WORD}
_SEXES = frozenset({"f", "m", "fem", "masc", "feminino", "feminina", "masculino"})
_BEFORE_AN_AGE = _SEXES | {"de", "tem", "com", "mulher", "homem"}
_ADULT, _SHORTEST_WORD = 18, 4


def is_initial(word: Word) -> bool:
    return len(word.folded) == 1 or word.folded.endswith(".")


def is_aged(words: Words, last: Word) -> bool:
    """An age, a document or the next field of a header follows."""
    for at in range(last.at + 1, min(last.at + 6, len(words.tokens))):
        if words.is_taken(at):
            return True
        if value := words.values.get(at):
            is_adult, is_apart = value.number >= _ADULT, words.spelled(at - 1) == ","
            if value.unit in ("anos", "meses"):
                is_own = value.owner is not None and value.owner.is_a(AGE)
                is_age = is_own or is_apart or (is_adult and value.unit == "anos")
                return is_age and "duration" not in words.cues_after(last.at)
            is_bare = value.kind is ValueKind.AMOUNT and not value.unit
            return is_bare and is_adult and is_apart and words.spelled(value.last + 1) == ","
        ends_a_sentence = words.spelled(at) in (".", "=", "#") and not is_initial(last)
        if ends_a_sentence or not (words.is_break(at) or words.spelled(at) in _BEFORE_AN_AGE):
            break
    return "field" in words.cues_after(last.at)


def run_from(words: Words, first: Word, *, is_cued: bool, is_field: bool) -> list[Word]:
    """The first word and those that continue it. Doubtful ones wait for a surer one."""
    run, kept, is_trusted = [first], 1, is_cued
    while len(run) < _LONGEST_NAME and (word := _next_word(words, run[-1])):
        is_trusted |= run[-1].role in _TRUSTED
        if _continues(words, run, word, is_trusted=is_trusted, is_field=is_field):
            kept = len(run) + 1
        elif len(run) - kept >= _MOST_DOUBTFUL or not _may_be_inside(words, first, word):
            break
        run.append(word)
    return _up_to_a_label(words, first) or run[:kept]


def _up_to_a_label(words: Words, first: Word) -> list[Word]:
    """Capitalised words of any kind that "é o apelido" follows."""
    run = [first]
    while len(run) < _LONGEST_NAME and run[-1].is_capitalised:
        word = _next_word(words, run[-1])
        if not word or not word.is_capitalised:
            return run if "label" in words.cues_after(run[-1].at) else []
        run.append(word)
    return []


def _next_word(words: Words, word: Word) -> Word | None:
    """Past a particle, an initial's full stop, or the marks in "Jean-Pierre" and "Sant'Anna"."""
    following = words.word(word.at + 1) or words.word(word.at + 2)
    if not following:
        return None
    gap = words.text[word.end : following.start]
    is_near = gap in (" ", "-", "'", "’")
    if gap == "  ":  # It may be a lost line break.
        is_habit = following.at == word.at + 1
        is_apt = following.role in _ACROSS_A_GAP or following.folded in PARTICLES
        is_near = following.role is Role.SURNAME or (
            is_habit and (is_apt or is_aged(words, following))
        )
    if not (is_near or (is_initial(word) and gap in ("", ".", ". "))):
        return None
    if following.folded in PARTICLES or (following.folded == "e" and not is_initial(word)):
        after = words.word(following.at + 1)
        if not after or "\n" in words.text[following.end : after.start]:
            return None
        return after if following.folded != "e" or after.role is Role.SURNAME else None
    return following


def _continues(
    words: Words, run: list[Word], word: Word, *, is_trusted: bool, is_field: bool
) -> bool:
    first, follows_a_particle = run[0], words.spelled(word.at - 1) in PARTICLES
    if _is_devotional(words, word) or (is_trusted and _follows_a_foreign_particle(run, word)):
        return True
    if word.role in NEVER and not (is_initial(word) or word.folded in SUFFIXES):
        return False
    is_closed = words.is_break(word.at + 1) or is_aged(words, word)
    if is_initial(word):
        is_dotted = word.folded.endswith(".") or words.text.startswith(".", word.end)
        is_last = is_closed and words.text[word.start].isupper() and word.folded not in _SEXES
        return (is_initial(run[-1]) and (is_dotted or is_last)) or (is_dotted and is_trusted)
    if is_initial(run[-1]) and word.role is not Role.SURNAME:
        is_apt = word.role in UNLISTED if is_initial(first) else word.role is not Role.ORDINARY
        return is_apt and is_trusted and is_closed and not word.is_in_fact
    is_heir = word.folded == "neto" and run[-1].role is Role.SURNAME and first.folded[-1] != "a"
    if word.role in SURE or word.folded == "jr" or is_heir:
        return True
    if first.is_capitalised and words.text[word.start].islower():
        return follows_a_particle and word.role in LISTED and is_closed
    if first.is_capitalised and not word.is_capitalised and word.role not in LISTED:
        return False  # an abbreviation
    if word.folded in SUFFIXES or word.role is Role.NAME_OR_TERM or word.is_in_fact:
        describes = word.folded in ("branca", "branco", "lucida", "lucido", "filha", "neta")
        is_sure = word.is_capitalised and not words.is_in_fact(word.at + 1)
        return is_sure or follows_a_particle or (is_closed and not describes)
    if word.role in LISTED or word.role is Role.NAME_LIKE:
        return True
    if word.is_capitalised and first.is_capitalised:
        return is_trusted or word.role in UNLISTED
    is_named = is_aged(words, word) or "role" in words.cues_after(word.at)
    if word.role is Role.ORDINARY and is_plain_word(word.folded):
        is_named |= words.cue_before(first.at) == "doctor" and words.is_stop(word.at + 1)
        is_apt = is_trusted and not WORD_ENDING.search(word.folded)
        return is_apt and (is_named or (is_field and is_closed))
    following = words.word(word.at + 1)
    goes_on = following is not None and following.role in (Role.VERB, Role.GRAMMAR)
    ends = is_closed or goes_on or word.role is Role.UNKNOWN or run[-1].role is Role.GIVEN
    return is_trusted and (is_named or (len(word.folded) >= _SHORTEST_WORD and ends))


def _is_devotional(words: Words, word: Word) -> bool:
    """Any word is a name in "Coração de Jesus"."""
    link, saint = words.spelled(word.at + 1), words.spelled(word.at + 2)
    is_noun = word.role not in (Role.VERB, Role.GRAMMAR)
    return is_noun and link == "de" and saint in ("jesus", "deus", "cristo")


def _follows_a_foreign_particle(run: list[Word], word: Word) -> bool:
    is_free = not word.is_in_fact and word.role not in NEVER and not is_plain_word(word.folded)
    return is_free and run[-1].folded in _FOREIGN_PARTICLES


def _may_be_inside(words: Words, first: Word, word: Word) -> bool:
    if word.folded in _FOREIGN_PARTICLES:
        return True
    if is_initial(word):
        return word.folded not in "aeo" or words.text.startswith(".", word.end)
    if word.role in NEVER or word.folded in SUFFIXES:
        is_short = len(word.folded) < _SHORTEST_WORD and word.role is not Role.VERB
        is_short &= not words.cue_before(word.at + 1)
        return is_short and word.is_capitalised and first.is_capitalised  # "Al Khatib"
    if word.role is Role.ORDINARY and not word.is_capitalised:
        following = _next_word(words, word)
        if not following or first.is_capitalised or WORD_ENDING.search(word.folded):
            return False
        return following.role in SURE or is_aged(words, following)
    return word.is_capitalised or not first.is_capitalised
