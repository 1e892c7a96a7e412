"""Tells a new edition of a note from a different note.

Replacing the wrong note loses its criteria, so in doubt both stay and the operator is told.
"""

import re
from collections.abc import Collection, Sequence, Set
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import chain, count
from pathlib import PurePath

from ingest.rules.keys import WrittenSection
from webapp.language.text import fold
from webapp.notes.structure import Note
from webapp.store.notes.index import default_key, slug, versions_of

LEGACY_SOURCE = "the earlier schema"
MAX_KEY_CHARS = 48

_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
# Other numbers stay: "Diabetes tipo 1" and "Volume 2" name different notes.
_EDITION_MARK = re.compile(
    r"\b(?:n[.\sºo°]{0,4})?\d{1,5}(?:/\d{1,4}){1,2}\b"
    r"|\b(?:n[.ºo°]{1,3}|versao|edicao|revisao|v\.?) ?\d{1,4}(?:\.\d{1,3}){0,2}\b"
    r"|\b\d{1,2}[ªa]? (?:edicao|versao|revisao)\b"
    r"|\b(?:revisad|atualizad)[ao]\b"
    rf"|{_YEAR.pattern}"
)
# Every guideline's title has some of these, and they would crowd its subject out of its key.
_TITLE_FILLER = re.compile(
    r"\b(?:protocolos?|clinicos?|diretriz(?:es)?|terapeuticas?|nota-tecnica|linha-de-cuidado"
    r"|[dn]?[ao]s?|de|em?|para|pel[ao]s?|com|sobre)\b"
)


class Kinship(Enum):
    SAME_NOTE = auto()
    DOUBTFUL = auto()
    UNRELATED = auto()


@dataclass(frozen=True)
class Edition:
    note: Note
    source: str
    """The name of its file."""
    chosen: bool = True
    """The operator named this file, and not only its folder."""
    written: tuple[WrittenSection, ...] = ()
    outside_table: str = ""
    """Both as in `Parsed`."""

    @cached_property
    def name(self) -> str | None:
        """The title without what numbers the edition; None if it only repeats the file's name."""
        title = self.note.header.title
        if slug(title) == slug(PurePath(self.source).stem):
            return None
        return slug(_EDITION_MARK.sub(" ", fold(title))) or None

    @cached_property
    def conditions(self) -> set[str]:
        """Not a guideline's chapters, whose titles are much the same in every guideline."""
        versions = versions_of("", self.note)
        return {slug(version.condition) for version in versions if version.section.criteria}

    @cached_property
    def wording(self) -> set[int]:
        return {phrase for section in self.note.sections for phrase in phrases(section.text)}

    @cached_property
    def issue(self) -> tuple[int, int] | None:
        """Year and number, from an identification such as "Nota Técnica n.º 4/2018"."""
        identification = self.note.header.identification
        if numbered := re.search(rf"\b(\d{{1,5}})/({_YEAR.pattern})", identification):
            return int(numbered[2]), int(numbered[1])
        year = _YEAR.search(identification)
        return (int(year[0]), 0) if year else None

    def is_older_than(self, other: "Edition") -> bool:
        return bool(self.issue and other.issue and self.issue < other.issue)


def phrases(text: str) -> set[int]:
    words = slug(text).split("-")
    return {hash(tuple(words[start : start + 3])) for start in range(max(1, len(words) - 2))}


def mostly_within(part: set[int], whole: set[int]) -> bool:
    return len(part & whole) >= 0.8 * len(part)


def kinship(old: Edition, new: Edition) -> Kinship:
    was, now = old.note.header, new.note.header
    if was.example != now.example:
        return Kinship.UNRELATED
    if slug(was.specialty or "") != slug(now.specialty or ""):
        refiled = (was.title, was.identification) == (now.title, now.identification)
        return Kinship.DOUBTFUL if refiled and old.source == new.source else Kinship.UNRELATED
    if was.scope and now.scope and was.scope != now.scope:
        return Kinship.UNRELATED
    if _supersedes(old, new):
        return Kinship.SAME_NOTE
    alike = (old.name and old.name == new.name) or old.source == new.source
    return Kinship.DOUBTFUL if alike or old.conditions & new.conditions else Kinship.UNRELATED


def _supersedes(old: Edition, new: Edition) -> bool:
    """Given the same specialty, and scopes that do not contradict each other."""
    was, now = old.note.header, new.note.header
    if old.source == LEGACY_SOURCE:  # it has no title or scope to go by
        return mostly_within(old.wording, new.wording)
    if was.scope != now.scope:
        return False
    if old.name and new.name and old.name != new.name:
        return False
    if old.issue and (was.title, was.identification) == (now.title, now.identification):
        return True
    same_title, same_file = bool(old.name and new.name), old.source == new.source
    if same_title and same_file:
        return True
    if not old.conditions and not new.conditions:
        return _half_shared(old.wording, new.wording)
    return _half_shared(old.conditions, new.conditions) and (
        same_title or same_file or _half_shared(old.wording, new.wording)
    )


def _half_shared(one: Set[object], other: Set[object]) -> bool:
    """Of their mean size, so that a short supplement does not displace a whole note."""
    return 4 * len(one & other) >= len(one) + len(other) > 0


def new_key(edition: Edition, taken: Collection[str]) -> str:
    """Short enough to type: "cardiologia", "cardiologia-criancas", or a guideline's title."""
    header = edition.note.header
    key = default_key(header)
    if not edition.conditions and edition.source != LEGACY_SOURCE:
        key = slug(f"{key} {_TITLE_FILLER.sub(' ', slug(header.title))}")
    if len(key) > MAX_KEY_CHARS:
        key = key[: MAX_KEY_CHARS + 1].rsplit("-", 1)[0]
    numbered = (f"{key}-{number}" for number in count(2))
    return next(candidate for candidate in chain([key], numbered) if candidate not in taken)


def latest(editions: Sequence[Edition]) -> tuple[list[Edition], list[tuple[Edition, Edition]]]:
    """Of files given together: those to add, and each one left out with the one that stays."""
    kept: list[Edition] = []
    left_out = []
    for edition in editions:
        rival = next((old for old in kept if kinship(old, edition) is Kinship.SAME_NOTE), None)
        if rival is None:
            kept.append(edition)
        elif rival.is_older_than(edition):
            kept[kept.index(rival)] = edition
            left_out.append((rival, edition))
        else:
            left_out.append((edition, rival))
    return kept, left_out
