"""What a model's claim about a criterion may settle: only unknown atoms that its sentences support.

The claim is checked again at each assessment, so it falls with the words that it cites.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from webapp.language.concepts import ConceptKind
from webapp.language.document import Excerpt
from webapp.language.facts import Fact, FactStatus, Polarity, Subject
from webapp.language.reading.values import ValueKind
from webapp.language.tokens import WORD
from webapp.rules import Answerer, AtomAnswer, AtomResult, CriterionState, Rule, Truth, evaluate
from webapp.rules.sections import SectionRules
from webapp.rules.syntax import tree
from webapp.triage.case import ClauseRole
from webapp.triage.chart import Chart

_DID_NOT_HAPPEN = (FactStatus.PLANNED, FactStatus.NOT_DONE, FactStatus.ALLERGY)
_DOUBTS = ("denies", "without", "does_not", "not", "suspects", "supposes", "plans")
_MOST_CITED = 4
"""A model that cites more for one unknown atom is pointing at nothing in particular."""


class Settled(NamedTuple):
    answers: dict[str, AtomAnswer]
    """Empty unless they decide the rule as claimed."""
    cited: list[str]
    """The clauses that support any atom. With no answers, they only open the criterion."""


def settled_by_model(
    chart: Chart,
    rules: SectionRules,
    rule: Rule,
    given: Mapping[str, AtomAnswer],
    claim: list[str],
    *,
    holds: bool,
) -> Settled:
    result = evaluate(rule, chart.evidence, given)
    if not set(claim) <= chart.clauses.keys():
        return Settled({}, [])  # its words were corrected or withdrawn
    spent = {fact for atom in result.branch for fact in atom.facts}
    told = {
        id_: chart.told[id_]
        for id_ in claim
        if chart.clauses[id_].role is ClauseRole.FACT and _says_more(chart.told[id_], spent)
    }
    is_open = result.state(rules.title_concepts) is CriterionState.OPEN
    is_pointed = holds and is_open and len(told) <= _MOST_CITED
    title = chart.reader.read(rules.version.condition, chart.case.opened_on).whole
    answers: dict[str, AtomAnswer] = {}
    cited: list[str] = []
    for atom in result.unknown:
        value = (atom.wanted is Truth.TRUE) == holds
        asked = chart.reader.read(atom.question.text, chart.case.opened_on).whole
        able = {
            id_: words for id_, words in told.items() if _can_support(words, atom, asked, value)
        }
        support = [id_ for id_, words in able.items() if _bears_on(words, asked, title)]
        if not support and is_pointed:
            support = [id_ for id_, words in able.items() if _is_unread(words)]
            is_pointed = not support  # The model is taken at its word once.
        if support:
            cited += support
            answers[atom.key] = AtomAnswer(value, Answerer.MODEL)
            if evaluate(rule, chart.evidence, answers | dict(given)).value is Truth.of(holds):
                return Settled(answers, cited)
    return Settled({}, cited if holds else [])


def _says_more(words: Excerpt, spent: set[Fact]) -> bool:
    """Than who the patient is, and than what the rule has already counted."""
    return _is_unread(words) or any(
        fact not in spent and fact.concept.kind is not ConceptKind.TRAIT for fact in words.facts
    )


def _is_unread(words: Excerpt) -> bool:
    """It has words that code made nothing of, which is where a model can see more."""
    read = [*(fact.span for fact in words.facts), *(value.span for value in words.values)]
    read += map(words.span_of, words.cues)
    return any(
        token.kind is WORD and not any(span.start <= token.start < span.end for span in read)
        for token in words.words_besides()
    )


def _can_support(words: Excerpt, atom: AtomResult, asked: Excerpt, value: bool) -> bool:
    """Affirmed and about the patient; for a quantity, with a number that is free."""
    node = atom.atom
    is_a_quantity = isinstance(node, tree.Comparison) or asked.values
    if is_a_quantity and not _has_a_number_for(words, node, asked):
        return False
    told = [fact for fact in words.facts if fact.concept.kind is not ConceptKind.TRAIT]
    if isinstance(node, tree.FactAtom):
        if node.selector.pick is tree.Pick.FAMILY:
            return words.has("relative")
        told = [fact for fact in told if fact.is_a(node.selector.name.id)] or told
    if not told:
        return not (words.has("relative") or (value and words.has(*_DOUBTS)))
    return any(
        fact.subject is Subject.PATIENT
        and fact.status not in _DID_NOT_HAPPEN
        and (fact.polarity is Polarity.AFFIRMED or (fact.polarity is Polarity.DENIED and not value))
        for fact in told
    )


def _has_a_number_for(words: Excerpt, node: tree.Atom, asked: Excerpt) -> bool:
    is_a_time = isinstance(node, tree.Ask) and all(
        one.kind is ValueKind.PERIOD for one in asked.values
    )
    if isinstance(node, tree.Time) or is_a_time:
        return any(value.when or value.kind is ValueKind.PERIOD for value in words.values)
    if isinstance(node, tree.Count):
        return bool(words.values)
    return any(
        value.kind in (ValueKind.AMOUNT, ValueKind.PAIR)
        and (not value.owner or value.owner.concept.general)
        for value in words.values
    )


def _bears_on(words: Excerpt, asked: Excerpt, title: Excerpt) -> bool:
    """It shares a concept or a word with the atom's question, other than the section's subject."""
    shared = set(_marks(asked, with_kin=False)).intersection(_marks(words, with_kin=True))
    return bool(shared.difference(_marks(title, with_kin=True)))


def _marks(words: Excerpt, *, with_kin: bool) -> Iterator[str]:
    cues = [hit.meaning.name for hit in words.cues]
    yield from (token.key for token in words.words_besides(*cues) if token.kind is WORD)
    for fact in words.facts:
        if not fact.concept.general and fact.concept.kind is not ConceptKind.TRAIT:
            yield fact.concept.name
            yield from (*fact.concept.lineage, *fact.concept.suggests) if with_kin else ()
