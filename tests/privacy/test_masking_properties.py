"""Generated identifiers, set among clinical clauses, go whole and take nothing with them."""

import random
import re
from collections import Counter
from datetime import timedelta

import pytest

from tests.privacy.masking import READER, TODAY, identifiers, redacted
from webapp.language.text import fold, tidy

CLAUSES = [
    "PA 150x90",
    "glicemias 110 120 130",
    "usa losartana 50mg 12/12h",
    "ECG 05/11/26 sinusal",
    "nega febre",
    "tireoidite de Hashimoto",
    "58 anos",
    "TSH 12,5",
    "dores nas pernas",
]


def digits(rng, count):
    return "".join(rng.choices("0123456789", k=count))


def grouped(number, sizes, gaps):
    rest = iter(number)
    groups = ["".join(next(rest) for _ in range(size)) for size in sizes]
    return "".join(group + gap for group, gap in zip(groups, [*gaps, ""], strict=True))


def cpf(rng):
    number = digits(rng, 9)
    for _ in range(2):
        total = sum(int(digit) * weight for weight, digit in enumerate(reversed(number), 2))
        number += str(0 if total % 11 < 2 else 11 - total % 11)
    gaps = [rng.choice(["", " ", ".", "-"]) for _ in range(3)]
    return rng.choice(["", "CPF ", "cpf: "]), grouped(number, (3, 3, 3, 2), gaps)


def mistyped_cpf(rng):
    gaps = [rng.choice(["", " ", ".", ". ", "-", "/", ","]) for _ in range(3)]
    return "CPF nº ", grouped(digits(rng, 11), (3, 3, 3, 2), gaps)


def cns(rng):
    number = grouped(rng.choice("1278") + digits(rng, 14), (3, 4, 4, 4), [rng.choice(" .-")] * 3)
    return rng.choice(["", "CNS ", "cartão SUS: "]), rng.choice([number, number.replace(" ", "")])


def phone(rng):
    area = rng.choice(["({}) ", "({})", "{} ", "{}", "+55 {} ", "+55{}", "0{} "])
    line = rng.choice(["9", "9 ", "9."]) + digits(rng, 4) + rng.choice(["", "-", " "])
    number = area.format(rng.choice([11, 61, 85, 92])) + line + digits(rng, 4)
    return rng.choice(["", "tel ", "zap dela ", "Contato: "]), number


def email(rng):
    user = rng.choice(["ana", "j.silva", "rosa_lima", "dor-zero"]) + digits(rng, rng.randrange(12))
    return rng.choice(["", "e-mail "]), f"{user}@{rng.choice(['example.com', 'a.example.br'])}"


def name(rng):
    given = rng.choice(["Maria", "José", "Rosa", "Gleidivânia", "Ana Clara", "Wesclenilson"])
    middle = rng.choice(["", "das Dores ", "Pinto ", "de Jesus ", "Kowalczuk "])
    last = rng.choice(["Souza", "da Conceição", "dos Santos Filho", "Araújo Leite"])
    return rng.choice(["", "Nome: ", "Sra. "]), f"{given} {middle}{last}"


def address(rng):
    street = rng.choice(
        ["Rua das Acácias, {}", "Av. Sete de Setembro, nº {}", "QR 404 conj 2 casa {}"]
    )
    town = rng.choice(["", ", Samambaia Sul", ", bairro Alto Alegre", " - Itabuna/BA"])
    postcode = rng.choice(["", f", CEP {digits(rng, 5)}-{digits(rng, 3)}"])
    label = rng.choice(["", "mora na ", "Endereço: "])
    return label, street.format(rng.randrange(1, 999)) + town + postcode


def birth(rng):
    born = TODAY - timedelta(days=rng.randrange(36_000))
    spelling = rng.choice(["%d/%m/%Y", "%d-%m-%y", "%d.%m.%Y", "%Y-%m-%d", "%d%m%Y"])
    return rng.choice(["DN ", "nascida em ", "Data de nascimento: "]), born.strftime(spelling)


@pytest.mark.parametrize("make", [cpf, mistyped_cpf, cns, phone, email, name, address, birth])
def test_an_identifier_is_found_whole_with_its_label_and_nothing_else(make):
    rng = random.Random(5)
    for _ in range(500):
        label, value = make(rng)
        before = rng.choice(CLAUSES) + rng.choice([", ", ". ", "; ", "\n"])
        after = rng.choice([", ", ". ", "\n"]) + rng.choice(CLAUSES)
        text = rng.choice([str, str.upper, fold])(before + label + value + after)
        spans = [(one.lead, one.start, one.end) for one in identifiers(text)]
        assert spans == [(len(before), len(before + label), len(text) - len(after))], text


def test_any_text_gives_ordered_spans_that_never_overlap():
    rng = random.Random(5)
    makers = [cpf, cns, phone, email, name, address, birth]
    noise = [*CLAUSES, *"()-.,:/@'ªº\n\u0301\u200bİß٣😀", "rua", "de", "DN", "Sr.", "cep", "mora"]
    for _ in range(1500):
        whole = ["".join(make(rng)) for make in rng.choices(makers, k=3)]
        pieces = [one[: rng.randrange(60)] for one in whole] + rng.choices(noise, k=6)
        rng.shuffle(pieces)
        text = "".join(piece + rng.choice(["", " ", ", "]) for piece in pieces)
        done = 0
        for one in identifiers(text):
            assert done <= one.lead <= one.start < one.end <= len(text), text
            done = one.end


def words(*texts):
    return Counter(re.findall(r"[^\W_]+", " ".join(texts)))


def test_every_word_is_kept_or_listed():
    rng = random.Random(5)
    makers = [cpf, cns, phone, email, name, address, birth]
    noise = [*CLAUSES, *"()-.,:/\n?#", "Dr.", "mãe", "recado com", "Paciente:", "J.S.", "a", "de"]
    for _ in range(1500):
        pieces = ["".join(make(rng)) for make in rng.choices(makers, k=3)]
        pieces += rng.choices(noise, k=6)
        rng.shuffle(pieces)
        text = tidy("".join(piece + rng.choice([" ", "  ", ", ", ". "]) for piece in pieces))
        result = redacted(text)
        assert not words(text) - words(result.text, *result.removed, *result.labels), text


def meaning(text):
    facts = READER.read(text, TODAY).facts
    return [(one.concept, one.polarity, one.subject, one.status) for one in facts]


@pytest.mark.parametrize("make", [cpf, cns, phone, email, name, address])
def test_a_removal_between_sentences_changes_no_fact(make):
    rng = random.Random(5)
    first = ["nega febre", "mãe com diabetes", "alergia a dipirona", "já usou metformina"]
    second = ["tosse há 2 dias", "hipertensão", "losartana 50 mg", "dor no peito"]
    for _ in range(150):
        before, after, end = rng.choice(first), rng.choice(second), rng.choice([". ", "\n", "; "])
        between = rng.choice([", ", ". ", " - ", "\n", ": "]) + "".join(make(rng))
        text = rng.choice([str, str.upper])(before + between + end + after)
        clean = before + ("\n" if "\n" in between + end else ". ") + after
        assert meaning(redacted(text).text) == meaning(clean), text
