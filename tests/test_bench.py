"""The benchmarks' own arithmetic, and their hold on the product's prompt and manifest."""

import json

import pytest
import yaml

from bench.installation import scaled_routes
from bench.report import Report, at_least, at_most, percentile
from bench.scripts import Script, recognise
from bench.simulator import Call, unscaled
from tests.talk import catalog
from webapp.chat import prompt, reply
from webapp.evaluation.labels import Labelled
from webapp.llm.config.manifest import Manifest
from webapp.notes.structure import Criterion, Field, NoteHeader, Section, SectionVersion

CASE = "Mensagem nova:\nt1 tosse há 3 meses\nt2 sem febre\nt3 RX normal"
COUGH = Script(
    Labelled(
        id="a",
        text="Ana, tosse há 3 meses, sem febre. RX normal.",
        condition="Consulta em Pneumologia - Tosse (crônica)",
        criteria=[2],
        missing=[1],
    )
)


def section(name):
    header = NoteHeader(specialty="Pneumologia", title="Nota", identification="1")
    body = Section(
        title=f"Consulta em Pneumologia - {name}",
        text=name,
        criteria=(Criterion(text="Um"), Criterion(text="Dois")),
        fields=(Field(text="Exame"), Field(text="Sintomas"), Field(text="Tempo")),
    )
    return SectionVersion.of("nota", header, body)


def answered(in_full, by_title):
    built = prompt.build(CASE, [*map(section, in_full)], [*map(section, by_title)], None, 9_000)
    raw = json.loads(json.dumps(COUGH.reply(built.messages[-1]["content"])))
    return reply.parse(raw, built, {"t1", "t2", "t3"}, "", catalog().reader)


def test_the_simulated_reply_is_valid_and_says_what_the_label_does():
    parsed = answered(["Asma", "Tosse (crônica)"], ["DPOC"])
    assert parsed.version.condition == "Tosse (crônica)"
    assert list(parsed.reading.met) == ["C2"]
    assert parsed.reading.fields == {"F2": ["t1", "t3"], "F3": ["t2"]}


def test_a_section_offered_only_by_title_costs_another_call():
    parsed = answered(["Asma"], ["DPOC", "Tosse (crônica)"])
    assert (parsed.version.condition, parsed.reading) == ("Tosse (crônica)", None)


def test_a_case_is_recognised_once_masked_and_cut():
    other = Script(Labelled(id="b", text="Chiado há 3 dias, sem febre."))
    assert recognise(CASE, [other, COUGH]) is COUGH


def test_only_time_with_a_call_in_flight_is_scaled_back_and_overlaps_count_once():
    calls = [Call(None, 1, 2), Call(None, 3, float("inf")), Call(None, 4, 5)]
    assert unscaled(0, 6, calls, scale=0.1) == pytest.approx(2 + 4 * 10)


def test_every_timer_of_the_manifest_is_scaled_alike():
    whole, tenth = (Manifest.model_validate(yaml.safe_load(scaled_routes(s))) for s in (1, 0.1))
    for name, route in whole.routes.items():
        timers = {"timeout": route.timeout * 0.1, "rest": route.rest * 0.1}
        assert tenth.routes[name] == route.model_copy(update=timers)
    for name, cascade in whole.cascades.items():
        assert tenth.cascades[name].hedge_after == pytest.approx(cascade.hedge_after * 0.1)


def test_a_missed_target_is_listed():
    report = Report()
    report.heading("Clicks")
    report.figure("p95", percentile(range(1, 101), 95), "ms", at_most(94))
    report.figure("rate", 110, "/s", at_least(110))
    report.table({"small": {"open": 1, "save": 1}, "large": {"save": 101}}, at_most(100))
    assert report.missed == ["Clicks: p95", "Clicks: save"]
