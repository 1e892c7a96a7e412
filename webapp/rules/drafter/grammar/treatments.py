"""Drafts a treatment that did not work: "sem melhora após 6 semanas de tratamento otimizado"."""

from dataclasses import replace
from functools import lru_cache

from webapp.language.concepts import Concept, ConceptKind
from webapp.language.vocabulary import Vocabulary
from webapp.rules.drafter import meanings
from webapp.rules.drafter.claims import Claim, all_of, either, every, opposite
from webapp.rules.drafter.context import Context, broadest, name_of
from webapp.rules.drafter.grammar.limits import compared, least
from webapp.rules.drafter.grammar.phrases import draft_phrase
from webapp.rules.drafter.reading.pieces import (
    Amount,
    Piece,
    Pieces,
    content,
    has_role,
    split,
    words_of,
)
from webapp.rules.syntax.tree import Node
from webapp.rules.units import DAYS_IN

_JOINTS = ("comma", "and", "or")
_LINKING = ("failure", "despite", "with", "uses", "comma", "and", "treatment", "optimised")
LINKING_WORDS = ("apos", "depois de", "por", "durante")
_REMEDIES = (ConceptKind.DRUG, ConceptKind.PROCEDURE)
_FULL_REGIMEN = 3


def is_about_treatment(piece: Piece) -> bool:
    is_period = piece.amount is not None and piece.amount.unit in DAYS_IN
    is_count = piece.amount is not None and piece.amount.is_count
    return (
        piece.role in ("treatment", "optimised", "uses", "adherent")
        or piece.is_kind(*_REMEDIES)
        or is_period
        or is_count
    )


def draft_failure(pieces: Pieces, context: Context) -> Claim:
    """One question, which the case settles only by telling every part of it."""
    words, said = words_of(pieces), content(pieces)
    periods = [one.amount for one in said if one.amount and one.amount.unit in DAYS_IN]
    rest = [
        one
        for one in said
        if one.role not in _LINKING and one.word not in LINKING_WORDS
        if not (one.amount and one.amount.unit in DAYS_IN)
    ]
    is_optimised = any(one.role == "optimised" for one in said)
    explaining = [one for one in rest if is_optimised and _explains(one)]
    rest = [one for one in rest if one not in explaining]
    stated = [one for one in rest if one.role in meanings.STATEMENTS]
    rest = [one for one in rest if one not in stated]
    remedies = _remedies(rest, context)
    is_failure = any(one.role == "failure" for one in said)
    claims = [*remedies, *(_lasting(period, rest, context) for period in periods)]
    claims += [context.meaning(words, meanings.STATEMENTS[one.role]) for one in stated]
    if is_optimised:
        optimised = context.meaning(words, meanings.OPTIMISED)
        followed = _followed(context, is_failure=is_failure)
        named = [_all_used(one.inner, context) for one in explaining]
        claims.append(replace(optimised, sure=either([optimised.sure, followed, *named])))
    if is_failure or not (is_optimised or remedies):
        claims.append(context.meaning(words, meanings.FAILURE))
    return all_of(claims, words)


def _followed(context: Context, *, is_failure: bool) -> Node | None:
    """What shows an optimised treatment. It takes more where the case need not say it failed."""
    usual = _usual(context)
    needed = 2 if is_failure else max(2, min(len(usual), _FULL_REGIMEN))
    tried = context.rule(f"{needed} of ({', '.join(usual)})") if len(usual) >= needed else None
    if is_failure:
        return either([context.rule(meanings.FOLLOWED), tried])
    return tried and every([context.rule(meanings.STATEMENTS["adherent"]["yes if"]), tried])


def _usual(context: Context) -> list[str]:
    vocabulary = context.vocabulary
    return _drugs_for(context.subject, vocabulary) or _drugs_for(context.title, vocabulary)


@lru_cache(maxsize=256)
def _drugs_for(condition: Concept | None, vocabulary: Vocabulary) -> list[str]:
    """The classes of drugs that point to it. None is a kind of another."""
    names = {condition.name, *condition.parents} if condition else set()
    drugs = [
        one
        for one in vocabulary.concepts.values()
        if one.kind is ConceptKind.DRUG and not names.isdisjoint(one.suggests)
    ]
    return [f"{name_of(one)} ever" for one in broadest(drugs)]


def _explains(piece: Piece) -> bool:
    """A bracket that says what an optimised treatment is."""
    return (
        piece.role == "bracket"
        and piece.word.startswith("(")
        and not has_role(piece.inner, "amount")
    )


def _all_used(pieces: Pieces, context: Context) -> Node | None:
    """Every item of the list, if each opens with a remedy that the vocabulary knows."""
    items = [
        [one for one in content(item) if one.role not in (*_JOINTS, "uses", "example")]
        for item in split(pieces, *_JOINTS)
    ]
    claims = _remedies([item[0] for item in items if item], context)
    return all_of(claims, "").sure


def _remedies(pieces: Pieces, context: Context) -> list[Claim]:
    if any(piece.amount for piece in pieces):
        return [draft_phrase(pieces, context.about(None))]
    return [
        Claim(piece.text, context.rule(f"{name_of(piece.concept)} ever"))
        if piece.concept and piece.is_kind(*_REMEDIES) and not piece.concept.general
        else Claim(piece.text)
        for piece in pieces
    ]


def _lasting(period: Amount, pieces: Pieces, context: Context) -> Claim:
    if period.lead not in ("", "lasting", "after") or period.bounds[0][0] in ("<", "<="):
        return Claim("")
    named = [name_of(one.concept) for one in pieces if one.concept and one.is_kind(*_REMEDIES)]
    what = [f"{name} ever" for name in named] or meanings.TREATMENTS
    usual = [] if named else _usual(context)
    lasted = [
        context.rule(compared(f"duration({one})", least(period), ">=")) for one in (*what, *usual)
    ]
    shortest = Amount((("<", period.bounds[0][1]),), period.unit)
    short = either(context.rule(compared(f"duration({one})", shortest)) for one in what)
    return Claim("", every(lasted) if named else either(lasted), opposite(short))
