"""The part that each fact and each word plays in a case, as a weight. A plain one weighs 1."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from webapp.language.concepts import CID, PREGNANCY, Concept, ConceptKind
from webapp.language.document import Excerpt
from webapp.language.facts import Fact, FactStatus, Polarity, Setting, Subject
from webapp.language.lexicon.cues import Cue, Scope
from webapp.language.lexicon.words import word_list
from webapp.language.tokens import PAUSE, STOP
from webapp.search.associations import PROBLEMS, bands_of

PAST = 0.6
_DENIED = 0.1
_NOT_THE_PATIENTS = {Subject.RELATIVE: 0.15, Subject.NOBODY: 0.3}
_LISTED_AS_BACKGROUND = 0.45
_USUALLY_BACKGROUND = 0.4
_THE_COMPLAINT = 1.25
_THE_REASON = 1.8
_A_LATER_REASON = 0.8
"""In "HD: psoríase, HAS, DM2" the first is why the patient is referred."""
_IN_THE_REFERRAL = 1.8
"""In the statement that refers: "encaminho ao ambulatório de arritmia"."""
_OUT_OF_CONTROL = 1.25
_BY_NUMBER = {ConceptKind.DRUG: -0.75, ConceptKind.EXAM: -0.15}
"""The power of their number in the case: one of many is routine, unless it is the complaint."""
_DESCRIBED = 0.5
"""A description is looser than a name, and often overlaps one."""
_UNREMARKABLE = 0.3
"""An exam found normal, or whose value is in none of its bands."""
_A_FEW_TOKENS = 16
"""A longer case may tell of a complaint in words that the vocabulary lacks."""
_SHORTEST_LIST = 3
_BETWEEN_ITEMS = 10
"""Characters between two names in a list, enough for a stage or a year."""

_NEGATORS = word_list("negators")
_LEADING_SCOPES = (Scope.PHRASE, Scope.ALTERNATIVES, Scope.LIST, Scope.STATEMENT)
# How many tokens from a name its cue may stand.
_AFTER_A_NAME = 5
_BEFORE_A_SPECIALTY = 6


class Roles:
    """In a question, a search or a title, everything counts the same."""

    def __init__(self, excerpt: Excerpt) -> None:
        self.excerpt = excerpt
        self.of_words = [1.0] * len(excerpt.tokens)
        self.places = name_places(excerpt)
        self.controlled: set[Concept] = set()
        self.longstanding: set[Concept] = set()

    def of_fact(self, fact: Fact) -> float:
        return 1.0

    def of_implied(self, fact: Fact, concept: Concept) -> float:
        """Of a concept that the fact's value stands for."""
        return 1.0

    def of_term(self, concept: Concept, first: int, last: int) -> float:
        return 1.0

    def is_asked_for(self, specialty: Fact) -> bool:
        return True


class _CaseRoles(Roles):
    def __init__(
        self,
        excerpt: Excerpt,
        routine: Mapping[ConceptKind, float],
        listed: Mapping[Fact, float],
        only_problem: Concept | None,
    ) -> None:
        super().__init__(excerpt)
        self._routine, self._only_problem = routine, only_problem
        self._starting: dict[int, list[Cue]] = {}
        self._ending: set[tuple[str, int]] = set()
        for cue, first, last, _ in excerpt.cues:
            self._starting.setdefault(first - excerpt.first, []).append(cue)
            self._ending.add((cue.name, last - excerpt.first))
        self._names = {
            places.start
            for fact, places in self.places.items()
            if fact.is_named and fact.concept.kind in (*PROBLEMS, ConceptKind.EXAM)
        }
        self._of_facts = {fact: listed.get(fact) or _weight(fact) for fact in self.places}
        self._weigh_referrals()
        self._weigh_words()

    def of_fact(self, fact: Fact) -> float:
        concept, weight = fact.concept, self.of_implied(fact, fact.concept)
        if fact.quantity and concept.bands and not bands_of(fact):
            weight *= _UNREMARKABLE
        weight *= self._routine.get(concept.kind, 1) if weight <= 1 else 1
        return weight * (
            1 if fact.is_named or concept.kind is ConceptKind.CONDITION else _DESCRIBED
        )

    def of_implied(self, fact: Fact, concept: Concept) -> float:
        places = self.places[fact]
        return self._in_context(concept, self._of_facts[fact], places.start, places.stop - 1)

    def of_term(self, concept: Concept, first: int, last: int) -> float:
        weight = min(self.of_words[first], self.of_words[last])
        if self.excerpt.tokens[first].text in _NEGATORS:  # its own, as in "não menstruou"
            weight = 1
        return self._in_context(concept, weight, first, last)

    def is_asked_for(self, specialty: Fact) -> bool:
        first = self.places[specialty].start
        for at in range(first - 1, first - 1 - _BEFORE_A_SPECIALTY, -1):
            if at < 0 or self.excerpt.tokens[at].kind is STOP:
                return at == first - 1
            if ("asks_for_specialty", at) in self._ending:
                return True
        return False

    def _in_context(self, concept: Concept, weight: float, first: int, last: int) -> float:
        if weight <= _NOT_THE_PATIENTS[Subject.NOBODY]:
            return weight * (_USUALLY_BACKGROUND if concept.background else 1)
        following = self._cues_after(last)
        if concept.kind is ConceptKind.FINDING and "found_normal" in following:
            return _DENIED
        if concept.kind is ConceptKind.EXAM and following & {"found_normal", "absent"}:
            return weight * _UNREMARKABLE
        if concept.kind is ConceptKind.CONDITION:
            following |= self._cues_after(last + 1) if self._reads(last + 1, ",") else set()
            if "out_of_control" in following:
                return max(weight, 1) * _OUT_OF_CONTROL
            if "under_control" in following:
                self.controlled.add(concept)
            is_known = ("known_to_have", first - 1) in self._ending
            is_treated = any(c.name == "under_treatment" for c in self._starting.get(last + 1, ()))
            if weight <= _THE_COMPLAINT and (is_known or is_treated):
                self.longstanding.add(concept)
        is_usual = concept.background and weight <= _THE_COMPLAINT
        is_usual &= concept is not self._only_problem
        return weight * (_USUALLY_BACKGROUND if is_usual else 1)

    def _cues_after(self, last: int) -> set[str]:
        """Those in the rest of its phrase, before anything else is named."""
        found: set[str] = set()
        for at in range(last + 1, min(last + 1 + _AFTER_A_NAME, len(self.excerpt.tokens))):
            is_another = at in self._names and not self._reads(at - 1, "e")
            if is_another or self.excerpt.tokens[at].kind in (STOP, PAUSE):
                break
            found.update(cue.name for cue in self._starting.get(at, ()))
        return found

    def _reads(self, at: int, word: str) -> bool:
        return at < len(self.excerpt.tokens) and self.excerpt.tokens[at].text == word

    def _weigh_referrals(self) -> None:
        """A problem named in the statement that refers the patient is what it refers for."""
        facts = {places.start: fact for fact, places in self.places.items()}
        is_referring = False
        for at, token in enumerate(self.excerpt.tokens):
            is_referring &= token.kind is not STOP
            for cue in self._starting.get(at, ()):
                is_referring = cue.name == "refers" or (is_referring and not cue.opens)
            fact = facts.get(at)
            if is_referring and fact and fact.concept.kind in PROBLEMS and fact.holds:
                self._of_facts[fact] = max(self._of_facts[fact], _IN_THE_REFERRAL)

    def _weigh_words(self) -> None:
        """A word that names nothing goes with the fact or the cue before it in its phrase."""
        facts = {places.start: fact for fact, places in self.places.items()}
        weight, is_listing = 1.0, False
        for at, token in enumerate(self.excerpt.tokens):
            if token.kind is STOP or (token.kind is PAUSE and not is_listing):
                weight, is_listing = 1.0, False
            for cue in self._starting.get(at, ()):
                leads = cue.scope in _LEADING_SCOPES and not (cue.needs or cue.only_if_old)
                if leads and (cue.opens or _weight(cue) != 1):
                    weight, is_listing = _weight(cue), cue.scope is Scope.LIST
            if (fact := facts.get(at)) and fact.concept.kind is not ConceptKind.TRAIT:
                weight = _DENIED if fact.status is FactStatus.NOT_DONE else self._of_facts[fact]
            self.of_words[at] = weight


def roles_in_case(excerpts: Sequence[Excerpt]) -> list[Roles]:
    concepts = {fact.concept for one in excerpts for fact in one.facts if not fact.concept.general}
    numbers = Counter(concept.kind for concept in concepts)
    routine = {kind: max(numbers[kind], 1) ** power for kind, power in _BY_NUMBER.items()}
    statements = {id(fact.siblings): fact.siblings for one in excerpts for fact in one.facts}
    listed = dict(pair for facts in statements.values() for pair in _listed(facts))
    only_problem = _only_problem(excerpts)
    return [_CaseRoles(excerpt, routine, listed, only_problem) for excerpt in excerpts]


def _only_problem(excerpts: Sequence[Excerpt]) -> Concept | None:
    """In "mulher, 55 anos, hipertensa" there is nothing that hypertension is the background of."""
    if sum(len(one.tokens) for one in excerpts) > _A_FEW_TOKENS:
        return None
    facts = (fact for one in excerpts for fact in one.facts if fact.holds)
    problems = {fact.concept for fact in facts if fact.concept.kind in PROBLEMS}
    return problems.pop() if len(problems) == 1 else None


def name_places(excerpt: Excerpt) -> dict[Fact, range]:
    """Where each fact's name is among the excerpt's tokens."""
    firsts = {token.start: at for at, token in enumerate(excerpt.tokens)}
    lasts = {token.end: at for at, token in reversed(list(enumerate(excerpt.tokens)))}
    return {
        fact: range(firsts[fact.span.start], lasts.get(fact.span.end, firsts[fact.span.start]) + 1)
        for fact in excerpt.facts
        if fact.span.start in firsts
    }


def _listed(facts: list[Fact]) -> Iterator[tuple[Fact, float]]:
    """In a statement, conditions in a row are a problem list, even with no heading."""
    lists: list[list[Fact]] = []
    for fact in facts:
        if fact.is_named and (fact.concept.kind is ConceptKind.CONDITION or fact.is_a(CID)):
            if not lists or fact.span.start - lists[-1][-1].span.end > _BETWEEN_ITEMS:
                lists.append([])
            lists[-1].append(fact)
    for items in lists:
        for place, fact in enumerate(items):
            if fact.setting is Setting.REASON and place:
                yield fact, min(_weight(fact), _A_LATER_REASON)
            elif fact.setting is Setting.PLAIN and len(items) >= _SHORTEST_LIST:
                yield fact, min(_weight(fact), _LISTED_AS_BACKGROUND)


def _weight(said: Fact | Cue) -> float:
    """An exam that is not done keeps its weight: it may be what the referral is for."""
    if said.polarity is Polarity.DENIED or said.status is FactStatus.ALLERGY:
        return _DENIED
    if said.subject in _NOT_THE_PATIENTS:
        return _NOT_THE_PATIENTS[said.subject]
    if said.setting is Setting.REASON:
        return _THE_REASON
    if said.polarity is Polarity.SUSPECTED:  # which is also how a pregnancy with no date is read
        return PAST if isinstance(said, Fact) and said.is_a(PREGNANCY) else _THE_REASON
    if said.setting is Setting.HISTORY:
        return _LISTED_AS_BACKGROUND
    if said.status in (FactStatus.PAST, FactStatus.STOPPED):
        return PAST
    return _THE_COMPLAINT if said.setting is Setting.COMPLAINT else 1.0
