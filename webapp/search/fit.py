"""Whether the best sections are about the case at all, and whether the first is beyond doubt."""

from dataclasses import dataclass
from itertools import compress

import numpy as np

from webapp.language.concepts import PREGNANCY, Concept, ConceptKind
from webapp.search.associations import PROBLEMS, Associations
from webapp.search.evidence import Evidence, broadened, telling
from webapp.search.postings import Places, Scores
from webapp.search.section_index import SectionIndex

# Weights are those of `Evidence`: a condition that the case plainly names weighs 1.
_NAMED = 0.45
_LISTED_FINDING = 0.65
_TITLE_WORDS = 0.5
_SPECIALTY_ASKED_FOR = 0.3
_SPECIALTY_WITH_NO_NOTE = 0.5
_LEAST_SUPPORT = 0.25
_HARMLESS_RIVAL = 0.7
_RIVAL_LEAD = 1.4
"""Nothing fits when a condition with no section outweighs the best support this many times."""
_SURE_SUPPORT = 0.7
_SURE_SUPPORT_IF_ALONE = 0.5
_ALONE = 2.0
"""With this many times the runner-up's score, less support will do."""
_OF_A_RIVAL = 0.9
"""How much of a rival's weight the support of a preselected section must reach."""
_SURE_LEAD = 1.4
"""How many times the runner-up's score a preselected section has."""
_SURE_LEAD_IF_CONTESTED = 1.8
"""The same, when another section has a claim on the case."""
_A_CLAIM = 0.8


@dataclass(frozen=True, slots=True)
class Fit:
    fits: bool
    clear: bool


def judge(
    index: SectionIndex,
    associations: Associations,
    evidence: Evidence,
    *,
    best: Places,
    scores: Scores,
    topics: Scores,
) -> Fit:
    """`best` are the leading sections in order, with their scores and the topics' part in those."""
    if not len(best):
        return Fit(fits=False, clear=False)
    named = {
        concept: weight
        for concept, weight in evidence.concepts.items()
        if weight >= _NAMED and concept.kind in PROBLEMS
    }
    # A section of the concept's own specialty that mentions it covers it too.
    listed = index.concepts.hold(list(named), best)
    listed &= index.areas.hold([concept.area or "" for concept in named], best)

    weights = np.array([weight * telling(concept) for concept, weight in named.items()])
    weights *= [_LISTED_FINDING if c.kind is ConceptKind.FINDING else 1 for c in named]
    support = np.maximum(
        topics + _TITLE_WORDS * index.titles.scores(evidence.words)[best],
        (listed.T * weights).max(axis=1, initial=0),
    )
    unlisted = [c for c, row in zip(named, listed.tolist(), strict=True) if not any(row)]
    unlisted.sort(key=named.__getitem__, reverse=True)
    rivals = (c for c in unlisted if _is_rival(index, associations, evidence, c, best))
    rival = next((named[concept] for concept in rivals), 0.0)
    if asked := list(evidence.specialties):
        support += _SPECIALTY_ASKED_FOR * index.areas.hold(asked, best).any(axis=0)
        if not any(specialty in index.areas for specialty in asked):
            rival += _SPECIALTY_WITH_NO_NOTE

    most = float(support.max())
    fits = most >= _LEAST_SUPPORT and rival <= max(_HARMLESS_RIVAL, _RIVAL_LEAD * most)
    leads = len(best) == 1 or scores[0] >= _SURE_LEAD_IF_CONTESTED * scores[1]
    if not leads and scores[0] >= _SURE_LEAD * scores[1]:
        # Only what the first section leaves unexplained gives another a claim on the case.
        subjects = [_is_subject(index, associations, concept, best[:1]) for concept in named]
        unexplained = ~(listed[:, 0] | np.array(subjects, dtype=bool))
        others = dict(compress(named.items(), unexplained))
        claims = np.maximum(
            index.about(others, broadened(associations, others))[best],
            (listed.T * weights * unexplained).max(axis=1, initial=0),
        )
        leads = claims[1:].max() < _A_CLAIM
    is_alone = len(best) > 1 and scores[0] >= _ALONE * scores[1]
    enough = max(_SURE_SUPPORT_IF_ALONE if is_alone else _SURE_SUPPORT, _OF_A_RIVAL * rival)
    clear = fits and leads and support[0] >= enough
    if clear and evidence.pregnant:
        # Pregnancy changes where a condition is referred to, so the section must speak of it.
        clear = index.in_pregnancy[best[0]] or (
            index.concepts.hold([associations.concepts[PREGNANCY]], best[:1]).any()
        )
    return Fit(fits, bool(clear))


def _is_rival(
    index: SectionIndex,
    associations: Associations,
    evidence: Evidence,
    concept: Concept,
    best: Places,
) -> bool:
    """A condition that may be the reason for the referral, and that no title is about."""
    if (
        concept.kind is not ConceptKind.CONDITION
        or not concept.area
        or concept in evidence.longstanding
    ):
        return False
    return not (
        concept in associations.umbrellas or _is_subject(index, associations, concept, best)
    )


def _is_subject(
    index: SectionIndex, associations: Associations, concept: Concept, of: Places
) -> bool:
    """Whether one of these titles is about the concept, or about what it points to."""
    close = associations.close_to(concept, _NAMED)
    kin = [*close, *associations.lineages[concept]]
    return bool(index.topics.hold(kin, of).any() or index.related.hold(close, of).any())
