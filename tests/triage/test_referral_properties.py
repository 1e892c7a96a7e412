"""Messages are drawn from phrases whose right handling is known, in any order and punctuation."""

import json
import random
import re
from collections import Counter

import pytest

from tests.shared import SHARED, needs_shared
from tests.talk import Talk, catalog
from webapp.language.text import tidy
from webapp.triage.writing.layout import Layout
from webapp.triage.writing.referral import left_out

INSEPARABLE = [
    "nega febre, tosse e dispneia",
    "nega HAS, DM, tabagismo ou etilismo",
    "sem edema, ortopneia nem síncope",
    "alergia a dipirona, AAS e penicilina",
    "já usou captopril, atenolol e nifedipino",
    "não usa insulina",
    "nunca teve infarto",
    "não fez ecocardiograma",
    "tontura? não",
    "usa omeprazol? sim",
    "HbA1c 9,4% em 10/11/26",
    "creatinina 1.35 (03/04)",
    "ECG de 05/11/26: sinusal, FC 70, sem isquemia",
    "USG de abdome: esteatose; rins normais",
    "carvedilol 12,5 mg 12/12h",
    "peso 80,5 kg",
    "mãe com asma, glaucoma",
]
OTHERS = [
    "dor no peito há 2 meses",
    "placas nos cotovelos",
    "obeso",
    "mora sozinho",
    "PA 150x90",
    "boa adesão",
    "HD: angina",
    "obrigado",
    "homem, 58 anos",
]
SECTIONS = ["Diabetes", "Insuficiência Cardíaca", "Hipertensão", "Psoríase"]
SEEDS = range(80)


def drawn(seed):
    rng = random.Random(seed)
    phrases = rng.sample(INSEPARABLE + OTHERS, 12)
    texts = [
        "Refere cansaço. "
        + "".join(p + rng.choice([", ", ". ", "; ", "\n", " - ", "  "]) for p in phrases[at:][:4])
        for at in (0, 4, 8)
    ]
    texts = [text.upper() for text in texts] if seed % 5 == 0 else texts
    talk = Talk(rng.choice(SECTIONS), *texts)
    if seed % 2:
        talk.choose(rng.choice(SECTIONS))
    return talk, phrases, texts


def words(*texts):
    return Counter(re.findall(r"[^\W_]+", " ".join(texts).lower()))


def unaccounted(talk, texts):
    """The words typed that are neither printed nor listed, and those printed and never typed."""
    case, assessment = talk.case, talk.assessment
    printed = words(*Layout(assessment).lines.values())
    listed = words(*(clause.text for clause, _ in left_out(assessment)))
    typed, identifiers = words(*map(tidy, texts)), words(*case.removed, *case.removed_labels)
    lost = {word for word in typed - printed - listed if word not in identifiers}
    return lost, set(printed - typed)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_word_typed_is_printed_or_listed_and_none_is_added(seed):
    talk, _, texts = drawn(seed)
    assert unaccounted(talk, texts) == (set(), set())


@pytest.mark.parametrize("seed", SEEDS)
def test_a_list_a_question_and_an_exam_print_whole_and_once(seed):
    talk, phrases, _ = drawn(seed)
    for phrase in set(phrases).intersection(INSEPARABLE):
        assert talk.referral.lower().count(phrase.lower()) == 1, phrase


def test_scrambled_text_loses_no_word():
    rng = random.Random(1)
    tokens = [*" ".join(INSEPARABLE + OTHERS).split(), *"()[]:;.,?-#\n", "S:", "sim", "ops", "tira"]
    for _ in range(200):
        texts = [" ".join(rng.choices(tokens, k=rng.choice([1, 2, 5, 20]))) for _ in range(3)]
        talk = Talk(rng.choice(SECTIONS), *filter(tidy, texts))
        while talk.case.conflicts:
            talk.answer_conflict(rng.choice(list(talk.case.conflicts[0].options)))
        assert all(word.isdigit() for word in unaccounted(talk, texts)[0]), texts


@needs_shared
@pytest.mark.parametrize("name", ["referrals", "charts", "criteria-ses-df", "criteria-rio"])
def test_the_shared_cases_lose_no_word_but_the_numbers_of_a_list(name):
    titles = [version.title for version in catalog().sections.values()]
    with (SHARED / "cases" / f"{name}.jsonl").open(encoding="utf-8") as file:
        for number, line in enumerate(file):
            text = json.loads(line)["text"]
            lost, _ = unaccounted(Talk(titles[number % len(titles)], text), [text])
            assert all(word.isdigit() and len(word) == 1 for word in lost), text
