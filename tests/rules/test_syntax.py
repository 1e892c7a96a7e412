import re
from pathlib import Path

import pytest

from tests.rules.building import ACUTE, PARSER, VOCABULARY
from webapp.language.vocabulary import Vocabulary
from webapp.rules import Parser, RuleError


def key(text, parser=PARSER):
    return parser.parse(text).atoms[0].key


@pytest.mark.parametrize(
    "text",
    [
        "diabetes tipo 2 and ((idade < 65 and HbA1c > 7) or (idade > 65 and HbA1c > 8))",
        "none of (febre, tosse and asma) and not (asma and febre) and nothing says (asma or tosse)",
        "3 of (febre * 3, (tosse or asma) * -2, TFG < 30 * 2, asma)",
        'ask("Dói?") or ask("Tem febre?", febre) or ask("E aí?", yes if febre, no if not tosse)',
        "suspected melanoma or family melanoma or allergy to losartana or past tabagismo",
        "dor torácica ever within 1 ano with (em aperto or aos esforços) with febre without tosse",
        "any IMC from 35 to 39,9 kg/m² or HbA1c >= 7% or idade < 6 meses",
        "count(TFG < 60) >= 2 over 3 meses and classes(listed anti-hipertensivo at full dose) >= 3",
        "duration(acne) > 1 mês and since(infarto) <= 2 anos and onset(HAS) < 30 anos",
        'count(denied anything) >= 2 and "dor no peito" and levotiroxina > 2,5 mcg/kg',
    ],
)
def test_a_rule_prints_as_it_was_written(text):
    assert str(PARSER.parse(text)) == text


@pytest.mark.parametrize(
    ("loose", "tidy"),
    [
        ("HIPERTENSAO\n  and  tfg≥30", "hipertensão and taxa de filtração glomerular >= 30"),
        ("levotiroxina>2.5MCG/KG", "levotiroxina > 2,5 mcg/kg"),
        ("ask(“Dói?”)", 'ask("Dói?")'),
        ("hipertensa\u0303o", "hipertensão"),
        ("none of (febre)", "not febre"),
        ("2 of (TSH>1,5,febre)", "2 of (TSH > 1,5, febre)"),
    ],
)
def test_spelling_does_not_change_a_rule(loose, tidy):
    assert PARSER.parse(loose) == PARSER.parse(tidy)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "expected a concept (line 1, column 1, at the end)"),
        ("febre and\n  hipertensaum", 'did you mean "hipertensão"? (line 2, column 3, at «hiper'),
        ("zzzqqq", "add it to the vocabulary"),
        ("melanoma e psoríase ou acne", 'join concepts with "and"'),
        ("febre and tosse or asma", "are mixed; add brackets"),
        ("(febre", 'expected ")"'),
        ("febre)", "this bracket closes none"),
        ('febre "tosse"', 'expected "and" or "or"'),
        ('ask("Dói?)', "quotes are not closed"),
        ('ask("Dói")', 'ending in "?"'),
        ("TFG < trinta", "expected a number"),
        ("plaquetas < 100.000", "write 100000 or 100,000"),
        ("TFG < 30 e febre", 'expected a unit, "and" or "or", but found "e"'),
        ("IMC > 30 cm", "cm cannot be converted"),
        ("IMC from 40 to 35", "smaller number first"),
        ("losartana > 50", "a dose needs its unit"),
        ("PA > 140", 'compare "pressão sistólica"'),
        ("anything > 1", "has no single value"),
        ("any TSH", "expected a comparison"),
        ("febre at full dose", "is not a drug"),
        ("febre within 3", "expected a positive number and one of"),
        ("febre ever current", "already has a time"),
        ("febre within 1 dia within 2 dias", 'already has "within"'),
        ("duration(febre) > 3", "needs a period"),
        ("count(febre) > 3 dias", "a count has no unit"),
        ("count(febre) >= 0", "every count passes"),
        ("classes(febre) > 3", "counts drugs"),
        ("count(losartana) > 1 over 3 meses", 'use "duration"'),
        ("3 of (febre, tosse)", "from 1 to 2, not 3"),
        ("1,5 of (febre, tosse)", "whole number"),
        ("(" * 500 + "febre", "nested too deeply"),
    ],
)
def test_an_error_names_the_fault_and_its_place(text, fault):
    with pytest.raises(RuleError, match=re.escape(fault)):
        PARSER.parse(text)


def test_a_term_of_two_concepts_is_refused(tmp_path):
    path = tmp_path / "vocabulary.yaml"
    path.write_text("finding:\n  sinal um: XYZ\n  sinal dois: XYZ\n", encoding="utf-8")
    with pytest.raises(RuleError, match='write "sinal um" or "sinal dois"'):
        Parser(Vocabulary.load(path)).parse("xyz")


def test_the_same_question_has_one_key():
    assert key("TFG<30") == key("taxa de filtração glomerular < 30,0") != key("TFG <= 30")
    assert key("febre within 2 semanas") == key("febre within 14 dias")
    assert key("febre with (tosse or asma)") == key("febre with (asma or tosse)")
    assert key('ask("Dói?", febre)') == key('ask("DOI?")')
    assert key("listed insulina") == key("insulina") != key("insulina ever")
    assert key("febre") != key("febre", ACUTE)


def test_a_rule_lists_its_numbers_and_concepts():
    rule = PARSER.parse(
        "2 of (HAS with febre, IMC from 35 to 39,9, count(TFG within 1 ano < 60) >= 4 over 3 meses)"
        ' and ask("Tratou por 6 semanas?", tosse)'
    )
    assert rule.numbers == [2, 35, 39.9, 1, 60, 4, 3, 6]
    assert rule.concepts == ["hipertensão", "febre", "IMC", "taxa de filtração glomerular", "tosse"]


def test_a_sign_hides_a_concept_only_from_later_rules():
    parser = Parser(VOCABULARY)
    parser.define("febre", "febre or temperatura >= 37,8")
    assert parser.parse("Febre").concepts == ["febre", "temperatura"]
    assert parser.parse('"febre" ever').concepts == ["febre"]
    assert str(parser.parse("febre and tosse")) == "febre and tosse"
    with pytest.raises(RuleError, match="is a sign"):
        parser.parse("febre ever")
    with pytest.raises(RuleError, match="already has this name"):
        parser.define("FEBRE", "tosse")
    with pytest.raises(RuleError, match="plain words"):
        parser.define("a or b", "tosse")


def test_the_manuals_rules_parse():
    manual = (Path(__file__).parents[2] / "docs/rules.md").read_text(encoding="utf-8")
    criteria, emergencies = manual.partition("## Python")[0].split("## Emergency rules")
    for parser, part in ((PARSER, criteria), (ACUTE, emergencies)):
        blocks = re.findall(r"```\n(.+?)```", part, flags=re.DOTALL)
        cells = re.findall(r"^\| (`.+?`) \|", part.split("## Facts")[-1], flags=re.MULTILINE)
        rules = [rule for block in blocks for rule in block.split("\n\n")]
        rules += [rule for cell in cells for rule in re.findall("`(.+?)`", cell)]
        assert len(rules) > 5
        for rule in rules:
            assert parser.parse(str(parser.parse(rule))) == parser.parse(rule)
