"""What every step of drafting knows: the vocabulary, the section's title and the subject so far."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from webapp.language.concepts import Concept
from webapp.language.vocabulary import Vocabulary
from webapp.rules.drafter.claims import Claim, every, opposite
from webapp.rules.drafter.meanings import Meaning
from webapp.rules.drafter.reading.pieces import Pieces
from webapp.rules.syntax.parser import Parser
from webapp.rules.syntax.scanner import RuleError, Scanner
from webapp.rules.syntax.tree import Node


@dataclass(frozen=True)
class Context:
    vocabulary: Vocabulary
    clause_drafter: Callable[[Pieces, "Context"], Claim | None]
    """Brackets and lists hold whole clauses, so the lower steps call back to the highest."""
    title: Concept | None = None
    """The condition, when the section's title names just one."""
    subject: Concept | None = None
    """What a phrase that names nothing is about: "aneurisma, maior que 5 cm"."""
    named: frozenset[Concept] = frozenset()
    """All that the criterion names."""
    is_denied: bool = False
    """It stands after "sem", where "comorbidades" is something that a case can settle."""

    def about(self, subject: Concept | None) -> "Context":
        return replace(self, subject=subject)

    def clause(self, pieces: Pieces) -> Claim | None:
        """None when its words ask nothing."""
        return self.clause_drafter(pieces, self)

    def rule(self, text: str | None) -> Node | None:
        """None if the language refuses it, as it does a unit that cannot be converted."""
        area = next((one.area for one in (self.subject, self.title) if one and one.area), None)
        text = text and text.replace("$here", f"about {area}" if area else "")
        try:
            return Parser(self.vocabulary).parse(text).root if text else None
        except RuleError:
            return None

    def exactly(self, words: str, text: str) -> Claim:
        return Claim.exactly(words, self.rule(text))

    def meaning(self, words: str, meaning: Meaning) -> Claim:
        if "rule" in meaning:
            return self.exactly(words, meaning["rule"])
        veto = opposite(self.rule(meaning.get("no if")))
        return Claim(words, self.rule(meaning.get("yes if")), every([veto]))

    def narrowed(self, concept: Concept) -> Concept:
        """Under "Nódulo de tireoide", a bare "nódulo" is the thyroid's."""
        title = self.title
        is_its_kind = title and concept.name in title.lineage and title not in self.named
        return title if title and is_its_kind and not concept.general else concept


def name_of(concept: Concept | str) -> str:
    """As a rule writes it."""
    name = concept if isinstance(concept, str) else concept.name
    words = Scanner(name)
    while words.peek().is_plain:
        words.next()
    return f'"{name}"' if words.peek().text else name


def broadest(concepts: Sequence[Concept]) -> list[Concept]:
    """Without those that are a kind of another, so that no fact counts twice."""
    return [
        one
        for one in concepts
        if not any(other.name in one.lineage for other in concepts if other is not one)
    ]


def any_name(names: Iterable[str]) -> str:
    return f"({' or '.join(map(name_of, names))})"
