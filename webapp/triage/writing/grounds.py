"""A met criterion as the referral cites it: the branch that applies, and why."""

from webapp.language.reader import Reader
from webapp.notes.reach import ANY_DAY
from webapp.notes.structure import Criterion, brief
from webapp.rules import Answerer, AtomResult, Truth
from webapp.rules.syntax import tree
from webapp.triage.criteria.judging import MET, JudgedCriterion, lowered


def sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."


def quote(criterion: Criterion, subitems: list[str] | None = None) -> str:
    listed = "; ".join(subitems or criterion.subitems)
    return sentence(f"{brief(criterion.text)} {listed}".strip())


def cite(item: JudgedCriterion, reader: Reader) -> str:
    if item.untouched is not MET:
        against = f" No relato: {sentence(lowered(item.rule_reason))}" * item.is_overruled
        return quote(item.criterion) + against
    cited = quote(item.criterion, _applying(item, reader) if item.criterion.subitems else None)
    is_plain = item.result.decided_by is Answerer.RULE and not any(
        isinstance(atom.atom, tree.Comparison) for atom in item.result.branch
    )
    has_one_way = len(item.result.branch) == len(item.result.atoms)
    if is_plain and has_one_way:
        return cited  # the reason would only repeat it
    return f"{cited} Neste caso: {sentence(lowered(item.rule_reason))}"


def _applying(item: JudgedCriterion, reader: Reader) -> list[str]:
    """The sub-items, less those that speak only of atoms that do not apply."""
    used = {atom.key for atom in item.result.branch}
    applying = [_marks(atom, reader) for atom in item.result.atoms if atom.key in used]
    applying.append({name for fact in item.result.facts for name in fact.concept.lineage})
    others = [
        _marks(atom, reader)
        for atom in item.result.atoms
        if atom.key not in used and atom.value is not Truth.TRUE
    ]
    held = set[object]().union(*applying)
    only_others = set[object]().union(*others) - held

    def applies(subitem: str) -> bool:
        marks = _text_marks(subitem, reader)
        return bool(marks & (held - shared)) or not marks & only_others

    every = [_text_marks(subitem, reader) for subitem in item.criterion.subitems]
    shared = {mark for mark in held if sum(mark in marks for marks in every) > 1}
    return list(filter(applies, item.criterion.subitems))


def _marks(atom: AtomResult, reader: Reader) -> set[object]:
    node = atom.atom
    if isinstance(node, tree.Ask):
        return _text_marks(node.question, reader)
    assert isinstance(node, tree.FactAtom)  # noqa: S101
    numbers = (node.limit.number,) if isinstance(node, tree.Comparison) else ()
    return {node.selector.name.id, *numbers}


def _text_marks(text: str, reader: Reader) -> set[object]:
    """Its concepts and its numbers."""
    document = reader.read(text, ANY_DAY)
    return {
        *(fact.concept.name for fact in document.facts if not fact.concept.general),
        *(value.number for value in document.values),
    }
