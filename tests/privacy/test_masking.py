"""Identifiers go and clinical content stays. Every person, number and address here is invented."""

import json
import unicodedata

import pytest

from tests.privacy.masking import READER, TODAY, identifiers
from tests.shared import SHARED, needs_shared
from webapp.privacy import IdentifierKind
from webapp.privacy.redaction import redact


def masked(text, known_names=()):
    """The text with each identifier's kind in its place, and an age for a labelled birth date."""
    for one in reversed(identifiers(text, known_names)):
        start = one.lead if one.kind is IdentifierKind.BIRTH_DATE else one.start
        text = text[:start] + (one.age or f"[{one.kind}]") + text[one.end :]
    return text


def printed(text):
    """The text as a referral has it, without identifiers or their labels."""
    for one in reversed(identifiers(text)):
        text = text[: one.lead] + text[one.end :]
    return " ".join(text.split())


def assert_masks(marked, replacement):
    """Exactly what stands between braces becomes `replacement`."""
    pieces = marked.replace("}", "{").split("{")
    assert masked("".join(pieces)) == replacement.join(pieces[::2])


@pytest.mark.parametrize(
    "marked",
    [
        "Nome: {Maria das Dores Silva}, refere dores no peito",
        "nome social {Luan Xerente}, 25 anos",
        "PACIENTE {JOAO PINTO LEITE} 58 ANOS HAS",
        "{ANTONIA DAS CHAGAS NASCIMENTO}, 66 ANOS, CHAGAS POSITIVO",
        "{José Chagas}, 50 anos, tem Chagas",
        "{maria} dores no peito",
        "{joao carlos} dispineia, edema",
        "atendi hoje {pedro dias} com tosse",
        "paciente {rosa}, 60 anos, branca, lúcida",
        "Paciente {Clara} refere urina clara. {Clara} nega febre.",
        "a {graça} voltou",
        "veio com o filho {marco} e a nora {vitoria}",
        "esposa ({Luzinete}) conta que desmaiou",
        "Dr. {Hiroshi Nakagawa} pediu eco; enf. {Carla} viu",
        "seu {zé}, 70 anos. seu quadro piorou",
        "{Kethellynne Wrublevski}, 22 anos, usa Yasmin",
        "{Yasmin}, 22 anos",
        "{Xerlaine} com dor",
        "RETINA / {NADIA EL FULANI} / 40 ANOS",
        "{omar al fulani} com tosse",
        "{Pedro Coração de Jesus} 40a tem lipoma",
        "{Pedro Pé Quente} é o apelido",
        "Resp. técnica: {Fulana Exemplar}",
        "Técnica: {Marta Fulanoto}",
        "{paulo souza krenak} refere dor. {rita alves dombek} tel novo",
        "{Otávio Lima Weiss} tem Wolff-Parkinson-White e cisto de Baker",
        "{Nguyen Van Thanh}, 40 anos",
        "{Jean-Pierre D'Ávila Sant'Anna} nega dor",
        "{Maria S. Oliveira}, F, 58a",
        "{M.A.S.}, 58 anos",
        "Paciente {JPS}, 45 anos",
        "{Pedro} 20 dias de vida",
        "Veio à UBS. {Maria Souza} refere dor",
        "{João Batista} Refere Dor Torácica",
        "Nome: {Uirapuã Tavares}. Ontem {UIRAPUA} piorou",
    ],
)
def test_names_are_masked(marked):
    assert_masks(marked, "[NOME]")


@pytest.mark.parametrize(
    ("marked", "replacement"),
    [
        ("cpf n° {123 456 789 00} 58 anos", "[CPF]"),
        ("{123.456.789-00}, {12345678900} e {529 982 247 25}", "[CPF]"),
        ("CNS {700 1234 5678 9012}; cartão do SUS {7001.2345.6789.012}", "[CNS]"),
        ("RG {1.234.567 SSP/DF}, rg: {MG-12.345.678} ou {12.345.678-X}", "[RG]"),
        ("RG {532.118-GO}", "[RG]"),
        ("prontuário {45821}, nº SES: {004512-3}", "[REGISTRO]"),
        ("tel {61 9 9876 5432} / {3344-5566} ou {+55 (61) 3333–4444}", "[TELEFONE]"),
        ("{ana.s@saude.example.br}. {joao_1 @ gmail.com}", "[E-MAIL]"),
        ("é {ana arroba gmail ponto com}", "[E-MAIL]"),
    ],
)
def test_documents_and_contacts_are_masked(marked, replacement):
    assert_masks(marked, replacement)


@pytest.mark.parametrize(
    "marked",
    [
        "mora na {rua sete de setembro 45 fundos bairro sao jose}, hipertensa",
        "End.: {Av. Dr. João Lemos, nº 1.200, apto 302 - Jardim América - São Paulo/SP}. HAS.",
        "reside no {Sítio Água Limpa, Linha 3, km 8, zona rural de Planaltina}, trabalha na roça",
        "{QNM 12 CONJ B CASA 5 CEILANDIA NORTE}, USA LOSARTANA",
        "{SQN 210 Bloco C apto 304, Asa Norte}, com dispneia",
        "{SHIS QI 5 conj 3 casa 2}",
        "{Rua Piauí 12}, Diabética",
        "{RUA PIAUI 12}, FILHO, DIABETICO",
        "{rua das acacias 45} refere dor",
        "{Av. Brasil 1500 ap 32}, hipertenso",
        "mora no {Sol Nascente, trecho 3, chácara 5}",
        "{Rua A, 12, Itaquera}",
        "{R. Tiradentes 45}, 58 anos",
        "Endereço: {Incra 8, gleba 2, Brazlândia}. Queixa: dor",
        "mora na {esplanada do sossego, 86, mirante, 72210-120}. refere dor",
        "CEP {72210120}",
    ],
)
def test_addresses_are_masked(marked):
    assert_masks(marked, "[ENDEREÇO]")


@pytest.mark.parametrize(
    "marked", ["tosse. {Chácara Santa Fulana, Incra 99, gleba 9}", "tosse, {Linha 99 km 1 PAD-DF}"]
)
def test_rural_addresses_are_masked(marked):
    assert_masks(marked, "[ENDEREÇO]")


@pytest.mark.parametrize(
    "marked",
    [
        "Teleconsultoria nº {2026-000123}. Tosse",
        "cadastrado no programa, nº {1234567}",
        "47 anos, matr. {123.456-X}",
        "INFOPEN {123456}, tosse",
        "ver {2026/000123}",
        "Portaria GM nº 12345, Lei nº 12.732, sonda nº 18, número 250.000 plaquetas",
    ],
)
def test_a_code_is_masked_whatever_the_register(marked):
    assert_masks(marked, "[REGISTRO]")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("DN 12/03/1968", "58 anos"),
        ("d.n.: 3-4-50", "76 anos"),
        ("DN 21/11/1968", "57 anos"),
        ("DN: 12031968", "58 anos"),
        ("data de nascimento 1968-03-12", "58 anos"),
        ("nasceu dia 1º de maio de 60", "66 anos"),
        ("nascido aos doze de março de mil novecentos e sessenta e oito", "58 anos"),
        ("nascida em 1968", "cerca de 58 anos"),
        ("nascida em Goiânia em 12/mar/68", "nascida em Goiânia 58 anos"),
        ("DN 15/04/26", "7 meses"),
        ("DN 10/11/26", "10 dias"),
        ("101 anos, DN 12/03/25", "101 anos, 101 anos"),
        ("DN 31/02/1960", "[NASCIMENTO]"),
        ("Ana Souza, 12/03/1998, HAS", "[NOME], 28 anos, HAS"),
        ("mulher, 28 anos (12/03/1998)", "mulher, 28 anos (28 anos)"),
    ],
)
def test_birth_date_becomes_an_age(text, expected):
    assert masked(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Hashimoto, Graves, Marfan, Cushing, Wolff-Parkinson-White, doença de Wilson",
        "Machado-Guerreiro positivo, 60 anos. Portador de Addison, 45 anos",
        "pai chagásico, mãe Hashimoto, tia Graves",
        "usa Yasmin, trocou para Diane 35; Aradois, 2 anos de uso; Xarelto foi suspenso",
        "lesão rosa, urina clara, placa branca, pele macia, dor no pinto, toma leite, em março",
        "PACIENTE LÚCIDA, BRANCA, FOI AO PRONTO SOCORRO COM DORES, EVA 8/10, ANA 1/160",
        "Pedra na vesícula; tendão de Aquiles; túnel do tarso; fatores tais como anemia",
        "Costureira, 50 anos. Psoriaze, 55 anos. ciclista amador 34a. PVHIV 37a",
        "Pessoa de 40 anos. míope 50a, usou Tri-Luma",
        "dona de casa, senhora costureira; o dr pediu exame; remédio chamado Ancoron",
        "Hospital Santa Maria, UPA de São Sebastião, natural de João Pessoa, mora em Ceilândia",
        "plaquetas 150.000, hemácias 4.500.000, CV 1250000 cópias, 2019-2023, 2000-3000 ml",
        "glicemias 110 120 130 98; HGT 210-250-198-99; registro 150/90; Nota SES-DF 4/2018",
        "ECG 05/11/26, cirurgia em 12/03/1998, DUM 12/03/26, conforme prontuário 05/11/2025",
        "peso ao nascimento 2000 g; a pinta nasceu em março de 2025",
        "caiu na rua há 2 dias; situação de rua, 45 anos; anda 1 quadra; mora na zona rural",
        "sítio cirúrgico limpo, linha média, via oral 2x, cansaço em ladeira",
        "AV 20/40, bloqueio AV Mobitz 2, QRS 120, QT 450, nódulo QSE 2 cm",
        "mora em casa de alvenaria; mora com 3 filhos; mora sozinha, 80 anos; reside longe, 40 km",
        "",
    ],
)
def test_clinical_content_stays(text):
    assert masked(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("mãe Maria teve IAM", "mãe teve IAM"),
        ("Nome: Ana Lima CPF: 123.456.789-00 tem HAS", "tem HAS"),
        ("A Sra. Ana tem dor, zap dela 61 99876-5432", "tem dor,"),
        ("diabética nascida em 12/03/68 mora na Rua Piauí, 12", "diabética"),
        ("exame da Maria veio normal", "exame veio normal"),
        ("Dr. Paulo pediu eco", "Dr. pediu eco"),
        ("repor vitamina D. Maria nega dor", "repor vitamina D. nega dor"),
    ],
)
def test_removing_from_the_lead_leaves_readable_text(text, expected):
    assert printed(text) == expected


@pytest.mark.parametrize(
    ("text", "sex"),
    [
        ("Dona Rosa tem dor", "F"),
        ("D. Maria tem dor", "F"),
        ("Seu Raimundo tem dor", "M"),
        ("nascido em 12/03/68", "M"),
        ("Maria tem dor", None),
        ("Dra. Ana viu", None),
        ("veio com a esposa, dona Rosa", None),
        ("trazido pela Sra. Ana", None),
    ],
)
def test_only_the_patients_own_title_tells_the_sex(text, sex):
    assert [one.sex for one in identifiers(text)] == [sex]


def test_a_name_from_an_earlier_message_is_masked_in_any_case():
    assert masked("liguei para tupiara ontem") == "liguei para tupiara ontem"
    assert masked("liguei para tupiara ontem", ["Tupiará"]) == "liguei para [NOME] ontem"


def test_a_known_name_does_not_take_the_word_that_it_shares():
    text = "rosa voltou com lesão rosa, dores no peito e doença de Chagas"
    assert masked(text, ["Rosa", "das", "Dores", "Chagas"]) == "[NOME]" + text[4:]


def test_detached_accents_and_invisible_marks_hide_nothing():
    text = unicodedata.normalize("NFD", "José Antônio, tel \u202a61\u00a099876\u20115432, pé")
    assert redact(text, TODAY, READER).text == "pé"


@needs_shared
def test_shared_cases_lose_their_identifiers_and_others_nothing():
    for line in (SHARED / "cases" / "referrals.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        sent = masked(case["text"])
        assert not [one for one in case["identifiers"] if one in sent]
        assert case["identifiers"] or sent == case["text"]


@pytest.mark.parametrize(
    "word",
    ["falciforme", "coronariana", "hipotireoidea", "normotenso", "transgênero", "borderline"],
)
@pytest.mark.parametrize("text", ["Paciente {}, 34 anos, com dor.", "{} 9a, febre"])
def test_a_word_that_describes_the_patient_is_not_taken_for_a_name(text, word):
    assert masked(text.format(word)) == text.format(word)


def test_a_name_that_is_also_a_word_goes_when_it_heads_a_sentence():
    assert printed("Rosa, DM2 em uso de NPH").endswith("DM2 em uso de NPH")
    assert "Rosa" not in masked("Rosa, DM2 em uso de NPH")
    assert "Rosa" not in masked("Bom dia. Rosa, DM2 em uso de NPH")
    assert "Vitória" not in masked("Bom dia!\nVitória, HAS descontrolada")
    assert masked("Urina: Clara, sem grumos") == "Urina: Clara, sem grumos"
