"""Where a section's rules come from, and which remarks and tables become rules."""

import pytest

from ingest.parse import parse_file
from ingest.rules.reading import section_rules
from tests.rules.building import VOCABULARY
from tests.shared import SHARED, needs_shared
from webapp.language.reader import Reader
from webapp.notes.exclusions import find_exclusions, whom
from webapp.notes.priorities import find_table
from webapp.notes.stored_rules import NodeDraft, OperatorRules, StoredRules
from webapp.notes.structure import Criterion, NoteHeader, Remark, Risk, Section, SectionVersion
from webapp.rules import sections as sections_module
from webapp.rules.sections import RuleSource, SectionRules
from webapp.search.catalog import Catalog

READER = Reader(VOCABULARY)
HEADER = NoteHeader(specialty="Nefrologia", title="Nota", identification="NT 1/2026")
CRITERIA = tuple(Criterion(text=f"TFG abaixo de {n}", risk=Risk.GREEN) for n in (15, 30, 45, 60))
VERSION = SectionVersion.of("n", HEADER, Section(title="Doença renal", text="", criteria=CRITERIA))
STORED = StoredRules(
    operator=OperatorRules(criteria={"C1": "TFG < 1"}, colours={"C1": Risk.RED, "C2": None}),
    node={id_: NodeDraft(rule="TFG < 3", models=("m",)) for id_ in ("C1", "C2", "C3")},
)


@pytest.fixture
def library(monkeypatch):
    packaged = dict.fromkeys((one.text for one in CRITERIA[:2]), "TFG < 2")
    monkeypatch.setattr(sections_module, "library_rule", lambda text, _: packaged.get(text))
    return packaged


def test_each_criterion_takes_the_first_source_that_has_a_rule(library):
    rules = Catalog(1, [VERSION], READER, {VERSION.id: STORED}).rules(VERSION)

    assert list(rules.sources.values()) == list(RuleSource)
    assert [str(rule) for rule in rules.criteria.values()][:3] == ["TFG < 1", "TFG < 2", "TFG < 3"]
    assert rules.colours == {"C1": Risk.RED, "C3": Risk.GREEN, "C4": Risk.GREEN}


def test_a_catalog_can_do_without_the_library(library):
    rules = Catalog(1, [VERSION], READER, use_library=False).rules(VERSION)
    assert set(rules.sources.values()) == {RuleSource.DRAFTER}


def test_a_retired_version_keeps_its_rules():
    catalog = Catalog(2, [], READER, {VERSION.id: STORED})
    assert str(catalog.rules(VERSION).criteria["C1"]) == "TFG < 1"
    assert catalog.rules(VERSION) is catalog.rules(VERSION)


def test_a_stored_rule_that_stops_parsing_is_a_question(library):
    library[CRITERIA[1].text] = "zzyzx"
    stored = StoredRules(operator=OperatorRules(criteria={"C1": "zzyzx > 2"}))
    rules = SectionRules(VERSION, READER, stored)

    assert str(rules.criteria["C1"]) == 'ask("TFG abaixo de 15?")'
    assert rules.sources["C2"] is RuleSource.DRAFTER


def found(text, *subitems, printed=""):
    items = find_exclusions(Remark(text=text, subitems=subitems), "Nefrologia", printed)
    return [(whom(item, "Nefrologia"), item.overrules) for item in items]


@pytest.mark.parametrize(
    ("text", "patient", "overrules"),
    [
        ("Não encaminhar se TFG acima de 60.", "TFG acima de 60", True),
        ("Observação: não encaminhar gestantes.", "gestantes", True),
        ("NÃO ENCAMINHAR: cisto simples.", "cisto simples", True),
        ("Não encaminhe ao nefrologista pessoas em diálise.", "pessoas em diálise", True),
        ("Se houver infecção ativa, não encaminhar.", "houver infecção ativa", True),
        ("Crianças não devem ser encaminhadas para Nefrologia.", "Crianças", True),
        ("Repita o exame. Não encaminhar gestantes; manter na UBS.", "gestantes", True),
        ("Cisto simples não necessita de encaminhamento.", "Cisto simples", False),
        ("Não é necessário encaminhar cisto simples.", "cisto simples", False),
        ("Não encaminhar hematúria isolada.", "hematúria isolada", False),
        ("Não encaminhar gestantes. Exceção: rim único.", "gestantes", False),
    ],
)
def test_a_sentence_that_names_whom_not_to_refer(text, patient, overrules):
    assert found(text) == [(patient, overrules)]


@pytest.mark.parametrize(
    "text",
    [
        "Não encaminhar sem o resultado da creatinina.",
        "Não encaminhar antes de repetir o exame.",
        "Não encaminhar para Urologia pacientes com proteinúria.",
        "Não encaminhar para a emergência se o potássio for normal.",
        "Não encaminhar pacientes instáveis ao ambulatório: chame o SAMU.",
        "Não é necessário encaminhar para biópsia quem tem rim único.",
        "Não encaminhar exames antigos.",
        "Não encaminhar o paciente sem os exames.",
        "Não encaminhar o laudo original.",
        "Não encaminhar os demais.",
        "Nestes casos, não encaminhar.",
        "Caso contrário, não encaminhar.",
        "Esses pacientes não devem ser encaminhados.",
        "Gestantes não devem ser encaminhadas para Urologia.",
        "Gestantes não devem ser encaminhadas, exceto se houver proteinúria.",
        "A falta do exame não impede o encaminhamento.",
        "Não deixe de encaminhar quem tem rim único.",
        "Encaminhar após exclusão de infecção urinária.",
        "Pacientes em diálise devem ter preferência no encaminhamento.",
        "Não encaminhar.",
    ],
)
def test_a_remark_that_excludes_nobody_gives_no_exclusion(text):
    assert found(text) == []


@pytest.mark.parametrize(
    ("label", "overrules"),
    [
        ("Critérios de exclusão:", True),
        ("Quando não encaminhar?", True),
        ("Não encaminhar se:", True),
        ("Situações que não necessitam encaminhamento:", False),
        ("Casos que podem ser acompanhados na APS:", False),
    ],
)
def test_a_list_of_whom_not_to_refer(label, overrules):
    items = ("cisto simples; ou", "cálculo pequeno — nestes casos, orientar hidratação")
    assert found(label, *items) == [("cisto simples", overrules), ("cálculo pequeno", overrules)]


@pytest.mark.parametrize(
    "label",
    [
        "Critérios de alta:",
        "Manejo na APS:",
        "Profissionais solicitantes:",
        "Antes de encaminhar:",
        "Contraindicações:",
        "Não encaminhar para a emergência:",
        "Não encaminhar se todos os itens estiverem presentes:",
    ],
)
def test_other_lists_give_no_exclusion(label):
    assert found(label, "cisto simples", "cálculo pequeno") == []


@pytest.mark.parametrize(
    "heading", ["COMO PEDIR A VAGA", "Encaminhamento imediato", "Sinais de alarme", "Cisto com:"]
)
def test_a_list_ends_at_the_next_heading(heading):
    assert found("Não encaminhar:", "gestantes", heading, "anúria") == [("gestantes", True)]


def test_a_list_ends_with_its_bullets():
    printed = "Não encaminhar:\n- gestantes;\nCuidados\n- anúria."
    listed = found("Não encaminhar:", "gestantes", "Cuidados", "anúria", printed=printed)
    assert listed == [("gestantes", True)]


@pytest.mark.parametrize("details", [("Sem septos", "Sem dor"), ("cortical", "único")])
def test_an_item_with_details_under_it_is_not_taken_apart(details):
    assert found("Não encaminhar:", "Gestantes", "Cisto", *details) == [("Gestantes", True)]


def test_items_that_must_all_hold_are_not_alternatives():
    assert found("Não encaminhar se:", "TFG acima de 60; e", "urina normal") == []


def rows(text):
    table = find_table(text)
    return [(row.risk, row.text) for row in table.rows] if table else []


def test_a_cell_is_split_only_between_whole_cases():
    table = (
        "Prioridade:\nVERMELHO • anúria; edema (face; pernas).\n"
        "Amarelo: cisto com: septo; ou nódulo\nLARANJA • dor\nVERDE • Não há.\n"
        "Azul\n- cálculo;\n- demais casos.\nHospitais\n- Central"
    )
    assert rows(table) == [
        (Risk.RED, "anúria"),
        (Risk.RED, "edema (face; pernas)"),
        (Risk.YELLOW, "cisto com: septo; ou nódulo"),
        (Risk.BLUE, "cálculo"),
    ]


@pytest.mark.parametrize(
    "table",
    [
        "Prioridade\n- anúria\nVERMELHO\n- cálculo\nAZUL",
        "Prioridade\nP1: anúria\nP2: cálculo",
        "Cor da urina\nVermelha: sangue",
    ],
)
def test_a_table_in_doubt_gives_no_colour(table):
    assert rows(table) == []


def condition(title, *criteria):
    listed = "".join(f"- {text};\n" for text in criteria)
    return f"## {title}\n\nCritérios de encaminhamento:\n{listed}\n"


def rules_of(tmp_path, text):
    (tmp_path / "n.md").write_text(f"# Encaminhamento para Reumatologia\n\n{text}", "utf-8")
    sections = section_rules(parse_file(tmp_path / "n.md"), READER)
    return {rules.version.condition: rules for rules in sections}


def texts(items):
    return [item.text for item in items]


def test_lists_that_close_a_note_reach_the_sections_that_they_bear_on(tmp_path):
    note = rules_of(
        tmp_path,
        condition("Osteoporose", "Osteoporose com fratura", "Osteoporose em homem jovem")
        + condition("Doença de Behçet", "Suspeita de doença de Behçet")
        + condition("Lúpus", "Suspeita de lúpus")
        + "NÃO ENCAMINHAR\n- Osteoporose leve;\n- Bursite;\n- Gestantes.\n\n"
        "PRIORIZAÇÃO\n\nVERMELHO • Vasculite; nefrite lúpica.\n\n"
        "AMARELO • Doença de Behçet.\n\nAZUL • Osteoporose com fratura; osteoporose grave.\n",
    )
    bones, vessels, lupus = note.values()

    assert texts(bones.exclusions) == ["Osteoporose leve", "Gestantes"]
    assert texts(vessels.exclusions) == ["Gestantes"]
    assert "Bursite" not in texts(lupus.exclusions + lupus.non_indications)
    assert "Osteoporose leve" not in texts(lupus.exclusions)
    assert bones.colours == {"C1": Risk.BLUE}
    assert "osteoporose grave" in texts(bones.priorities)
    assert texts(vessels.priorities) == ["nefrite lúpica", "Doença de Behçet"]


def test_a_row_of_the_whole_note_has_one_rule_in_every_section(tmp_path):
    note = rules_of(
        tmp_path,
        condition("Osteoporose", "Fratura")
        + condition("Lúpus", "Nefrite")
        + condition("Gota", "Tofos")
        + "PRIORIZAÇÃO\n\nVERMELHO • Gestante com diabetes.\n",
    )
    assert note["Osteoporose"].priorities == note["Lúpus"].priorities != []


def test_a_sections_own_lists_stay_in_it(tmp_path):
    note = rules_of(
        tmp_path,
        condition("Gota", "Gota com tofos")
        + "Não encaminhar:\n- Gestantes.\n\nManejo na APS:\n- Reduzir o álcool;\n- Alopurinol.\n\n"
        + condition("Lúpus", "Suspeita de lúpus"),
    )

    assert texts(note["Gota"].exclusions) == ["Gestantes"]
    assert note["Gota"].advice == ["Reduzir o álcool", "Alopurinol"]
    assert note["Lúpus"].exclusions == note["Lúpus"].advice == []


@needs_shared
@pytest.mark.parametrize("name", ["cardiologia", "dermatologia", "endocrinologia"])
def test_notes_that_exclude_nobody_get_no_exclusion_and_no_other_colour(name):
    for rules in section_rules(parse_file(SHARED / "notes" / "ses-df" / f"{name}.txt"), READER):
        assert rules.exclusions == rules.non_indications == rules.priorities == []
        assert list(rules.colours.values()) == [
            one.risk for one in rules.version.criteria.values() if one.risk
        ]


@needs_shared
def test_emergencies_that_run_on_from_a_list_are_never_exclusions():
    path = SHARED / "notes" / "misread" / "emergency-under-do-not-refer.txt"
    _, general = section_rules(parse_file(path), READER)[0].listed
    assert [item.overrules for item in general.exclusions] == [False, False]
