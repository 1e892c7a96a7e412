import pytest

from ingest.changes import describe
from ingest.editions import Edition, Kinship, kinship, latest, new_key
from tests.store.builders import condition, note
from webapp.notes.structure import Risk, Section

CONDITIONS = ("Litíase", "Cisto", "Proteinúria", "Hematúria")
IN_FORCE = Edition(note(*CONDITIONS), "nefro.pdf")


def guideline(title, text, source):
    chapters = (Section(title=name, text=f"{name} {text}") for name in ("Causas", "Tratamento"))
    return Edition(note(*chapters, title=title, identification="Ministério, 2022"), source)


@pytest.mark.parametrize(
    ("conditions", "header", "expected"),
    [
        (CONDITIONS, {}, Kinship.SAME_NOTE),
        ((*CONDITIONS[1:], "Gota"), {}, Kinship.SAME_NOTE),
        (CONDITIONS, {"title": "ENCAMINHAMENTO PARA NEFROLOGIA, 2ª edição"}, Kinship.SAME_NOTE),
        (CONDITIONS, {"title": "Encaminhamento para Nefrologia (nº 9/2026)"}, Kinship.SAME_NOTE),
        (["Gota"], {"identification": "Nota Técnica 3/2024"}, Kinship.SAME_NOTE),
        (CONDITIONS, {"scope": "crianças"}, Kinship.DOUBTFUL),
        (CONDITIONS, {"title": "Encaminhamento para Nefrologia Pediátrica"}, Kinship.DOUBTFUL),
        (CONDITIONS, {"title": "Encaminhamento para Nefrologia, volume 2"}, Kinship.DOUBTFUL),
        (["Litíase"], {}, Kinship.DOUBTFUL),
        (["Diálise", "Transplante"], {}, Kinship.DOUBTFUL),
        (["Diálise"], {"title": "Terapia renal"}, Kinship.UNRELATED),
        (CONDITIONS, {"specialty": "Urologia"}, Kinship.UNRELATED),
    ],
)  # fmt: skip
def test_only_a_new_edition_takes_a_notes_place(conditions, header, expected):
    new = note(*conditions, **{"identification": "Nota Técnica 9/2026"} | header)
    assert kinship(IN_FORCE, Edition(new, "outro nome.docx")) is expected


def test_adult_and_paediatric_notes_never_replace_each_other():
    adult, child = (
        Edition(note(*CONDITIONS, scope=s), "nota.pdf") for s in ("adultos", "crianças")
    )
    assert kinship(adult, child) is Kinship.UNRELATED
    assert new_key(child, []) == "nefrologia-criancas"


def test_guidelines_with_the_same_chapters_are_different_notes():
    one = guideline("Diabetes tipo 1", "do diabetes com insulina em várias doses", "a.pdf")
    two = guideline("Diabetes tipo 2", "do diabetes com insulina em várias doses", "b.pdf")
    assert kinship(one, two) is Kinship.UNRELATED
    assert new_key(two, []) == "nefrologia-diabetes-tipo-2"


def test_a_title_that_is_only_a_number_proves_nothing():
    one = guideline("Nota Técnica nº 1/2020", "da gota com colchicina em dose baixa", "a.pdf")
    two = guideline("Nota Técnica nº 2/2020", "do lúpus conforme a biópsia do rim", "b.pdf")
    assert kinship(one, two) is Kinship.DOUBTFUL


def test_a_note_with_no_title_is_known_by_its_wording():
    def untitled(name, *conditions):
        return Edition(note(*conditions, title=name, identification=name), f"{name}.txt")

    other = condition("Litíase", "Cálculo maior que um centímetro visto em ecografia de vias")
    assert kinship(untitled("a", *CONDITIONS), untitled("b", *CONDITIONS)) is Kinship.SAME_NOTE
    assert kinship(untitled("a", "Litíase"), untitled("b", other)) is Kinship.DOUBTFUL


def test_a_key_in_use_is_not_given_again():
    assert new_key(IN_FORCE, ["nefrologia", "nefrologia-2"]) == "nefrologia-3"


def test_of_two_editions_given_together_the_later_stays_in_either_order():
    later = Edition(note(*CONDITIONS, identification="Nota Técnica 1/2026"), "a.pdf")
    assert latest([IN_FORCE, later]) == latest([later, IN_FORCE]) == ([later], [(IN_FORCE, later)])


def test_changes_name_sections_lines_and_colours():
    def coloured(risk):
        section = condition("Gota", "Tofos")
        criterion = section.criteria[0].model_copy(update={"risk": risk})
        return section.model_copy(update={"criteria": (criterion,)})

    old = note("Cisto", condition("Litíase", "Maior que 10 mm"), coloured(Risk.GREEN), "Edema")
    moved = condition("Edema").model_copy(update={"page": 9})
    new = note(condition("Litíase", "Maior que 6 mm"), coloured(Risk.RED), moved, "Lúpus")

    assert describe(old, new) == [
        "removed: Consulta em Nefrologia - Cisto",
        "changed: Consulta em Nefrologia - Litíase",
        "  - Maior que 10 mm",
        "  + Maior que 6 mm",
        "changed: Consulta em Nefrologia - Gota",
        "  ~ Tofos [Verde -> Vermelha]",
        "added: Consulta em Nefrologia - Lúpus",
    ]
