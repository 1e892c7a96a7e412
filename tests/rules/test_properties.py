"""Seeded random rules against seeded random facts."""

import contextlib
import random
import re

import pytest

from tests.rules.building import ACUTE, PARSER, evidence
from tests.rules.building import fact as f
from webapp.rules import Answerer, AtomAnswer, RuleError, RuleSet, Truth, evaluate

SEEDS = pytest.mark.parametrize("seed", range(8))
THINGS = ["febre", "tosse", "asma", "síncope", "DM1", "DM2", "gestação", "cirurgia bariátrica"]
DRUGS = ["losartana", "furosemida", "diurético", "anti-hipertensivo", "levotiroxina"]
MEASURES = ["TFG", "IMC", "idade", "peso", "creatinina"]
PICKS = ["", "", "", "suspected ", "family ", "past ", "planned ", "denied ", "allergy to "]
TAILS = ["", "", "", " ever", " ongoing", " within 3 meses", " with aos esforços", " without febre"]
MARKS = ["denied", "suspected", "relative", "nobody", "past", "stopped", "allergy", "planned"]


def random_atom(rng):
    pick = rng.choice
    limit = pick([f"{pick(['<', '<=', '>', '>=', '='])} {pick([1, 2, 30])}", "from 2 to 40"])
    thing = pick(PICKS) + pick([*THINGS, *DRUGS, "anything"]) + pick(TAILS)
    drug = pick(["", "listed "]) + pick(DRUGS) + pick(["", " at full dose", " ever"])
    return pick([
        thing, thing, drug, f"{pick(['', 'any '])}{pick(MEASURES)}{pick(TAILS)} {limit}",
        f"{drug} {limit} {pick(['mg', 'mcg/kg'])}", f"count({thing}) {limit}",
        f"classes({drug}) {limit}", f"count({pick(MEASURES)} {limit}) >= 2 over 1 mês",
        f"{pick(['duration', 'since', 'onset'])}({thing}) {limit} meses", 'ask("Dói?")',
        f'ask("Piorou?", {pick(["", "yes if ", "no if "])}{thing})',
    ])  # fmt: skip


def random_rule(rng, depth=2, atom=random_atom, joins=7):
    if not depth or rng.random() < 0.2:
        return atom(rng)
    a, b, c = (f"({random_rule(rng, depth - 1, atom, joins)})" for _ in range(3))
    forms = [
        f"{a} and {b}", f"{a} or {b}", f"not {a}", f"none of ({a}, {b})", f"2 of ({a}, {b}, {c})",
        f"nothing says {a}", f"2 of ({a} * 2, {b}, {c} * -1)",
    ]  # fmt: skip
    return rng.choice(forms[:joins])


def random_fact(rng, marks=MARKS):
    name = rng.choice([*THINGS, *DRUGS, *MEASURES, "sexo masculino", "medicamento", "aos esforços"])
    details = [rng.choice(marks)] if marks is not MARKS or rng.random() < 0.4 else []
    details += [rng.choice([1, 25, 100])] * (name in MEASURES + DRUGS and rng.random() < 0.8)
    when = rng.choice(
        [{}, {}, {"ago": 0.01}, {"ago": 60, "long": 60}, {"on": "2025"}, {"count": 2}]
    )
    return f(name, *details, **when)


def random_case(rng):
    return [[random_fact(rng) for _ in range(rng.randint(1, 3))] for _ in range(rng.randint(0, 7))]


def value(text, case, answers=None):
    return evaluate(PARSER.parse(text), case, answers).value


@SEEDS
def test_a_printed_rule_parses_to_the_same_rule(seed):
    rng = random.Random(seed)
    for parser in (PARSER, ACUTE) * 20:
        rule = parser.parse(random_rule(rng))
        again = parser.parse(str(rule))
        assert again == rule
        assert [atom.key for atom in again.atoms] == [atom.key for atom in rule.atoms]


@SEEDS
def test_a_damaged_rule_parses_or_raises_a_rule_error(seed):
    rng = random.Random(seed)
    for _ in range(60):
        words = re.findall(r"\w+|\S", random_rule(rng, 1))
        words[rng.randrange(len(words))] = rng.choice(["", "(", '"', ",", "of", "1e9", *words])
        with contextlib.suppress(RuleError):
            rule = PARSER.parse(" ".join(words[: rng.choice([None, rng.randrange(len(words))])]))
            assert PARSER.parse(str(rule)) == rule


@SEEDS
def test_kleenes_laws_hold(seed):
    rng = random.Random(seed)
    for _ in range(10):
        case = evidence(*random_case(rng))
        a, b, c = (f"({random_rule(rng, 1)})" for _ in range(3))
        for left, right in [
            (f"not not {a}", a),
            (f"{a} and {b}", f"{b} and {a}"),
            (f"not ({a} and {b})", f"not {a} or not {b}"),
            (f"none of ({a}, {b})", f"not {a} and not {b}"),
            (f"{a} and ({b} or {c})", f"({a} and {b}) or ({a} and {c})"),
            (f"2 of ({a}, {b}, {c})", f"({a} and {b}) or ({a} and {c}) or ({b} and {c})"),
        ]:
            assert value(left, case) is value(right, case), left


@SEEDS
def test_more_facts_never_turn_a_verdict_without_contradicting_it(seed):
    rng = random.Random(seed)
    names = ["febre", "tosse", "asma", "síncope", "losartana", "furosemida", "acne"]
    for _ in range(30):
        rule = random_rule(rng, atom=lambda rng: rng.choice([*names, "diurético"]), joins=5)
        said = [f(name, rng.choice(["current", *MARKS])) for name in rng.sample(names, len(names))]
        values = [value(rule, evidence(*said[:count])) for count in range(len(said) + 1)]
        decided = [one for one in values if one is not Truth.UNKNOWN]
        assert values[0] is Truth.UNKNOWN
        assert values[len(values) - len(decided) :] == decided[:1] * len(decided), rule


@SEEDS
def test_what_is_not_the_patients_own_changes_nothing(seed):
    rng = random.Random(seed)
    for _ in range(30):
        rule, said = random_rule(rng), random_case(rng)
        marks = ["nobody", "not_done"] + ["relative"] * ("family" not in rule)
        noise = [random_fact(rng, marks) for _ in range(5)]
        assert value(rule, evidence(*said)) is value(rule, evidence(*said, *noise)), rule


@SEEDS
def test_a_model_cannot_overturn_a_verdict(seed):
    rng = random.Random(seed)
    for _ in range(30):
        text, case = random_rule(rng, joins=5), evidence(*random_case(rng))
        atoms = PARSER.parse(text).atoms
        claims = {atom.key: AtomAnswer(rng.random() < 0.5, Answerer.MODEL) for atom in atoms}
        assert value(text, case) in (Truth.UNKNOWN, value(text, case, claims)), text


@SEEDS
def test_answering_the_questions_always_reaches_a_verdict_with_a_reason(seed):
    rng = random.Random(seed)
    for _ in range(60):
        rule, case, given = PARSER.parse(random_rule(rng)), evidence(*random_case(rng)), {}
        while True:
            found = evaluate(rule, case, given)
            texts = [found.reason, *(atom.reason for atom in found.atoms), *found.warnings]
            assert all(text and not re.search(r"None|\binf\b|  |\(\)", text) for text in texts)
            assert 0 <= found.nearness <= 1
            assert (found.nearness == 1) is (found.state(["asma"]) == "met")
            if found.value is not Truth.UNKNOWN:
                break
            assert found.questions[0].key not in given
            given[found.questions[0].key] = AtomAnswer(rng.random() < 0.5)
        assert bool(found.would_change) is (found.value is Truth.FALSE), str(rule)


@SEEDS
def test_skipping_rules_by_their_concepts_loses_none(seed):
    rng = random.Random(seed)
    rules = [(str(at), ACUTE.parse(random_rule(rng))) for at in range(30)]
    for _ in range(10):
        case = evidence(*random_case(rng))
        true = [name for name, rule in rules if evaluate(rule, case).value is Truth.TRUE]
        assert list(RuleSet(rules).fired(case)) == true
