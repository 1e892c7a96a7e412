"""What a section's title adds to its criteria."""

from webapp.language.concepts import PREGNANCY, Concept, ConceptKind
from webapp.language.reader import Reader
from webapp.rules.drafter.claims import concepts_in, every, facts_only
from webapp.rules.drafter.context import Context, name_of
from webapp.rules.drafter.grammar.brackets import defines
from webapp.rules.drafter.grammar.items import CLINICAL
from webapp.rules.drafter.meanings import SITES, VAGUE
from webapp.rules.drafter.reading.pieces import content
from webapp.rules.drafter.reading.sentences import read_statement
from webapp.rules.syntax.tree import Node


def title_concept(condition: str, reader: Reader) -> Concept | None:
    said = content(read_statement(condition, reader).main)
    is_one = len(said) == 1 and said[0].is_kind(ConceptKind.CONDITION, ConceptKind.FINDING)
    return said[0].concept if is_one else None


def with_title(node: Node, context: Context) -> Node:
    title = context.title
    if title is None or title in context.named:
        return node
    sure = facts_only(node, is_sure=True)
    if sure is None or defines(sure, title, context):
        return node
    for concept in concepts_in(sure):
        is_another = concept.kind is ConceptKind.CONDITION and not concept.background
        is_its_own = title.name in concept.lineage or not title.lineage.isdisjoint(concept.suggests)
        if is_its_own or (is_another and concept.name != PREGNANCY):
            return node
    # "TSH diminuído", under "Nódulo de tireoide", is about a patient with a nodule.
    return every([context.rule(f"suspected {name_of(title)}"), node]) or node


def opener(node: Node, context: Context) -> Node | None:
    """A rule that tests only the title is still worth asking when the case has what it names."""
    common = {PREGNANCY, *(context.title.lineage if context.title else ())}

    def is_particular(concept: Concept) -> bool:
        is_clinical = concept.kind in CLINICAL and concept.name not in (*SITES, *VAGUE)
        return is_clinical and not concept.general and concept.name not in common

    tested = [one for one in concepts_in(node) if one.name not in common]
    if any(one.kind is not ConceptKind.TRAIT for one in tested):
        return None
    names = sorted(name_of(concept) for concept in context.named if is_particular(concept))
    return context.rule(" or ".join(f"suspected {name} ever" for name in names))
