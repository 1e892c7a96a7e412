"""Reads a text, once, into sentences and facts. The time is linear in the text."""

from bisect import bisect_right
from collections import OrderedDict
from datetime import date
from threading import Lock

from webapp.language.document import Document
from webapp.language.reading.grouping import group_statements, tie_groups
from webapp.language.reading.patient import place_traits, settle_traits
from webapp.language.reading.quantities import place_facts
from webapp.language.reading.scopes import apply_cues
from webapp.language.reading.sheet import Sheet
from webapp.language.reading.statements import split_statements
from webapp.language.reading.timing import date_facts, find_times
from webapp.language.reading.topics import sentence_of
from webapp.language.reading.visits import date_earlier_visits, date_old_reports
from webapp.language.vocabulary import Vocabulary

_REMEMBERED_CHARACTERS = 400_000
"""Enough for the cases that a process has open, in some 50 MB."""
_LEAST_COST = 50
_ONWARD = 9


class Reader:
    """Remembers what it read last. Documents are shared, so nothing may change one."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._documents: OrderedDict[tuple[str, date], Document] = OrderedDict()
        self._size = 0
        self._lock = Lock()

    def read(self, text: str, today: date) -> Document:
        """`today` is the day on which the text was written."""
        with self._lock:
            if document := self._documents.get((text, today)):
                self._documents.move_to_end((text, today))
                return document
        document = read(text, today, self.vocabulary)
        with self._lock:
            if self._documents.setdefault((text, today), document) is document:
                self._size += len(text) + _LEAST_COST
            while self._size > _REMEMBERED_CHARACTERS:
                self._size -= len(self._documents.popitem(last=False)[1].text) + _LEAST_COST
        return document


def read(text: str, today: date, vocabulary: Vocabulary) -> Document:
    sheet = Sheet(text, today, vocabulary)
    statements = split_statements(sheet)
    place_facts(sheet, statements)
    place_traits(sheet)
    firsts = [statement.first for statement in statements]
    for one in sheet.placed if statements else ():
        statements[max(0, bisect_right(firsts, one.first) - 1)].placed.append(one)
    for statement in statements:
        find_times(sheet, statement)
    groups = group_statements(sheet, statements)
    date_facts(sheet, groups)
    date_old_reports(statements)
    date_earlier_visits(statements)
    apply_cues(sheet, groups)
    dropped = settle_traits(sheet)

    facts = []
    for statement in statements:
        statement.placed = [one for one in statement.placed if one not in dropped]
        siblings = [one.fact for one in statement.placed]
        for place, fact in enumerate(siblings):
            fact.siblings, fact.place = siblings, place
        for one in statement.placed:
            one.fact.onward = sheet.tokens[one.first : one.path[-1] + _ONWARD]
        facts += siblings
    sentences = list(filter(None, (sentence_of(sheet, tied) for tied in tie_groups(sheet, groups))))
    return Document(text, sheet.tokens, facts, sheet.values, sheet.cues, sentences)
