"""Telling what is old from what is new, and values from what only looks like them."""

from datetime import date

import pytest

from webapp.language.facts import FactStatus, Polarity, Setting
from webapp.language.reader import read
from webapp.language.vocabulary import Vocabulary

VOCABULARY = Vocabulary.load()


def facts(text, name):
    found = read(text, date(2027, 1, 2), VOCABULARY).facts
    return [fact for fact in found if fact.concept.name == name]


@pytest.mark.parametrize(
    ("text", "name", "days"),
    [
        ("dor no peito há 1 ano, piorou há 2 dias", "piora", 2),
        ("Febre. Começou há 3 dias", "febre", 3),
        ("febre em novembro", "febre", 33),
        ("meningite em 02/12/26 (febre, convulsão)", "febre", 31),
        ("Consulta de 02/12/26\nfebre há 2 dias\nHoje sem queixas", "febre", 33),
        ("Consulta de 02/12/26\nfebre há 2 dias", "febre", 2),
        ("febre nascido em 09/05/1978", "febre", None),
        ("02/01/2027 - refere febre", "febre", None),
        ("hgt 160 lab 02/12/26 cr 1,1", "glicemia", None),
    ],
)
def test_a_time_reaches_only_what_it_is_said_of(text, name, days):
    (fact,) = facts(text, name)
    assert (fact.when and fact.when.days_ago) == days


@pytest.mark.parametrize(
    ("text", "name", "values"),
    [
        ("89% em ar ambiente", "saturação de oxigênio", [89]),
        ("bebê com 38,2", "temperatura", [38.2]),
        ("eixo 30°", "temperatura", []),
        ("TOTG 98/192/161", "pressão arterial", []),
        ("CA 19-9 normal", "cálcio", []),
        ("Hemoglobina 9,1 g/dL (13,0-17,0)", "hemoglobina", [9.1]),
    ],
)
def test_a_number_is_a_value_only_of_what_it_measures(text, name, values):
    assert [fact.quantity.value for fact in facts(text, name)] == values


def test_a_discharge_closes_the_story_before_it():
    assert facts("Resumo de alta: febre há 2 dias", "febre")[0].status is FactStatus.PAST
    assert facts("Teve febre, recebeu alta", "febre")[0].setting is Setting.HISTORY
    assert facts("Teve alta. Febre", "febre")[0].setting is Setting.PLAIN


def test_a_no_that_is_part_of_a_finding_denies_nothing_else():
    assert facts("nao fica em pe e vomitando", "vômito")[0].polarity is Polarity.AFFIRMED
