"""Gives each fact the date or the duration that is said of it."""

from bisect import bisect_left
from itertools import pairwise

from webapp.language.concepts import VITAL_SIGN, ConceptKind
from webapp.language.facts import When
from webapp.language.reading.grouping import Group
from webapp.language.reading.sheet import DESCRIBING, Placed, Sheet, Statement
from webapp.language.reading.values import DAYS_IN, Value, ValueKind
from webapp.language.tokens import LINE_END, PAUSE, WORD

_REACH = 25
"""Tokens between a fact and a time that follows it."""
_NEXT_TO = 4
_LONG_AGO = 60
_EVENTS = (ConceptKind.CONDITION, ConceptKind.PROCEDURE)


def find_times(sheet: Sheet, statement: Statement) -> None:
    """The times that no fact took as its value."""
    doses = {one.last for one in statement.placed if one.kind is ConceptKind.DRUG}
    for value in statement.values:
        is_a_birth = any(
            sheet.starts(at, "birth_date") for at in range(value.first - 2, value.first)
        )
        if _is_a_pain_score(sheet, value):
            value.when = None
        elif not (value.owner or is_a_birth or value.first in sheet.inside_names):
            value.when = value.when or _bare_duration(sheet, value, doses)
            if value.when:
                statement.times.append((value.first, value.when))
    for hit in statement.cues:
        if hit.meaning.days is not None and not hit.meaning.weak:
            statement.times.append(
                (hit.first, _of_cue(sheet, hit.first, hit.last, hit.meaning.days))
            )
        elif hit.meaning.name == "same_date" and (when := _last_date(sheet, hit.first)):
            statement.times.append((hit.first, when._replace(span=sheet.span(hit.first, hit.last))))
    statement.times.sort(key=lambda pair: pair[0])


def _is_a_pain_score(sheet: Sheet, value: Value) -> bool:
    """ "Dor no peito, 10/10" is not of the tenth of October, unlike "dor no joelho, RX 10/10"."""
    if not (value.when and value.second == 10 and value.number <= 10):
        return False
    if sheet.word(value.first - 1) in ("em", "dia", "desde"):
        return False
    for at in range(value.first - 1, value.first - _REACH, -1):
        if sheet.starts(at, "pain"):
            return True
        if any(one.concept.kind is ConceptKind.EXAM for one in sheet.names_at.get(at, ())):
            break
    return False


def _last_date(sheet: Sheet, before: int) -> When | None:
    values = (sheet.value_at.get(at) for at in range(before, before - _REACH * 4, -1))
    times = (value.when for value in values if value and not value.owner)
    return next((when for when in times if when and when.on), None)


def _of_cue(sheet: Sheet, first: int, last: int, days: float) -> When:
    span = sheet.span(first, last)
    is_lasting = "desde" in (sheet.word(first), sheet.word(first - 1)) or sheet.word(first) == "ha"
    return When(days, days if is_lasting else None, span=span, words=span.of(sheet.text))


def _bare_duration(sheet: Sheet, value: Value, doses: set[int]) -> When | None:
    """ "Tosse 3 dias", "com 2 meses de dor". Minutes and hours so written are no onset."""
    if value.kind is not ValueKind.PERIOD or DAYS_IN[value.unit] < 1:
        return None
    before = value.first - 1 - (sheet.word(value.first - 1) in ("(", ":"))
    follows_a_name = before in sheet.names_at or before in sheet.inside_names or before in doses
    leads_to_a_name = sheet.word(value.last + 1) == "de" and value.last + 2 in sheet.names_at
    if not (follows_a_name or leads_to_a_name) or sheet.starts(value.last + 1, "of_pregnancy"):
        return None
    days = value.number * DAYS_IN[value.unit]
    # "Doxiciclina 100 mg 3 meses" says for how long, and not since when.
    ago = None if before in doses else days
    return When(ago, days, span=value.span, words=value.span.of(sheet.text))


def date_facts(sheet: Sheet, groups: list[Group]) -> None:
    letterhead: When | None = None
    for group in groups:
        if not group.is_report and any(statement.subjects for statement in group.statements):
            letterhead = None
        header = letterhead if group.is_report else None
        for statement in group.statements:
            letterhead = _letterhead(sheet, statement) or letterhead
            _Timeline(sheet, statement).assign()
            if header and not statement.is_boilerplate:
                for one in statement.placed:
                    if not one.fact.when and _is_under_the_header(one, group, statement):
                        one.fact.when = header
            dates = [when for _, when in statement.times if when.days_ago is not None]
            is_a_header = (
                statement.heading or statement is group.statements[0] or not statement.placed
            )
            if dates and is_a_header and not statement.is_boilerplate:
                header = dates[0]
        if not (group.is_report or group.head):
            for before, statement in pairwise(group.statements):
                _date_the_one_before(before, statement)


def _letterhead(sheet: Sheet, statement: Statement) -> When | None:
    """The date on a line of its own, or after "Data:", which is that of the reports below it."""
    if statement.subjects or statement.is_boilerplate:
        return None
    for at, when in statement.times:
        end = sheet.tokens[statement.last].end
        is_alone = sheet.word(at - 1) in ("", LINE_END) and when.span.end == end
        is_alone &= not any(sheet.starts(before, "birth_date") for before in range(at - 4, at))
        # With a blank line after it, it may as well sign what is above.
        is_a_title = is_alone and (not statement.first or "\n\n" not in sheet.text[end : end + 3])
        if when.on and (is_a_title or sheet.ends(at - 1, "report_date")):
            return when
    return None


def _date_the_one_before(before: Statement, statement: Statement) -> None:
    """ "Dor no peito. Começou há 2 horas." A date by itself is more often a signature's."""
    if statement.times and not (statement.subjects or before.times):
        when = statement.times[0][1]
        for one in before.placed if when.days_long else ():
            if one.kind in (ConceptKind.FINDING, ConceptKind.QUALIFIER):
                one.fact.when = when


def _is_under_the_header(one: Placed, group: Group, statement: Statement) -> bool:
    if not group.is_report:
        return not group.head and statement.opens_with("same_time")
    is_a_symptom = one.kind is ConceptKind.FINDING or one.fact.is_a(VITAL_SIGN)
    return group.is_laid_out or not is_a_symptom


def _family(one: Placed) -> object:
    """Facts of one family are listed together, and share a time."""
    return VITAL_SIGN if one.fact.is_a(VITAL_SIGN) else one.kind


def _is_its_site(after: Placed, words: list[str]) -> bool:
    """As the scalp of "falhas no couro cabeludo há 2 semanas" is."""
    is_placed = bool(words) and words[-1] in ("em", "no", "na", "nos", "nas") and "," not in words
    return is_placed and after.kind is ConceptKind.FINDING


def _is_its_method(one: Placed, after: Placed, words: list[str]) -> bool:
    """As the scan of "4,9 cm na tomografia de 12/2026" is."""
    is_a_scan = after.kind is ConceptKind.EXAM and not after.fact.concept.scale
    is_joined = bool(words) and words[-1] in ("em", "no", "na", "pelo", "pela") and "," not in words
    return bool(one.fact.quantity) and is_a_scan and is_joined and len(words) <= _NEXT_TO


class _Timeline:
    def __init__(self, sheet: Sheet, statement: Statement) -> None:
        self._sheet, self._statement = sheet, statement
        self._facts = statement.subjects
        self._is_retold = statement.marker or statement.has("befell", "in_the_past")
        self._firsts = [one.first for one in self._facts]
        self._openers = {
            hit.first for hit in statement.cues if hit.meaning.opens and hit.meaning.name != "with"
        }
        self._turns = {
            hit.first for hit in statement.cues if hit.meaning.name in ("reports", "turn", "uses")
        }

    def assign(self) -> None:
        times = self._statement.times
        edges = [self._statement.first - 1, *(at for at, _ in times), self._statement.last + 1]
        dated = [self._look_back(at, when, edges[n]) for n, (at, when) in enumerate(times)]
        for n, (at, when) in enumerate(times):
            self._look_ahead(at, when, edges[n + 2], dated[n])
        for hit in self._statement.cues:
            if hit.meaning.days is not None and hit.meaning.weak:
                when = _of_cue(self._sheet, hit.first, hit.last, hit.meaning.days)
                when = when._replace(is_implied=True)
                for one in self._between(hit.first - _NEXT_TO, hit.last + _NEXT_TO):
                    if not one.fact.quantity or (when.days_ago and when.days_ago > 1):
                        one.fact.when = one.fact.when or when
        for one in self._statement.placed:
            if one.kind is DESCRIBING[0]:
                place = max(0, bisect_left(self._firsts, one.first + 1) - 1)
                inherited = self._facts[place].fact.when if self._facts else None
                one.fact.when = self._own_time(one) or inherited

    def _own_time(self, qualifier: Placed) -> When | None:
        """ "Dor há 1 ano, piorou há 2 horas": a time right beside a qualifier is its own."""
        times = self._statement.times
        next_one = bisect_left(times, qualifier.first, key=lambda pair: pair[0])
        for at, when in times[max(0, next_one - 1) : next_one + 1][::-1]:
            first, last = sorted((at, qualifier.first))
            words = {self._sheet.word(place) for place in range(first, min(last, first + _REACH))}
            is_beside = last - first <= _NEXT_TO + 1 and words.isdisjoint((",", "e", "mas"))
            if is_beside and not self._between(first + 1, last):
                return when
        return None

    def _between(self, first: int, end: int) -> list[Placed]:
        return self._facts[bisect_left(self._firsts, first) : bisect_left(self._firsts, end)]

    def _look_back(self, at: int, when: When, floor: int) -> Placed | None:
        """Dates what the time follows. Returns the nearest of those facts."""
        sheet, earlier = self._sheet, self._between(max(floor, at - _REACH * 4), at + 1)
        if not earlier or self._leads(at, earlier[-1], when):
            return None
        nearest, edge, has_and = earlier[-1], at, False
        for one in reversed(earlier):
            words = [sheet.word(place) for place in range(one.last + 1, edge)]
            if one is not nearest:
                if nearest.fact.concept.general and nearest.kind is ConceptKind.EXAM:
                    break  # "HGT 160 lab 09/26" dates what comes after it.
                has_and |= "e" in words
                is_listed = (
                    "," not in words or has_and or when.is_recent or one.kind is ConceptKind.EXAM
                )
                is_alike = (
                    _family(one) == _family(nearest)
                    or not (words or one.fact.is_named)
                    or one.last >= nearest.first
                    or (edge == nearest.first and _is_its_site(nearest, words))
                    or (edge == nearest.first and _is_its_method(one, nearest, words))
                    or (nearest.kind is not ConceptKind.EXAM and self._is_its_report(one, words))
                )
                is_own = (
                    one.kind in _EVENTS
                    and nearest.kind in _EVENTS
                    and when.days_long
                    and not has_and
                )
                if not (is_alike and is_listed) or is_own or len(words) > _REACH:
                    break
                if not self._openers.isdisjoint(range(one.last + 1, edge + 1)):
                    break
                if one.kind is ConceptKind.DRUG and self._has_a_period(one.last + 1, edge):
                    break
            one.fact.when, edge = one.fact.when or when, min(edge, one.first)
        return nearest

    def _has_a_period(self, first: int, end: int) -> bool:
        """The "6m" of "adapaleno + PB 6m / doxi 3m" ends a list, though it dates no known drug."""
        values = map(self._sheet.value_at.get, range(first, end))
        return any(value and value.kind is ValueKind.PERIOD for value in values)

    def _is_its_report(self, one: Placed, words: list[str]) -> bool:
        """As the ECG of "ECG com BRE em 03/04" is."""
        return one.kind is ConceptKind.EXAM and not one.fact.concept.scale and "," not in words

    def _leads(self, at: int, nearest: Placed, when: When) -> bool:
        """Whether the time opens what follows: "…, hoje PA 160x100"."""
        sheet = self._sheet
        if at - nearest.last > _REACH:
            return True
        following = self._between(at + 1, at + _REACH)
        if not following or nearest.last >= at:
            return False
        start = next(
            (i for i in range(at, nearest.last, -1) if sheet.tokens[i].start <= when.span.start), at
        )
        gap = [sheet.tokens[place] for place in range(nearest.last + 1, start)]
        ahead = [sheet.tokens[place] for place in range(at, following[0].first)]
        after = [token for token in ahead if token.start >= when.span.end]
        if any(token.text in (",", ")") for token in after):
            return False
        is_apart = any(token.kind is PAUSE and token.text != "(" for token in gap) or (
            bool(gap) and gap[-1].text in ("e", "mas")
        )
        has_verb = not self._openers.isdisjoint(range(nearest.last + 1, start))
        # "Hoje" and "agora" come before what they date, unless nothing comes after them.
        is_now = when.days_ago == 0 and not when.on and all(token.kind is WORD for token in after)
        is_joined = bool(after) and after[0].text in ("e", "com", "mas", "sem")
        return (
            is_apart
            or has_verb
            or (
                is_now
                and not is_joined
                and not nearest.fact.quantity
                and nearest.kind is not ConceptKind.FINDING
                and nearest.kind is not ConceptKind.EXAM
            )
        )

    def _look_ahead(self, at: int, when: When, end: int, dated: Placed | None) -> None:
        sheet, edge, is_past_a_comma = self._sheet, at, False
        concept = dated.fact.concept if dated else None
        heads_a_report = concept and concept.kind is ConceptKind.EXAM and not concept.scale
        is_the_visit = when.on and when.days_ago == 0 and not when.days_long and not dated
        is_old = (when.days_ago or 0) > _LONG_AGO
        is_an_old_event = (
            dated
            and dated.kind in (*_EVENTS, ConceptKind.FINDING)
            and is_old
            and not when.days_long
        )
        for one in self._between(at + 1, end):
            places = range(edge, one.first + 1)
            is_past_a_comma |= any(sheet.word(place) == "," for place in places)
            if (edge > at or dated) and not self._turns.isdisjoint(places):
                return
            if one.fact.when and one.fact.when is not when:
                return
            is_far = one.first - edge > _NEXT_TO * 2
            if when.days_long and is_far and not dated and one.kind is ConceptKind.EXAM:
                return  # It is how long something has lasted, and no result lasts.
            if is_the_visit and one.kind is not ConceptKind.EXAM:
                return
            if dated and is_past_a_comma and when.days_long and when.words[:1].isdigit():
                return  # The weeks of "atraso menstrual 7 sem, dor forte" are the delay's alone.
            if dated and not heads_a_report:
                is_a_detail = is_an_old_event and (self._is_retold or not is_past_a_comma)
                is_listed = _family(one) == _family(dated) and one.kind not in _EVENTS
                if not (is_a_detail or (is_listed and one.kind is not ConceptKind.DRUG)):
                    return
            one.fact.when, edge = when, one.first + 1
