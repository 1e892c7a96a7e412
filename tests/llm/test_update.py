"""`encaminha routes update`."""

from datetime import UTC, datetime, timedelta

import pytest

from testing.providers import DOTS, GEMMA, LIQUID, NEMOTRON, echo, listing
from tests.llm.kit import invoke
from webapp.routing import load_router

SOON = str(datetime.now(UTC).date() + timedelta(days=5))


@pytest.fixture
def free(standin, tmp_path):
    standin.catalog = [
        listing(GEMMA),
        listing(DOTS, expiration_date="2001-01-01"),
        listing(LIQUID),
        listing("acme/oak-2:free", created=1),
        listing("acme/elm-3-preview:free", created=2),
        listing("nvidia/nemotron-4:free"),
    ]
    return standin.settings(tmp_path)


def models(settings):
    return {target.id: target.model for target in load_router(settings).bound()["chat.turn"]}


def test_retired_models_are_replaced_in_place_and_everything_else_stays(standin, free):
    before = free.routes_file.read_text().replace("after: 8", "after: 5  # nossa opção 🙂")
    free.routes_file.write_text(before)
    free.routes_file.chmod(0o640)
    result = invoke(free, "routes update", typed="y\n")
    assert (result.exit_code, "-> oak-free.v2: acme/oak-2:free" in result.output) == (0, True)
    assert free.routes_file.read_text() == (
        before.replace(NEMOTRON, "nvidia/nemotron-4:free")
        .replace("nemotron-free.v1", "nemotron-free.v2")
        .replace(DOTS, "acme/oak-2:free")
        .replace("dots-free.v1", "oak-free.v2")
    )
    assert free.routes_file.stat().st_mode & 0o777 == 0o640
    assert free.routes_file.with_name("routes.yaml.1.bak").read_text() == before
    assert not any("authorization" in request.headers for request in standin.requests)
    standin.chat = echo
    assert [invoke(free, f"routes {verb}").exit_code for verb in ("check", "smoke")] == [0, 0]
    assert "No route needs replacing" in invoke(free, "routes update").output


@pytest.mark.parametrize("typed", ["n\n", "\n", ""])
def test_nothing_is_written_without_approval(free, typed):
    before = free.routes_file.read_text()
    result = invoke(free, "routes update", typed=typed)
    assert (result.exit_code, "nvidia/nemotron-4:free" in result.output) == (1, True)
    assert [path.read_text() for path in free.home.iterdir()] == [before]


@pytest.mark.parametrize(
    "unfit",
    [
        listing("nvidia/nemotron-3-super-120b-a12b"),
        listing("acme/charges:free", pricing={"prompt": "0.000001", "completion": "0"}),
        listing("acme/no-json:free", supported_parameters=["reasoning"]),
        listing("acme/small:free", context_length=8192),
        listing("acme/leaving:free", expiration_date="2999-01-01"),
        listing("acme/llama-guard:free"),
        listing("acme/painter:free", architecture={"output_modalities": ["image", "text"]}),
        listing("openrouter/auto:free"),
        listing("~acme/latest:free"),
        listing("acme/x\n      zdr: false #:free"),
    ],
)
def test_a_route_with_no_fit_replacement_is_left_and_named(standin, free, unfit):
    standin.catalog = [listing(GEMMA), listing(DOTS), listing(LIQUID), unfit]
    result = invoke(free, "routes update --yes")
    assert (result.exit_code, "nemotron-free.v1 cannot work" in result.output) == (1, True)
    assert NEMOTRON in models(free).values()


def test_a_model_is_replaced_a_month_before_it_expires_and_each_by_another(standin, free):
    standin.catalog += [listing(GEMMA, expiration_date=SOON)]
    standin.catalog += [listing(LIQUID, expiration_date="2999-01-01")]
    invoke(free, "routes update --yes")
    assert {*models(free).values()} == {
        "acme/oak-2:free",
        "nvidia/nemotron-4:free",
        "acme/elm-3-preview:free",
        LIQUID,
    }


def test_the_operator_may_choose_but_only_among_what_fits(free):
    for wrong in ("dots-free.v1=acme/absent:free", "absent.v1=acme/oak-2:free", "dots-free.v1"):
        assert "Error" in invoke(free, f"routes update --yes --use {wrong}").stderr
    invoke(free, "routes update --yes --use nemotron-free.v1=acme/oak-2:free")
    assert models(free)["oak-free.v2"] == "acme/oak-2:free"


def test_a_private_route_gets_a_zero_retention_model_that_costs_no_more(standin, tmp_path):
    def priced(model, dollars, **changes):
        price = str(dollars / 1e6)
        return listing(model, pricing={"prompt": price, "completion": price}, **changes)

    settings, kept = standin.settings(tmp_path, "openrouter-private"), GEMMA.removesuffix(":free")
    standin.catalog = [
        priced(kept, 0.3),
        priced(NEMOTRON.removesuffix(":free"), 0.2),
        priced("nvidia/keeps-prompts", 0.1),
        priced("nvidia/dear", 15, created=9),
        priced("acme/fair", 0.25),
    ]
    standin.retaining = {NEMOTRON.removesuffix(":free"), "nvidia/keeps-prompts"}
    result = invoke(settings, "routes update --yes")
    assert "has no host with zero data retention" in result.output
    assert "acme/fair (US$ 0.25 in, 0.25 out" in result.output
    assert models(settings) == {"gemma.v1": kept, "fair.v2": "acme/fair"}
    assert load_router(settings).targets["fair.v2"].route.provider.zdr


@pytest.mark.parametrize(
    ("routes", "is_written"),
    [
        ('"a.v1": {deployment: {model: "x/gone:free", context: 9000}, <<: {REST}}', True),
        ("a.v1: &a {deployment: {model: x/gone:free, context: 9000}, REST}\n  b.v1: *a", False),
    ],
)
def test_any_yaml_style_is_either_rewritten_rightly_or_left_alone(free, routes, is_written):
    rest = "provider: {profile: openrouter}, identity: triage, protocol: chat-completions"
    nodes = "nodes: {chat.turn: a.v1, embed.query: off, embed.documents: off}"
    text = f"{nodes}\nroutes:\n  {routes}\n".replace("REST", f"{rest}, engine: httpx-chat")
    free.routes_file.write_text(text)
    result = invoke(free, "routes update --yes")
    assert (result.exit_code == 0, free.routes_file.read_text() != text) == (is_written,) * 2
    assert list(models(free)) == ["a.v2" if is_written else "a.v1"]
