"""The concept that a rule means by a name."""

from collections import defaultdict
from functools import lru_cache

from rapidfuzz.fuzz import ratio
from rapidfuzz.process import extractOne

from webapp.language.concepts import Concept
from webapp.language.text import fold
from webapp.language.vocabulary import Vocabulary

_ALIKE = 75


def name_key(written: str) -> str:
    return " ".join(fold(written).replace("-", " ").split())


class Names:
    def __init__(self, vocabulary: Vocabulary) -> None:
        concepts = vocabulary.concepts.values()
        self._exact = vocabulary.concepts
        self._named: dict[str, list[Concept]] = defaultdict(list)
        for concept in concepts:
            for key in set(map(name_key, concept.terms)):
                self._named[key].append(concept)
        self._named.update({name_key(concept.name): [concept] for concept in concepts})

    def concept(self, written: str) -> Concept:
        """A misspelling is never corrected: "hipo" and "hiper" are two letters apart."""
        key = name_key(written)
        found = [self._exact[written]] if written in self._exact else self._named.get(key, [])
        if len(found) == 1:
            return found[0]
        if found:
            options = " or ".join(f'"{concept.name}"' for concept in found)
            raise LookupError(f'"{written}" names more than one concept; write {options}')
        raise LookupError(f'no concept is named "{written}"; {self._advice(key)}')

    def _advice(self, key: str) -> str:
        if nearest := extractOne(key, list(self._named), scorer=ratio, score_cutoff=_ALIKE):
            return f'did you mean "{self._named[nearest[0]][0].name}"?'
        if {"e", "ou", "nao", "and", "or", "not"} & set(key.split()):
            return 'join concepts with "and", "or" and "not", in lower case'
        return 'add it to the vocabulary, or write ask("…?")'


names_of = lru_cache(maxsize=4)(Names)
