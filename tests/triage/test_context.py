import random

import pytest

from webapp.language.text import fold
from webapp.triage.context import (
    covers,
    family_spans,
    hypothetical_spans,
    negated_spans,
    past_spans,
)


def marked(finder, text):
    return [text[start:end] for start, end in finder(fold(text))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nega febre, dor e dispneia. Tosse.", ["Nega febre, dor e dispneia"]),
        ("sem febre, tosse ou dispneia", ["sem febre, tosse ou dispneia"]),
        ("sem febre, dor no peito", ["sem febre"]),
        ("sem comorbidades, dor no peito ou no braço", ["sem comorbidades"]),
        ("nega febre, dor no peito há 2 horas", ["nega febre"]),
        ("nega febre mas tem tosse", ["nega febre"]),
        ("nega alergias, usa losartana", ["nega alergias"]),
        ("sem febre com dispneia", ["sem febre"]),
        ("não tem edema, refere ortopneia", ["não tem edema"]),
        ("Ausência de sopros", ["Ausência de sopros"]),
        ("tosse, febre: não", ["febre: não"]),
        ("febre (-), tosse (+)", ["febre (-)"]),
        ("tosse e rigidez de nuca ausente", ["rigidez de nuca ausente"]),
        ("afebril, tosse", ["afebril"]),
        ("s/ edema", ["s/ edema"]),
        ("descartado IAM", ["descartado IAM"]),
        ("dor atípica, IAM descartado", ["IAM descartado"]),
        ("PA 120x80 sem edema", ["sem edema"]),
        ("FC 80 sem sopros", ["sem sopros"]),
        ("sem comorbidades dor no peito", ["sem comorbidades"]),
        ("não tem tosse dor no peito forte há 2h", ["não tem tosse"]),
        ("nega síncope, dor e morte súbita", ["nega síncope, dor e morte súbita"]),
        ("nunca teve isso: dor no peito", ["nunca teve isso"]),
        ("nunca usou insulina, obeso", ["nunca usou insulina"]),
        ("sem melhora com corticoide", []),
        ("HAS sem controle", []),
        ("não consegue respirar", []),
        ("não teve melhora da dor", []),
        ("há 4 sem prurido intenso", []),
    ],
)
def test_a_denial_reaches_what_it_denies_and_no_further(text, expected):
    assert marked(negated_spans, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pai infartou aos 50 anos. Dor no peito.", ["Pai infartou aos 50 anos"]),
        ("HF: diabetes, AVC. Obeso", ["HF: diabetes, AVC"]),
        ("nódulo, câncer de tireoide na mãe", ["câncer de tireoide na mãe"]),
        ("mãe com melanoma, paciente com pinta", ["mãe com melanoma"]),
        ("irmã apresenta psoríase", ["irmã apresenta psoríase"]),
        ("mãe refere que a criança convulsionou", []),
        ("trazido pela filha com dor no peito", []),
        ("filha conta que o pai está confuso", []),
        ("esposa o encontrou caído", []),
        ("esposa vê pausas respiratórias", []),
        ("neta com febre há 3 horas", []),
        ("marido infartou há 3 horas", ["marido infartou há 3 horas"]),
        ("mãe de 3 filhos, com bócio", []),
    ],
)
def test_a_relatives_illness_is_told_from_a_relatives_account(text, expected):
    assert marked(family_spans, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("HAS, IAM há 3 anos, dispneia", ["IAM há 3 anos"]),
        ("diabético com AVC prévio", ["AVC prévio"]),
        ("teve convulsão em 2019", ["teve convulsão em 2019"]),
        ("asma na infância", ["asma na infância"]),
        ("ex-tabagista com tosse", ["ex-tabagista"]),
        ("histórico de TVP, dor na perna", ["histórico de TVP"]),
        ("psoríase há 10 anos", []),
        ("história de dor torácica há 2 horas", []),
    ],
)
def test_an_old_event_is_told_from_a_lasting_complaint(text, expected):
    assert marked(past_spans, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Oriento ir ao PS se dor, síncope. PA ok", ["Oriento ir ao PS se dor, síncope"]),
        ("tem medo de infarto, ansiosa", ["medo de infarto"]),
        ("orientado, queixa-se de dor", []),
        ("risco de suicídio", []),
    ],
)
def test_advice_and_fears_are_hypothetical(text, expected):
    assert marked(hypothetical_spans, text) == expected


@pytest.mark.parametrize("finder", [negated_spans, family_spans, past_spans, hypothetical_spans])
def test_spans_are_sorted_separate_and_inside_the_text(finder):
    words = "nega|sem|nao|mae|na|previo|ha 2 anos|teve|se dor|,|.|:|(-)|ou|e|febre|ausente|\n|4"
    chance = random.Random(1)
    for _ in range(400):
        text = " ".join(chance.choices(words.split("|"), k=chance.randrange(25)))
        spans = finder(text)
        edges = [0, *(edge for span in spans for edge in span), len(text)]
        assert edges == sorted(edges)
        inside = {position for start, end in spans for position in range(start, end)}
        assert {position for position in range(len(text)) if covers(spans, position)} == inside
