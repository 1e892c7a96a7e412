"""The patient's own age, sex and pregnancy, as far as the text states them."""

import re
from dataclasses import dataclass
from typing import Literal

from webapp.language.text import fold
from webapp.triage.context import (
    RELATIVE,
    Span,
    covers,
    family_spans,
    hypothetical_spans,
    merged,
    negated_spans,
    past_spans,
)

Sex = Literal["Feminino", "Masculino"]

ADULT_AGE = 18
_OLDEST = 120


@dataclass(frozen=True)
class Patient:
    """None stands for "not stated"."""

    age_years: float | None = None
    age_text: str | None = None
    sex: Sex | None = None
    pregnant: bool | None = None
    child: bool | None = None
    spans: tuple[Span, ...] = ()
    """Where the text states this age or sex and nothing more."""


@dataclass(frozen=True)
class Age:
    years: float
    text: str
    span: Span


_UNITS = {"a": ("ano", "anos", 1), "m": ("mês", "meses", 12), "s": ("semana", "semanas", 52)}
_UNITS["d"] = ("dia", "dias", 365)
_AMOUNT = re.compile(
    r"\b(?=[\dfmhiudt])(?<![/])(?<!\d[.,])(?:idade(?: (?:errada|certa|correta)\W+(?:e )?)?"
    r" ?[:=]? ?(?P<bare>\d{1,3})(?![\w/]| ?(?:a|anos?|m|mes|meses|dias?)\b)"
    r"|(?:idade ?[:=]? ?|[fmh](?=\d))?(?P<number>\d{1,3}|(?:um|dois|tres)(?= ano| mes)) ?"
    r"(?P<unit>anos?|aa?|meses|mes|m|semanas?|dias?|d)"
    r"(?:(?: e | ?)(?P<months>\d{1,2}) ?(?:meses|mes|m))?\b(?P<stated> de (?:idade|vida))?)"
)
_SPELLED = {"um": 1, "dois": 2, "tres": 3}
_INFANT = r"bebe|lactente|rn|recem[- ]nascid[oa]|neonato|nenem"
_CHILD = rf"{_INFANT}|crianca|cca|menin[oa]|garot[oa]|pre-escolar|escolar"
_PERSON = (
    rf"{_CHILD}|paciente|pacte|pcte?|pac|pte|usuari[oa]|mulher|homem|senhora?|sra?|dona|idos[oa]"
    r"|adolescente|jovem|rapaz|moc[oa]|adult[oa]|fem(?:inin[oa])?|masc(?:ulin[oa])?|[fmh]"
)
_AFTER_PERSON = re.compile(rf"\b(?:{_PERSON}|el[ea])\W{{0,3}}(?:(?:de|com|tem|c/) )?$")
_AFTER_CHILD = re.compile(rf"\b(?:{_CHILD})\b(?:[^.;\n]{{0,24}}[,(]|\W{{0,3}}(?:de|com)?) ?$")
_AFTER_BREAK = re.compile(r"(?:^|[,.;:(\n|/–-]|\b(?:tem|gestante|gravida|puerpera)(?: de)?) *$")
_DURATION_BEFORE = re.compile(
    r"(?:\b(?:ha|a|faz|fazem|por|durante|desde|aos|apos|ate|cada|em|uns|ultimos?|ultimas?|dos|os"
    r"|(?:cerca|mais|menos|torno|ha|evolucao|historia|quadro|duracao|periodo|depois|antes|tempo"
    r"|partir|acima|uso) de|aproximadamente|aprox|quase|tinha|evolucao|duracao|tempo|inicio)"
    r"|[<>~+±]|\d ?[-/])[ :.]*$"
)
_DURATION_AFTER = re.compile(
    r"[ -]?(?:atras|antes|depois|apos|maco|/|(?<= a )\d|de (?!idade|vida|sexo|cor\b|etnia)"
    r"|(?:de|em) uso\b(?! de))"
)
_OF_RELATIVE = re.compile(rf"\b{RELATIVE}\W{{0,3}}(?:(?:de|com|tem) )?$")
# "DM1 19 anos" is left out: it names the patient, as "diabético" would.
_CONDITION = re.compile(
    r"\b(?:dm ?2?|has|icc?|dpoc|drc|fa|diabetes|hipertensao|tabagi\w+|fum\w+|asma|dor|les[ao]\w+"
    r"|\w+(?:ase|ismo|ite|ose|[^r]ia)|urticaria)\W{0,2}(?:de )?$"
)
_LONGEST_ILLNESS = 45
_OPENING = 60
"""An age this early needs no other sign, since cases open with it."""

_FEMALE_WORDS = r"mulher|feminin[oa]|fem"
_MALE_WORDS = r"homem|masculin[oa]|masc"
_SEX = re.compile(
    rf"\b(?:(?:d[oe] )?sexo:? ?(?:(?P<f>{_FEMALE_WORDS}|f)|(?P<m>{_MALE_WORDS}|m))"
    rf"|(?P<f2>{_FEMALE_WORDS})|(?P<m2>{_MALE_WORDS}))\b"
)
_NOT_THE_PATIENT = re.compile(
    r"\b(?:padrao|tipo|saude d[oa]|com|por|sua|minha|feto|bebe|filh[oa]|calvicie|alopecia"
    r"|hormonio|genitalia|parceir[oa]|preservativo|nao(?: eh?| era)?) (?:uma? )?$"
)
_LETTER = re.compile(r"(?<![\w/])(?<!\d )([fmh])\W{0,3}$")
_LETTER_AFTER = re.compile(r"[ ,/-]{1,3}([fm])(?=[,.;\n ]|$)")
_GENDERED = (
    r"(?:idos|menin|garot|moc|usuari|adult|hipertens|diabetic|obes|portador|acamad|encaminhad"
    r"|trazid|atendid|internad|casad|solteir|viuv|aposentad|corad|hidratad|lucid"
    r"|previamente higid|higid|asmatic|recem[- ]nascid)"
)
_INTRODUCED = (
    r" (?!crianca|pessoa|vitima|bebe|lactente|caso|quadro|les|man)[a-z ]{3,40} de \d+ anos"
)
_GRAMMAR = re.compile(
    rf"\b(?:(?P<f>senhora|sra|dona|(?:a|da|uma|esta|essa) (?:paciente|pcte)|^uma(?={_INTRODUCED})"
    r"|gestante|gravida|puerpera"
    r"|lactante|primigesta|nuligesta|multipara|nulipara|menopausada|g\d ?p\d|dum)"
    rf"|(?P<m>senhor|sr|rapaz|(?:o|do|um|este|esse) (?:paciente|pcte)|^um(?={_INTRODUCED}))"
    rf"|(?P<stem>{_GENDERED})(?P<ending>[oa]?))\b"
)
_ABOUT_PATIENT = re.compile(
    r"(?:^|[,.;:\n]|\b(?:paciente|pcte?|pac|uma?|anos|\d+ ?a)|\w(?:ns|tic|ist)[oa] e) *$"
)
_NO_GENDER = re.compile(r"\b(?:crianca|pessoa|bebe|vitima|mucosas?)\b")
_TRANS = re.compile(r"\b(?:trans|transgener[oa]|transexual|travesti|nao[- ]binari[oae])\b(?!-)")
_PREGNANT = re.compile(
    r"\b(?:gestante|gravida|(?:primi|secundi|terci|multi)gesta|ig:? ?(?:de )?\d+|idade gestacional"
    r"|(?:semanas?|sem|meses|trimestre) (?:de|da) (?:gestacao|gravidez)"
    r"|(?:gestacao|gravidez) (?:atual|em curso|de \d+))"
)
_ENDED = re.compile(
    r"\b(?<!nao )(?:abortou|pariu|deu a luz|perdeu (?:o bebe|a gestacao|a gravidez)|(?:teve|ganhou"
    r"|sofreu) (?:o |um )?(?:bebe|parto|aborto))\b[^.,;\n]{0,15}?"
    r"(?:\b(?:ontem|hoje|semana passada|n?es[st]a semana|ha \d+ dias)\b)"
)
_PREGNANCY = re.compile(r"\b(?:gestante|gravida|gestacao|gravidez)\b")
_UNSURE = re.compile(r"\b(?:ficar|estar|se esta|quando|estava|esteve|era)\b[^.,;\n]{0,12}$")
_AGE_GROUP = re.compile(rf"\b(?:(?P<child>{_CHILD}|adolescente)|idos[oa]|adult[oa])\b")
_FILLER = re.compile(r"(?:\b(?:uma? |[oa] )?(?:paciente|pacte|pcte?|pac)\b\W{0,3}(?:de |com )?)?$")
_LINK = re.compile(r"[\s,.:/(-]*(?:(?:de|com|tem) )?")


def read_patient(text: str) -> Patient:
    """Durations, relatives' ages and ages at past events are not the patient's age."""
    folded = fold(text)
    family = family_spans(folded)
    age = read_age(folded, family)
    pregnant = _pregnant(folded, family, age)
    sex, sex_span = _sex(folded, family, age)
    stated = [span for span in (age.span if age else None, sex_span) if span]
    return Patient(
        age_years=age.years if age else None,
        age_text=age.text if age else None,
        sex=sex,
        pregnant=pregnant,
        child=age.years < ADULT_AGE if age else _child(folded, family, pregnant),
        spans=_joined(folded, stated),
    )


def _before(pattern: re.Pattern[str], folded: str, position: int) -> re.Match[str] | None:
    return pattern.search(folded, max(0, position - 40), position)


def read_age(folded: str, family: list[Span]) -> Age | None:
    """The first amount that is plainly an age, else the first that stands where ages do."""
    likely = None
    for found in _AMOUNT.finditer(folded):
        age = _amount(found)
        start = found.start()
        if age.years > _OLDEST or covers(family, start) or _before(_OF_RELATIVE, folded, start):
            continue
        labelled = found["stated"] or found[0].startswith("idade")
        if _before(_DURATION_BEFORE, folded, start) and not found[0].startswith("idade"):
            continue
        if labelled:
            return age
        if _DURATION_AFTER.match(folded, found.end()):
            continue
        if found["unit"][0] != "a":
            if _before(_AFTER_CHILD, folded, start):
                return age
        elif _before(_AFTER_PERSON, folded, start):
            return age
        elif likely is None and _stands_as_age(folded, found, age):
            likely = age
    return likely


def _stands_as_age(folded: str, found: re.Match[str], age: Age) -> bool:
    start = found.start()
    if _before(_AFTER_BREAK, folded, start):
        return True
    if _before(_CONDITION, folded, start):
        return age.years > _LONGEST_ILLNESS
    return start < _OPENING or (age.years >= ADULT_AGE and found[0][:-1].isdigit())


def _amount(found: re.Match[str]) -> Age:
    written = found["bare"] or found["number"]
    number = _SPELLED.get(written) or int(written)
    singular, plural, per_year = _UNITS[(found["unit"] or "a")[0]]
    text = f"{number} {singular if number == 1 else plural}"
    months = int(found["months"] or 0) if per_year == 1 else 0
    if months:
        text += f" e {months} {'mês' if months == 1 else 'meses'}"
    start = found.start() if found[0].startswith("idade") else found.start("number")
    return Age(number / per_year + months / 12, text, (start, found.end()))


def _sex(folded: str, family: list[Span], age: Age | None) -> tuple[Sex | None, Span | None]:
    if _TRANS.search(folded):
        return None, None
    for found in _SEX.finditer(folded):
        if not covers(family, found.start()) and not _before(
            _NOT_THE_PATIENT, folded, found.start()
        ):
            return ("Feminino" if found["f"] or found["f2"] else "Masculino"), found.span()
    by_grammar = _sex_by_grammar(folded, family)
    letter = age and (
        _before(_LETTER, folded, age.span[0]) or _LETTER_AFTER.match(folded, age.span[1])
    )
    if not letter:
        return by_grammar, None
    # "M" is written for both "mulher" and "masculino".
    by_letter: dict[str, Sex | None] = {"f": "Feminino", "h": "Masculino", "m": by_grammar}
    sex = by_letter[letter[1]]
    return sex, letter.span(1) if sex else None


def _sex_by_grammar(folded: str, family: list[Span]) -> Sex | None:
    """Words that agree with the patient, unless they disagree with each other."""
    adjectives_count = not _NO_GENDER.search(folded, 0, _OPENING)
    seen: set[Sex] = set()
    for found in _GRAMMAR.finditer(folded):
        if covers(family, found.start()) or _before(_NOT_THE_PATIENT, folded, found.start()):
            continue
        if found["stem"] is None:
            seen.add("Feminino" if found["f"] else "Masculino")
        elif (adjectives_count or found["stem"] == "menin") and _before(
            _ABOUT_PATIENT, folded, found.start()
        ):
            seen.add("Feminino" if found["ending"] == "a" else "Masculino")
    return seen.pop() if len(seen) == 1 else None


def _pregnant(folded: str, family: list[Span], age: Age | None) -> bool | None:
    ended = _ENDED.search(folded)
    if not (ended or _PREGNANCY.search(folded) or _PREGNANT.search(folded)):
        return None
    if age and age.years < 9:
        return None
    denied = negated_spans(folded)
    elsewhere = merged([*family, *denied, *past_spans(folded), *hypothetical_spans(folded)])
    for found in _PREGNANT.finditer(folded):
        if not covers(elsewhere, found.start()) and not _before(_UNSURE, folded, found.start()):
            return True
    if any(covers(denied, found.start()) for found in _PREGNANCY.finditer(folded)):
        return False
    return False if ended and not covers(family, ended.start()) else None


def _child(folded: str, family: list[Span], pregnant: bool | None) -> bool | None:
    for found in _AGE_GROUP.finditer(folded):
        start = found.start()
        if not covers(family, start) and _before(_SUBJECT, folded, start):
            return None if pregnant and found["child"] and start else bool(found["child"])
    return None


_SUBJECT = re.compile(r"(?:^|[,.;:\n]|\b(?:paciente|pcte?|pac|uma?|[oa]|essa|esta|traz)) *$")


def _joined(folded: str, spans: list[Span]) -> tuple[Span, ...]:
    """Neighbours become one span, which takes in a "paciente" before it."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and _LINK.fullmatch(folded, joined[-1][1], start):
            joined[-1] = (joined[-1][0], end)
        else:
            filler = _before(_FILLER, folded, start)
            joined.append((filler.start() if filler else start, end))
    return tuple(joined)
