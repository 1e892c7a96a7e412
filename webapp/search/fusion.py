"""One order from the lexical ranking and the vector search."""

from collections.abc import Mapping, Sequence

from webapp.notes.structure import SectionVersion
from webapp.search.lexical import Ranking

KEPT = 4
"""How many sections a turn keeps."""

_VECTOR_WEIGHT = 0.3
_VECTOR_WEIGHT_WHEN_NOTHING_FITS = 1.5


def fuse(
    ranking: Ranking, vector_ids: Sequence[str], sections: Mapping[str, SectionVersion]
) -> list[SectionVersion]:
    """Best first. `vector_ids` are section ids, nearest first; unknown ones are ignored.

    The vectors add to each section's share of the best lexical score, so they settle close calls
    and cannot overturn a wide lead. The first of either list is always among those kept.
    """
    nearest = [sections[id_] for id_ in dict.fromkeys(vector_ids) if id_ in sections]
    versions = {
        version.id: version for version in (*(hit.version for hit in ranking.hits), *nearest)
    }
    scores = dict.fromkeys(versions, 0.0)
    for hit in ranking.hits:
        scores[hit.version.id] = hit.score / ranking.hits[0].score
    weight = _VECTOR_WEIGHT if ranking.fits else _VECTOR_WEIGHT_WHEN_NOTHING_FITS
    for place, version in enumerate(nearest, 1):
        scores[version.id] += weight / (place + 1)
    order = sorted(scores, key=scores.__getitem__, reverse=True)
    firsts = {version.id for version in nearest[:1]} | {hit.version.id for hit in ranking.hits[:1]}
    kept = firsts.union([id_ for id_ in order if id_ not in firsts][: KEPT - len(firsts)])
    return [versions[id_] for id_ in sorted(order, key=lambda id_: id_ not in kept)]
