"""Masking in the manner of real charts and lab reports, as typed, in capitals and in lower case."""

import json
import re

import pytest

from tests.privacy.masking import redacted
from tests.shared import SHARED, needs_shared
from webapp.language.text import fold

any_case = pytest.mark.parametrize("case", [str, str.upper, str.lower])


def words(text):
    return re.findall(r"[a-z0-9]+", fold(text))


@any_case
@pytest.mark.parametrize(
    "marked",
    [
        "{José Pinto Leite}, 60a. Alergia a Leite",
        "{Paulo Chagas}, 60a, hipertenso. Chagas positivo",
        "{Wagner}, 58a, úlcera Wagner 3",
        "{Wilson Graves}, 44a, doença de Graves",
        "{Maria do Socorro Costa}, 61a, dor nas costas",
        "{Pedro Rocha}, 40a, pedra no rim",
        "{Otacílio  Prestes}  71  anos  HAS  DM  usa  enalapril  20",
        "{Elza Paz do Amor Divino}, 70 anos",
        "{Neide Aparecida Bortolotto} 63a has dm",
        "pcte {edicleuza}, diabética",
        "pcte {wandercleison} tabagista",
        "vulgo {tiquinho}, 45a, etilista",
        "conversei com {valdirenilda} sobre a dieta",
        "cuidadora {Cleusa} relata quedas",
        "RN de {Kauane Lopes}, 10 dias, icterícia",
        "mora na {Rua 4A chácara 108}",
        "mora na {308 sul bloco C}, HAS",
        "mora no {Recanto das Emas quadra 102 conj 3 casa 9}",
        "End: {Rua das Pedras 45}  HAS",
        "26 semanas. {Rua Bem-te-vi 73}",
        "retorno em 30d  Dra {Paz}",
        "retorno em 30d  Dr. {J. P. Stahl}",
        "retorno em 30d  R2 {Lima}",
        "mantenho. {Luana Brasil} - R2 MFC",
        "mantenho.  {Ricardo Wojcik}  CRM-PR {34567} RQE {8871}",
        "Enf {Tatiane Bloch} COREN {123456-ENF}",
        "Liberado por: {Karine Schmitz} CRF-SC {4471}\nK 5,9",
        "Nome....: {José Ribamar Paz}\nData Nasc...: {03/04/1955}\nPedido...: {22-104587}",
        "Sr(a). {Odete Funke}  Dt. Nascimento: {05/06/1949}  O.S.: {123-45678-901}",
        "Nasc.: {12/03/1968}  Sexo: F\nRequisição: {0045871}  Coleta: 10/11/2026\nTSH: 18,4",
        "Atendimento nº {77812} Protocolo: {2026.0012.334} Hb 10,2",
    ],
)
def test_exactly_the_identifiers_are_removed(marked, case):
    removed = redacted(case(re.sub("[{}]", "", marked))).removed
    assert removed == re.findall("{(.*?)}", case(marked))


@any_case
@pytest.mark.parametrize(
    "text",
    [
        "diabético, úlcera Wagner 2 em hálux D",
        "ECO: acinesia ANTERO SEPTAL, FE 35%",
        "fundo de olho Keith Wagener II",
        "claudica, anda meia quadra 2 vezes por dia",
        "polígono de Willis pérvio, líquido em Douglas, Carina centrada",
        "MV+ SRA Giordano neg",
        "Dutch 11, Hinchey II, Garden IV, Salter Harris II, Hoehn Yahr 2",
        "MUC: anlo 5, ateno 50, enala 20, sinva 20, espiro 25, rani 150, levo 50",
        "pcte poliqueixosa, pcte chorosa, pcte venezuelana, pcte retona, paciente forte refere dor",
        "mãe viva, pai ignorado, irmã sadia, tia materna",
        "dr prescreveu, dra aumentou, cardio liberou",
        "piora com luz forte e com sol quente; só abre os olhos ao chamado forte",
        "20/03/1985 apendicectomia; 12/05/1980 - parto cesáreo",
        "Flora vaginal normal; Córnea Clara; Safena Magna",
        "encaminhada da UBS Jardim Helena; acompanha na ESF Vila Rosa",
        "Muher, 45 anos",
        "jardineira 48a, lombalgia",
        "CRM 2014, CRM em 03/2012; pedido 12/2026; amostra 25.000 UFC; paciente 110 kg",
        "trabalha em chácara 8h, sobe ladeira 100 m, casa 2 cômodos",
    ],
)
def test_a_text_with_no_identifier_comes_back_unchanged(text, case):
    result = redacted(case(text))
    assert (result.text, result.removed, result.labels) == (case(text), [], [])


@needs_shared
@any_case
def test_shared_charts_lose_their_identifiers_and_keep_the_rest(case):
    lines = (SHARED / "cases" / "charts.jsonl").read_text(encoding="utf-8").splitlines()
    masked = []
    for chart in map(json.loads, lines):
        result = redacted(case(chart["text"]))
        gone = set(words(" ".join((*result.removed, *result.labels))))
        masked += [gone.issuperset(words(one)) for one in chart["identifiers"]]
        assert set(words(" ".join(result.removed))) <= set(words(" ".join(chart["identifiers"])))
    assert sum(masked) / len(masked) >= 0.98
