"""Facts made by hand, so that these tests do not depend on how a text is read."""

from datetime import date

from webapp.language.facts import Fact, FactStatus, Polarity, Quantity, Setting, Subject, When
from webapp.language.text import Span
from webapp.language.vocabulary import Vocabulary
from webapp.rules import Evidence, Parser, evaluate
from webapp.rules.syntax.names import names_of

TODAY = date(2027, 1, 2)
VOCABULARY = Vocabulary.load()
PARSER, ACUTE = Parser(VOCABULARY), Parser(VOCABULARY, acute=True)
_MARKS = {
    mark.value: (attribute, mark)
    for attribute, marks in {
        "polarity": Polarity,
        "subject": Subject,
        "status": FactStatus,
        "setting": Setting,
    }.items()
    for mark in marks
}


def fact(name, *details, unit=None, ago=None, long=None, on=None, count=None, **quantity):
    """A detail is the value, or a word such as "denied", "relative" or "past"."""
    concept = names_of(VOCABULARY).concept(name)
    made = Fact(concept, Span(0, 0), name, count=count)
    for detail in details:
        if isinstance(detail, str):
            setattr(made, *_MARKS[detail])
        else:
            own = (
                concept.dose_unit
                if concept.kind == "drug"
                else concept.scale and concept.scale.unit
            )
            made.quantity = Quantity(detail, unit or own or "", **quantity)
    if on:
        *given, year = map(int, on.split("/"))
        day = date(year, given[-1] if given else 12, given[0] if len(given) == 2 else 28)
        made.when = When((TODAY - day).days, on=day, words=on)
    elif ago is not None or long is not None:
        made.when = When(ago, long)
    return made


def evidence(*said):
    """Each is a fact, a concept's name, or a list of them that makes one statement."""
    facts = []
    for item in said:
        items = item if isinstance(item, list) else [item]
        statement = [fact(one) if isinstance(one, str) else one for one in items]
        for place, one in enumerate(statement):
            start = 12 * len(facts)
            one.span, one.siblings, one.place = Span(start, start + 10), statement, place
            facts.append(one)
    return Evidence(facts, VOCABULARY)


def result(rule, *said, answers=None, parser=PARSER):
    return evaluate(parser.parse(rule), evidence(*said), answers)
