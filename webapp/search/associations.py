"""What search adds to the vocabulary: how strongly words and concepts point to other concepts."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from webapp.language.concepts import CIAP_CHAPTERS, CID, Band, Concept, ConceptKind
from webapp.language.facts import Fact
from webapp.language.lexicon.words import FUNCTION_WORDS
from webapp.language.skimming import Skimmer
from webapp.language.tokens import PAUSE_KEY, STOP_KEY
from webapp.language.vocabulary import Vocabulary

PROBLEMS = (ConceptKind.CONDITION, ConceptKind.FINDING)
TO_A_PARENT = 0.9
"""How much of its weight a concept passes to each thing that it is a kind of."""

# How much of its own weight a concept passes to the one that it suggests.
_PASSES_ON = {
    ConceptKind.CONDITION: 0.8,
    ConceptKind.FINDING: 0.7,
    ConceptKind.PROCEDURE: 0.6,
    ConceptKind.DRUG: 0.4,
}
_OTHERS_PASS_ON = 0.3
_MANY_KINDS = 20
_FAINTEST = 0.05
_STEPS = 3
# Powers by which a share falls with its place in a list, the list's length, and a word's uses.
_BY_PLACE = -0.4
_BY_LENGTH = -0.2
_BY_PICTURES = -0.35
_CATEGORY = 3
"""The characters of a CID-10 code that name its category."""
_LONGEST_SCATTERED = 4
_SCATTER = 5
"""How far from its rarest word the other words of a term may stand."""


def is_topical(concept: Concept) -> bool:
    """It can be what a text is about, unlike "exame", "súbito" or an age."""
    return not concept.general and concept.kind not in (ConceptKind.QUALIFIER, ConceptKind.TRAIT)


def bands_of(fact: Fact) -> list[Band]:
    """Those that its value is in."""
    quantity = fact.quantity
    return [one for one in fact.concept.bands if quantity and one.low <= quantity.value <= one.high]


class Associations:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.concepts = vocabulary.concepts
        self.skimmer = Skimmer(vocabulary)
        self._function_keys = {"", *self.skimmer.keys(" ".join(FUNCTION_WORDS))}
        self.empty_keys = self._function_keys | {PAUSE_KEY, STOP_KEY}
        """Those of punctuation, and of the words that say nothing by themselves."""
        self.lineages = {
            concept: tuple(
                filter(is_topical, map(self.concepts.__getitem__, sorted(concept.lineage)))
            )
            for concept in self.concepts.values()
        }
        """Each concept, and what it is a kind of, if topical."""
        kinds = Counter(one for lineage in self.lineages.values() for one in lineage)
        self.umbrellas = {concept for concept, count in kinds.items() if count > _MANY_KINDS}
        """Such as "cardiopatia", which most of a note's sections are about."""
        self._suggested: dict[Concept, dict[Concept, float]] = {}
        self._reached: dict[Concept, dict[Concept, float]] = {}
        self._by_picture_key: dict[str, list[Concept]] = defaultdict(list)
        for concept in self.concepts.values():
            for key in set(self.words(concept.picture)):
                self._by_picture_key[key].append(concept)
        self._by_rarest_key = self._index_phrases()
        self._by_code = self._index_codes()

    def words(self, text: str) -> list[str]:
        """The keys of the words that say something."""
        return [key for key in self.skimmer.keys(text) if key not in self.empty_keys]

    def pairs(self, keys: Iterable[str]) -> list[str]:
        """A key for each two such words in a row."""
        kept = (key for key in keys if key not in self._function_keys)
        return [" ".join(two) for two in pairwise(kept) if self.empty_keys.isdisjoint(two)]

    def scattered(
        self, keys: Sequence[str], taken: Container[int]
    ) -> Iterator[tuple[Concept, list[int]]]:
        """Terms whose words stand apart or out of order: "nódulo de 2 cm na tireoide".

        Each comes with the places from its first word to its last, without function words.
        """
        if self._by_rarest_key.keys().isdisjoint(keys):
            return
        places = [at for at, key in enumerate(keys) if key not in self._function_keys]
        kept = ["" if at in taken else keys[at] for at in places]
        for anchor, key in enumerate(kept):
            if key not in self._by_rarest_key:
                continue
            near = {kept[at]: at for at in _around(kept, anchor)}
            for others, concept in self._by_rarest_key[key]:
                if others <= near.keys():
                    found = [anchor, *(near[other] for other in others)]
                    yield concept, places[min(found) : max(found) + 1]

    def pictured(self, weights: Mapping[str, float]) -> dict[Concept, float]:
        """How many telling words of each condition's picture are among these weighted keys."""
        scores: dict[Concept, float] = defaultdict(float)
        for key, weight in weights.items():
            if concepts := self._by_picture_key.get(key):
                share = min(weight, 1) * len(concepts) ** _BY_PICTURES
                for concept in concepts:
                    scores[concept] += share
        return scores

    def suggested(self, concept: Concept) -> dict[Concept, float]:
        """What the concept points to in up to three steps, and how strongly, from 0 to 1."""
        if concept not in self._suggested:
            reached = frontier = {concept: 1.0}
            for _ in range(_STEPS):
                steps = sorted(
                    (step for source in frontier.items() for step in self._steps(*source)),
                    key=lambda step: step[1],
                )
                frontier = {
                    to: weight for to, weight in steps if weight > reached.get(to, _FAINTEST)
                }
                reached = reached | frontier
            del reached[concept]
            self._suggested[concept] = reached
        return self._suggested[concept]

    def reached(self, concept: Concept) -> dict[Concept, float]:
        """The concept, what it suggests, and what each of those is a kind of, with their shares."""
        if concept not in self._reached:
            shares = {concept: 1.0} | self.suggested(concept)
            reached = dict(shares)
            for one, share in shares.items():
                for parent in self.lineages[one]:
                    reached[parent] = max(reached.get(parent, 0), TO_A_PARENT * share)
            self._reached[concept] = reached
        return self._reached[concept]

    def close_to(self, concept: Concept, least: float) -> list[Concept]:
        """The concept, and what it points to with at least this share."""
        return [concept, *(one for one, share in self.suggested(concept).items() if share >= least)]

    def implied_by(self, fact: Fact) -> list[Concept]:
        """What its value, or its CID-10 code, stands for."""
        if fact.concept.name == CID:
            code = fact.words.upper().replace(".", "")
            coded = self._by_code.get(code) or self._by_code.get(code[:_CATEGORY])
            is_ambiguous = len(code) == _CATEGORY and code[0] in CIAP_CHAPTERS
            return [coded] if not is_ambiguous and coded else []
        return [self.concepts[band.concept] for band in bands_of(fact)]

    def family(self, concept: Concept) -> Concept:
        """The nearest of its lineage that suggests something, and that it inherits from."""
        lineage = [one for one in self.lineages[concept] if one.suggests]
        return max(lineage, key=lambda one: len(one.lineage), default=concept)

    def _steps(self, concept: Concept, weight: float) -> Iterator[tuple[Concept, float]]:
        """The more things a concept suggests, and the later in its list, the less each gets."""
        passed_on = weight * _PASSES_ON.get(concept.kind, _OTHERS_PASS_ON)
        suggests = self.family(concept).suggests
        for place, name in enumerate(suggests, 1):
            yield self.concepts[name], passed_on * place**_BY_PLACE * len(suggests) ** _BY_LENGTH

    def _index_codes(self) -> dict[str, Concept]:
        """A code or a category stands for the broadest concept that has it first."""
        by_code: dict[str, Concept] = {}
        coded = [concept for concept in self.concepts.values() if concept.codes]
        for concept in sorted(coded, key=lambda one: len(one.lineage)):
            code = concept.codes[0].replace(".", "")
            by_code.setdefault(code, concept)
            by_code.setdefault(code[:_CATEGORY], concept)
        return by_code

    def _index_phrases(self) -> dict[str, list[tuple[frozenset[str], Concept]]]:
        phrases = {
            (phrase, concept): None
            for keys, concept in self.vocabulary.terms
            if concept.kind in PROBLEMS and is_topical(concept)
            if 1 < len(phrase := frozenset(keys) - self._function_keys) <= _LONGEST_SCATTERED
            if all(len(key) > 1 and key.isalpha() for key in phrase)
        }
        uses = Counter(key for phrase, _ in phrases for key in phrase)
        by_key = defaultdict(list)
        for phrase, concept in phrases:
            rarest = min(phrase, key=lambda key: (uses[key], key))
            by_key[rarest].append((phrase - {rarest}, concept))
        return dict(by_key)


associations_of = lru_cache(maxsize=2)(Associations)
"""They outlive an index, which is rebuilt whenever the notes change."""


def _around(keys: Sequence[str], anchor: int) -> Iterator[int]:
    """The places near the anchor and in its statement, the nearest of each side last."""
    for step in (-1, 1):
        side = []
        for at in range(anchor + step, anchor + step * (_SCATTER + 1), step):
            if not 0 <= at < len(keys) or keys[at] == STOP_KEY:
                break
            side.append(at)
        yield from reversed(side)
