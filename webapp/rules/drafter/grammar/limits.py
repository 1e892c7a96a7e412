"""Drafts the numbers of a phrase: values, doses, ages, counts and periods."""

from dataclasses import dataclass

from webapp.language.concepts import PRESSURE, Concept, ConceptKind
from webapp.rules.drafter.claims import Claim, all_of
from webapp.rules.drafter.context import Context
from webapp.rules.drafter.meanings import BY_SITE, PATIENTS
from webapp.rules.drafter.reading.pieces import Amount, Piece, Pieces
from webapp.rules.syntax.printing import amount_text, number_text
from webapp.rules.units import DAYS_IN

_HIGHEST_GRADE = 10
_OF_PEOPLE = ("maiores", "menores")
_EPISODE = "crise"


def is_age(piece: Piece, phrase: Pieces) -> bool:
    """ "Tabagismo > 20 anos" is no age, so one that is not called so must follow no concept."""
    amount = piece.amount
    if amount is None or amount.lead not in ("", "age") or amount.unit not in (*DAYS_IN, ""):
        return False
    if amount.lead or (amount.unit and piece.word.startswith(_OF_PEOPLE)):
        return True
    before = phrase[: phrase.index(piece)]
    if before and before[-1].role in PATIENTS:
        return amount.unit == "anos" or (bool(amount.unit) and before[-1].role != "pregnant")
    return amount.unit == "anos" and len(phrase) == 1 and not amount.is_bare


def age_rule(amount: Amount) -> str:
    return compared("idade", amount)


def compared(what: str, amount: Amount, bare: str = "=") -> str:
    """`bare` is the operator of a number that has none."""
    if [operator for operator, _ in amount.bounds] == [">=", "<="]:
        (_, low), (_, high) = amount.bounds
        return f"{what} from {number_text(low)} to {amount_text(high, amount.unit)}"
    return " and ".join(
        f"{what} {bare if operator == '=' else operator} {amount_text(number, amount.unit)}"
        for operator, number in amount.bounds
    )


def least(amount: Amount) -> Amount:
    """ "Por 6 a 8 semanas" is met by longer too, and surely met by 8."""
    return Amount(((">=", amount.bounds[-1][1]),), amount.unit) if amount.bounds[1:] else amount


@dataclass(frozen=True)
class Limits:
    head: Concept
    selector: str
    counted: str
    """What the phrase counts, if it says: "events", "samples" or "classes"."""
    context: Context

    def claim(self, pieces: Pieces, words: str) -> Claim:
        """With no bounds at all, unless every number has a place."""
        amounts = [piece.amount for piece in pieces if piece.amount]
        is_counted = any(amount.is_count for amount in amounts)
        slots = {self._slot(amount, is_counted): amount for amount in amounts}
        if len(slots) < len(pieces) or "" in slots or (self.counted and "count" not in slots):
            return Claim(words)
        selector = self.selector
        if window := slots.pop("window", None):
            period = amount_text(window.bounds[0][1], window.unit)
            selector = f"{selector.removesuffix(' ever')} within {period}"
        value, claims = slots.pop("value", None), []
        if count := slots.pop("count", None):
            claims.append(self._count(selector, count, value, words))
        elif value:
            claims.append(self._value(selector, value, words))
        elif not slots:
            claims.append(self.context.exactly(words, selector))
        claims += [self._time(selector, amount, value, words) for amount in slots.values()]
        is_unvalued = self.head.kind is ConceptKind.EXAM and not value
        return Claim(words) if is_unvalued else all_of(claims, words)

    def _slot(self, amount: Amount, is_counted: bool) -> str:
        operator = amount.bounds[0][0]
        if amount.lead in ("last", "per"):
            return "window" if amount.is_bare and (amount.lead == "last" or is_counted) else ""
        if amount.lead:
            is_over = self.selector.endswith(" ever") or self.head.kind is ConceptKind.PROCEDURE
            if amount.lead == "lasting" and is_over and operator in ("<", "<="):
                return "window"
            return "time" if amount.lead != "after" else ""
        if amount.unit or amount.second:
            return "value"
        if amount.is_count:
            return "count" if float(amount.bounds[0][1]).is_integer() else ""
        return "value" if self.head.kind is ConceptKind.EXAM or self._is_graded else ""

    @property
    def _is_graded(self) -> bool:
        scale = self.head.scale
        return scale is not None and scale.high <= _HIGHEST_GRADE and not scale.unit

    def _value(self, selector: str, amount: Amount, words: str) -> Claim:
        scale = self.head.scale
        if self.head.name == PRESSURE:
            return self._pressure(selector, amount, words)
        if self.head.kind is not ConceptKind.DRUG:
            if scale is None or amount.second:
                return Claim(words)
            is_plausible = all(scale.low <= number <= scale.high for _, number in amount.bounds)
            if not (amount.unit or is_plausible) or (amount.is_bare and not self._is_graded):
                return Claim(words)
        elif amount.is_bare:
            return Claim(words)
        which = "any " * (self.head.name in BY_SITE)
        return self.context.exactly(words, compared(which + selector, amount))

    def _pressure(self, selector: str, amount: Amount, words: str) -> Claim:
        """Notes seldom say whether one of the two numbers is enough."""
        operator, systolic = amount.bounds[0]
        if not amount.second or amount.is_bare or selector != PRESSURE:
            return Claim(words)
        both = (
            f"pressão sistólica {operator} {number_text(systolic)}",
            f"pressão diastólica {operator} {number_text(amount.second)}",
        )
        return Claim(
            words, *(self.context.rule(f" {joint} ".join(both)) for joint in ("and", "or"))
        )

    def _count(self, selector: str, count: Amount, each: Amount | None, words: str) -> Claim:
        rule, is_drug = self.context.rule, self.head.kind is ConceptKind.DRUG
        if each:
            one = self._value(selector, each, words)
            text = compared(f"count({compared(selector, each)})", count, ">=")
            counted = rule(text) if one.is_exact else None
            return Claim(words, counted, rule(f"any {compared(selector, each)}"))
        if is_drug:
            function = "classes" if self.counted == "classes" else "count"
            text = compared(f"{function}({selector})", count, ">=")
            return (
                Claim(words)
                if self.counted in ("events", "samples")
                else self.context.exactly(words, text)
            )
        is_timed = (
            " within " in selector or selector.endswith(" ever") or selector.startswith("family")
        )
        timed = selector if is_timed else f"{selector} ever"
        text = compared(f"count({timed})", count, ">=")
        if self.counted == "events" and " within " in selector:
            # A case counts "4 crises", and not the disease.
            episodes = compared(
                f"count({_EPISODE} within {selector.partition(' within ')[2]})", count, ">="
            )
            ever = f"{selector.partition(' within ')[0]} ever"
            return Claim(words, rule(f"({text}) or ({episodes})"), rule(ever))
        return self.context.exactly(words, text)

    def _time(self, selector: str, amount: Amount, value: Amount | None, words: str) -> Claim:
        if amount.lead == "onset":
            return self.context.exactly(words, compared(f"onset({selector})", amount, "<"))
        if value and self.head.kind is ConceptKind.EXAM:
            period = amount_text(amount.bounds[-1][1], amount.unit)
            text = f"count({compared(selector, value)}) >= 2 over {period}"
            return Claim(
                words, None if amount.bounds[0][0] in ("<", "<=") else self.context.rule(text)
            )
        clock = "since" if self.head.kind is ConceptKind.PROCEDURE and amount.is_ago else "duration"
        return self.context.exactly(words, compared(f"{clock}({selector})", amount, ">="))
