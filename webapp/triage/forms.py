"""A section's fields with what the vocabulary finds in their wording, worked out once."""

import re
from functools import lru_cache

from webapp.notes.structure import Field, SectionVersion
from webapp.search.vocabulary import Kind, Vocabulary
from webapp.triage.fields import wording
from webapp.triage.gist import Gist, whole_words

OTHERS = whole_words(r"outr[oa]s|demais")
_SITES = {
    "tórax": r"torax|toracic[oa]|pulm\w+",
    "abdome": r"abdom\w+|pelv\w+|transvaginal|rins|renal|vias urinarias|figado|adrena\w+",
    "pescoço": r"tireoide|cervical|pescoco",
    "crânio": r"cranio|sela|selar|encefalo|hipofis\w+|orbitas?",
    "coluna": r"coluna|lombar|lombossacra|cervical",
    "joelho": r"joelhos?",
    "ombro": r"ombros?",
    "quadril": r"quadril|quadris|bacia|coxofemoral",
    "mama": r"mamas?",
}
_SITE: dict[str, re.Pattern[str]] = {site: whole_words(words) for site, words in _SITES.items()}


def sites_in(folded: str) -> set[str]:
    """So that a knee's X-ray does not answer for the chest's."""
    return {site for site, words in _SITE.items() if words.search(folded)}


class Wanted:
    """One field."""

    def __init__(self, field: Field, vocabulary: Vocabulary, title: set[str]) -> None:
        self.wording = wording(field.text)
        self.gist = Gist(" ".join((self.wording.request, *field.subitems)), vocabulary)
        self.name = Gist(self.wording.name, vocabulary)
        self.drugs = self.name.of_kind(Kind.DRUG)
        self.sites = sites_in(self.name.folded)
        self.takes_the_rest = bool(OTHERS.search(self.name.folded))
        self.things = (self.gist.concepts | self.name.concepts) - self.gist.of_kind(Kind.SPECIALTY)
        stated = None if field.required else self.wording.condition
        condition = Gist(stated, vocabulary).concepts if stated else set()
        self.condition = condition - title or condition
        """What a patient must have for the field to apply."""


class Form:
    def __init__(self, version: SectionVersion, vocabulary: Vocabulary) -> None:
        self.known = vocabulary.concepts
        self.title = Gist(version.condition, vocabulary).concepts
        self.areas = {self.known[name].area for name in self.title} - {None}
        in_criteria = Gist("\n".join(c.text for c in version.section.criteria), vocabulary)
        self.own = self.title | {
            name
            for name in in_criteria.of_kind(Kind.CONDITION)
            if not self.known[name].background and self.known[name].area in self.areas
        }
        """The conditions that the section is about, as opposed to comorbidities."""
        self.fields = {
            id_: Wanted(field, vocabulary, self.title) for id_, field in version.fields.items()
        }
        wanted = self.fields.values()
        self.exams = {name for one in wanted for name in one.gist.exams}
        self.drugs = {name for one in wanted for name in one.drugs}
        self.asks = {one.wording.asks for one in wanted}
        self.subjects = {subject.name for one in wanted for subject in one.wording.subjects}

    def is_named_in(self, told: Gist) -> bool:
        return not self.own.isdisjoint(told.implied)


form_of = lru_cache(maxsize=512)(Form)
