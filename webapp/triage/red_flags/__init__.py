"""Signs that a patient needs emergency care now, found by rule and with no model."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from webapp.language.concepts import ConceptKind
from webapp.language.facts import Fact, Setting
from webapp.language.vocabulary import Vocabulary
from webapp.rules import Evidence, Parser, RuleSet
from webapp.rules.emergencies import RULES, SIGNS
from webapp.triage.red_flags.present import as_long_standing, place_in_time

_MANY, _MOST_QUOTED = 6, 12
ROUTINE = "consulta de rotina"


@dataclass(frozen=True)
class RedFlag:
    rule: str
    label: str
    """The suspected emergency, in Portuguese."""
    evidence: tuple[str, ...]
    """The professional's words that triggered it, in the order written."""
    facts: tuple[Fact, ...] = field(compare=False)


def find_red_flags(facts: Sequence[Fact], vocabulary: Vocabulary) -> list[RedFlag]:
    """Specific emergencies first. A flag that adds no evidence to those before it is left out."""
    evidence = _present(facts, vocabulary)
    order = evidence.order
    flags: list[RedFlag] = []
    shown: dict[int, list[Fact]] = defaultdict(list)
    for name, behind in _parsed(vocabulary).emergencies.fired(evidence).items():
        if flags and "last_resort" in RULES[name]:
            continue
        found = sorted(set(behind), key=lambda fact: order.get(fact, len(order)))
        if all(
            any(_is_within(fact, other) for other in shown[id(fact.siblings)]) for fact in found
        ):
            continue
        for fact in found:
            shown[id(fact.siblings)].append(fact)
        flags.append(RedFlag(name, RULES[name]["label"], _quotations(found), tuple(found)))
    return flags


def _present(facts: Sequence[Fact], vocabulary: Vocabulary) -> Evidence:
    """In the chart of a patient who is well today, what has no onset is not happening now."""
    placed = list(place_in_time(facts))
    settled = Evidence(as_long_standing(placed), vocabulary)
    return settled if _parsed(vocabulary).routine.fired(settled) else Evidence(placed, vocabulary)


def _quotations(facts: list[Fact]) -> tuple[str, ...]:
    """The words of the facts and of their recent onsets. Those that overlap read as one."""
    quoted: list[str] = []
    told = [fact for fact in facts if fact.concept.kind is not ConceptKind.TRAIT]
    if len(told) > _MANY:  # The background goes unquoted when there is enough of the present.
        told = [fact for fact in told if not _is_background(fact)] or told
    for _, group in groupby(told, key=lambda fact: id(fact.siblings)):
        end = 0
        for start, words in sorted({piece for fact in group for piece in _pieces(fact)}):
            if start >= end:
                quoted.append(words)
            elif start + len(words) > end:
                quoted[-1] += words[end - start :]
            end = max(end, start + len(words))
    return tuple(dict.fromkeys(filter(None, quoted)))[:_MOST_QUOTED]


def _is_background(fact: Fact) -> bool:
    return fact.setting is Setting.HISTORY or fact.concept.kind is ConceptKind.DRUG


def _pieces(fact: Fact) -> Iterator[tuple[int, str]]:
    yield fact.span.start, fact.words
    if fact.when and fact.when.is_recent and not fact.when.on:
        yield fact.when.span.start, fact.when.words


def _is_within(fact: Fact, other: Fact) -> bool:
    """Spans are offsets in one message, so both must be of one statement."""
    return other.span.start <= fact.span.start and fact.span.end <= other.span.end


class _Parsed(NamedTuple):
    emergencies: RuleSet
    routine: RuleSet


@lru_cache(maxsize=4)
def _parsed(vocabulary: Vocabulary) -> _Parsed:
    parser = Parser(vocabulary, acute=True)
    specialties = (one for one in vocabulary.concepts.values() if one.kind is ConceptKind.SPECIALTY)
    parser.define("especialidade", " or ".join(f'"{one.name}" ever' for one in specialties))
    for name, text in SIGNS.items():
        parser.define(name, text)
    return _Parsed(
        RuleSet(
            (name, parser.parse(text)) for name, rule in RULES.items() for text in rule["when"]
        ),
        RuleSet([(ROUTINE, parser.parse(ROUTINE))]),
    )
