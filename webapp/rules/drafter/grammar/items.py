"""The phrases of one part, and which words of one phrase are said of its neighbours too."""

from dataclasses import dataclass, replace
from itertools import pairwise

from webapp.language.concepts import Concept, ConceptKind
from webapp.language.vocabulary import Vocabulary
from webapp.rules.drafter.grammar.parts import JOINTS
from webapp.rules.drafter.grammar.phrases import DESCRIBING, PICKS
from webapp.rules.drafter.meanings import GOVERNING, MIXED, SITES
from webapp.rules.drafter.reading.pieces import (
    Piece,
    Pieces,
    content,
    first_role,
    has_role,
    words_of,
)

CLINICAL = (ConceptKind.CONDITION, ConceptKind.FINDING, ConceptKind.DRUG, ConceptKind.PROCEDURE)
_ADJECTIVES = ("word", "site", "narrowing")
_OWN_OPENINGS = (*PICKS, "filler", "person")
_KNOWN = (
    "concept", "amount", "bracket", "grade", "size", "events", "samples", "symptomatic",
    "symptomless", "uncontrolled", "refractory", "unexplained", *PICKS, *DESCRIBING,
)  # fmt: skip


@dataclass
class Listed:
    joint: str
    """How it joins the phrase before it: "and", "or" or "comma"."""
    pieces: list[Piece]
    lead: str = ""
    """The words of its joint."""
    stem: tuple[str, ...] = ()
    """The words that it takes from the phrase before it."""

    @property
    def stem_and_word(self) -> tuple[str, ...]:
        words = words_of(self.said).split()
        return (*self.stem, *words) if not self.has_limit else ()

    @property
    def words(self) -> str:
        return self.lead + words_of(self.pieces)

    @property
    def said(self) -> list[Piece]:
        return [one for one in content(self.pieces) if one.role not in (*PICKS, "bracket")]

    @property
    def has_limit(self) -> bool:
        return any(piece.amount for piece in self.pieces)

    @property
    def is_measure(self) -> bool:
        return any(piece.concept and piece.concept.scale for piece in self.said)

    @property
    def is_bare(self) -> bool:
        """Nothing of its own opens it, so it may go on from the phrase before."""
        opening = next((one for one in self.pieces if one.role != "glue" and one.text), None)
        return not (self.has_limit or (opening and opening.role in _OWN_OPENINGS))

    @property
    def suffix(self) -> list[Piece]:
        """What follows its concept, or with none, its first word."""
        said = self.said
        if said and not said[0].text:  # The word after a restored stem is part of its name.
            return said[2:]
        return said[next((at for at, one in enumerate(said) if one.role == "concept"), 0) + 1 :]

    def opens_with(self, *kinds: ConceptKind) -> bool:
        return bool(self.said) and self.said[0].is_kind(*(kinds or ConceptKind))

    def blocks(self, *, is_first: bool) -> bool:
        """Its unknown words may govern the next phrase too: "risco de AVC ou infarto"."""
        said = content(self.pieces)
        if sum(one.role == "concept" for one in said) > 1 or said[0].word.startswith(GOVERNING):
            return True
        unknown = next((at for at, one in enumerate(said) if one.role not in _KNOWN), None)
        if unknown is None:
            return False
        if any(one.is_kind(*CLINICAL) for one in said[unknown:]):
            return True
        inner = self.pieces[self.pieces.index(said[0]) :]
        has_preposition = any(one.role == "glue" and one.word.isalpha() for one in inner)
        return is_first and has_preposition and said[0].word not in ("doenca", "sindrome")


def split_items(pieces: Pieces, vocabulary: Vocabulary) -> list[Listed]:
    items = [Listed("and", [])]
    for at, piece in enumerate(pieces):
        item = items[-1]
        if piece.role == "comma" and _is_only_a_time(pieces[at + 1 : at + 3]):
            item.pieces.append(piece.muted())
        elif piece.role in JOINTS and content(item.pieces):
            items.append(Listed(piece.role, [], piece.text))
        elif piece.role in JOINTS:
            item.joint = piece.role if piece.role != "comma" and item.joint != "or" else item.joint
            item.lead, item.pieces = item.words + piece.text, []
        elif piece.is_kind(ConceptKind.EXAM) and item.is_measure and item.pieces[-1].amount:
            items.append(Listed("unmarked", [piece]))  # "LDL > 190 TG > 500"
        elif _is_a_grade(pieces[at : at + 2]) and item.opens_with(ConceptKind.CONDITION):
            items.append(Listed("and", [piece]))  # "IC NYHA III"
        else:
            item.pieces.append(piece)
    items = [item for item in items if content(item.pieces)]
    for before, item in pairwise(items):
        _restore_stem(item, before, vocabulary)
    return _sharing_picks(items)


def _restore_stem(item: Listed, before: Listed, vocabulary: Vocabulary) -> None:
    """In "hérnia inguinal ou umbilical", the second is a hernia too."""
    if not (item.said and item.said[0].role in _ADJECTIVES and before.opens_with(*CLINICAL)):
        return
    *stem, _ = before.stem_and_word or ("",)
    word = item.said[0]
    at = item.pieces.index(word)
    if not stem:
        return
    if whole := _named(f"{' '.join(stem)} {word.text.strip()}", vocabulary):
        item.pieces[at] = Piece("concept", word.text, whole)
    elif head := _named(" ".join(stem), vocabulary):
        item.pieces.insert(at, Piece("concept", "", head))
    item.stem = tuple(stem) if whole or item.opens_with() else ()


def _named(text: str, vocabulary: Vocabulary) -> Concept | None:
    tokens = [token for token in vocabulary.tokenise(text)[:-1] if token.key]
    mentions = [
        one for one in vocabulary.mentions(tokens) if one.is_named and one.concept.kind in CLINICAL
    ]
    whole = [one.concept for one in mentions if (one.first, one.last) == (0, len(tokens) - 1)]
    return whole[0] if len(whole) == 1 and whole[0].name not in (*SITES, *MIXED) else None


def _is_a_grade(pieces: Pieces) -> bool:
    is_measure = pieces[0].is_kind(ConceptKind.EXAM, ConceptKind.FINDING)
    return (
        is_measure
        and bool(pieces[0].concept and pieces[0].concept.scale)
        and has_role(pieces, "amount")
    )


def _is_only_a_time(pieces: Pieces) -> bool:
    amount = pieces[0].amount if pieces else None
    is_last = len(pieces) < 2 or pieces[1].role in JOINTS
    return amount is not None and amount.lead in ("last", "lasting") and is_last


def _sharing_picks(items: list[Listed]) -> list[Listed]:
    """In "história familiar de A ou B", B is the family's too."""
    for before, item in pairwise(items):
        pick = content(before.pieces)[0]
        is_for_drugs = pick.role == "uses"
        fits = pick.role == "ever" or item.opens_with(ConceptKind.DRUG) == is_for_drugs
        if pick.role in PICKS and item.is_bare and item.opens_with() and fits:
            item.pieces.insert(0, replace(pick, text=""))
    return items


def shared_with(item: Listed, items: list[Listed]) -> list[Piece]:
    """What ends a list and may be said of this item too: "anemia ou plaquetopenia grave"."""
    last = items[-1]
    if item is last:
        return []
    own = item.suffix if item.opens_with() else item.said
    is_plain = not [one for one in own if not one.amount] or not last.opens_with()
    # Where an earlier item has words of its own, each has its own.
    is_plain &= not any(has_role(one.suffix, "word") for one in items[:-1] if one is not item)
    shared = []
    for piece in last.suffix:
        if piece.amount is None:
            is_shared = is_plain and not (
                last.is_measure and last.has_limit and not item.is_measure
            )
        elif piece.amount.lead:
            is_shared = not any(one.amount and one.amount.lead for one in item.pieces)
        else:
            is_shared = not item.has_limit and (item.is_measure or not last.is_measure)
            is_shared &= not last.opens_with(ConceptKind.EXAM) or item.opens_with(ConceptKind.EXAM)
        shared += [piece] * is_shared
    if not (item.has_limit or has_role(item.pieces, "bracket")):
        shared += [one for one in last.pieces if _restricts(one.inner)]
    return shared


def _restricts(aside: Pieces) -> bool:
    is_a_name = first_role(aside) in ("", "concept", "word", "category", "example", "suspected")
    return not is_a_name or has_role(aside, "amount")
