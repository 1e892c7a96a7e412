"""Parses the atoms that are about facts, and checks that their parts fit together."""

import re
from dataclasses import replace
from math import inf

from webapp.language.concepts import PRESSURE, ConceptKind
from webapp.rules.syntax import tree
from webapp.rules.syntax.names import Names
from webapp.rules.syntax.scanner import NUMBER, Scanner
from webapp.rules.syntax.tree import Clock, Limit, Name, Period, Pick, Selector, Tense
from webapp.rules.units import DAYS_IN, PER_KG, factor, unit_named

_OPERATORS = ("<", "<=", ">", ">=", "=", "from", tree.KNOWN)
_CLOCKS, _TENSES = frozenset(Clock), frozenset(Tense)
_PICKS = {pick.split()[0]: pick for pick in Pick if pick}
_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_PERIODS = ", ".join(DAYS_IN)
CONTINUATIONS = frozenset(
    {
        *_OPERATORS,
        "ever",
        "current",
        "ongoing",
        "within",
        "with",
        "without",
        "at",
        "about",
        "worded",
    }
)
"""The words that go on with an atom after its name."""


class AtomParser:
    def __init__(self, words: Scanner, names: Names, is_acute: bool) -> None:
        self._words, self._names, self._is_acute = words, names, is_acute

    def atom(self) -> tree.FactAtom:
        words, first = self._words, self._words.peek()
        if first.text in ("count", "classes"):
            return self._count()
        if first.text in _CLOCKS:
            return self._time()
        which = words.next().text if first.text in ("any", "latest") else ""
        selector = self._selector()
        if which or words.peek().text in _OPERATORS:
            takes_any = which == "any" if which else self._is_acute
            return tree.Value(selector, self._value_limit(selector.name), takes_any)
        return tree.Present(selector)

    def number(self) -> float:
        written = self._words.peek().text
        if not NUMBER.fullmatch(written):
            raise self._words.error("expected a number")
        if _THOUSANDS.fullmatch(written):
            options = f"{written.replace('.', '')} or {written.replace('.', ',')}"
            raise self._words.error(f"{written} can be read in two ways; write {options}")
        return float(self._words.next().text.replace(",", "."))

    def _count(self) -> tree.Count:
        words = self._words
        first = words.next()
        words.expect("(")
        selector = self._selector()
        each = self._value_limit(selector.name) if words.peek().text in _OPERATORS else None
        words.expect(")")
        limit = self._limit()
        over = self._period() if words.take("over") else None
        is_drug, by_class = selector.name.is_kind(ConceptKind.DRUG), first.text == "classes"
        if limit.unit:
            raise words.error("a count has no unit", first)
        if limit.range.high < 0 or (limit.range.low <= 0 and limit.range.high == inf):
            raise words.error("every count passes this limit, or none does", first)
        if by_class and not is_drug:
            raise words.error('"classes" counts drugs; use "count"', first)
        if over and is_drug:
            raise words.error('"over" is for values and events; use "duration" for a drug', first)
        return tree.Count(selector, limit, each, over, by_class)

    def _time(self) -> tree.Time:
        clock = Clock(self._words.next().text)
        self._words.expect("(")
        selector = self._selector()
        self._words.expect(")")
        place, limit = self._words.peek(), self._limit()
        if limit.operator == tree.KNOWN:
            limit = replace(limit, unit="dias")
        if limit.unit not in DAYS_IN:
            raise self._words.error(f'"{clock}" needs a period: {_PERIODS}', place)
        return tree.Time(selector, limit, clock)

    def _selector(self) -> Selector:
        words = self._words
        if pick := _PICKS.get(words.peek().text, Pick.AFFIRMED):
            words.expect(pick)
        first, name = words.peek(), self._name()
        tense = Tense.RECENT if self._is_acute else Tense.CURRENT
        selector = Selector(name, pick, tense, is_acute=self._is_acute)
        said: set[str] = set()
        while (word := words.peek()).text in CONTINUATIONS and word.text not in _OPERATORS:
            part = "a time" if word.text in _TENSES else f'"{word.text}"'
            if part in said and word.text not in ("with", "without"):
                raise words.error(f"this concept already has {part}")
            said.add(part)
            selector = self._narrowed(selector)
        if (selector.at_full_dose or pick is Pick.LISTED) and not name.is_kind(ConceptKind.DRUG):
            raise words.error(f'"{name.written}" is not a drug', first)
        return selector

    def _narrowed(self, selector: Selector) -> Selector:
        words = self._words
        if words.take("within"):
            return replace(selector, within=self._period())
        if words.take("with"):
            return replace(selector, near=(*selector.near, self._alternatives()))
        if words.take("without"):
            return replace(selector, not_near=selector.not_near + self._alternatives())
        if words.take("about"):
            place, name = words.peek(), self._name()
            if not name.is_kind(ConceptKind.SPECIALTY):
                raise words.error(f'"{name.written}" is not a specialty', place)
            return replace(selector, about=name)
        if words.take("worded"):
            if not (words.peek().is_quoted and words.peek().text[1:-1].strip()):
                raise words.error("expected words in double quotes")
            return replace(selector, worded=" ".join(words.next().text[1:-1].split()))
        if words.peek().text in _TENSES:
            return replace(selector, tense=Tense(words.next().text))
        words.expect("at full dose")
        return replace(selector, at_full_dose=True)

    def _alternatives(self) -> tuple[Name, ...]:
        if not self._words.take("("):
            return (self._name(),)
        names = [self._name()]
        while self._words.take("or"):
            names.append(self._name())
        self._words.expect(")")
        return tuple(names)

    def _name(self) -> Name:
        words, first = self._words, self._words.peek()
        if words.take(tree.ANYTHING):
            return Name(None, tree.ANYTHING)
        parts = words.next().text[1:-1].split() if first.is_quoted else []
        while not first.is_quoted and words.peek().is_plain:
            parts.append(words.next().text)
        if not parts:
            raise words.error("expected a concept", first)
        written = " ".join(parts)
        try:
            return Name(self._names.concept(written), written, first.is_quoted)
        except LookupError as problem:
            raise words.error(str(problem), first) from None

    def _value_limit(self, name: Name) -> Limit:
        place, limit, concept = self._words.peek(), self._limit(), name.concept
        if concept is None or concept.name == PRESSURE:
            advice = 'compare "pressão sistólica" or "pressão diastólica"' if concept else "name it"
            raise self._words.error(f'"{name.written}" has no single value; {advice}', place)
        if concept.kind is ConceptKind.DRUG:
            own, unit = concept.dose_unit, limit.unit.removesuffix(PER_KG)
            if not unit:
                raise self._words.error(f'a dose needs its unit, such as "{own}"', place)
        elif concept.scale:
            own, unit = concept.scale.unit, limit.unit or concept.scale.unit
        else:
            return limit
        if factor(unit, own, concept) is None:
            problem = f'"{name.written}" is measured in "{own}", and {unit} cannot be converted'
            raise self._words.error(problem, place)
        return limit

    def _limit(self) -> Limit:
        words, first = self._words, self._words.peek()
        if first.text not in _OPERATORS:
            raise words.error('expected a comparison, such as ">= 3" or "from 30 to 70"')
        if words.take(tree.KNOWN):
            return Limit(tree.KNOWN, 0)
        operator, number, upper = words.next().text, self.number(), None
        if operator == "from":
            words.expect("to")
            if (upper := self.number()) < number:
                raise words.error("write the smaller number first", first)
        return Limit(operator, number, upper, self._unit())

    def _period(self) -> Period:
        place, period = self._words.peek(), Period(self.number(), self._unit())
        if period.unit not in DAYS_IN or period.number <= 0:
            raise self._words.error(f"expected a positive number and one of: {_PERIODS}", place)
        return period

    def _unit(self) -> str:
        word = self._words.peek()
        if not word.is_plain:
            return ""
        if (unit := unit_named(word.text)) is None:
            raise self._words.error(f'expected a unit, "and" or "or", but found "{word.text}"')
        self._words.next()
        return unit
