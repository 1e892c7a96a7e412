"""Drafts what a bracket, a dash or a colon adds to the phrase before it."""

from webapp.language.concepts import Concept, ConceptKind
from webapp.rules.drafter.claims import Claim, all_of, bounds, concepts_in, either
from webapp.rules.drafter.context import Context, name_of
from webapp.rules.drafter.grammar.phrases import head_of
from webapp.rules.drafter.meanings import EXPLAINED, NOUN_ENDINGS, QUALIFIERS
from webapp.rules.drafter.reading.pieces import Pieces, content, first_role, has_role
from webapp.rules.drafter.reading.remarks import LINKS, RESTRICTING, names_only_patients
from webapp.rules.syntax import tree
from webapp.rules.syntax.tree import Node

_NARROWING = (
    *QUALIFIERS,
    "narrowing",
    "chronic",
    "uncontrolled",
    "refractory",
    "symptomatic",
    "degree",
    "qualifier",
)
_PROVISOS = (*RESTRICTING, "must", "provided", "failure", "despite", "uses")
_LONGEST_CATEGORY = 4


def with_aside(
    claim: Claim, own: Pieces, aside: Pieces, examples: Claim, context: Context
) -> Claim:
    """`claim` is that of the phrase `own`, and `examples` that of the aside, read as a list."""
    head, is_example = head_of(own, context), first_role(aside) == "example"
    if has_role(own, "site") and any(one.background for one in concepts_in(examples.sure)):
        examples = Claim("")  # "Doenças da retina (diabetes)" means what it does to the retina.
    if is_example and (claim.is_exact or names_only_patients(aside)):
        return claim
    if len(content(own)) == 1 and first_role(own) in EXPLAINED:
        return claim
    if head and claim.is_exact and first_role(aside) == "suspected" and _is_a_name(aside):
        return claim  # "TSH baixo (suspeita de nódulo quente)" tells what it means.
    if head and claim.sure and _is_gloss(aside, head, own):
        return claim
    if head and claim.is_exact and has_role(own, "suspected") and not has_role(aside, *_PROVISOS):
        # It tells when to suspect, which a diagnosis makes needless.
        return Claim("", context.rule(name_of(head)), claim.needed)
    is_list = not has_role(aside, "amount", *LINKS) and first_role(aside) in (
        "concept",
        "word",
        "category",
    )
    if (
        is_example
        or is_list
        or (_is_category(own) and examples.sure and not has_role(aside, "amount"))
    ):
        is_its_name = not context.is_denied and (
            not head and is_list and _is_unknown_name(own) and _are_specific(examples.sure)
        )
        if (
            _is_category(own)
            or is_its_name
            or (head and claim.is_exact and _are_kinds(examples.sure, head))
        ):
            return Claim("", either([examples.sure, claim.sure if is_example else None]))
        return Claim("", claim.sure if is_example else None, claim.needed)
    inner = context.about(head or context.subject).clause(aside)
    if inner is None:
        return claim
    inner = bounds(inner)
    if not inner.sure:
        return Claim("", None, claim.needed)
    if head and claim.is_exact and defines(inner.needed, head, context):
        return inner
    return all_of([claim, inner], "")


def _is_a_name(aside: Pieces) -> bool:
    return all(one.role in ("concept", "word", "site") for one in content(aside)[1:])


def _is_gloss(aside: Pieces, head: Concept, own: Pieces) -> bool:
    """It only describes a diagnosis that is named: "epífora (lacrimejamento)"."""
    said = content(aside)
    if not said or head.kind not in (ConceptKind.CONDITION, ConceptKind.FINDING):
        return False
    if said[0].role in (*LINKS, *_NARROWING) or has_role(aside, *RESTRICTING):
        return False
    is_suspected = has_role(own, "suspected")
    if said[0].role == "describes" or (is_suspected and has_role(aside, "describes")):
        return True
    if has_role(aside, "amount", *_PROVISOS):
        return False
    is_alike = said[0].word.split()[:1] == content(own)[0].word.split()[:1]
    if is_alike and said[0].concept and head.name not in said[0].concept.lineage:
        return True  # "Acne conglobata (acne nodular grave)" is a definition.
    is_noun = said[0].role in ("concept", "category") or said[0].word.endswith(NOUN_ENDINGS)
    kinds = [one.concept for one in said if one.concept and one.concept is not head]
    may_narrow = head.background or any(head.name in one.lineage for one in kinds)
    return is_suspected or (is_noun and not may_narrow and not has_role(aside, *QUALIFIERS))


def _is_category(own: Pieces) -> bool:
    said = content(own)
    if not said or len(said) > _LONGEST_CATEGORY or has_role(said[1:], *_NARROWING, "amount"):
        return False
    if any(one.is_kind(ConceptKind.CONDITION) for one in said[1:]):
        return False  # One of the "sinais de tumor" does not make a tumour likely.
    is_general = said[0].concept is not None and said[0].concept.general
    return is_general or said[0].role in ("category", "symptomatic")


def _is_unknown_name(own: Pieces) -> bool:
    said = content(own)
    return 0 < len(said) <= _LONGEST_CATEGORY and all(one.role in ("word", "site") for one in said)


def _are_specific(node: Node | None) -> bool:
    """Diagnoses that are seldom a patient's background: "má oclusão palpebral (lagoftalmo)"."""
    concepts = concepts_in(node)
    return bool(concepts) and all(
        one.kind is ConceptKind.CONDITION and not one.background for one in concepts
    )


def _are_kinds(node: Node | None, head: Concept) -> bool:
    concepts = concepts_in(node)
    return bool(concepts) and all(head.name in one.lineage for one in concepts)


def defines(node: Node | None, concept: Concept, context: Context) -> bool:
    """It is a limit on the measure that the concept is diagnosed by: "obesidade: IMC >= 40"."""
    if isinstance(node, tree.And | tree.Or):
        test = any if isinstance(node, tree.And) else all
        return test(defines(item, concept, context) for item in node.items)
    measure = node.selector.name.concept if isinstance(node, tree.Value | tree.Count) else None
    concepts = context.vocabulary.concepts
    bands = [concepts[band.concept] for band in measure.bands] if measure else []
    pointed = {name for band in bands for name in (band.name, *band.suggests[:1])}
    is_a_grade = concept.name[-1].isdigit()
    return not pointed.isdisjoint(concept.lineage if is_a_grade else (concept.name,))
