"""Seeded random fault sequences, with the providers' own ledger as the oracle."""

import asyncio
import json
import logging
import random

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from testing.providers import Reply, completion, fault
from tests.llm.kit import BASE_URL, CASE, Clock, cascade, chat_route, complete, response
from webapp.llm.attempts import CallError
from webapp.llm.calls.faults import raise_for_fault
from webapp.llm.calls.scrub import scrub
from webapp.llm.chat.reply_text import json_object

KEYS = {model: f"key{model}Q7" for model in "abcd"}
PRIVATE = [*KEYS.values(), "Gestante", "soropositiva", "hipertens", "refrat"]
quick = settings(derandomize=True, database=None, max_examples=80, deadline=None)


class Providers:
    """Four accounts that misbehave at random, and note what they bill and what was valid."""

    def __init__(self, rng):
        self.rng = rng
        self.in_flight = 0
        self.billed, self.valid, self.violations = [], [], []

    async def answer(self, request):
        model = json.loads(request.content)["model"]
        wire = f"{request.url} {list(request.headers.values())} {request.content}"
        if [name for name, key in KEYS.items() if key in wire] != [model] or self.in_flight == 2:
            self.violations.append(wire)
        self.in_flight += 1
        try:
            await asyncio.sleep(self.rng.choices([0, 0.002, 60], [16, 3, 1])[0])
            return response(self._reply(model))
        finally:
            self.in_flight -= 1

    def _reply(self, model):
        rng = self.rng
        echo = f"Key {KEYS[model]} failed on {rng.choice([CASE, json.dumps(CASE), CASE.upper()])}"
        match rng.choice(["valid", "valid", "rubbish", "rubbish", "status", "hidden", "broken"]):
            case "valid":
                self.valid.append({"kind": "case", "serial": rng.random()})
                text = json.dumps(self.valid[-1])
                return self._bill(model, rng.choice([text, f"```json\n{text}\n```"]), "stop")
            case "rubbish":
                texts = [echo, None, '{"":""}', '{"kind": "case"', json.dumps({"kind": echo})]
                cut = ('{"kind": "case"}', "length")
                return self._bill(model, *rng.choice([cut, *((text, "stop") for text in texts)]))
            case "status":
                status = rng.choice([400, 401, 402, 403, 404, 408, 429, 429, 500, 503])
                return fault(status, echo, flagged_input=CASE, raw=echo)
            case "hidden":
                return rng.choice([Reply(fault(502, echo).body), Reply(b"  ")])
        raise httpx.ReadError(echo)

    def _bill(self, model, content, finish):
        prompt, reply = self.rng.randrange(5000), self.rng.randrange(3072)
        self.billed.append((model, prompt, reply))
        return completion(content, finish=finish, prompt_tokens=prompt, completion_tokens=reply)


@pytest.mark.anyio
@pytest.mark.parametrize("seed", range(12))
async def test_no_rubbish_passes_nothing_leaks_and_tokens_equal_the_bill(mock, caplog, seed):
    caplog.set_level(logging.DEBUG)
    rng, clock = random.Random(seed), Clock()
    providers = Providers(rng)
    mock.route().mock(side_effect=providers.answer)
    accounts = {m: {"profile": "openrouter", "key_env": f"KEY_{m.upper()}"} for m in KEYS}
    router = cascade(
        *(chat_route(model, account, timeout=0.015) for model, account in accounts.items()),
        env={"OPENROUTER_BASE_URL": BASE_URL} | {f"KEY_{m.upper()}": k for m, k in KEYS.items()},
        clock=clock,
        on_invalid=["next", "next", "stop"][seed % 3],
        hedge_after=[None, 0.001][seed % 2],
    )
    for _ in range(25):
        clock.now += rng.choice([1, 20, 4000])
        providers.billed, providers.valid = [], []
        result = await complete(router)

        assert result.value in (providers.valid or [None])
        assert (result.value is None) == bool(result.error)
        assert [a.outcome for a in result.attempts].count("ok") == bool(result.value)
        assert result.attempts
        for route in {attempt.route for attempt in result.attempts}:
            *before, _ = [a.outcome for a in result.attempts if a.route == route]
            assert before in ([], ["throttled"], ["unavailable"])
        reported = [(a.model, a.tokens_prompt, a.tokens_completion) for a in result.attempts]
        assert sorted(row for row in reported if row[1] is not None) == sorted(providers.billed)
        written = f"{caplog.text} {result.attempts} {result.error}".lower()
        assert [secret for secret in PRIVATE if secret.lower() in written] == []
        assert (providers.violations, providers.in_flight) == ([], 0)


FIELDS = "error code message metadata details violations choices headers retryDelay reason"
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(FIELDS.split()), inner, max_size=4)
    ),
    max_leaves=8,
)


@quick
@given(st.sampled_from([400, 402, 404, 429, 500]), any_json)
def test_any_error_body_is_a_call_error(status, error):
    with pytest.raises(CallError):
        raise_for_fault(status, httpx.Headers(), {"error": error})


@quick
@given(st.dictionaries(st.text("abc`", min_size=1), st.text(), min_size=1, max_size=3))
def test_a_bare_object_is_read_whatever_its_strings_hold(reply):
    assert json_object(json.dumps(reply)) == reply


@quick
@given(
    st.dictionaries(st.text('ab{}"', min_size=1), st.text('ab{}"`\\'), min_size=1, max_size=3),
    st.sampled_from(["", "</think>", '<think>{"a": "</think>', '{"x": 1}</THINK>']),
    st.text("ab {}[]`\n"),
    st.text("ab {}[]`\n"),
)
def test_an_object_is_found_whatever_prose_and_thoughts_surround_it(reply, thoughts, before, after):
    assert json_object(f"{thoughts}Eis {before}{json.dumps(reply)}{after}") == reply


@pytest.mark.parametrize(
    "echo",
    [
        CASE,
        CASE.upper(),
        json.dumps(json.dumps(CASE)),
        repr(CASE.encode()),
        CASE.replace(" ", "\\n"),
        f"input_value='{CASE[:25]}...{CASE[-14:]}'",
        f'near "{CASE[:27]}"',
        f'near "{CASE[25:]}"',
        "sk-proj-ab****yz9 \x00\x1b",
    ],
)
def test_an_echo_is_removed_however_it_is_quoted(echo):
    line = scrub(f"Invalid request: {echo} was refused", sent=CASE, key=None)
    assert line.startswith("Invalid request: ")
    assert line.endswith(" was refused")
    assert line.isprintable()
    fragments = ["gest", "34", "soro", "siti", "hiper", "refr", "ria", "yz9"]
    assert [fragment for fragment in fragments if fragment in line.lower()] == []


def test_a_message_without_an_echo_is_kept_whole():
    message = "This model is unavailable for free. Rate limit: 20 a minute."
    sent = 'Use "unavailable" se o exame não for feito; limite a resposta. Hidrate.'
    assert scrub(message, sent=sent, key="secret") == message
