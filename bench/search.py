"""Speed of lexical search: python -m bench.search [--sections 20000]

The notes and the cases are made up from a seed. Sections are about as long as real ones, and mix
the vocabulary's terms with other words whose frequencies follow Zipf's law. Times are CPU time.
A case is read beforehand, as in the app; the time of a question or a search includes its reading.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Sequence
from datetime import date
from itertools import accumulate
from typing import TypeVar

from webapp.language.concepts import Concept, ConceptKind
from webapp.language.document import Excerpt
from webapp.language.reader import read
from webapp.language.vocabulary import Vocabulary
from webapp.notes.structure import Criterion, Field, NoteHeader, Section, SectionVersion
from webapp.search.lexical import LexicalIndex

T = TypeVar("T")

TODAY = date(2027, 1, 1)
SMALL = 30
SECTIONS_A_NOTE = 20
OTHER_WORDS = 40_000
SAMPLES = 300
COMMON = (
    "de com sem em ou para após não nega há anos meses refere uso tratamento exame resultado data "
    "sintomas suspeita diagnóstico clínico 2 3 12 140"
)


class Writer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._random = random.Random(1)
        concepts = list(vocabulary.concepts.values())
        self._conditions = [c for c in concepts if c.kind is ConceptKind.CONDITION and c.area]
        self._terms: dict[str | None, list[str]] = {}
        for concept in concepts:
            self._terms.setdefault(concept.area, []).extend((concept.name, *concept.terms))
        syllables = [consonant + vowel for consonant in "bcdfglmnprstv" for vowel in "aeiou"]
        described = " ".join(concept.picture for concept in concepts).split()
        self._words = [*COMMON.split(), *dict.fromkeys(described)] + [
            "".join(self._random.choices(syllables, k=self._random.randint(3, 5)))
            for _ in range(OTHER_WORDS)
        ]
        self._zipf = list(accumulate(1 / place for place in range(1, len(self._words) + 1)))

    def section(self, number: int) -> SectionVersion:
        """One in two is a guideline's chapter, which has no criteria."""
        subject, note = self._random.choice(self._conditions), number // SECTIONS_A_NOTE
        lines = [self._sentence(subject) for _ in range(14)]
        listed = note % 2 == 0 or number < SMALL
        section = Section(
            title=subject.name,
            text="\n".join(lines),
            criteria=tuple(Criterion(text=line) for line in lines[:7] if listed),
            fields=tuple(Field(text=line) for line in lines[7:] if listed),
        )
        header = NoteHeader(specialty=subject.area, title=f"Nota {note}", identification="")
        return SectionVersion(id=str(number), note_key=str(note), header=header, section=section)

    def case(self, size: int) -> list[Excerpt]:
        subject = self._random.choice(self._conditions)
        text = f"Mulher de 54 anos, PA 150x90, HAS, com {subject.name}."
        while len(text) < size:
            text += f" {self._sentence(subject)}"
        return [read(text[:size], TODAY, self._vocabulary).whole]

    def question(self) -> str:
        return f"Qual o tempo de tratamento de {self._random.choice(self._conditions).name}?"

    def prefix(self) -> str:
        return self._random.choice(self._conditions).name[:5]

    def _sentence(self, subject: Concept) -> str:
        words = self._random.choices(self._words, cum_weights=self._zipf, k=12)
        words += self._random.choices(self._terms[subject.area], k=2)
        self._random.shuffle(words)
        return f"{' '.join(words[:7])}, {' '.join(words[7:])}."


def report(name: str, call: Callable[[T], object], texts: Sequence[T]) -> None:
    times = []
    for text in texts:
        start = time.process_time()
        call(text)
        times.append(1000 * (time.process_time() - start))
    p95 = statistics.quantiles(times, n=20)[-1]
    print(f"  {name:<28}p50 {statistics.median(times):6.2f} ms   p95 {p95:6.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sections", type=int, default=20_000)
    large = parser.parse_args().sections
    start = time.process_time()
    vocabulary = Vocabulary.load()
    print(f"vocabulary: loaded in {1000 * (time.process_time() - start):.0f} ms")
    writer = Writer(vocabulary)
    for size in (SMALL, large):
        sections = [writer.section(number) for number in range(size)]
        length = statistics.mean(len(version.section.text) for version in sections)
        start = time.process_time()
        index = LexicalIndex(sections, vocabulary)
        built = time.process_time() - start
        print(f"{size:,} sections of {length:,.0f} characters: indexed in {built:.2f} s")
        report("case, 400 characters", index.rank, [writer.case(400) for _ in range(SAMPLES)])
        report("case, 20,000 characters", index.rank, [writer.case(20_000) for _ in range(20)])
        report("question", index.answer, [writer.question() for _ in range(SAMPLES)])
        report("search box", index.browse, [writer.prefix() for _ in range(SAMPLES)])


if __name__ == "__main__":
    main()
