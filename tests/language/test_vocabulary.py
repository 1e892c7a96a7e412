import csv
from collections import defaultdict
from datetime import date

import pytest

from tests.shared import SHARED, needs_shared
from webapp.language.concepts import ConceptKind
from webapp.language.lexicon.words import ordinary_words
from webapp.language.reader import read
from webapp.language.text import fold
from webapp.language.vocabulary import Vocabulary
from webapp.settings import SetupError

VOCABULARY = Vocabulary.load()
CONCEPTS = VOCABULARY.concepts


def named(text, vocabulary=VOCABULARY):
    mentions = vocabulary.mentions(vocabulary.tokenise(text))
    return [mention.concept.name for mention in mentions if mention.is_named]


def implied(text):
    """Everything that a patient has, takes or did if the text is true."""
    return {kind for name in named(text) for kind in CONCEPTS[name].lineage}


def members(name):
    return {concept.name for concept in CONCEPTS.values() if name in concept.parents}


def test_mentions_have_their_kind_and_their_place_in_the_text():
    text = "[NOME], pressão alta, toma Losartana; fez ECG"
    tokens = VOCABULARY.tokenise(text)
    assert [
        (text[tokens[mention.first].start : tokens[mention.last].end], mention.concept.kind)
        for mention in VOCABULARY.mentions(tokens)
        if mention.is_named
    ] == [
        ("pressão alta", ConceptKind.CONDITION),
        ("Losartana", ConceptKind.DRUG),
        ("ECG", ConceptKind.EXAM),
    ]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("hipertensão pulmonar", ["hipertensão pulmonar"]),
        ("tem ELA", ["esclerose lateral amiotrófica"]),
        ("ela veio", []),
        ("ELA VEIO HOJE", []),
        ("hipotireodismo", ["hipotireoidismo"]),
        ("HB1AC", ["hemoglobina glicada"]),
        ("HB", ["hemoglobina"]),
        ("DM2 e DM 2", ["diabetes tipo 2", "diabetes tipo 2"]),
        ("BAV de 1º grau", ["bloqueio atrioventricular de primeiro grau"]),
        ("Mobitz II", ["Mobitz II"]),
        ("Mobitz I", ["Mobitz I"]),
        ("andador", ["auxílio para marcha"]),
        ("Wagner e Hamilton vieram", []),
    ],
)
def test_lookalikes_are_told_apart(text, found):
    assert named(text) == found


@pytest.mark.parametrize(
    "forms", ["lesão Lesões lesao", "urina urinar urinando", "tratar tratamento tto"]
)
def test_forms_of_a_word_share_a_key(forms):
    assert len({token.key for token in VOCABULARY.tokenise(forms)[:-1]}) == 1


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("Aradois", "losartana, bloqueador do receptor de angiotensina, anti-hipertensivo"),
        ("HCTZ", "hidroclorotiazida, tiazídico, diurético, anti-hipertensivo"),
        ("Lantus", "glargina, insulina basal, análogo de insulina, insulina"),
        ("Xigduo", "metformina, dapagliflozina, antidiabético"),
        ("insulinização plena", "insulina basal, insulina prandial"),
        ("clobetasol", "corticoide tópico, corticoide, medicamento"),
        ("IAM", "infarto, cardiopatia isquêmica, cardiopatia, doença cardiovascular"),
        ("BAVT", "bloqueio atrioventricular, bradiarritmia, arritmia"),
        ("CBC", "câncer de pele não melanoma, câncer de pele, neoplasia"),
        ("gonartrose", "osteoartrite, problema no joelho"),
        ("HDL", "perfil lipídico, exame laboratorial"),
        ("RX de tórax", "radiografia, exame de imagem"),
    ],
)
def test_a_term_implies_everything_that_it_is_a_kind_of(text, kinds):
    assert implied(text) >= set(kinds.split(", "))


@pytest.mark.parametrize(
    ("text", "related"),
    [
        ("osteopenia", "osteoporose"),
        ("MAPA", "hipertensão"),
        ("TIRADS", "nódulo de tireoide"),
        ("CHADS", "fibrilação atrial"),
        ("cerveja", "etilismo"),
        ("Hashimoto", "hipotireoidismo"),
        ("PA descontrolada", "hipertensão resistente"),
        ("angina instável", "infarto"),
        ("AIT", "acidente vascular cerebral"),
        ("convulsão", "epilepsia"),
        ("ronco", "apneia do sono"),
        ("anti-HCV", "hepatite C"),
        ("próstata", "doença da próstata"),
        ("Lasègue", "lombociatalgia"),
    ],
)
def test_a_related_term_suggests_a_condition_without_implying_it(text, related):
    assert related not in implied(text)
    assert related in {other for name in implied(text) for other in CONCEPTS[name].suggests}


def test_each_antihypertensive_counts_as_one_class_and_has_a_unit_of_dose():
    classes = members("anti-hipertensivo")
    drugs = [
        concept
        for concept in CONCEPTS.values()
        if "anti-hipertensivo" in concept.lineage and not members(concept.name)
    ]
    assert [drug for drug in drugs if len(drug.lineage & classes) != 1] == []
    assert [drug.name for drug in drugs if drug.full_dose is None] == ["minoxidil oral"]


def test_every_term_finds_its_concept():
    lost = [
        (term, concept.name)
        for concept in CONCEPTS.values()
        for term in (concept.name, *concept.terms)
        if concept.kind is not ConceptKind.TRAIT and concept.name not in named(term)
    ]
    assert lost == []


SHARED_NAMES = [
    # A "dupla lesão" is both.
    {"estenose aórtica", "insuficiência aórtica"},
    {"estenose mitral", "insuficiência mitral"},
    # The reader tells these apart by the value that follows.
    {"fibrilação atrial", "fosfatase alcalina"},
    {"neoplasia", "cálcio", "circunferência abdominal"},
    {"ferro", "ferro sérico"},
    {"hidroclorotiazida", "hematócrito"},
]


def test_a_term_names_several_concepts_only_on_purpose():
    """The brand of a fixed combination is listed, as written, under each ingredient."""
    by_keys = defaultdict(set)
    for keys, concept in VOCABULARY.terms:
        by_keys[keys].add(concept)
    clashes = [
        concepts
        for concepts in by_keys.values()
        if len(concepts) > 1
        and {concept.name for concept in concepts} not in SHARED_NAMES
        and not (
            all(concept.kind is ConceptKind.DRUG for concept in concepts)
            and set.intersection(*(set(concept.terms) for concept in concepts))
        )
    ]
    assert clashes == []


def test_no_everyday_word_is_taken_for_a_drug_by_accident():
    meant = {"aco", "ata", "levo", "pilula", "pilulas", "ferro", "hidratante", "aspirina"}
    drug_keys = {
        keys[0]: concept
        for keys, concept in VOCABULARY.terms
        if len(keys) == 1 and concept.kind is ConceptKind.DRUG and not concept.general
    }
    taken = [
        (word, drug)
        for word in ordinary_words() - meant
        if (drug := drug_keys.get(VOCABULARY.speller.spell(word)[1]))
        and not word.startswith(fold(drug.name)[:-1])
    ]
    assert taken == []


def test_everyday_words_name_no_condition():
    text = (
        "palpite maçã maca elétrica automático segmento gigante colônia polegada tétano "
        "triciclo memorando papo gatilho graves quebrado rótulo lutando personalidade colcha"
    )
    assert [name for name in named(text) if CONCEPTS[name].kind is not ConceptKind.QUALIFIER] == []


def test_drugs_and_only_drugs_are_kinds_of_drugs():
    strays = [
        (concept, parent)
        for concept in CONCEPTS.values()
        for parent in map(CONCEPTS.get, concept.parents)
        if (concept.kind is ConceptKind.DRUG) != (parent.kind is ConceptKind.DRUG)
    ]
    assert strays == []


def test_no_term_is_only_a_number():
    """The words that phrases ignore once reduced "DAS28" to every 28."""
    assert [concept for keys, concept in VOCABULARY.terms if "".join(keys).isdigit()] == []


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("FA 132", "fosfatase alcalina", 132),
        ("FA há 2 anos", "fibrilação atrial", None),
        ("Ca 9,1", "cálcio", 9.1),
        ("CA 110 cm", "circunferência abdominal", 110),
        ("Hct 32%", "hematócrito", 32),
        ("HCT 25 mg", "hidroclorotiazida", 25),
        ("Na 128", "sódio", 128),
        ("plaquetas 45", "plaquetas", 45_000),
        ("T-score -2,8", "T-score", -2.8),
        ("Wagner 2", "classificação de Wagner", 2),
        ("NYHA III", "classe funcional", 3),
        ("40 maços-ano", "carga tabágica", 40),
        ("proteinúria 2+", "proteinúria", None),
    ],
)
def test_a_short_name_is_read_by_the_value_beside_it(text, name, value):
    (fact,) = [one for one in read(text, date(2027, 1, 2), VOCABULARY).facts if one.is_named]
    assert (fact.concept.name, fact.quantity and fact.quantity[0]) == (name, value)


def test_ranges_doses_and_labels_are_sane():
    for concept in CONCEPTS.values():
        if scale := concept.scale:
            assert scale.low < scale.high, concept
            assert all(factor > 0 for factor in scale.factors.values()), concept
        assert not concept.labels or scale or concept.kind is ConceptKind.DRUG, concept
        assert concept.full_dose is None or concept.kind is ConceptKind.DRUG, concept


@pytest.mark.parametrize(
    ("name", "unit", "written", "converted"),
    [
        ("glicemia", "mmol/L", 33, 594),
        ("creatinina", "µmol/L", 177, 2),
        ("cálcio", "mmol/L", 3.5, 14),
        ("hemoglobina", "g/L", 45, 4.5),
        ("potássio", "mmol/L", 9.1, 9.1),
        ("proteinúria de 24 horas", "g/24h", 3.5, 3500),
        ("nódulo de tireoide", "mm", 15, 1.5),
    ],
)
def test_a_critical_value_in_another_unit_converts_and_is_plausible(name, unit, written, converted):
    scale = CONCEPTS[name].scale
    assert written * scale.factors[unit] == pytest.approx(converted, rel=0.01)
    assert scale.low <= converted <= scale.high


@needs_shared
def test_every_code_is_in_the_official_tables():
    official = set()
    for table in (SHARED / "tables").glob("CID-10-*.CSV"):
        rows = csv.reader(table.read_text(encoding="latin-1").splitlines(), delimiter=";")
        official.update(row[0] for row in rows)
    unknown = [
        (concept.name, code)
        for concept in CONCEPTS.values()
        for code in concept.codes
        if code.replace(".", "") not in official
    ]
    assert unknown == []


def extended(tmp_path, text):
    path = tmp_path / "vocabulary.yaml"
    path.write_text(text, encoding="utf-8")
    return Vocabulary.load(path)


def test_an_operator_adds_concepts_terms_kinds_doses_units_and_codes(tmp_path):
    ours = extended(
        tmp_path,
        """
        area: genética médica
        condition:
          doença de Fabry: Anderson-Fabry
          asma: puxado no peito
        drug:
          azilsartana: edarbi -> hipertensão
        exam:
          liso-Gb3:
        includes:
          bloqueador do receptor de angiotensina: azilsartana
        dose:
          azilsartana: 80 mg
        unit:
          liso-Gb3: ng/mL 0..500
        cid:
          doença de Fabry: E75.2
        measure:
          liso-Gb3 2..500: doença de Fabry
        picture:
          doença de Fabry: angioqueratomas
        """,
    )
    assert named("puxado no peito, asmática, Edarbi", ours) == ["asma", "asma", "azilsartana"]
    drug, exam, disease = map(ours.concepts.get, ("azilsartana", "liso-Gb3", "doença de Fabry"))
    assert "anti-hipertensivo" in drug.lineage
    assert (drug.full_dose, drug.suggests) == (80, ["hipertensão"])
    assert (exam.scale.unit, exam.bands) == ("ng/mL", [(2, 500, "doença de Fabry")])
    assert (disease.area, disease.codes) == ("genética médica", ["E75.2"])
    assert "angioqueratomas" in disease.picture
    assert "puxado no peito" not in CONCEPTS["asma"].terms


def test_the_operators_file_may_be_absent_or_empty(tmp_path):
    assert Vocabulary.load(tmp_path / "absent.yaml").concepts.keys() == CONCEPTS.keys()
    assert extended(tmp_path, "").concepts.keys() == CONCEPTS.keys()


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("condition: [", "cannot read"),
        ("- asma", "must be a mapping"),
        ("doenças:\n  asma: x", "unknown heading"),
        ("condition:\n  asma: [x, y]", "write it as"),
        ("drug:\n  xarope: -> asmma", 'no concept is named "asmma"'),
        ("includes:\n  asma: asmma", 'no concept is named "asmma"'),
        ("measure:\n  IMC 40..30: obesidade", "low..high"),
        ("dose:\n  losartana: muito", "full dose a day"),
        ("unit:\n  ureia: alqueires 1..9", 'unit "alqueires" is not known'),
    ],
)
def test_a_fault_in_the_operators_file_is_named(tmp_path, text, fault):
    with pytest.raises(SetupError, match=fault) as raised:
        extended(tmp_path, text)
    assert "vocabulary.yaml" in str(raised.value)


def test_concepts_that_include_one_another_are_named(tmp_path):
    with pytest.raises(SetupError, match=r"include one another.*losartana"):
        extended(tmp_path, "includes:\n  losartana: anti-hipertensivo")


@pytest.mark.parametrize(
    ("text", "stranger"),
    [
        ("homem com diabetes", "rebaixamento da consciência"),
        ("mulher com hipoglicemia", "rebaixamento da consciência"),
        ("dor leve 50 dias", "levotiroxina"),
        ("fez escura a sala", "melena"),
    ],
)
def test_a_short_word_is_not_taken_for_another_with_its_stem(text, stranger):
    assert not any(fact.is_a(stranger) for fact in read(text, date(2026, 12, 1), VOCABULARY).facts)
