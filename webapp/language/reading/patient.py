"""Who the patient is: age, sex and pregnancy. Also the CID-10 code given to the case."""

import re

from webapp.language.concepts import (
    ADULT,
    AGE,
    CHILD,
    CIAP_CHAPTERS,
    CID,
    FEMALE,
    MALE,
    PREGNANCY,
    ConceptKind,
)
from webapp.language.facts import Fact, FactStatus, Polarity, Quantity, Setting, Subject
from webapp.language.lexicon.cues import CueHit, class_words
from webapp.language.reading.sheet import Placed, Sheet
from webapp.language.reading.values import DAYS_IN, Value, ValueKind
from webapp.language.tokens import NUMBER, PAUSE, STOP, WORD

_OLDEST, _ADULT_AGE, _YOUNGEST_PREGNANT = 120, 18, 9
_LONGEST_ILLNESS = 45
"""More years than this after a condition's name are the patient's age."""
_OPENING = 12
"""An age among the first tokens needs no other sign, since cases open with it."""
_BEFORE_AN_AGE = frozenset(("de", "com", "tem", "e", "eh", "=", ":", ",", "-", "–", "(", "/", "."))
_SEXES = {"female": FEMALE, "male": MALE}
_OTHERS = class_words("relative") | class_words("carer")
_TRADES = {
    FEMALE: ("eira", "dora", "tora", "sora", "aria"),
    MALE: ("eiro", "ador", "edor", "ltor", "essor", "ario"),
}
_CODE = re.compile(r"([a-z]) ?(\d\d)(?:[.,]?(\d))?")


def place_traits(sheet: Sheet) -> None:
    """Every word that may tell an age, a sex or a code. `settle_traits` keeps the patient's."""
    concepts = sheet.vocabulary.concepts
    for value in sheet.values:
        if not (value.owner or value.when) and (is_sure := _as_age(sheet, value)) is not None:
            age = sheet.add(concepts[AGE], (value.first, value.last), is_named=is_sure).fact
            years = value.number * DAYS_IN.get(value.unit, DAYS_IN["anos"]) / DAYS_IN["anos"]
            age.quantity, value.owner = Quantity(round(years, 3), "anos", value.span), age
            age.words = _age_words(value)
            _place_letter(sheet, value)
            _place_trade(sheet, value)
    pregnancies = {
        at for one in sheet.placed if one.fact.concept.name == PREGNANCY for at in one.path
    }
    for hit in sheet.cues:
        name, _, evidence = hit.meaning.name.partition("_")
        if name in _SEXES and (evidence in ("", "noun") or _describes_the_patient(sheet, hit)):
            sheet.add(concepts[_SEXES[name]], hit.path, is_named=not evidence)
        elif hit.meaning.name in ("child", "adult") and _describes_the_patient(sheet, hit):
            sheet.add(concepts[CHILD if name == "child" else ADULT], hit.path)
        elif hit.meaning.name == "pregnant" and pregnancies.isdisjoint(hit.path):
            sheet.add(concepts[PREGNANCY], hit.path)
        elif hit.meaning.name == "gave_birth":
            sheet.add(concepts[PREGNANCY], hit.path, is_named=False).fact.polarity = Polarity.DENIED
    _place_codes(sheet)
    sheet.placed.sort(key=lambda one: one.first)


def _as_age(sheet: Sheet, value: Value) -> bool | None:
    """True when it plainly is an age, False when it stands where ages do, None when it is none."""
    at = value.first - 1
    while sheet.word(at) in _BEFORE_AN_AGE and at > value.first - 4:
        at -= 1
    is_years = value.unit == "anos"
    is_another = sheet.word(at) in _OTHERS and not sheet.ends(at, "brought")
    if is_another and sheet.word(value.first - 1) == "de":
        return None
    if value.kind not in (ValueKind.PERIOD, ValueKind.AMOUNT) or value.number > 400 or value.second:
        return None
    is_labelled = sheet.ends(at, "age") or sheet.starts(value.last + 1, "of_age")
    if value.kind is ValueKind.AMOUNT:
        is_whole = not value.unit and float(value.number).is_integer() and value.number <= _OLDEST
        is_plausible = value.number >= _YOUNGEST_PREGNANT and sheet.word(value.last + 1) != "sem"
        is_aged = is_labelled or (is_plausible and sheet.ends(at, "aged_noun"))
        return True if is_whole and is_aged else None
    if (is_years and value.number > _OLDEST) or DAYS_IN[value.unit] < 1:
        return None
    if is_labelled or (is_years and sheet.starts(value.last + 1, *_SEXES)):
        return True
    if value.comparator != "=" or sheet.ends(value.first - 1, "before_a_duration"):
        return None
    if sheet.starts(value.last + 1, "after_a_duration"):
        return None
    if not is_years:
        follows_a_child = any(sheet.ends(before, "child") for before in (at, at - 1, at - 2))
        is_apart = sheet.word(value.first - 1) == "," or sheet.ends(at, "child")
        leads_to_a_child = sheet.word(value.last + 1) == "," and sheet.starts(
            value.last + 2, "child"
        )
        follows_a_child |= sheet.ends(at, *_SEXES) and any(
            sheet.ends(before, "child") for before in range(at - 4, at)
        )
        return True if (follows_a_child and is_apart) or leads_to_a_child else None
    if sheet.ends(
        at, "person", "child", "adult", "transgender", *_SEXES, "female_noun", "male_noun"
    ):
        return True
    return False if _stands_as_age(sheet, value, at) else None


def _stands_as_age(sheet: Sheet, value: Value, at: int) -> bool:
    before = sheet.tokens[value.first - 1]
    if value.first == 0 or before.kind in (PAUSE, STOP) or before.text == "tem":
        return before.text not in (":", "(") or value.number >= _ADULT_AGE
    if at in sheet.names_at or at in sheet.inside_names:
        is_pregnancy = sheet.ends(at, "pregnant") or sheet.ends(
            at, "female_adjective", "male_adjective"
        )
        return value.number > (_ADULT_AGE - 6 if is_pregnancy else _LONGEST_ILLNESS)
    return value.first < _OPENING or (value.number >= _ADULT_AGE and sheet.word(value.last) == "a")


def _age_words(value: Value) -> str:
    whole, unit = int(value.number), value.unit or "anos"
    singular = {"anos": "ano", "meses": "mês", "semanas": "semana", "dias": "dia"}[unit]
    words = f"{whole} {singular if whole == 1 else unit}"
    months = round(value.number % 1 * 12) if unit == "anos" else 0
    return f"{words} e {months} {'mês' if months == 1 else 'meses'}" if months else words


def _place_letter(sheet: Sheet, age: Value) -> None:
    """ "M" is written for both "mulher" and "masculino", so only "F" and "H" tell."""
    before = age.first - 1 - (sheet.word(age.first - 1) in (",", "/", "-"))
    after = age.last + 1 + (sheet.word(age.last + 1) in (",", "/", "-"))
    for at, sex in ((before, FEMALE), (after, FEMALE), (before, MALE)):
        is_alone = at == 0 or sheet.tokens[at - 1].kind is not NUMBER
        if sheet.word(at) == ("f" if sex == FEMALE else "h") and is_alone:
            sheet.add(sheet.vocabulary.concepts[sex], (at,))


def _place_trade(sheet: Sheet, age: Value) -> None:
    """What follows the age is often a trade, whose ending agrees: "56a, lavradora"."""
    at = age.last + 1 + (sheet.word(age.last + 1) == ",")
    is_alone = sheet.tokens[min(at + 1, len(sheet.tokens) - 1)].kind is not WORD
    is_clinical = any(one.concept.name != "ocupação" for one in sheet.names_at.get(at, ()))
    for sex, endings in _TRADES.items() if is_alone and not is_clinical else ():
        if len(sheet.word(at)) > 6 and sheet.word(at).endswith(endings):
            sheet.add(sheet.vocabulary.concepts[sex], (at,), is_named=False)


def _describes_the_patient(sheet: Sheet, hit: CueHit) -> bool:
    at = hit.first - 1 - (sheet.word(hit.first - 1) in ("e", "ex", "um", "uma", "a", "o"))
    return (
        at < 0
        or sheet.tokens[at].kind is not WORD
        or at in sheet.inside_values
        or sheet.ends(at, "person", "female_adjective", "male_adjective")
    )


def _place_codes(sheet: Sheet) -> None:
    """After "CID" it is one. A bare one counts in a hypothesis, unless it is CIAP's or a term."""
    for at, token in enumerate(sheet.tokens):
        if token.kind is not WORD or not (len(token.text) == 1 or token.text[1].isdigit()):
            continue
        last = at + (len(token.text) == 1 and sheet.tokens[at + 1].kind is NUMBER)
        code = _CODE.fullmatch("".join(map(sheet.word, range(at, last + 1))))
        label = at - 1 - (sheet.word(at - 1) in (":", "-", "=", "(", "e"))
        is_labelled = sheet.ends(label, "cid")
        if (
            not code
            or sheet.ends(label, "ciap")
            or at in sheet.names_at
            or at in sheet.inside_names
        ):
            continue
        if is_labelled or last == at:
            fact = sheet.add(sheet.vocabulary.concepts[CID], (at, last), is_named=is_labelled).fact
            fact.words = f"{code[1].upper()}{code[2]}{f'.{code[3]}' if code[3] else ''}"


def settle_traits(sheet: Sheet) -> set[Placed]:
    """The candidates to drop, once scopes have told whose each is."""
    traits = [one for one in sheet.placed if one.kind is ConceptKind.TRAIT]
    own = [
        one
        for one in traits
        if one.fact.is_own and one.fact.polarity is not Polarity.DENIED
        if one.fact.status is FactStatus.CURRENT
    ]
    ages = [one for one in own if one.fact.concept.name == AGE]
    age = next((one for one in ages if one.fact.is_named), None) or next(iter(ages), None)
    kept = {age, *_sexes(sheet, own)}
    is_pregnant = any(hit.meaning.name == "pregnant" for hit in sheet.cues)  # the "bebê" is hers
    chapters = {code[0] for one in sheet.placed for code in one.fact.concept.codes}
    for one in own:
        is_a_code = one.fact.concept.name == CID
        is_a_group = one.fact.is_a(ADULT) or (one.fact.is_a(CHILD) and not is_pregnant)
        if is_a_group or (is_a_code and (one.fact.is_named or _is_a_cid(one.fact, chapters))):
            kept.add(one)
    years = age.fact.quantity.value if age and age.fact.quantity else _ADULT_AGE
    for one in sheet.placed:
        if one.fact.concept.name == PREGNANCY:
            _settle_pregnancy(sheet, one, years)
        if age and one.fact.is_own:
            _date_by_age(one.fact, years)
    dropped = set(traits) - kept
    facts: set[Fact | None] = {one.fact for one in dropped}
    for value in sheet.values:
        value.owner = None if value.owner in facts else value.owner
    return dropped


def _is_a_cid(code: Fact, chapters: set[str]) -> bool:
    """e-SUS charts also hold CIAP codes, whose K86 is hypertension and not the pancreas."""
    may_be_ciap = code.words[0] in CIAP_CHAPTERS and "." not in code.words
    return code.setting is Setting.REASON and (not may_be_ciap or code.words[0] in chapters)


def _date_by_age(fact: Fact, years: float) -> None:
    """ "Infarto aos 50", of a patient of 62. Within a year of that age, the guess stays."""
    when = fact.when
    if when and when.at_age is not None and years - when.at_age >= 1:
        days = (years - when.at_age) * DAYS_IN["anos"]
        is_lasting = when.words.lower().startswith("desde")
        fact.when = when._replace(days_ago=days, days_long=days if is_lasting else None)


def _sexes(sheet: Sheet, own: list[Placed]) -> list[Placed]:
    """The stated sex, else the one that the words agree with, if they agree with each other."""
    names = {hit.meaning.name for hit in sheet.cues}
    sexes = [one for one in own if one.fact.is_a(FEMALE, MALE)]
    if "transgender" in names:
        return []
    if stated := [one for one in sexes if one.fact.is_named]:
        return [one for one in stated if one.fact.concept is stated[0].fact.concept]
    nouns = [one for one in sexes if sheet.starts(one.first, "female_noun", "male_noun")]
    has_no_gender = any(sheet.starts(at, "genderless") for at in range(_OPENING))
    pronouns = [one for one in sexes if sheet.starts(one.first, "female_pronoun", "male_pronoun")]
    agreeing = [
        one for one in sexes if not sheet.starts(one.first, "female_pronoun", "male_pronoun")
    ]
    # With anyone else in the story, "ela" may be that person.
    is_alone = not any(token.text in _OTHERS for token in sheet.tokens)
    implied = nouns if has_no_gender else agreeing or pronouns * is_alone
    return implied if len({one.fact.concept for one in implied}) == 1 else []


def _settle_pregnancy(sheet: Sheet, one: Placed, years: float) -> None:
    """ "Na gestação" and "pré-natal" do not say that she is pregnant now."""
    fact = one.fact
    if years < _YOUNGEST_PREGNANT:
        fact.subject = Subject.RELATIVE
    elif sheet.starts(one.first, "gave_birth"):
        is_news = fact.when and fact.when.is_recent and one.first not in sheet.in_scopes
        fact.subject = fact.subject if is_news else Subject.NOBODY
        fact.status = FactStatus.CURRENT
    elif fact.when and fact.when.on and not (fact.when.days_ago or 0) < 300:
        fact.status = FactStatus.PAST
    elif fact.polarity is Polarity.AFFIRMED and not fact.quantity:
        starts = range(one.first - 3, one.last + 1)
        if not (any(sheet.starts(at, "pregnant") for at in starts) or _opens_with_weeks(sheet)):
            fact.polarity = Polarity.SUSPECTED


def _opens_with_weeks(sheet: Sheet) -> bool:
    """ "29 anos, 11 semanas, …", unless they may be those since a birth."""
    if any(one.fact.is_a("puerpério") for one in sheet.placed):
        return False
    return any(
        sheet.starts(at, "bare_weeks") and sheet.word(at - 1) in ("a", "anos")
        for at in range(1, _OPENING)
    ) and all(hit.meaning.name != "gave_birth" for hit in sheet.cues)
