"""Messages are drawn from phrases whose right handling is known, in any order and punctuation."""

import json
import random
import re
from collections import Counter

import pytest
from webapp.triage.layout import layout

from tests.shared import SHARED, needs_shared
from tests.talk import Talk, catalog
from webapp.triage.case import ClauseRole
from webapp.triage.writing.referral import left_out

INSEPARABLE = [
    "nega febre, tosse e dispneia",
    "nega HAS, DM, tabagismo ou etilismo",
    "sem edema, ortopneia nem síncope",
    "não usa insulina",
    "nunca teve infarto",
    "não fez ecocardiograma",
    "HbA1c 9,4% em 10/11/26",
    "creatinina 1.35 (03/04)",
    "ECG de 05/11/26: sinusal, sem isquemia",
    "carvedilol 12,5 mg 12/12h",
    "peso 80,5 kg",
    "mãe com diabetes, HAS",
]
OTHERS = [
    "dor no peito há 2 meses",
    "placas nos cotovelos",
    "obeso",
    "mora sozinho",
    "PA 150x90",
    "boa adesão",
    "HD: angina",
    "posso encaminhar?",
    "obrigado",
]
SECTIONS = ["Diabetes", "Insuficiência Cardíaca", "Hipertensão", "Psoríase"]
SEEDS = range(60)


def drawn(seed):
    rng = random.Random(seed)
    phrases = rng.sample(INSEPARABLE + OTHERS, 12)
    talk, heard = Talk(rng.choice(SECTIONS)), []
    for start in (0, 4, 8):
        joined = (p + rng.choice([", ", ". ", "; ", "\n", " - "]) for p in phrases[start:][:4])
        text = "Refere cansaço. " + "".join(joined)
        heard.append(talk.say(text.upper() if seed % 5 == 0 else text).heard)
    if seed % 2:
        talk.choose(rng.choice(SECTIONS))
    return talk, phrases, heard


def words(text):
    return Counter(re.findall(r"\w+", text.lower()))


def assert_each_clause_is_accounted_for(talk):
    assessment = talk.assessment
    printed = [clause for line in layout(assessment).values() for clause in line]
    listed = [clause for clause, _ in left_out(assessment)]
    in_heading = [c for c in assessment.facts.values() if c.role is ClauseRole.DEMOGRAPHICS]
    assert sorted(c.id for c in printed + listed + in_heading) == sorted(
        c.id for c in talk.case.clauses
    )
    body = {k: v for k, v in talk.lines.items() if k in layout(assessment)}
    said, shown = words(" ".join(c.text for c in printed)), words(" ".join(body.values()))
    assert not shown - said
    return said - shown


def assert_offsets_reproduce(heard):
    position = 0
    for clause in heard.clauses:
        assert heard.text[clause.start :].startswith(clause.text)
        gap = heard.text[position : clause.start].lower()
        assert not re.search(r"\w\w\w", re.sub("subjetivo|objetivo|avalia..o|plano", "", gap))
        assert not re.search(r"\d[.,]$", heard.text[: clause.start]) or not clause.text[0].isdigit()
        assert clause.start >= position
        position = clause.start + len(clause.text)
    assert not re.search(r"\w", heard.text[position:])


@pytest.mark.parametrize("seed", SEEDS)
def test_every_clause_is_printed_once_or_listed_at_review(seed):
    assert assert_each_clause_is_accounted_for(drawn(seed)[0]).keys() <= {"hd"}


@pytest.mark.parametrize("seed", SEEDS)
def test_no_negation_decimal_or_date_is_parted_from_its_words(seed):
    talk, phrases, _ = drawn(seed)
    for phrase in set(phrases).intersection(INSEPARABLE):
        assert any(phrase.lower() in clause.text.lower() for clause in talk.case.clauses), phrase
        assert talk.referral.lower().count(phrase.lower()) == 1, phrase


@pytest.mark.parametrize("seed", SEEDS)
def test_offsets_reproduce_the_text(seed):
    for heard in drawn(seed)[2]:
        assert_offsets_reproduce(heard)


def test_scrambled_text_is_taken_in_and_loses_no_word():
    rng = random.Random(1)
    tokens = [*" ".join(INSEPARABLE + OTHERS).split(), *"()[]:;.,?-#\n", "1)", "S:", "sim", "ops"]
    for _ in range(150):
        talk = Talk(rng.choice(SECTIONS))
        for _ in range(3):
            talk.say(" ".join(rng.choices(tokens, k=rng.choice([1, 2, 5, 20]))))
        assessment = talk.assessment
        placed = {clause.id for line in layout(assessment).values() for clause in line}
        assert placed == {i for i, c in assessment.facts.items() if c.role is not ClauseRole.DEMOGRAPHICS}
        assert "\0" not in talk.referral


@needs_shared
def test_the_shared_cases_lose_only_labels_and_linking_words():
    titles = [version.title for version in catalog().sections.values()]
    dropped = Counter()
    with (SHARED / "cases" / "referrals.jsonl").open(encoding="utf-8") as file:
        for number, line in enumerate(file):
            talk = Talk(titles[number % len(titles)], json.loads(line)["text"])
            assert_offsets_reproduce(talk.heard)
            dropped += assert_each_clause_is_accounted_for(talk)
    assert dropped.keys() <= {"hd", "com", "e", "mas", "labs", "exames", "hipótese", "meds", "muc"}
