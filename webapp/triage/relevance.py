"""Which clauses speak of which criterion. It is shown beside the criterion and decides nothing."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from webapp.notes.structure import SectionVersion
from webapp.search.vocabulary import Kind, Vocabulary
from webapp.triage.gist import Gist, stem
from webapp.triage.referral import brief
from webapp.triage.subjects import Subject, subjects_in
from webapp.triage.topics import Topic

_CODES = re.compile(r"\(CID[^()]*\)")
_ON_TREATMENT = re.compile(
    r"\b(?:refratari|otimizad|(?:ao|do|no|em|com|apos) tratamento|tratamento (?:clinico|conserv)"
    r"|medicac|medicament|farmaco|sem (?:melhora|resposta)|dose)"
)
_ON_FAMILY = re.compile(r"\bfamilia|\bparente")
_ON_SYMPTOMS = re.compile(r"\b(?:a?s?sintomatic|sintomas)")
_FEW_WORDS = 2
_ENOUGH = 1.0
_BY_CONCEPT, _BY_WORD, _BY_TOPIC = 1.0, 0.4, 0.5


@dataclass(frozen=True)
class _Sought:
    """What a clause about the criterion would hold, and how much each thing tells."""

    concepts: dict[str, float]
    stems: set[str]
    subjects: tuple[Subject, ...]
    topics: dict[Topic | None, float]

    def score(self, told: Gist) -> float:
        if told.topic is Topic.FAMILY and Topic.FAMILY not in self.topics:
            return 0
        score = self.topics.get(told.topic, 0)
        for name in self.concepts.keys() & told.suggested:
            score += self.concepts[name]
        if shared := len(self.stems & told.stems):
            score += shared * max(_BY_WORD, 1 / len(self.stems))
        if score < _ENOUGH and any(one.telling.search(told.folded) for one in self.subjects):
            return _ENOUGH
        return score


def related(
    version: SectionVersion, told: Mapping[str, Gist], vocabulary: Vocabulary
) -> dict[str, list[str]]:
    """A clause that only names the disease is listed only beside one that says more."""
    found = {}
    for id_, sought in _sought(version, vocabulary).items():
        scores = {clause_id: sought.score(gist) for clause_id, gist in told.items()}
        if max(scores.values(), default=0) >= _ENOUGH:
            found[id_] = [clause_id for clause_id, score in scores.items() if score >= _ENOUGH / 2]
    return found


@lru_cache(maxsize=512)
def _sought(version: SectionVersion, vocabulary: Vocabulary) -> dict[str, _Sought]:
    title = Gist(version.condition, vocabulary)
    gists = {
        id_: Gist(_CODES.sub("", brief(criterion.full_text)), vocabulary)
        for id_, criterion in version.criteria.items()
    }
    uses = Counter(name for gist in gists.values() for name in gist.concepts)
    common = title.concepts | {name for name, n in uses.items() if n > max(2, len(gists) / 2)}
    return {
        id_: _weighed(gist, common, title if id_.startswith("C") else gist)
        for id_, gist in gists.items()
    }


def _weighed(gist: Gist, common: set[str], title: Gist) -> _Sought:
    """A criterion that names no disease is about the title's."""
    concepts = gist.concepts - gist.of_kind(Kind.SPECIALTY)
    if not gist.of_kind(Kind.CONDITION):
        concepts |= title.of_kind(Kind.CONDITION)
    common_stems = {
        stem(word)
        for mention in gist.mentions
        if mention.concept in common
        for word in gist.folded[mention.start : mention.end].split()
    }
    stems = gist.stems - title.stems - common_stems
    says_more = concepts - common and len(stems) > _FEW_WORDS
    shared = _BY_CONCEPT / 2 if says_more else _BY_CONCEPT
    topics: dict[Topic | None, float] = {}
    if _ON_TREATMENT.search(gist.folded):
        topics |= {Topic.TREATMENT: _ENOUGH, Topic.ADHERENCE: _BY_TOPIC}
    if _ON_FAMILY.search(gist.folded):
        topics[Topic.FAMILY] = _ENOUGH
    if _ON_SYMPTOMS.search(gist.folded):
        topics[Topic.STORY] = _BY_TOPIC
    return _Sought(
        concepts={name: shared if name in common else _BY_CONCEPT for name in concepts},
        stems=stems,
        subjects=subjects_in(gist.folded),
        topics=topics,
    )
