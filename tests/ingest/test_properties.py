"""What must hold for any note, checked on seeded random ones."""

import random
import re
import unicodedata
from dataclasses import dataclass, field

import pytest

from ingest.export import export_outline
from ingest.parse import parse_file
from ingest.rules.reading import section_rules
from testing.documents import (
    assert_items_are_in_the_text,
    structure,
    write_docx,
    write_pdf,
    write_wrapped,
)
from webapp.language.reader import Reader
from webapp.language.vocabulary import Vocabulary

SEEDS = range(12)
CONDITIONS = ["Cefaleia", "Tremor essencial", "Vertigem", "Demência", "Síncope", "Dor neuropática"]
HEADINGS = ["Protocolo {n} – {name}", "{n}. {name}", "## {name}", "Consulta em Neurologia - {name}"]
LABELS = [
    (
        "Condições clínicas que indicam a necessidade de encaminhamento para emergência:",
        "Condições clínicas que indicam a necessidade de encaminhamento ambulatorial:",
        "Conteúdo descritivo mínimo que o encaminhamento deve ter:",
    ),
    (
        "ENCAMINHAR IMEDIATAMENTE PARA UPA:",
        "SITUAÇÕES QUE NECESSITAM ENCAMINHAMENTO:",
        "CONTEÚDO DESCRITIVO MÍNIMO:",
    ),
    ("Encaminhamento de urgência:", "Quando encaminhar?", "Informações obrigatórias:"),
]
PHRASES = [
    *(
        "dor há mais de 3 meses",
        "sem resposta à medicação",
        "com perda de força",
        "após os 50 anos",
    ),
    *("sódio < 130 mEq/L", "(em dois exames, com data)", "em uso de AAS", "com lesão de 1,5 cm"),
]
COLOURS = ["Vermelha", "Amarela", "Verde", "Azul"]


@dataclass
class Sample:
    """A note, and the (title, criteria, fields) that each of its conditions must give."""

    lines: list[str] = field(default_factory=lambda: ["Título: Acesso à Neurologia", ""])
    conditions: list[tuple] = field(default_factory=list)

    @property
    def text(self):
        return "\n".join(self.lines) + "\n"


def phrase(chance, longest=9):
    return "Paciente " + " ".join(chance.choices(PHRASES, k=chance.randint(1, longest)))


def add_list(sample, chance, bullet):
    items = []
    for number in range(1, chance.randint(2, 5)):
        subitems = tuple(phrase(chance, 3) for _ in range(chance.choice([0, 0, 2, 3])))
        text = phrase(chance) + (" e um destes:" if subitems else "")
        sample.lines.append(f"{bullet.format(number)} {text}{'' if subitems else ';'}")
        sample.lines += [f"    {a}) {item};" for a, item in zip("abc", subitems, strict=False)]
        items.append((text, subitems))
    return items


def make_note(seed):
    chance, sample = random.Random(seed), Sample()
    heading, (urgent, usual, fields) = chance.choice(HEADINGS), chance.choice(LABELS)
    bullet, coloured = chance.choice(["-", "•"]), chance.random() < 0.5
    for n, name in enumerate(chance.sample(CONDITIONS, chance.randint(2, 5)), 1):
        sample.lines += [heading.format(n=n, name=name), ""]
        criteria = []
        if chance.random() < 0.5:
            sample.lines.append(urgent)
            criteria += [(*item, None, True) for item in add_list(sample, chance, bullet)]
        sample.lines.append(usual)
        for colour in chance.sample(COLOURS, 2) if coloured else [None]:
            sample.lines += [f"Classificação de risco: {colour}"] if colour else []
            criteria += [(*item, colour, False) for item in add_list(sample, chance, bullet)]
        sample.lines += ["", fields]
        sample.conditions.append((name, criteria, add_list(sample, chance, "{}.")))
        sample.lines.append("")
    return sample


def conditions(note):
    return [
        (
            section.title.removeprefix("Consulta em Neurologia - "),
            [(c.text, c.subitems, c.risk, c.emergency) for c in section.criteria],
            [(f.text, f.subitems) for f in section.fields],
        )
        for section in note.sections
    ]


def parse_bytes(folder, data, name="n.txt"):
    (folder / name).write_bytes(data)
    return parse_file(folder / name)


@pytest.mark.parametrize("seed", SEEDS)
def test_note_gives_what_was_written_in_every_format(tmp_path, seed):
    sample, chance = make_note(seed), random.Random(seed)
    files = [
        write_wrapped(tmp_path / "whole.txt", sample.text, 10_000),
        write_wrapped(tmp_path / "wrapped.txt", sample.text, chance.randint(70, 120)),
        write_docx(tmp_path / "n.docx", sample.text),
        write_pdf(tmp_path / "n.pdf", sample.text, chance.randint(9, 13), header="Secretaria"),
    ]

    for path in files:
        assert conditions(parse_file(path).note) == sample.conditions, path.name


@pytest.mark.parametrize("seed", SEEDS)
def test_encoding_line_ends_dashes_and_capitals_change_nothing(tmp_path, seed):
    sample, chance = make_note(seed), random.Random(seed)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        text = re.sub(r"(?m)(?:^|(?<= ))[-–](?= )", chance.choice("-–—"), sample.text)
        text = text.replace("\n", chance.choice(["\r\n", "\r", " \n"]))
        text = text.upper() if chance.random() < 0.5 else text
        if encoding != "cp1252":
            text = unicodedata.normalize(chance.choice(["NFC", "NFD"]), text)
        note = parse_bytes(tmp_path, text.encode(encoding)).note

        found = [
            (t, [(*c[:2], c[2] and c[2].value, c[3]) for c in cs], fs)
            for t, cs, fs in conditions(note)
        ]
        assert str(found).lower() == str(sample.conditions).lower()


NOISE = [
    *("Observação: {}.", "Quadro 1 – {}", "Fonte: {}", "ANEXO I – {}", "Referências\n{}, 2020."),
    *("## {}", "7. {}", "{}", "{}.", "- {};", "| {} | {} |", "Assunto: {}", "Verde: {}", "* {}"),
    *("Não encaminhar:\n- {}", "| Verde | Azul |\n| {} | {} | {} |", "| {} | Amarela | Azul |"),
    *(
        "Ver quadro 1, {}.",
        "Conteúdo mínimo:\n{}.\n- {}",
        "Encaminhar para emergência:\n- {}",
        "\f",
    ),
]


def damage(seed):
    """A note with stray paragraphs, each marked by a word that occurs nowhere else."""
    chance, lines = random.Random(seed), make_note(seed).lines
    for _ in range(chance.randint(1, 12)):
        lines.insert(chance.choice([0, 1, len(lines), *range(len(lines))]), chance.choice(NOISE))
    marks = (f"Marca{n:03}x" for n in range(999))
    return re.sub(r"\{\}", lambda _: next(marks), "\n".join(lines))


@pytest.mark.parametrize("seed", range(3))
def test_no_text_disappears_unreported(tmp_path, seed):
    for case in range(seed * 50, seed * 50 + 50):
        text = damage(case)
        parsed = parse_bytes(tmp_path, text.encode())
        accounted = parsed.note.model_dump_json() + str(parsed.left_out) + str(parsed.omitted)

        assert [mark for mark in re.findall(r"Marca\d+x", text) if mark not in accounted] == [], (
            case
        )
        assert bool(parsed.omitted) == any("Left out" in w for w in parsed.warnings)
        assert_items_are_in_the_text(parsed.note)


@pytest.mark.parametrize("seed", SEEDS)
def test_exported_outline_reads_back_the_same(tmp_path, seed):
    parsed, reader = parse_bytes(tmp_path, damage(seed).encode()), Reader(Vocabulary.load())
    outline = export_outline(section_rules(parsed, reader))
    again = parse_bytes(tmp_path, outline.encode(), "n.yaml")

    assert again.note.header == parsed.note.header
    assert structure(again.note) == structure(parsed.note)
    assert not any(one.operator.criteria for one in again.written)
    assert export_outline(section_rules(again, reader)) == outline
