"""What a question wants: which list of a note, about what, and what an answer must hold."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from webapp.language.concepts import Concept, ConceptKind
from webapp.language.document import Excerpt
from webapp.language.tokens import WORD
from webapp.search.associations import PROBLEMS, Associations, is_topical
from webapp.search.roles import name_places
from webapp.search.wording import HINTS, NEEDS, Phrases, caption, phrases_in

RELATED = 0.6
"""What a passage is worth when it has only a concept that is close to the question's."""
_CLOSE = 0.5
_SHORTEST_WORD = 3


class Wants(Enum):
    CRITERIA = auto()
    FIELDS = auto()
    ANYTHING = auto()


@dataclass(frozen=True)
class Aspect:
    """A word or a term of the question. A passage has it if it has the keys, or a concept."""

    keys: frozenset[str]
    concepts: frozenset[Concept] = frozenset()
    related: frozenset[Concept] = frozenset()
    """What its concepts strongly suggest, and the parents of either."""
    is_noun: bool = False
    """A noun is what is asked about, while a passage may well use another verb or adjective."""

    @property
    def is_number(self) -> bool:
        """Or a unit: most often the patient's own value, which no passage has."""
        short = all(key[0].isdigit() or len(key) < _SHORTEST_WORD for key in self.keys)
        return short and not self.concepts

    def is_a(self, kind: ConceptKind) -> bool:
        return any(concept.kind is kind for concept in self.concepts)


@dataclass(frozen=True)
class Question:
    wants: Wants
    aspects: tuple[Aspect, ...]
    wording: tuple[Aspect, ...]
    """What only helps to find a sentence in a guideline: "encaminhar", a pair of words in a row."""
    subject: frozenset[str]
    """The keys of the question, without the words that any question has."""
    focus: Aspect | None
    """The thing asked for by name: "margem" in "qual a margem?"."""
    needs: tuple[str, ...]
    """The shapes that an answer must have: a dose for "qual a dose?"."""
    hints: tuple[str, ...]
    """Those that it probably has: a length of time for "por quanto tempo?"."""
    referring: bool
    """It is about referring someone."""
    about_care: bool
    """It asks how to treat, which a referral note mentions but does not teach."""


def read_question(associations: Associations, excerpt: Excerpt) -> Question:
    tokens, phrases = excerpt.tokens, phrases_in(excerpt.tokens)
    fillers = {at for hit in phrases.get("filler", ()) for at in hit.path}
    terms = dict(_terms(associations, excerpt))
    specialties = [term for term in terms.values() if term.is_a(ConceptKind.SPECIALTY)]
    aspects = {at.start: term for at, term in terms.items() if term not in specialties}
    named = {at for places in terms for at in places}
    nouns = {hit.last + 1 for hit in phrases.get("before_a_noun", ())}
    for at, token in enumerate(tokens):
        if at not in named and at not in fillers and token.key not in associations.empty_keys:
            aspects[at] = Aspect(frozenset({token.key}), is_noun=at in nouns)

    needs = [name for name in NEEDS if name in phrases]
    needs += [caption(tokens[hit.first :]) for hit in phrases.get("caption", ())[:1]]
    focus = aspects.get(phrases["focus"][0].last + 1) if "focus" in phrases else None
    referring = bool(specialties) or "referring" in phrases
    wording = [tokens[hit.first].key for hit in phrases.get("wording", ())]
    wording += associations.pairs(token.key for token in tokens)
    return Question(
        wants=_wants(phrases),
        aspects=tuple(dict.fromkeys(aspects.values())),
        wording=(*specialties, *(Aspect(frozenset({key})) for key in dict.fromkeys(wording))),
        subject=frozenset(token.key for at, token in enumerate(tokens) if at not in fillers),
        focus=None if needs or referring else focus,
        needs=tuple(needs),
        hints=tuple(name for name in HINTS if name in phrases),
        referring=referring,
        about_care="care" in phrases and not referring,
    )


def _wants(phrases: Phrases) -> Wants:
    if "fields" in phrases or ("requires" in phrases and "how_much" not in phrases):
        return Wants.FIELDS
    return Wants.CRITERIA if "criteria" in phrases else Wants.ANYTHING


def _terms(associations: Associations, excerpt: Excerpt) -> Iterator[tuple[range, Aspect]]:
    """The clinical terms by their places. A value with no name before it is none.

    A description is one if it is a word that names nothing else and suggests a condition.
    """
    places_of = {
        fact: places
        for fact, places in name_places(excerpt).items()
        if is_topical(fact.concept) and excerpt.tokens[places.start].kind is WORD
    }
    in_names = {at for fact, places in places_of.items() if fact.is_named for at in places}
    named: dict[range, set[Concept]] = {}
    for fact, places in places_of.items():
        is_lone = len(places) == 1 and places.start not in in_names
        if fact.is_named or (is_lone and fact.concept.suggests):
            named.setdefault(places, set()).add(fact.concept)
    for places, concepts in named.items():
        keys = frozenset(excerpt.tokens[at].key for at in places)
        if places.start not in in_names:  # a description may hang on an ending that its key lacks
            keys = frozenset({excerpt.tokens[places.start].text})
        related = set(concepts)
        for one in concepts:
            related.update(associations.close_to(one, _CLOSE) if one.kind in PROBLEMS else ())
        related |= {associations.concepts[name] for one in related for name in one.parents}
        words = keys - associations.empty_keys or keys
        yield (
            places,
            Aspect(words, frozenset(concepts), frozenset(filter(is_topical, related - concepts))),
        )
