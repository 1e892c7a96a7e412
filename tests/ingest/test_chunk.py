import random

from hypothesis import given, settings
from hypothesis import strategies as st

from ingest.chunk import chunk_section, split
from tests.store.builders import condition, note
from webapp.notes.structure import Section
from webapp.store.notes.index import versions_of


def chunks_of(section, max_chars=5000):
    return chunk_section(versions_of("key", note(section))[0], max_chars)


def paragraphs(count):
    rng = random.Random(1)
    words = ["paciente", "com", "dor", "renal", "crônica", "exame", "após", "tratamento", "sem"]
    return [" ".join(rng.choices(words, k=rng.randint(5, 40))) + "." for _ in range(count)]


def test_a_condition_is_one_chunk():
    section = condition("Litíase")
    [chunk] = chunks_of(section)
    assert (chunk.title, chunk.text) == (section.title, section.text)


def test_a_long_section_is_cut_between_lines_and_keeps_its_title():
    section = condition("Litíase", *paragraphs(200))
    chunks = chunks_of(section, 1500)
    assert {chunk.title for chunk in chunks} == {section.title}
    assert max(len(f"{chunk.title}\n{chunk.text}") for chunk in chunks) <= 1500
    assert "\n".join(chunk.text for chunk in chunks) == section.text


def test_an_edit_leaves_most_of_a_long_section_with_the_same_chunks():
    lines = paragraphs(600)
    before = set(split("\n".join(lines), 5000))
    after = set(split("\n".join(["Um parágrafo novo. " * 20, *lines]), 5000))
    assert len(after - before) < len(before) / 4


def test_a_table_of_numbers_is_cut_shorter_than_prose():
    """Each digit is a token, and the provider would drop the excess without a word."""
    assert max(map(len, split("12,5|130|0,75\n" * 1000, 5000))) <= 2048


def test_a_chapter_says_which_guideline_it_is_from():
    [chunk] = chunks_of(Section(title="Tratamento", text=""))
    assert chunk.title == chunk.text == "Tratamento (Encaminhamento para Nefrologia)"


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("aç1 .\n", max_size=400), st.integers(1, 60))
def test_no_text_is_lost_and_no_piece_is_too_long(text, limit):
    pieces = list(split(text, limit))
    assert all(0 < len(piece) <= limit for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())
