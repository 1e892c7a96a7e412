"""Cues: words that say how to take the words around them. Each is a row of data/cues/."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from webapp.language.concepts import ConceptKind
from webapp.language.facts import FactStatus, Polarity, Setting, Subject, Topic
from webapp.language.lexicon.phrases import Hit, Phrasebook, alternatives, longest
from webapp.language.lexicon.words import DATA, load_data
from webapp.language.tokens import Token


class Scope(StrEnum):
    SELF = "self"
    """Its own words: "afebril"."""
    NEXT = "next"
    """The concept that comes at once: "ex-tabagista"."""
    PHRASE = "phrase"
    """Up to the next pause."""
    ALTERNATIVES = "alternatives"
    """The phrase, or a list that ends in "ou" or "nem" or has three bare nouns."""
    LIST = "list"
    """The phrase, and the bare items after it."""
    STATEMENT = "statement"
    """The rest of the statement."""
    REST = "rest"
    """The rest of the statement, up to what is said of today."""
    EARLIER = "earlier"
    """What the statement and the one before it have told, apart from a present complaint."""
    BEFORE = "before"
    """The few words before it."""
    EITHER = "either"
    """The phrase after it, or with none there, the words before."""
    AROUND = "around"
    """The whole phrase that it stands in."""
    SECTION = "section"
    """A heading's: all that follows, up to the next heading or blank line."""


class Cue(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    group: str
    """Its file. Where cues of one group overlap, the longest wins."""
    words: str
    scope: Scope | None = None
    polarity: Polarity | None = None
    subject: Subject | None = None
    status: FactStatus | None = None
    setting: Setting | None = None
    kinds: frozenset[ConceptKind] = frozenset(ConceptKind)
    """The concepts that it applies to."""
    items: frozenset[ConceptKind] = frozenset(ConceptKind)
    """The concepts that can go on its list."""
    needs: str | None = None
    """Another cue that its statement must have."""
    only_if_old: bool = False
    """It applies only to what is dated more than two weeks back."""
    unless_today: bool = False
    """What began in the last day is the patient's own and is now, whatever the cue says."""
    opens: bool = False
    """It starts a new thought, so the scopes before it end."""
    hides: str | None = None
    """A concept that its words do not name, though one of them is its abbreviation."""
    topic: Topic | None = None
    days: float | None = None
    """It dates what is near it, so many days back."""
    weak: bool = False
    """A time that gives way to any stated one; a heading that counts only with its colon."""

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)


CueHit = Hit[Cue]
_CLASSES, _CRITERIA = DATA / "cues" / "classes.yaml", DATA / "cues" / "criteria.yaml"


@cache
def _classes() -> dict[str, str]:
    classes: dict[str, str] = load_data(_CLASSES)
    return classes


def class_words(name: str) -> frozenset[str]:
    return frozenset(alternatives(f"${name}", _classes()))


class Cues:
    def __init__(self, paths: Iterable[Path]) -> None:
        classes = _classes()
        self._book: Phrasebook[Cue] = Phrasebook(classes)
        self.words: set[str] = set()
        """Every whole word that a cue names."""
        names: set[str] = set()
        for path in sorted(paths):
            for name, row in load_data(path).items():
                if name in names:
                    raise ValueError(f'{path.name}: another file has a cue named "{name}"')
                names.add(name)
                fields = row if isinstance(row, dict) else {"words": row}
                cue = Cue(name=name, group=path.stem, **fields)
                for pattern in filter(str.strip, cue.words.split(",")):
                    self._book.add_pattern(pattern, cue)
                for slot in cue.words.replace(",", " ").split():
                    self.words.update(filter(str.isalpha, alternatives(slot.rstrip("?"), classes)))

    def find(self, tokens: Sequence[Token]) -> list[CueHit]:
        by_group: dict[str, list[CueHit]] = defaultdict(list)
        for hit in self._book.find(tokens):
            by_group[hit.meaning.group].append(hit)
        found = [hit for hits in by_group.values() for hit in longest(hits)]
        return sorted(found, key=lambda hit: hit.first)


@cache
def packaged_cues() -> Cues:
    return Cues({*DATA.glob("cues/*.yaml")} - {_CLASSES, _CRITERIA})


@cache
def criterion_cues() -> Cues:
    """The grammar of a note's criteria. It is kept apart, since no case is read with it."""
    return Cues([_CRITERIA])
