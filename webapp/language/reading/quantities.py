"""Turns mentions into facts, and gives each the value or the dose that is written with it."""

from collections.abc import Iterator
from itertools import groupby

from webapp.language.concepts import ANY_DRUG, ANY_EXAM, PRESSURE, VITAL_SIGN, Concept, ConceptKind
from webapp.language.facts import Fact, FactStatus, Quantity
from webapp.language.lexicon.words import FUNCTION_WORDS, word_list, word_map
from webapp.language.reading.doses import DOSE_UNITS, take_dose
from webapp.language.reading.fitting import SIZES, fitted, looks_like_a_pressure
from webapp.language.reading.sheet import Placed, Sheet, Statement
from webapp.language.reading.values import Value, ValueKind
from webapp.language.text import Span, fold
from webapp.language.tokens import LINE_END, STOP, WORD
from webapp.language.vocabulary import Mention

_LINKS, _ROMANS = word_list("links"), word_map("romans")
_MOVES = frozenset(("para", "->", "-->", "=>", "→", "agora", "ate"))
_REACH = 30
_OTHER_WORDS, _OTHER_WORDS_WITH_A_UNIT = 2, 8
"""How many words that are no links may stand between a name and its value."""
_HIGHEST_GRADE = 10
_ROOM_AIR, _FEVER = ("aa", "ambiente"), (37, 42)
_SHORTEST, _TALLEST, _LIGHTEST = 1, 2.2, 15


def place_facts(sheet: Sheet, statements: list[Statement]) -> None:
    reader = _QuantityReader(sheet, statements)
    for _, alike in groupby(sheet.mentions, key=lambda mention: mention[1:3]):
        reader.place(list(alike))
    for value in sheet.values:
        if not (value.owner or value.first in reader.skipped or value.first in sheet.inside_names):
            reader.place_unnamed(value)
        if value.owner and value.owner.concept.kind is ConceptKind.EXAM:
            reader.last_result = value
    sheet.placed.sort(key=lambda one: one.first)
    for one in sheet.placed:
        if not one.fact.quantity or one.fact.quantity.unit in SIZES:
            _count(sheet, one)


def _count(sheet: Sheet, one: Placed) -> None:
    before = sheet.value_at.get(one.first - (3 if sheet.ends(one.first - 1, "episodes_of") else 1))
    after = sheet.value_at.get(one.last + 1)
    owner = before.owner if before else None
    if owner and owner.count and not (owner.is_named and one.fact.is_named):
        one.fact.count = owner.count  # The same words read as two concepts.
    elif (
        before
        and not sheet.ends(before.first - 1 - (sheet.word(before.first - 1) == "de"), "aged_noun")
        and before.kind is ValueKind.AMOUNT
        and not (owner or before.unit or before.when)
    ):
        one.fact.count, before.owner = int(before.number), one.fact
    elif after and after.kind is ValueKind.TIMES and not after.owner:
        one.fact.count, after.owner = int(after.number), one.fact


def _is_a_height(value: Value, before: Fact) -> bool:
    """The bare number of "78 kg, 1,65", which cannot be another weight of the same person."""
    weight, is_bare = before.quantity, value.kind is ValueKind.AMOUNT and not value.unit
    is_grown = bool(weight and weight.unit == "kg" and weight.value > _LIGHTEST)
    return is_bare and is_grown and _SHORTEST < value.number < _TALLEST and value.number % 1 > 0


class _QuantityReader:
    def __init__(self, sheet: Sheet, statements: list[Statement]) -> None:
        self._sheet = sheet
        self._concepts = sheet.vocabulary.concepts
        self.skipped = {
            at for one in statements if one.is_boilerplate for at in range(one.first, one.last + 2)
        }
        """Tokens whose values are nobody's."""
        self._described = {
            one.first: one.concept
            for one in sheet.mentions
            if one.concept.scale and not one.is_named
        }
        self.last_result: Value | None = None

    def place(self, alike: list[Mention]) -> None:
        """A name of an exam and of something else is the exam when a value follows: "FA 132"."""
        sheet = self._sheet
        measured = [m for m in alike if m.concept.scale and self._measure(m)]
        rest = [mention for mention in alike if mention not in measured]
        is_exam = any(m.concept.kind is ConceptKind.EXAM for m in measured)
        has_rival = any(m.is_named and m.concept.kind is not ConceptKind.EXAM for m in alike)
        for mention in rest:
            gives_way = is_exam or (has_rival and mention.concept.kind is ConceptKind.EXAM)
            if mention.is_named and gives_way:
                continue
            placed = sheet.add(mention.concept, mention.path, is_named=mention.is_named)
            if mention.concept.kind is ConceptKind.DRUG:
                take_dose(sheet, placed, mention.last + 1)

    def _measure(self, mention: Mention) -> bool:
        """One fact for each value: "PA 164x96 e 160x94"."""
        previous: Placed | None = None
        for value, quantity, has_moved in self._values_after(mention):
            if previous and _is_a_height(value, previous.fact):
                break
            if previous and has_moved:
                previous.fact.status = FactStatus.PAST
            path = (value.first, value.last) if previous else mention.path
            name = self._sheet.span(mention.first, mention.last).of(self._sheet.text)
            placed = self._with_value(mention.concept, path, value, quantity)
            placed.fact.is_named = mention.is_named
            if previous or LINE_END in placed.fact.words:
                placed.fact.words = f"{name} {value.span.of(self._sheet.text)}"
            previous = placed
        return previous is not None

    def _values_after(self, mention: Mention) -> Iterator[tuple[Value, Quantity, bool]]:
        sheet, concept = self._sheet, mention.concept
        # A description may hold its value: "perdeu 6 kg".
        inside = (at for at in range(mention.first, mention.last + 1) if at in sheet.value_at)
        at = mention.last + 1 if mention.is_named else next(inside, mention.last + 1)
        others, taken, has_moved, paused = 0, False, False, False
        end, is_exam = at + _REACH, concept.kind is ConceptKind.EXAM
        while at < min(end, len(sheet.tokens) - 1) and others <= _OTHER_WORDS_WITH_A_UNIT:
            token, value = sheet.tokens[at], sheet.value_at.get(at) or self._roman(at, concept)
            if at in self.skipped:
                end += 1
            elif (
                value and taken and not (is_exam or has_moved or value.when or value.unit in SIZES)
            ):
                return  # as the 6 of "sopro 2+/6"
            elif value:
                is_near = not others or (others <= _OTHER_WORDS and not (taken or paused))
                is_sure = (is_near and not self._counts_something(value, taken or paused)) or (
                    value.unit and not taken
                )
                if sheet.starts(value.first, "tally"):
                    is_sure = False
                if taken and value.second and value.kind is ValueKind.AMOUNT:
                    return  # the reference range
                is_free = not value.owner or self._is_shared(value.owner, mention)
                if is_sure and is_free and (quantity := fitted(self._sheet, concept, value)):
                    yield value, quantity, has_moved
                    taken, has_moved, paused, others, end = True, False, False, 0, at + _REACH
                elif not value.when and value.kind is not ValueKind.PERIOD:
                    return
                at = value.last
            elif at > mention.last and self._interrupts(at, concept, taken=taken):
                return
            else:
                others += token.kind is WORD and bool(token.key) and token.text not in _LINKS
                has_moved |= token.text in _MOVES
                paused |= token.text == ","
            at += 1

    def _is_shared(self, owner: Fact, mention: Mention) -> bool:
        """The "nódulo" of "nódulo na adrenal" and the whole phrase are one thing, of one size."""
        span = self._sheet.span(mention.first, mention.last)
        overlaps = owner.span.start < span.end and span.start < owner.span.end
        return overlaps and not mention.is_named and owner.concept is not mention.concept

    def _interrupts(self, at: int, concept: Concept, *, taken: bool) -> bool:
        sheet = self._sheet
        if sheet.tokens[at].kind is STOP:  # a report gives the result on a line of its own
            following = at + 1
            while following in self.skipped:
                following += 1
            value = sheet.value_at.get(following)
            is_result = sheet.starts(following, "result") or (
                value and (value.unit or sheet.word(value.last + 1) == LINE_END)
            )
            return taken or sheet.word(at) != LINE_END or not is_result
        if sheet.starts(at, "reference", "population") or self._is_label(at):
            return True
        if self._described.get(at, concept) is not concept and at not in sheet.inside_names:
            return True
        is_a_site = any(hit.meaning.group == "sites" for hit in sheet.cues_at.get(at, ()))
        if is_a_site and not taken and concept.scale and concept.scale.low < 0:
            return False  # A score is given by site: "T-score coluna -3,1".
        return any(
            not other.general
            and other is not concept
            and (other.scale or concept.kind is ConceptKind.EXAM or other.kind is ConceptKind.DRUG)
            for other in (mention.concept for mention in sheet.names_at.get(at, ()))
        ) or any(mention.concept is concept and taken for mention in sheet.names_at.get(at, ()))

    def _is_label(self, at: int) -> bool:
        sheet = self._sheet
        if sheet.word(at) not in sheet.vocabulary.labels:
            return False
        value = sheet.value_at.get(at + 1) or sheet.value_at.get(at + 2)
        return bool(value and self._labelled(value, sheet.word(at)))

    def _counts_something(self, value: Value, is_apart: bool) -> bool:
        """As the 3 of "TSH 12, 3 filhos" does."""
        after = self._sheet.tokens[value.last + 1]
        is_bare = value.kind is ValueKind.AMOUNT and not value.unit
        is_counted = after.kind is WORD and after.text not in _LINKS | FUNCTION_WORDS
        has_moved = self._sheet.word(value.first - 1) in _MOVES
        return is_apart and is_bare and is_counted and not has_moved

    def _roman(self, at: int, concept: Concept) -> Value | None:
        number = _ROMANS.get(self._sheet.word(at))
        if not (number and concept.scale and concept.scale.high <= _HIGHEST_GRADE):
            return None
        span = self._sheet.span(at, at)
        return Value(ValueKind.AMOUNT, at, at, float(number), span=span, number_span=span)

    def place_unnamed(self, value: Value) -> None:
        """A value known by a short label, by its unit or by its shape."""
        sheet, at = self._sheet, value.first - 1
        while (
            at > value.first - 4
            and sheet.word(at)[:1] in (":", "=", ".", "<", ">", "+", "d", "a")
            and (sheet.tokens[at].kind is not WORD or sheet.word(at) in ("de", "a"))
        ):
            at -= 1
        own = (value.first, value.last)
        # "Mora na 120" gives no sodium.
        is_prose = sheet.word(at) in FUNCTION_WORDS and at > 0 and sheet.tokens[at - 1].kind is WORD
        is_prose = (
            is_prose
            and at - 1 not in sheet.inside_values
            and sheet.text[sheet.tokens[at].start].islower()
        )
        if (
            not is_prose
            and at not in sheet.inside_names
            and at not in sheet.inside_values  # the "kg" of "78 kg 1,65"
            and (found := self._labelled(value, sheet.word(at)))
        ):
            self._with_value(found[0], (at,), value, found[1])
        elif at not in sheet.inside_names and (drug := self._labelled_drug(value, sheet.word(at))):
            take_dose(sheet, sheet.add(drug, (at,)), at + 1)
        elif found := (
            self._by_unit(value)
            or self._labelled_after(value)
            or self._labelled(value, sheet.word(at - 1) + sheet.word(at))
            or self._as_fever(value)
            or self._as_height(value)
            or self._as_a_repeat(value)
        ):
            self._with_value(found[0], own, value, found[1])
        elif value.kind is ValueKind.PAIR and looks_like_a_pressure(sheet, value):
            if quantity := fitted(self._sheet, self._concepts[PRESSURE], value):
                self._with_value(self._concepts[PRESSURE], own, value, quantity)
        elif (
            at >= 0
            and sheet.tokens[at].kind is WORD
            and sheet.word(at) not in _LINKS | FUNCTION_WORDS
        ):
            self._place_unknown(at, value)

    def _place_unknown(self, at: int, value: Value) -> None:
        """A word that the vocabulary lacks is a drug before a dose, an exam before a level."""
        sheet = self._sheet
        if at in sheet.names_at or at in sheet.inside_names or at in sheet.cues_at:
            return
        if value.unit in DOSE_UNITS:
            take_dose(sheet, sheet.add(self._concepts[ANY_DRUG], (at,), is_named=False), at + 1)
        elif "/" in value.unit:
            quantity = Quantity(value.number, value.unit, value.span, value.comparator)
            self._with_value(self._concepts[ANY_EXAM], (at,), value, quantity).fact.is_named = False

    def _labelled(self, value: Value, label: str) -> tuple[Concept, Quantity] | None:
        """Right after a laboratory result, "P 3,2" is phosphorus and not a weight."""
        concepts, last = self._sheet.vocabulary.labels.get(label, []), self.last_result
        if last and last.owner and not last.owner.is_a(VITAL_SIGN) and value.first - last.last < 5:
            concepts = sorted(concepts, key=lambda one: VITAL_SIGN in one.lineage)
        return next(((one, q) for one in concepts if (q := fitted(self._sheet, one, value))), None)

    def _labelled_drug(self, value: Value, label: str) -> Concept | None:
        """ "Regular 6 UI", "regular 8-8-8"."""
        concepts = self._sheet.vocabulary.labels.get(label, ())
        drugs = (one for one in concepts if one.kind is ConceptKind.DRUG)
        is_split = value.kind is ValueKind.SPLIT_DOSE
        return next((one for one in drugs if is_split or value.unit == one.dose_unit), None)

    def _by_unit(self, value: Value) -> tuple[Concept, Quantity] | None:
        before = range(value.first - 4, value.first)
        is_another = any(self._sheet.ends(at, "change", "angle") for at in before)
        return None if is_another else self._labelled(value, fold(value.unit))

    def _labelled_after(self, value: Value) -> tuple[Concept, Quantity] | None:
        """ "89% em ar ambiente", "8% do corpo"."""
        words = map(self._sheet.word, range(value.last + 1, value.last + 4))
        labels = (word if word in _ROOM_AIR else f"%{word}" for word in words)
        label = next((one for one in labels if one in self._sheet.vocabulary.labels), None)
        return self._labelled(value, label) if label and value.unit == "%" else None

    def _as_a_repeat(self, value: Value) -> tuple[Concept, Quantity] | None:
        """ "Glicada 9,4 em maio; a de dezembro veio 6,7": another result of the last exam."""
        sheet = self._sheet
        if value.kind is not ValueKind.AMOUNT or not sheet.ends(value.first - 1, "came_out"):
            return None
        for at in range(value.first - 1, value.first - _REACH, -1):
            owner = earlier.owner if (earlier := sheet.value_at.get(at)) else None
            if owner and owner.concept.kind is ConceptKind.EXAM:
                quantity = fitted(self._sheet, owner.concept, value)
                return (owner.concept, quantity) if quantity else None
            if any(one.concept.kind is ConceptKind.EXAM for one in sheet.names_at.get(at, ())):
                return None
        return None

    def _as_fever(self, value: Value) -> tuple[Concept, Quantity] | None:
        """ "Bebê com 38,2": with no unit and no noun, nothing else is said so."""
        is_bare = not value.unit and self._sheet.word(value.first - 1) in ("com", ",", "deu")
        is_feverish = _FEVER[0] < value.number < _FEVER[1] and value.number % 1
        return self._labelled(value, "febre") if is_bare and is_feverish else None

    def _as_height(self, value: Value) -> tuple[Concept, Quantity] | None:
        last = self.last_result
        if not (last and last.owner and _is_a_height(value, last.owner)):
            return None
        gap = map(self._sheet.word, range(last.last + 1, value.first))
        return self._labelled(value, "m") if all(word in (",", "/", "e") for word in gap) else None

    def _with_value(
        self, concept: Concept, path: tuple[int, ...], value: Value, quantity: Quantity
    ) -> Placed:
        placed = self._sheet.add(concept, path)
        fact = value.owner = placed.fact
        placed.last, fact.quantity = value.last, quantity
        fact.words = Span(fact.span.start, value.span.end).of(self._sheet.text)
        return placed
