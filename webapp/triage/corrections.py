"""What happens when the professional corrects something said earlier.

A corrected clause leaves the referral only when nothing else that it said would be lost.
"""

import re
from collections.abc import Mapping, Sequence

from webapp.language.text import fold
from webapp.notes.structure import SectionVersion
from webapp.triage.case import AGE, PREGNANCY, SEX, Case, Clause, Role, position, spell
from webapp.triage.correction_cues import withdrawn, without_cues
from webapp.triage.intent import is_yes_or_no
from webapp.triage.retractions import denied, without
from webapp.triage.statements import Statement, Value
from webapp.triage.topics import Lexicon

_TAKES_BACK = re.compile(
    r"(?:el[ea] )?(?:nao|nunca) (?:usa|toma|usou|tem|teve|fez|realizou)\b(?! mais)"
)
_SPEAKS_OF = {
    AGE: re.compile(
        r"\b(?:idade(?! gest)|idos[oa]|crianca|adolescen|jove[mn]|adult[oa]|lactente"
        r"|(?<!\bha )(?<!\bpor )\b\d\d anos)"
    ),
    SEX: re.compile(r"\b(?:home[mn]|mulher|masculin|feminin|menin[oa]|sexo|menopaus|gesta|gravid)"),
    PREGNANCY: re.compile(r"\b(?:gesta[cn]|gravid|pre.?natal)"),
}


def corrected_by(new: Clause, earlier: Sequence[Clause], lexicon: Lexicon) -> Clause | None:
    """The earlier clause that a correction is about, if one stands out."""
    said = Statement(without_cues(new.text), lexicon)
    if is_yes_or_no(said.text):
        return _latest([old for old in earlier if old.about and is_yes_or_no(old.text)], earlier)
    rejected = {value.figure for value in said.values if value.is_rejected}
    shapes = {value.shape for value in said.values}
    if "age" not in shapes and re.search(r"\bidade\b", fold(said.text)) and not said.names:
        return None  # a bare number that is an age stands for no other number
    scored = []
    told = [(old, Statement(spell([old]), lexicon)) for old in reversed(earlier)]
    for old, was in sorted(told, key=lambda pair: pair[1].opening_time != said.time):
        if _is_of_another_time(said, was):
            continue
        shared = said.names & was.mentions
        quotes_it = any(value.figure in rejected for value in was.values)
        has_alike = any(value.shape in shapes for value in was.values)
        if said.names and shared == said.names and has_alike and (quotes_it or not rejected):
            return old
        is_about_it = shared & said.clinical or (shared and shared == said.names)
        if quotes_it or is_about_it or (has_alike and not said.names):
            scored.append(((quotes_it, len(shared), has_alike), old))
    top = max((score for score, _ in scored), default=None)
    best = [old for score, old in scored if score == top]
    return best[0] if said.names and best else _latest(best, earlier)


def _is_of_another_time(said: Statement, was: Statement) -> bool:
    """A past or a planned value adds to the current one."""
    return said.time not in (None, was.opening_time)


def _latest(candidates: list[Clause], earlier: Sequence[Clause]) -> Clause | None:
    """For a correction that names nothing: the only candidate, or the only one just typed."""
    if len(candidates) > 1:
        candidates = [old for old in candidates if old.message == earlier[-1].message]
    return candidates[0] if len(candidates) == 1 else None


def correct(case: Case, new_id: str, old_id: str, lexicon: Lexicon | None = None) -> None:
    """The new clause takes the old one's fields, and criteria that cited the old one reopen."""
    if position(old_id) >= position(new_id) or old_id in case.corrections.get(new_id, ()):
        return
    new, old = case.clause(new_id), case.clause(old_id)
    said = Statement(without_cues(new.text), lexicon)
    was = Statement(old.text, lexicon)
    if _is_of_another_time(said, was):
        return
    named = was.mentions | Statement(old.about or "", lexicon).names
    restated = _amended(was, said) if said.names <= named else None
    if restated is None and was.names <= said.names and _gives_as_much(said, was):
        restated = said.text
    _link(case, new, old, restated)


def retract(case: Case, new: Clause, earlier: Sequence[Clause], lexicon: Lexicon) -> bool:
    """Takes what the clause withdraws or denies out of an earlier one. Whether that settled it."""
    message = spell([clause for clause in case.clauses if clause.message == new.message])
    said, unwanted = without_cues(new.text), withdrawn(new.text, message)
    if not (what := unwanted or denied(said)):
        return False
    for old in reversed(earlier):
        rest = without(old.text, what, lexicon, is_withdrawn=bool(unwanted))
        if rest is not None:
            _link(case, new, old, "; ".join(filter(None, (rest, "" if unwanted else said))))
            return True
    if not unwanted:
        return False
    if doubtful := corrected_by(new.model_copy(update={"text": unwanted}), earlier, lexicon):
        _link(case, new, doubtful, None)
    else:
        new.role = Role.FILLER
    return True


def _link(case: Case, new: Clause, old: Clause, restated: str | None) -> None:
    """`restated` is all that still holds of the two clauses. With None, both print."""
    new_id, old_id = new.id, old.id
    case.corrections.setdefault(new_id, []).append(old_id)
    if restated is not None:
        case.superseded.append(old_id)
    if restated:
        new.text, new.about, new.role, new.joint = restated, new.about or old.about, old.role, None
    elif restated is not None:
        new.role = Role.FILLER

    reading = case.reading
    for field_id, entry in case.hand.fields.items():
        if entry.clause == old_id:
            reading.fields.setdefault(field_id, []).append(new_id)
    for clause_ids in reading.fields.values():
        if old_id in clause_ids:
            clause_ids.append(new_id)
    reopen_criteria(case, new_id, old_id)


def replace(case: Case, new_id: str, old_id: str) -> None:
    """For a newer answer to the same question, of which the old one has nothing to keep."""
    if old_id not in case.superseded:
        case.corrections.setdefault(new_id, []).append(old_id)
        case.superseded.append(old_id)
        reopen_criteria(case, new_id, old_id)


def reopen_criteria(case: Case, new_id: str, old_id: str) -> None:
    reading = case.reading
    cited = {**reading.related, **reading.unmet, **reading.met}
    for criterion_id in [id_ for id_, clause_ids in cited.items() if old_id in clause_ids]:
        reading.related[criterion_id] = [*cited[criterion_id], new_id]
        _reopen(case, criterion_id)


def follow_patient(case: Case, version: SectionVersion, before: Mapping[str, str]) -> None:
    """Reopens the judged criteria that speak of an age, sex or pregnancy that has changed."""
    for field_id, mention in _SPEAKS_OF.items():
        was, now = before.get(field_id), case.about_patient(field_id)
        if was == now or not (was or now == "não"):
            continue
        for id_, criterion in version.criteria.items():
            if mention.search(fold(criterion.full_text)):
                _reopen(case, id_)
        if field_id == PREGNANCY and now != "sim":
            case.reading.applies = [
                id_
                for id_, field in version.fields.items()
                if id_ in case.reading.applies and not mention.search(fold(field.text))
            ]


def _reopen(case: Case, criterion_id: str) -> None:
    layers = (case.hand.criteria, case.reading.met, case.reading.unmet)
    judged = [layer.pop(criterion_id, None) for layer in layers]
    if any(judgement is not None for judgement in judged):
        case.reading.open.append(criterion_id)


def _gives_as_much(said: Statement, was: Statement) -> bool:
    if _TAKES_BACK.match(fold(said.text)):
        return True
    shapes = [value.shape for value in said.values]
    before = [value.shape for value in was.values]
    return all(shapes.count(shape) >= before.count(shape) for shape in before)


def _amended(was: Statement, said: Statement) -> str | None:
    """The old clause with the new values in place, when each has one clear place."""
    edits: dict[int, tuple[int, str]] = {}
    for value in (value for value in said.values if not value.is_rejected):
        typed, places = said.text[value.start : value.end], _places(was, said, value)
        if len(places) != 1 or places[0].start in edits:
            return None
        old = places[0]
        if value.shape == "side":
            typed = typed[:-1] + was.text[old.end - 1]  # "lobo direito", "é à esquerda"
        dates_others = value.shape == "date" and said.names and was.clinical - said.names
        if not dates_others or old.figure == value.figure:
            keeps_unit = old.has_unit and not value.has_unit
            edits[old.start] = (old.start + len(old.figure) if keeps_unit else old.end, typed)
            continue
        own = [one for one in was.values if was.owner(one) == said.owner(value) and one != old]
        if not own or was.owner(old) == said.owner(value):
            return None
        edits[own[-1].end] = (own[-1].end, f" ({typed})")
    text = was.text
    for start, (end, typed) in sorted(edits.items(), reverse=True):
        text = text[:start] + typed + text[end:]
    return text if text != was.text else None


def _places(was: Statement, said: Statement, value: Value) -> list[Value]:
    """The old values that a new one may stand for."""
    rejected = {one.figure for one in said.values if one.is_rejected}
    alike = [old for old in was.values if old.shape == value.shape]
    if quoted := [old for old in alike if old.figure in rejected]:
        return quoted
    owner = said.owner(value)
    if owner is None or (len(alike) == 1 and value.shape not in ("number", "schedule")):
        return alike
    return [old for old in alike if was.owner(old) == owner]
