"""Applies each cue to the facts in its scope, as ConText does.

A scope is cut short when in doubt: a finding wrongly denied is a finding lost.
"""

from collections import defaultdict
from collections.abc import Collection

from webapp.language.concepts import ConceptKind
from webapp.language.facts import Fact, FactStatus, Polarity, Setting, Subject, Topic
from webapp.language.lexicon.cues import Cue, CueHit, Scope
from webapp.language.lexicon.words import word_list
from webapp.language.reading.grouping import Group
from webapp.language.reading.sheet import Placed, Sheet, Statement
from webapp.language.reading.values import ValueKind
from webapp.language.tokens import PAUSE, WORD

_NEGATORS = word_list("negators")
_JOINERS = frozenset(("e", "ou", "nem", "/", "+"))
_REACH = 60
"""No scope is longer, which keeps the time linear in text with no punctuation."""
_FIRST_ITEM_WORDS, _ITEM_WORDS, _WORDS_BEFORE = 9, 6, 5
_ILLNESSES = (ConceptKind.CONDITION, ConceptKind.PROCEDURE)
_ILLS = (ConceptKind.CONDITION, ConceptKind.FINDING)
_ADJECTIVES = tuple(word_list("adjective_endings"))
_GERUNDS = ("ando", "endo", "indo")
_SURE_LIST = 3
"""Items. "Sem febre, dor no peito" may tell of a pain; "sem febre, dor, tosse" does not."""


def apply_cues(sheet: Sheet, groups: list[Group]) -> None:
    before: list[Placed] = []
    for group in groups:
        for statement in group.statements:
            scopes = _Scopes(sheet, statement)
            scopes.inherit(group)
            for hit in statement.cues:
                if hit.meaning.scope is Scope.EARLIER:
                    _close_episode(hit, [*before, *statement.placed][:_REACH])
                elif hit.meaning.scope and hit.meaning.group != "headings":
                    scopes.apply(hit)
            _inherit_in_brackets(sheet, statement)
            before = statement.placed[-_REACH // 2 :]


def _inherit_in_brackets(sheet: Sheet, statement: Statement) -> None:
    """ "Meningite em 2019 (coma, PA 60x30)": brackets are as old as what they follow."""
    event: Fact | None = None
    previous: Placed | None = None
    for one in statement.subjects:
        gap = [sheet.word(at) for at in range(previous.first if previous else one.first, one.first)]
        if ")" in gap:
            event = None
        opening = gap.index("(") if "(" in gap else None
        if (
            previous
            and opening is not None
            and ")" not in gap[opening:]
            and "," not in gap[:opening]
        ):
            event = previous.fact if previous.kind in _ILLNESSES else None
        if event and not one.fact.when and one.kind is not ConceptKind.DRUG:
            if event.when and not event.when.days_long:
                one.fact.when = event.when
            if event.status is FactStatus.PAST and one.fact.status is FactStatus.CURRENT:
                one.fact.status = event.status
        previous = one


def _close_episode(hit: CueHit, told: list[Placed]) -> None:
    for one in told:
        if one.first < hit.first and one.fact.setting is not Setting.COMPLAINT:
            one.fact.setting = hit.meaning.setting or one.fact.setting


class _Scopes:
    def __init__(self, sheet: Sheet, statement: Statement) -> None:
        self._sheet, self._statement = sheet, statement
        self._names = {hit.meaning.name for hit in statement.cues}
        self._has_subjects = bool(statement.subjects)
        self._by_token: dict[int, list[Placed]] = defaultdict(list)
        for one in statement.placed:
            for at in one.path:
                self._by_token[at].append(one)
        self._openers = {hit.first: hit.meaning for hit in statement.cues if hit.meaning.opens}
        self._today = {
            at for at, when in statement.times if when.days_ago is not None and when.days_ago <= 1
        }
        self._recent = {at for at, when in statement.times if when.is_recent and not when.on}

    def inherit(self, group: Group) -> None:
        """What the statement's place says of it: its heading, its list, its report."""
        statement, subjects = self._statement, self._statement.subjects
        if statement.is_boilerplate:
            for one in statement.placed:
                one.fact.subject = Subject.NOBODY
            return
        if group.head:
            end = self._section_end(group.head)
            is_own_cue = statement is group.statements[0] and group.head.group != "headings"
            self._set(group.head, () if is_own_cue else range(statement.body, end))
        elif statement.marker in ("#", "*") and subjects and subjects[0].kind in _ILLNESSES:
            end = self._section_end(None)
            for one in statement.placed:
                one.fact.setting = Setting.HISTORY if one.first < end else one.fact.setting
        self._mark_results(
            is_in_a_report=group.is_report
            and statement is not group.statements[0]
            and (group.is_laid_out or not subjects or subjects[0].kind is not ConceptKind.FINDING)
        )

    def _section_end(self, head: Cue | None) -> int:
        """With its line breaks lost, a list ends where the account of today begins."""
        statement = self._statement
        if head and head.scope is Scope.SECTION:
            return statement.last + 1
        ends = [at for at, cue in self._openers.items() if cue.name == "reports"]
        if self._recent and (not head or head.unless_today):
            first = min(self._recent)
            dated = [
                one.first for one in statement.subjects if one.fact.when and one.fact.when.is_recent
            ]
            ends.append(min([first, *dated]))
        return min([*(at for at in ends if at >= statement.body), statement.last + 1])

    def _mark_results(self, *, is_in_a_report: bool) -> None:
        """What follows the name of an exam such as an ECG is its result."""
        previous, depth = self._statement.first, 0
        for one in self._statement.placed:
            for word in map(self._sheet.word, range(previous, one.first)):
                depth += (word == "(") - (word == ")")
                # An exam that is named in brackets has its results there.
                is_in_a_report &= depth >= 0
            between = (self._openers.get(at) for at in range(previous, one.first + 1))
            if any(cue and cue.topic not in (None, Topic.EXAM) for cue in between):
                is_in_a_report = False
            concept, previous = one.fact.concept, one.first
            if one.kind is ConceptKind.DRUG or (
                one.fact.when
                and self._recent & {*range(one.first, one.last + 4)}
                and one.kind is ConceptKind.FINDING
            ):
                is_in_a_report = False
            elif is_in_a_report and one.fact.setting is Setting.PLAIN:
                one.fact.setting = Setting.REPORT
            if one.kind is ConceptKind.EXAM and not (concept.scale or concept.general):
                is_in_a_report, depth = True, 0

    def apply(self, hit: CueHit) -> None:
        sheet, cue = self._sheet, hit.meaning
        if cue.needs and cue.needs not in self._names:
            return
        is_in_a_name = hit.first in sheet.inside_names or any(
            mention.last > hit.last for mention in sheet.names_at.get(hit.first, ())
        )
        if is_in_a_name and cue.polarity is Polarity.DENIED:
            return
        if cue.scope is Scope.PHRASE and cue.polarity is Polarity.DENIED:
            told = self._by_token.get(hit.first, ())
            if any(one.kind in (ConceptKind.FINDING, ConceptKind.CONDITION) for one in told):
                return  # "Não fica em pé e braços fracos": this "não" is spent.
        reach = self._reach(hit)
        is_of_today = not self._today.isdisjoint(range(reach.start, reach.stop + 3))
        if cue.unless_today and is_of_today and "befell" not in self._names:
            return
        self._set(cue, reach, hit.first)
        sheet.in_scopes.update(
            range(min(hit.first, reach.start) + 1, max(hit.last + 1, reach.stop))
        )

    def _reach(self, hit: CueHit) -> range:
        scope, after = hit.meaning.scope, hit.last + 1
        if scope is Scope.SELF:
            return range(hit.first, after)
        if scope is Scope.NEXT:
            return range(
                hit.first,
                after + 1 + (not self._sheet.tokens[min(after, len(self._sheet.tokens) - 1)].key),
            )
        if scope is Scope.BEFORE:
            return range(self._start_before(hit.first), hit.first)
        end = self._end(hit)
        if scope is Scope.AROUND:
            return range(self._start_before(hit.first, _FIRST_ITEM_WORDS), end)
        if scope is Scope.EITHER and not any(at in self._by_token for at in range(after, end)):
            return range(self._start_before(hit.first), hit.first)
        return range(hit.first, end)

    def _start_before(self, at: int, most: int = _WORDS_BEFORE) -> int:
        """Where the words that a trailing cue speaks of begin: one concept, with its qualifiers."""
        sheet, words, has_name = self._sheet, 0, False
        floor = max(self._statement.first, at - _REACH)
        is_plural = sheet.word(at).endswith("s")  # "Lachman e McMurray negativos"
        is_panel = sheet.word(at + 1) == "reagentes"  # "HIV, HBsAg e HCV não reagentes"
        while at > floor and sheet.tokens[at - 1].kind is not WORD and at - 1 not in sheet.value_at:
            if most > _WORDS_BEFORE:
                break
            at -= 1
            if sheet.word(at) == ")":  # "sinais de alarme (febre, vômitos): não"
                return next((i for i in range(at, floor, -1) if sheet.word(i) == "("), floor)
        while at > floor and words < most:
            token = sheet.tokens[at - 1]
            if is_panel and has_name and token.text in (",", "e") and self._is_serology(at - 2):
                at, words, has_name = at - 1, 0, False
                continue
            if is_plural and has_name and token.text == "e" and at - 2 in self._by_token:
                at, words, has_name, is_plural = at - 1, 0, False, False
                continue
            is_another = has_name and most == _WORDS_BEFORE and token.key
            is_a_plus = token.text == "+" and most > _WORDS_BEFORE
            if (token.kind is PAUSE and not is_a_plus) or (
                is_another and sheet.word(at) not in ("de", "a", "em")
            ):
                break
            at -= 1
            if at in self._openers and at not in sheet.inside_names:
                return at + 1
            words += token.kind is WORD and bool(token.key)
            has_name |= at in sheet.names_at
        return at

    def _end(self, hit: CueHit) -> int:
        """Where the phrase after the cue, or the bare list that it opens, ends."""
        cue, limit = hit.meaning, min(self._statement.last + 1, hit.last + _REACH)
        if cue.scope is Scope.REST:
            ends = (
                at
                for at in range(hit.last + 1, limit)
                if self._sheet.starts(at, "turn", "reports", "uses")
            )
            return next(ends, limit)
        if cue.scope is Scope.STATEMENT:
            turns = (at for at in range(hit.last + 1, limit) if self._sheet.starts(at, "turn"))
            return next(turns, limit)
        end = at = self._item_end(hit, hit.last + 1, limit, is_first=True)
        nouns = int(self._is_a_noun(hit.last + 1, at))
        while cue.scope in (Scope.LIST, Scope.ALTERNATIVES) and at < limit:
            if self._sheet.word(at) not in (",", "/", "+", "|"):
                break
            start, at = at + 1, self._item_end(hit, at + 1, limit, is_first=False)
            words = {self._sheet.word(place) for place in range(start, at)}
            words |= {self._sheet.word(at)} & {"nem"}
            if not self._is_bare(cue, start, at, limit):
                break
            nouns = nouns + 1 if nouns and self._is_a_noun(start, at) else 0
            if cue.scope is Scope.LIST or words & {"ou", "nem"} or nouns >= _SURE_LIST:
                end = at
            if words & {"ou", "nem", "e"}:
                break
        return end

    def _is_a_noun(self, start: int, end: int) -> bool:
        """An ill that can follow "sem", as "sudorese" can and "suando" or "pálido" cannot."""
        found = (one for at in range(start, end) for one in self._by_token.get(at, ()))
        return any(one.kind in _ILLS for one in found) and not any(
            self._sheet.word(at).endswith(_ADJECTIVES) for at in range(start, min(end, start + 1))
        )

    def _item_end(self, hit: CueHit, start: int, limit: int, *, is_first: bool) -> int:
        sheet, cue = self._sheet, hit.meaning
        words = depth = 0
        names: list[int] = []
        for at in range(start, limit):
            token = sheet.tokens[at]
            depth += (token.text == "(") - (token.text == ")")
            if depth > 0 or (token.text == ")" and depth == 0) or at in sheet.inside_values:
                continue
            if token.kind is PAUSE and (words or not is_first or token.text not in ":-="):
                return at
            opener = self._openers.get(at)
            is_own_verb = is_first and not names and (cue.subject or not words)
            # "Nega comorbidades e uso de medicações": the noun goes on with the list.
            is_listed = token.text == "uso" and sheet.word(at - 1) in ("e", "ou", "nem")
            is_own_verb = is_own_verb or (is_listed and cue.polarity is Polarity.DENIED)
            ends_it = opener and (opener.name != "with" or cue.polarity is Polarity.DENIED)
            if ends_it and not is_own_verb and at not in sheet.inside_names:
                return at
            if at in sheet.names_at:
                if self._starts_another_thought(cue, at, names):
                    return at
                names.append(at)
            if at in self._recent and len(names) > 1 and cue.polarity is Polarity.DENIED:
                return names[-1] if sheet.word(names[-1] - 1) not in _JOINERS else at
            words = 0 if token.text in _JOINERS else words + (token.kind is WORD)
            if words > _FIRST_ITEM_WORDS:
                return at
        return limit

    def _starts_another_thought(self, cue: Cue, at: int, earlier: list[int]) -> bool:
        """Where commas were left out, a scope must not swallow the complaint that follows it."""
        sheet = self._sheet
        facts = [one.fact for one in self._by_token.get(at, ()) if one.first == at]
        kinds = {fact.concept.kind for fact in facts}
        is_measured = any(fact.quantity and fact.concept.kind is ConceptKind.EXAM for fact in facts)
        if is_measured and (cue.polarity or (earlier and ConceptKind.EXAM not in cue.items)):
            return True
        if not earlier or not facts or not sheet.tokens[at - 1].key:
            return False
        if ConceptKind.FINDING in kinds and sheet.starts(earlier[-1], "background"):
            return True
        before = sheet.word(at - 1 - sheet.ends(at - 1, "others"))
        is_joined = before in _JOINERS or before in ("com", "por", "para")
        is_alike = any(one.kind in kinds for one in self._by_token.get(earlier[-1], ()))
        if cue.scope is Scope.LIST and not (is_alike and is_joined):
            return kinds.isdisjoint(cue.items) and sheet.word(at - 1) not in ("com", "por", "para")
        # "Sem febre tosse ou dispneia" is one list.
        ends = (mention.last for mention in sheet.names_at[at])
        is_listed = sheet.word(max(ends) + 1) in ("ou", "nem") and is_alike
        return not (is_joined or is_listed) and cue.polarity is Polarity.DENIED

    def _is_serology(self, at: int) -> bool:
        """An infection's name that stands for its test, unlike that of "vive com HIV"."""
        tokens = self._sheet.tokens
        return any(
            one.fact.concept.area == "infectologia"
            and (
                one.first == self._statement.first
                or tokens[one.first - 1].kind is not WORD
                or any(
                    other.kind is ConceptKind.EXAM
                    for other in self._by_token.get(one.first - 1, ())
                )
            )
            for one in self._by_token.get(at, ())
        )

    def _is_bare(self, cue: Cue, start: int, end: int, limit: int) -> bool:
        """An item of a list holds no statement of its own: no verb, value or onset."""
        sheet, places = self._sheet, range(start, end)
        names = [one for at in places for one in self._by_token.get(at, ()) if at in sheet.names_at]
        words = sum(sheet.tokens[at].kind is WORD for at in places)
        values = [
            sheet.value_at[at]
            for at in places
            if at in sheet.value_at and at not in sheet.inside_names
        ]
        if not words or words > _ITEM_WORDS * 2 or (names and names[0].kind not in cue.items):
            return False
        if names and names[0].kind is ConceptKind.FINDING and sheet.ends(start - 2, "background"):
            return False
        if end < limit and sheet.word(end) == ":":
            return False
        if cue.polarity is Polarity.DENIED:
            is_told = sheet.word(end) == "com" or any(
                sheet.starts(at, "assertive") and at not in sheet.inside_names for at in places
            )
            is_told |= any(sheet.word(at).endswith(_GERUNDS) for at in places[:2])
            # "Nega a, b ou c súbito": what is said of an alternative is denied with it.
            is_told &= all(sheet.word(at) != "ou" for at in places[1:])
            return not (values or is_told or self._recent.intersection(places))
        if cue.status is FactStatus.ALLERGY:
            return not any(value.kind is not ValueKind.DATE for value in values)
        return bool(names) or words <= 3

    def _set(self, cue: Cue, places: Collection[int], cue_at: int | None = None) -> None:
        sheet = self._sheet
        is_denial = cue.polarity is Polarity.DENIED
        found = {
            one: None
            for at in places
            for one in self._by_token.get(at, ())
            if is_denial or at == one.first or cue.scope is Scope.BEFORE
        }
        # "É refratária?": with nothing else to doubt, the doubt is of the qualifier.
        is_bare_doubt = cue.polarity is Polarity.SUSPECTED and not self._has_subjects
        kinds = cue.kinds | {ConceptKind.QUALIFIER} if is_bare_doubt else cue.kinds
        for one in found:
            fact = one.fact
            is_old = fact.when and fact.when.days_ago is not None and not fact.when.is_recent
            if one.kind not in kinds or (cue.only_if_old and not is_old):
                continue
            if is_denial and one.kind is ConceptKind.TRAIT:
                continue
            is_measured = fact.quantity and one.kind is ConceptKind.EXAM
            is_answered = cue.scope is Scope.BEFORE and one.path[-1] in places
            has_own_denial = not (is_answered or _NEGATORS.isdisjoint(map(sheet.word, one.path)))
            # The "negativa" of "urocultura negativa" is part of what the qualifier says.
            has_own_denial |= one.kind is ConceptKind.QUALIFIER and cue_at in one.path
            if is_denial and one.kind is ConceptKind.EXAM and not (is_measured or has_own_denial):
                fact.status = FactStatus.NOT_DONE
            elif cue.polarity and not (is_measured or (is_denial and has_own_denial)):
                is_weaker = cue.polarity is Polarity.SUSPECTED and fact.polarity is Polarity.DENIED
                fact.polarity = fact.polarity if is_weaker else cue.polarity
            if cue.status and not (is_measured and cue.status is not FactStatus.PAST):
                fact.status = cue.status
            if cue.polarity is Polarity.AFFIRMED and fact.subject is Subject.NOBODY:
                fact.subject = Subject.PATIENT  # "Não tinha dor antes, mas agora tem."
            fact.subject = cue.subject or fact.subject
            fact.setting = cue.setting or fact.setting
