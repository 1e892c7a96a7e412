"""Drafts a phrase: one concept, with what is said of it. Any word left over makes it a question."""

from dataclasses import dataclass, field, replace

from webapp.language.concepts import PREGNANCY, Concept, ConceptKind
from webapp.language.tokens import written_words
from webapp.rules.clinical import CLOSES, FULL_DOSE
from webapp.rules.drafter import meanings
from webapp.rules.drafter.claims import Claim, all_of, either, every, opposite
from webapp.rules.drafter.context import Context, any_name, name_of
from webapp.rules.drafter.grammar.limits import Limits, age_rule, is_age
from webapp.rules.drafter.reading.pieces import Piece, Pieces, content, words_of
from webapp.rules.syntax.tree import Node

PICKS = ("suspected", "family", "ever", "uses")
DESCRIBING = (*meanings.QUALIFIERS, "chronic", "qualifier", "site")
_UNITS_OF_COUNTS = ("events", "samples", "classes")
_BEFORE_A_LIMIT = ("grade", "size", "degree")
_KINDS_OF_ILLNESS = ("sindrome", "transtorno", "doenca")
_ADJECTIVES = ("symptomatic", "symptomless", "uncontrolled", "refractory", "unexplained")
_WORDING = ("word", "concept", "narrowing", "degree", "category", *DESCRIBING, *_ADJECTIVES)
_MOST_WORDS = 4
_CHRONIC = "3 meses"


@dataclass
class Phrase:
    words: str
    head: Concept | None = None
    is_head_first: bool = True
    """No unknown word comes before it, as in "rastreamento de retinopatia"."""
    picks: set[str] = field(default_factory=set)
    described: list[Piece] = field(default_factory=list)
    amounts: list[Piece] = field(default_factory=list)
    counted: str = ""
    beside: list[Claim] = field(default_factory=list)
    """What holds apart from the head: who the patient is, and whole statements."""
    is_whole: bool = True
    """Every word is accounted for."""


def head_of(pieces: Pieces, context: Context) -> Concept | None:
    return _gathered(pieces, context).head


def draft_phrase(pieces: Pieces, context: Context) -> Claim:
    phrase = _gathered(pieces, context)
    claims = list(phrase.beside)
    if phrase.head or phrase.picks or phrase.described or phrase.amounts or phrase.counted:
        claims.append(_about_head(phrase, context))
    claim = all_of(claims, phrase.words)
    sure = claim.sure if phrase.is_whole else None
    if phrase.head and not phrase.head.general and not (phrase.is_whole and claim.is_exact):
        sure = either([sure, _worded(pieces, phrase.head, phrase.picks, context)])
    return replace(claim, sure=sure)


def _worded(pieces: Pieces, head: Concept, picks: set[str], context: Context) -> Node | None:
    """A case that names it with the criterion's own words: "uveíte anterior"."""
    said = [piece for piece in content(pieces) if piece.role not in PICKS]
    said = said[bool(said) and said[0].word in _KINDS_OF_ILLNESS :]
    is_plain = (
        all(piece.role in _WORDING for piece in said[1:]) and 1 < len(said) <= _MOST_WORDS + 1
    )
    if not is_plain or said[0].role != "concept":
        return None
    after = pieces[pieces.index(said[0]) + 1 : pieces.index(said[-1]) + 1]
    words = " ".join(written_words(words_of(after)))
    is_spelled = all(word.isalpha() for word in words.split())
    return context.rule(f'{_selector(head, picks)} worded "{words}"') if is_spelled else None


def _gathered(pieces: Pieces, context: Context) -> Phrase:
    phrase, said = Phrase(words_of(pieces)), content(pieces)
    for at, piece in enumerate(said):
        role = piece.role
        if role == "concept" and piece.concept:
            _take_concept(phrase, context.narrowed(piece.concept), context)
        elif role in PICKS:
            phrase.picks.add(role)
        elif piece.amount and is_age(piece, said):
            _take_beside(phrase, context.exactly(piece.text, age_rule(piece.amount)))
        elif piece.amount:
            phrase.amounts.append(piece)
        elif role == "qualifier" and piece.concept and piece.concept.name in meanings.STANDALONE:
            _take_beside(phrase, Claim(piece.text, context.rule(name_of(piece.concept))))
        elif role in DESCRIBING:
            phrase.described.append(piece)
            phrase.is_head_first &= bool(phrase.head) or role != "site"
        elif role in _UNITS_OF_COUNTS and not phrase.counted:
            phrase.counted = role
        elif role in meanings.PATIENTS or role in meanings.STATEMENTS:
            _take_beside(phrase, _stated(piece, phrase.head or context.subject, context))
        elif piece.word in _KINDS_OF_ILLNESS and not phrase.head and _is_condition(said[at + 1 :]):
            continue  # "síndrome de compressão medular"
        elif not (role in _BEFORE_A_LIMIT and _leads_to_a_limit(piece, said[at + 1 :])):
            phrase.is_whole = False
            phrase.is_head_first &= bool(phrase.head)
    _settle_head(phrase, said, context)
    return phrase


def _is_condition(pieces: Pieces) -> bool:
    return bool(pieces) and pieces[0].is_kind(ConceptKind.CONDITION)


def _leads_to_a_limit(piece: Piece, rest: Pieces) -> bool:
    """The limit says it all in "elevada, acima de 8%" and in "classe NYHA III"."""
    reach = 1 if piece.role == "degree" else 2
    return any(one.amount and not one.amount.lead for one in rest[:reach])


def _take_beside(phrase: Phrase, claim: Claim) -> None:
    """After an unknown word it may be someone else's: "filho de mulher com…"."""
    if phrase.is_whole or phrase.head:
        phrase.beside.append(claim)


def _take_concept(phrase: Phrase, concept: Concept, context: Context) -> None:
    head = phrase.head
    if head is None or (head.general and head.name in concept.lineage):
        phrase.head = concept  # "medicações anti-hipertensivas"
    elif head.kind is concept.kind is ConceptKind.EXAM and concept.scale and not head.scale:
        phrase.beside.append(Claim("", context.rule(name_of(head))))  # "mamografia BI-RADS 4"
        phrase.head = concept
    elif concept is not head and not (concept.general and concept.name in head.lineage):
        phrase.is_whole = False


def _stated(piece: Piece, about: Concept | None, context: Context) -> Claim:
    meaning = meanings.PATIENTS.get(piece.role) or meanings.STATEMENTS[piece.role]
    if piece.role == "uncontrolled" and about:
        meaning = meanings.TARGETS.get(about.name, meaning)
    if piece.role == "symptomatic" and about and about.area in meanings.SYMPTOMS:
        meaning = meaning | {"yes if": meanings.SYMPTOMS[about.area]}
    return context.meaning(piece.text, meaning)


def _settle_head(phrase: Phrase, said: Pieces, context: Context) -> None:
    """A phrase that names nothing is about the subject before it, or about the title."""
    head = phrase.head
    is_uncontrolled = any(piece.role == "uncontrolled" for piece in said)
    if head and head.kind is ConceptKind.EXAM and is_uncontrolled and head.name in meanings.TARGETS:
        phrase.head = None
    elif head is None and phrase.is_whole:
        if phrase.amounts and any(piece.role == "pregnant" for piece in said):
            phrase.head = context.vocabulary.concepts[PREGNANCY]
        elif any(piece.role == "site" for piece in said) and not context.subject:
            phrase.is_whole = False
        elif phrase.picks or phrase.described or phrase.amounts:
            phrase.head = context.subject


def _about_head(phrase: Phrase, context: Context) -> Claim:
    head, words = phrase.head, phrase.words
    if head is None or not phrase.is_head_first or not _can_stand(head, phrase, context.is_denied):
        return Claim(words)
    selector = _selector(head, phrase.picks)
    is_measure = head.kind is ConceptKind.EXAM
    present = None if is_measure else context.rule(selector)
    if not phrase.is_whole:
        return Claim(words, None, present)
    is_dosed = any(one.concept and one.concept.name == FULL_DOSE for one in phrase.described)
    claims = [
        _described(piece, selector, present, context)
        for piece in phrase.described
        if not (piece.concept and piece.concept.name == FULL_DOSE)
    ]
    selector += " at full dose" * is_dosed
    if phrase.amounts or phrase.counted:
        limits = Limits(head, selector, phrase.counted, context)
        claim = limits.claim(phrase.amounts, words)
        claims.append(claim if claim.needed else replace(claim, needed=present))
    elif is_dosed or not claims:
        claims.append(_plain(head, selector, context))
    return all_of(claims, words)


def _plain(head: Concept, selector: str, context: Context) -> Claim:
    subject = context.subject if context.subject is not head else None
    is_alone = not subject and context.named == {head}
    if head.name in meanings.VAGUE and not (is_alone or context.is_denied):
        beside = context.rule(f"{selector} with {name_of(subject)}") if subject else None
        return Claim("", beside, context.rule(selector))
    return context.exactly("", selector)


def _can_stand(head: Concept, phrase: Phrase, is_denied: bool) -> bool:
    """An exam says nothing without its result, and "medicação" nothing at all."""
    if head.kind is ConceptKind.EXAM:
        return bool(phrase.amounts)
    if head.general:
        return head.name in CLOSES and is_denied
    return head.kind is not ConceptKind.CONDITION or "uses" not in phrase.picks


def _selector(head: Concept, picks: set[str]) -> str:
    if head.name in meanings.EVENTS and not picks:
        return f"{name_of(head)} ever"
    before = "family " if "family" in picks else "suspected " * ("suspected" in picks)
    return f"{before}{name_of(head)}{' ever' * ('ever' in picks and 'family' not in picks)}"


def _described(piece: Piece, selector: str, present: Node | None, context: Context) -> Claim:
    if piece.role == "chronic":
        return Claim(piece.text, context.rule(f"duration({selector}) >= {_CHRONIC}"), present)
    names, against = meanings.QUALIFIERS.get(piece.role) or (
        [piece.concept.name] if piece.concept else [],
        [],
    )
    veto = opposite(context.rule(f"{selector} with {any_name(against)}")) if against else None
    return Claim(
        piece.text, context.rule(f"{selector} with {any_name(names)}"), every([present, veto])
    )
