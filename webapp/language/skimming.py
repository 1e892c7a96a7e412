"""The keys and the names in a text, many times faster than reading it: for indexing."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, compress

from webapp.language.concepts import Concept
from webapp.language.lexicon.words import word_list
from webapp.language.vocabulary import Vocabulary


class _Node(dict[str, "_Node"]):
    concepts: tuple[Concept, ...] = ()


class Skimmer:
    """It tokenises each word alone, and knows no descriptions, values or cues."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._keys_of = lru_cache(maxsize=1 << 17)(self._tokenise)
        self._loose = frozenset(self.keys(" ".join(word_list("loose"))))
        self._root = _Node()
        for keys, concept in vocabulary.terms:
            node = self._root
            for key in keys:
                node = node.setdefault(key, _Node())
            if concept not in node.concepts:
                node.concepts += (concept,)

    def keys(self, text: str) -> list[str]:
        """Those of its words and its punctuation. A line's end is a stop."""
        return list(chain.from_iterable(map(self._keys_of, text.replace("\n", " . ").split())))

    def names(self, keys: Sequence[str]) -> list[Concept]:
        """What the longest terms among the keys name, in order."""
        found: list[Concept] = []
        size, free = len(keys), 0
        for first in compress(range(size), map(self._root.__contains__, keys)):
            if first < free:
                continue
            node = self._root[keys[first]]
            concepts, free, at = node.concepts, first + 1, first + 1
            while node and at < size:
                if keys[at] not in node:
                    at += 1
                    if keys[at - 1] not in self._loose or at == size or keys[at] not in node:
                        break
                node, at = node[keys[at]], at + 1
                if node.concepts:
                    concepts, free = node.concepts, at
            found += concepts
        return found

    def _tokenise(self, word: str) -> tuple[str, ...]:
        return tuple([token.key for token in self._vocabulary.tokenise(word)[:-1] if token.key])
