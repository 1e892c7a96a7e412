"""Everything that rules make of a message. It runs first on every turn, with or without a model."""

from collections import Counter
from datetime import date

from webapp.search.catalog import Catalog
from webapp.search.lexical import Ranking
from webapp.triage import intent, sections
from webapp.triage.addressing import addressees, belongs_elsewhere, could_answer, is_valid_for
from webapp.triage.assessment import Assessment, Fill, FilledField
from webapp.triage.case import PATIENT_FIELDS, Case, Clause, Kind, Role
from webapp.triage.correction_cues import corrects, only_adds, without_cues
from webapp.triage.corrections import correct, corrected_by, follow_patient, replace, retract
from webapp.triage.fields import Ask, says_not_done
from webapp.triage.intake import Heard, forget_pregnancy, set_patient, take_in

# A longer "não fez…" says more than that, such as why, and stays.
_SHORT = 6
_CUE_REACH = 6


def hear(case: Case, typed: str, catalog: Catalog, today: date) -> tuple[Heard, Ranking | None]:
    """Returns the ranking too, when the message added to the case."""
    version = catalog.sections.get(case.section or "")
    fields = {item.id: item for item in Assessment(case, version).fields} if version else {}
    asked = [fields[id_] for id_ in case.asked if version]
    earlier, patient = case.facts(), case.patient | case.hand.patient
    heard = take_in(case, typed, today, catalog.vocabulary)
    case.reassessed = False
    _note_colour(case, heard)
    if case.kinds[heard.number] is not Kind.CASE:
        return heard, None

    if earlier and corrects(heard.text):
        _correct(case, heard, earlier, catalog)
    _address(case, heard, asked)
    if version:
        follow_patient(case, version, patient)
    if all(
        clause.role in (Role.FILLER, Role.INSTRUCTION) and clause.id not in case.corrections
        for clause in heard.clauses
    ):
        case.kinds[heard.number] = Kind.CHAT
        # Still facts, so that the professional can take the message into the case after all.
        for clause in filter(lambda clause: intent.is_bare(clause.text), heard.clauses):
            clause.role = Role.FACT
        return heard, None
    if version:
        sections.read_by_rules(case, version, heard.clauses, catalog)
        _place_the_rest(case, heard, fields)
        _retire_old_answers(case, heard, fields)
    return heard, sections.search(case, catalog)


def _note_colour(case: Case, heard: Heard) -> None:
    colour = intent.bare_colour(heard.text)
    if case.kinds[heard.number] is Kind.CASE and not intent.is_instruction(heard.text):
        fillers = (clause for clause in heard.clauses if clause.role is Role.FILLER)
        colour = next(filter(None, (intent.stated_colour(c.text) for c in fillers)), None)
    case.hand.risk = colour or case.hand.risk


def _correct(case: Case, heard: Heard, earlier: list[Clause], catalog: Catalog) -> None:
    """A cue such as "na verdade" holds for its own clause and the few after it.

    One that ends the message, as "me enganei" may, holds for the few before it.
    """
    clauses, lexicon = heard.clauses, catalog.vocabulary
    first = next((at for at, clause in enumerate(clauses) if corrects(clause.text)), 0)
    last = clauses[first].text
    if first == len(clauses) - 1 and last.startswith(without_cues(last)):
        first = max(0, len(clauses) - _CUE_REACH)
    for clause in clauses[first : first + _CUE_REACH]:
        if clause.role not in (Role.FACT, Role.DEMOGRAPHICS) or only_adds(clause.text):
            continue
        if retract(case, clause, earlier, lexicon):
            forget_pregnancy(case)
        elif old := corrected_by(clause, earlier, lexicon):
            correct(case, clause.id, old.id, lexicon)
        earlier = [clause if other.id in case.superseded else other for other in earlier]


def _address(case: Case, heard: Heard, asked: list[FilledField]) -> None:
    """Gives its question to each answer that means nothing alone, or else sets it aside."""
    pending = [item for item in asked if item.is_needed]
    told = _told(case, heard)
    for clause in told:
        is_bare = intent.is_bare(clause.text) or len(clause.text) == 1
        if not (is_bare or intent.opens_with_yes_or_no(clause.text)):
            continue
        if numbered := _numbered(heard, clause, asked):
            if not belongs_elsewhere(heard.spans[clause.id].topic, numbered, has_home=False):
                _answer(case, clause, [numbered])
        elif clause is told[0] and (len(told) == 1 or intent.opens_with_yes_or_no(clause.text)):
            if targets := addressees(clause.text, pending):
                _answer(case, clause, targets)
            elif is_bare:
                clause.role = Role.FILLER


def _place_the_rest(case: Case, heard: Heard, fields: dict[str, FilledField]) -> None:
    """Content places a clause; failing that, its number in a list, or the one question asked."""
    asked = [fields[id_] for id_ in case.asked]
    told = _told(case, heard)
    claims = {id_: set(cited) for id_, cited in case.reading.fields.items()}
    homes = {
        clause.id: {id_ for id_, cited in claims.items() if clause.id in cited}
        for clause in told
        if len(told) == 1 or _numbered(heard, clause, asked)
    }
    answered = set().union(*homes.values())
    pending = [item for item in asked if item.is_needed and item.id not in PATIENT_FIELDS]
    story = {id_ for id_, item in fields.items() if item.wording.asks is Ask.STORY}
    for clause in (clause for clause in told if clause.id in homes and not clause.about):
        others, topic = homes[clause.id] - story, heard.spans[clause.id].topic
        if target := _numbered(heard, clause, asked):
            is_free = (
                others.isdisjoint(case.asked)
                and target.id not in PATIENT_FIELDS
                and not belongs_elsewhere(topic, target, has_home=bool(others))
            )
        else:
            target = pending[0] if len(pending) == 1 else None
            is_free = bool(target and not others and could_answer(clause.text, topic, target))
        if target and is_free and target.id not in answered:
            for field_id in homes[clause.id]:
                case.reading.fields[field_id].remove(clause.id)
            _answer(case, clause, [target])


def _retire_old_answers(case: Case, heard: Heard, fields: dict[str, FilledField]) -> None:
    """A result replaces "não fez", and a second yes or no replaces the first."""
    claims = Counter(clause.id for item in fields.values() for clause in item.clauses)
    told = _told(case, heard)
    for item in fields.values():
        cited = set(case.reading.fields.get(item.id, ()))
        if not (new := next((clause for clause in told if clause.id in cited), None)):
            continue
        for old in item.clauses:
            is_outdated = (
                item.state is Fill.UNAVAILABLE
                and not says_not_done(new.text)
                and claims[old.id] == 1
            )
            is_changed = intent.is_yes_or_no(old.text) and intent.is_yes_or_no(new.text)
            if (is_outdated and len(old.text.split()) <= _SHORT) or (
                is_changed and claims[old.id] == 1
            ):
                replace(case, new.id, old.id)


def _told(case: Case, heard: Heard) -> list[Clause]:
    return [c for c in heard.clauses if c.role is Role.FACT and c.id not in case.corrections]


def _numbered(heard: Heard, clause: Clause, asked: list[FilledField]) -> FilledField | None:
    number = heard.spans[clause.id].list_number
    return asked[number - 1] if number and number <= len(asked) else None


def _answer(case: Case, clause: Clause, targets: list[FilledField]) -> None:
    if targets[0].id in PATIENT_FIELDS:
        if not is_valid_for(targets[0].id, clause.text):
            return
        set_patient(case, targets[0].id, clause.text)
        clause.role = Role.DEMOGRAPHICS
        return
    clause.about = " e ".join(target.wording.name for target in targets)
    for target in targets:
        case.reading.fields.setdefault(target.id, []).append(clause.id)
