"""Corrections that no fact carries: a side, a yes or no, or any other words."""

from collections.abc import Iterator
from itertools import pairwise

from webapp.language import concepts
from webapp.language.facts import Subject
from webapp.language.text import Span
from webapp.triage.case import PREGNANCY, Resolution
from webapp.triage.corrections.claims import (
    CUES,
    IDLE_WORDS,
    MOST_OPTIONS,
    Claim,
    Comparison,
    Said,
    has_more_than,
    is_rejected,
    keys_of,
    subjects,
)
from webapp.triage.corrections.matching import removal
from webapp.triage.corrections.splicing import item_of, splice_of
from webapp.triage.fields.wordings import is_yes_or_no

_SIDES = {"right": "direit", "left": "esquerd"}
_LETTERS = {"D": "right", "E": "left"}
_WORDS_SHOWN = 3


def _replacing(old: Said, span: Span, new: str) -> Resolution:
    """It is announced with the few words before it."""
    before = [token.start for token in old.words.tokens if token.start < span.start]
    lead = old.text_of(Span(min([span.start, *before[-_WORDS_SHOWN:]]), span.start))
    splice = splice_of(old.clause, old.words, span, new)
    return Resolution(splices=[splice], before=lead + splice.old, after=lead + new)


def claim_sides(comparison: Comparison) -> None:
    """With no cue, only words that repeat a clause but for its side are asked about."""
    for said in comparison.new if comparison.is_brief else ():
        for span, name in _sides(said):
            if is_rejected(said, span) or comparison.is_claimed(said, span):
                continue
            words = said.words.words_besides(*IDLE_WORDS, *_SIDES)
            keys = {word.key for word in words if word.start != span.start}
            sides = [
                (old, side)
                for old in comparison.old
                for side, other in _sides(old)
                if other != name
            ]
            sharing = [pair for pair in sides if keys & keys_of(pair[0])]
            repeats = bool(sharing) and keys <= keys_of(sharing[0][0])
            options = [
                _replacing(old, side, _turned(old.text_of(side), _SIDES[name]))
                for old, side in (sharing or sides)[:MOST_OPTIONS]
            ]
            is_cued = comparison.is_cued(said)
            is_alike = repeats or not keys or _follows_the_same_word(said, span, sharing)
            if options and (is_cued or (is_alike and not said.words.has("adds"))):
                own = [said.words.span if repeats else span]
                comparison.claims.append(Claim(said, own, options, is_cued and len(options) == 1))


def _sides(said: Said) -> Iterator[tuple[Span, str]]:
    """In words, in an abbreviation, or as the capital of "joelho D"."""
    words = said.words
    yield from ((words.span_of(h), h.meaning.name) for h in words.cues if h.meaning.name in _SIDES)
    for before, token in pairwise(words.tokens):
        span = Span(token.start, token.end)
        is_a_place = said.text_of(Span(*before[:2])).islower() and not before.text.startswith("vit")
        if is_a_place and said.text_of(span) in _LETTERS:
            yield span, _LETTERS[said.text_of(span)]


def _turned(old: str, stem: str) -> str:
    """The other side, written as the old one was."""
    if len(old) <= len("MSD") and old[-1].upper() in _LETTERS:
        return old[:-1] + (stem[0].upper() if old.isupper() else stem[0])
    return stem + ("a" if old[-1] in "aA" else "o")


def _follows_the_same_word(said: Said, side: Span, others: list[tuple[Said, Span]]) -> bool:
    """ "Ombro direito" opens the message, and the case says "ombro esquerdo"."""
    before = [token.key for token in said.words.tokens if token.end <= side.start]
    return len(before) == 1 and any(
        [token.key for token in old.words.tokens if token.end <= span.start][-1:] == before
        for old, span in others
    )


def claim_answers(comparison: Comparison) -> None:
    """ "Na verdade não" changes the last yes or no."""
    for said in filter(comparison.is_cued, comparison.message):
        words = said.words.words_besides(*CUES)
        answers = [old for old in comparison.old if old.clause.about and is_yes_or_no(old.words)]
        if len(words) == 1 and words[0].text in ("sim", "nao") and answers:
            span = Span(words[0].start, words[0].end)
            options = [_replacing(old, old.words.span, said.text_of(span)) for old in answers]
            for old, option in zip(answers, options, strict=True):
                option.before = f"{old.clause.about}: {option.before}"
            comparison.claims.append(Claim(said, [span], options[:MOST_OPTIONS], len(options) == 1))


def claim_the_rest(comparison: Comparison) -> None:
    """A correction that nothing else explains is asked about, by the words that it shares."""
    if comparison.claims or not comparison.is_brief:
        return
    for said in comparison.new:
        is_cued = comparison.is_cued(said) or comparison.is_pointed_out
        if (
            is_cued
            and not said.words.has("changes_now")
            and (options := _by_fact(comparison, said) or _by_words(comparison, said))
        ):
            own = [said.words.span] if options[0].after or len(subjects(said.words)) < 2 else []
            comparison.claims.append(Claim(said, own, options[:MOST_OPTIONS], is_sure=False))
            return


def claim_disowned(comparison: Comparison) -> None:
    """A short message names a fact of the case beside a mistake, and gives it no value."""
    for said in comparison.new if comparison.is_short else ():
        words = said.words
        for fact in subjects(words):
            earlier = [pair for pair in comparison.earlier(fact) if pair[1].holds]
            is_taken = any(claim.source is said for claim in comparison.claims)
            if not earlier or is_taken or fact.quantity or fact.when or not fact.holds:
                continue
            if words.has("mistake", "mix_up"):
                option = removal(earlier)
                option.patient = {PREGNANCY: ""} if fact.is_a(concepts.PREGNANCY) else {}
                comparison.claims.append(Claim(said, [words.span], [option], is_sure=False))


def claim_codes(comparison: Comparison) -> None:
    """ "O nível é L5-S1": a word of letters and digits, where the case has another of its shape."""
    for said in comparison.new if comparison.is_short and not comparison.claims else ():
        is_new = any(f.is_named and not comparison.earlier(f) for f in subjects(said.words))
        restates = said.words.has("was") or "é" in said.words.text.split()
        is_told = restates or not (is_new or said.words.has("adds", "changes_now"))
        for span in _codes(said) if is_told else ():
            new = said.text_of(span)
            options = [
                _replacing(old, other, new)
                for old in comparison.old
                for other in _codes(old)
                if old.text_of(other) != new and _shape(old.text_of(other)) == _shape(new)
            ]
            if options:
                claim = Claim(said, [said.words.span], options[:MOST_OPTIONS], is_sure=False)
                comparison.claims.append(claim)


def _codes(said: Said) -> Iterator[Span]:
    at = said.words.span.start
    for word in said.words.text.split(" "):
        code = word.rstrip(",.;")
        if code[:1].isalpha() and any(map(str.isdigit, code)):
            yield Span(at, at + len(code))
        at += len(word) + 1


def _shape(code: str) -> list[object]:
    return [char.isalpha() if char.isalnum() else char for char in code]


def _told(said: Said) -> str:
    """Without the cue that opens it."""
    lead = said.words.lead(*CUES)
    return (
        said.text_of(Span(lead.end, said.words.span.end)).strip(" ,:") if lead else said.clause.text
    )


def _by_fact(comparison: Comparison, said: Said) -> list[Resolution]:
    """It names what the case has: to take it out, to give it to a relative, or to restate it."""
    for fact in subjects(said.words):
        earlier = comparison.earlier(fact, of_anyone=True)
        earlier = [pair for pair in earlier if pair[1].status is fact.status]
        if not earlier or fact.quantity or fact.subject is Subject.NOBODY:
            continue
        if not has_more_than(said, [one.span for one in subjects(said.words)]):
            return [removal(earlier)]
        if earlier[0][1].subject is not fact.subject or said.words.has("relative", "erases"):
            return [removal(earlier)]
        new = said.text_of(item_of(fact, said.words))
        return [_replacing(old, item_of(other, old.words), new) for old, other in earlier]
    return []


def _by_words(comparison: Comparison, said: Said) -> list[Resolution]:
    quoted = [
        word for word in said.words.words_besides(*IDLE_WORDS) if is_rejected(said, Span(*word[:2]))
    ]
    given = [word for word in said.words.words_besides(*IDLE_WORDS) if word not in quoted]
    for old in comparison.old if quoted and given else ():
        for token in (token for token in old.words.tokens if token.key == quoted[0].key):
            side = [word for word in given if word.start < quoted[0].start] or given
            return [
                _replacing(old, Span(*token[:2]), said.text_of(Span(side[0].start, side[-1].end)))
            ]
    if any(fact.quantity or fact.when for fact in said.words.facts):
        return []
    keys = keys_of(said)
    sharing = sorted(comparison.old, key=lambda old: -len(keys & keys_of(old)))
    return [_replacing(old, old.words.span, _told(said)) for old in sharing if keys & keys_of(old)]
