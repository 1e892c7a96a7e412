import pytest

from tests.rules.building import ACUTE, VOCABULARY, evidence, result
from tests.rules.building import fact as f
from webapp.rules import Parser, RuleSet, Truth

NET = "4 of (febre * 3, tosse, edema * 2, count(denied anything) >= 1 * -2)"


@pytest.mark.parametrize(
    ("rule", "fires", "said"),
    [
        ("infarto", True, ["infarto"]),
        ("infarto", False, [f("infarto", "history")]),
        ("infarto", False, [f("infarto", "past")]),
        ("infarto", False, [f("infarto", on="2012")]),
        ("infarto", False, [f("infarto", "suspected")]),
        ("infarto", True, [f("infarto", on="01/01/2027")]),
        ("infarto", True, [f("infarto", "history", ago=2)]),
        ("infarto ever", True, [f("infarto", "history", "past", on="2012")]),
        ("infarto ever within 2 semanas", True, [f("infarto", "past", ago=9)]),
        ("infarto within 2 semanas", False, [f("infarto", "past", ago=9)]),
        ("edema", False, [f("edema", ago=90, long=90)]),
        ("edema ongoing", True, [f("edema", ago=90, long=90)]),
        ("edema ongoing", False, [f("edema", on="03/2026")]),
        ("gestação ongoing", False, [f("gestação", "history")]),
        ("gestação current", True, [f("gestação", "history")]),
        ("febre within 24 horas", True, [f("febre", ago=0.1)]),
        ("febre within 3 dias", False, [f("febre", ago=4)]),
        ("febre within 3 dias", False, ["febre", f("tosse", ago=1)]),
        ("febre within 2 semanas", True, ["febre", f("tosse", ago=1)]),
        ("febre within 2 semanas", False, ["febre", f("tosse", ago=1), f("edema", ago=60)]),
        ("febre within 2 semanas", False, ["febre"]),
        ("anything within 3 dias", True, [f("tosse", ago=1)]),
        ("febre", True, [f("febre", "denied"), "febre"]),
        ("potássio > 6", True, [f("potássio", 7, ago=3), f("potássio", 5, ago=1)]),
        ("latest potássio > 6", False, [f("potássio", 7, ago=3), f("potássio", 5, ago=1)]),
        ("potássio > 6", False, [f("potássio", 7, on="03/2026")]),
        ("pressão sistólica > 200", False, [f("PA", 220, "past", second=120)]),
        ("idade > 60", True, [f("idade", 70, "history")]),
        ("tosse with aos esforços", True, [["tosse", "febre", "aos esforços"]]),
        ("losartana at full dose", False, ["losartana"]),
        ("febre and nothing says (tosse or idade < 12)", True, ["febre"]),
        ("febre and nothing says (tosse or idade < 12)", False, ["febre", f("idade", 3)]),
        (NET, True, ["febre", "tosse"]),
        (NET, False, ["febre", "tosse", f("asma", "denied")]),
        (NET, True, ["febre", "tosse", "edema", f("asma", "denied")]),
    ],
)
def test_an_emergency_needs_something_happening_now(rule, fires, said):
    assert (result(rule, *said, parser=ACUTE).value is Truth.TRUE) is fires
    assert bool(RuleSet([("rule", ACUTE.parse(rule))]).fired(evidence(*said))) is fires


def test_true_rules_come_in_order_with_the_facts_behind_them():
    parser = Parser(VOCABULARY, acute=True)
    parser.define("febril", "febre or temperatura >= 37,8")
    written = [
        ("first", "febril and tosse with aos esforços and nothing says asma"),
        ("silent", "febril and edema"),
        ("second", "febril"),
        ("first", "síncope"),
    ]
    rules = RuleSet((name, parser.parse(text)) for name, text in written)
    fired = rules.fired(
        evidence("febre", f("temperatura", 39), ["tosse", "aos esforços"], "síncope")
    )
    assert [(name, [fact.words for fact in facts]) for name, facts in fired.items()] == [
        ("first", ["febre", "temperatura", "tosse", "aos esforços", "síncope"]),
        ("second", ["febre", "temperatura"]),
    ]


def test_a_rule_whose_concepts_are_absent_is_not_tried():
    case = evidence("febre")
    assert RuleSet([("rule", ACUTE.parse("febre and (tosse or edema)"))]).fired(case) == {}
    assert not case.judgements
