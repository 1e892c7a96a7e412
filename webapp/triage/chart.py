"""A case's words as the reader understands them: its sentences, and the facts of each clause."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from webapp.language import concepts
from webapp.language.document import Excerpt
from webapp.language.facts import Fact, Polarity, Topic
from webapp.language.reader import Reader
from webapp.language.text import Span
from webapp.rules import Evidence
from webapp.triage.case import PATIENT_FIELDS, PREGNANCY, Case, Clause, position
from webapp.triage.patient import ADULT_AGE, NO, trait_facts

_ENDS_A_SENTENCE = frozenset(".;!?\n#")
# The same facts are assessed at every click, and an Evidence remembers its results.
_short_evidence, _long_evidence = lru_cache(maxsize=256)(Evidence), lru_cache(maxsize=2)(Evidence)
_MANY_FACTS = 200


class StandingSentence(NamedTuple):
    """The standing clauses of one sentence."""

    topic: Topic | None
    clauses: list[Clause]


class Chart:
    """Holds only until the case's words change: make a new one then.

    The reader remembers each message, so making one reads nothing again.
    """

    def __init__(self, case: Case, reader: Reader) -> None:
        self.case, self.reader = case, reader
        self.typed: dict[str, Excerpt] = {}
        """Each clause that is not superseded, as read among the others of its message."""
        self._sentences: dict[str, tuple[object, Topic | None]] = {}
        superseded = {id_ for id_ in case.superseded if not case.hand.printed.get(id_)}
        by_message: dict[object, list[Clause]] = defaultdict(list)
        for clause in sorted(case.clauses, key=self._place):
            by_message[clause.message or clause.id].append(clause)
        for clauses in by_message.values():
            self._read(clauses, superseded)
        standing = {clause.id: clause for clause in case.standing()}
        self.clauses = {id_: standing[id_] for id_ in self.typed if id_ in standing}
        """The standing ones, in the order typed."""
        self.told = {id_: self._with_its_question(one) for id_, one in self.clauses.items()}

    def _place(self, clause: Clause) -> int:
        while clause.replaces:
            clause = self.case.clause(clause.replaces)
        return position(clause.id)

    def _read(self, clauses: list[Clause], superseded: set[str]) -> None:
        pieces: list[str] = []
        spans: dict[str, Span] = {}
        size, carried = 0, None
        for clause in clauses:
            joint = clause.joint if clause.joint is not None else "\n" * bool(pieces)
            # The end of a sentence must not leave with the clause that came after it.
            if carried is not None and not (pieces and _ENDS_A_SENTENCE.isdisjoint(carried)):
                joint = carried
            carried = joint if clause.id in superseded else None
            if carried is None:
                pieces += [joint, clause.text]
                size += len(joint) + len(clause.text)
                spans[clause.id] = Span(size - len(clause.text), size)
        document = self.reader.read("".join(pieces), clauses[0].day or self.case.opened_on)
        starts = [sentence.span.start for sentence in document.sentences]
        for id_, span in spans.items():
            self.typed[id_] = document.excerpt(span)
            at = max(0, bisect_right(starts, span.start) - 1)
            topic = document.sentences[at].topic if starts else None
            # A clause cut by an earlier release may run over several sentences.
            is_within = bool(starts) and span.end <= document.sentences[at].span.end + 1
            self._sentences[id_] = ((clauses[0].id, at), topic if is_within else None)

    def _with_its_question(self, clause: Clause) -> Excerpt:
        if not clause.about:
            return self.typed[clause.id]
        text = f"{clause.about}: {clause.text}"
        return self.reader.read(text, clause.day or self.case.opened_on).whole

    @cached_property
    def clause_of(self) -> dict[Fact, Clause]:
        """Every fact that the standing clauses state, in the order typed."""
        return {fact: self.clauses[id_] for id_, told in self.told.items() for fact in told.facts}

    @cached_property
    def facts(self) -> list[Fact]:
        """The same, with age, sex and pregnancy as the case has settled them."""
        case = self.case
        pregnancy = (case.about_patient(PREGNANCY) or "").lower()
        traits = [
            fact
            for id_ in PATIENT_FIELDS
            if (value := case.about_patient(id_))
            for fact in trait_facts(id_, value, self.reader, case.opened_on)
        ]
        return traits + [
            fact
            for fact in self.clause_of
            if not fact.is_a(concepts.AGE, concepts.FEMALE, concepts.MALE)
            if not (fact.is_own and fact.concept.name == concepts.PREGNANCY and pregnancy)
            or (fact.polarity is Polarity.DENIED) == (pregnancy == NO)
        ]

    @cached_property
    def evidence(self) -> Evidence:
        evidence_of = _short_evidence if len(self.facts) < _MANY_FACTS else _long_evidence
        return evidence_of(tuple(self.facts), self.reader.vocabulary)

    @cached_property
    def is_child(self) -> bool | None:
        for fact in self.facts:
            if fact.is_a(concepts.AGE) and fact.quantity:
                return fact.quantity.value < ADULT_AGE
        groups = (f for f in self.facts if f.is_a(concepts.CHILD, concepts.ADULT))
        return next((fact.is_a(concepts.CHILD) for fact in groups), None)

    def sentences(self) -> Iterator[StandingSentence]:
        """An answer to a question is one by itself."""

        def sentence(clause: Clause) -> tuple[object, Topic | None]:
            return (clause.id, None) if clause.about else self._sentences[clause.id]

        for (_, topic), clauses in groupby(self.clauses.values(), key=sentence):
            yield StandingSentence(topic, list(clauses))
