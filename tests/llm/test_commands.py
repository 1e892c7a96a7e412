"""`encaminha init` and `encaminha routes`."""

import os

import pytest
import yaml

from testing.providers import DOTS, GEMMA, LIQUID, NEMOTRON, echo, fault, listing
from tests.llm.kit import invoke
from webapp.chat.reply import SCHEMA
from webapp.cli.init import PRESETS
from webapp.routing import load_router
from webapp.settings import Settings

FROM_ENV = {"LLM_PROVIDER": "openai", "LLM_MODEL": "m1", "LLM_API_KEY": "primary-secret"}
FALLBACK = {"LLM_FALLBACK_2_PROVIDER": "openai", "LLM_FALLBACK_2_MODEL": "m2"}


@pytest.fixture
def manifest(tmp_path):
    return tmp_path / "new" / "home" / "routes.yaml"


@pytest.fixture
def run(manifest, postgres, standin):
    """The database is the migrated template: these tests are about the manifest."""
    with postgres.database() as url:
        base = standin.env | {"DATABASE_URL": url}
        yield lambda line, **env: invoke(Settings(manifest.parent, base | env), line)


def test_init_writes_every_preset_and_says_what_leaves(run):
    said = {}
    for preset in PRESETS:
        result = run(f"init --preset {preset}" + " --model a:1b" * (preset == "ollama"))
        assert result.exit_code == 0, result.output
        said[preset] = " ".join(result.output.split())
    assert "no text leaves this machine" in said["guided"]
    assert "may keep prompts and train" in said["openrouter-free"]
    assert "forbid use in clinical practice" in said["openrouter-free"]
    assert "Gemini" not in said["openrouter-private"]
    assert "localhost:11434 (this machine)" in said["ollama"]


def test_init_migrates_and_leaves_new_folders_traversable(tmp_path, manifest, postgres):
    before, umask = tmp_path.stat().st_mode, os.umask(0o077)
    try:
        with postgres.database("template0") as url:
            result = invoke(
                Settings(manifest.parent, {"DATABASE_URL": url}), "init --preset guided"
            )
    finally:
        os.umask(umask)
    assert "Applied" in result.output
    assert [folder.stat().st_mode & 0o777 for folder in manifest.parents[:2]] == [0o755] * 2
    assert tmp_path.stat().st_mode == before


def test_edits_survive_everything_but_force_and_then_have_a_backup(run, manifest):
    run("init --preset openrouter-free")
    manifest.write_text(edited := manifest.read_text().replace("after: 8", "after: 5"))
    assert run("init --preset openrouter-free").exit_code == 0
    assert run("init --preset guided --keep").exit_code == 0
    refused = run("init --preset guided")
    assert (refused.exit_code, "--force" in refused.output) == (1, True)
    assert manifest.read_text() == edited
    run("init --preset guided --force")
    run("init --preset openrouter-private")
    assert "data_collection" in manifest.read_text()
    assert manifest.with_name("routes.yaml.1.bak").read_text() == edited


def test_a_missing_key_never_breaks_a_working_installation(run, manifest):
    fresh = run("init --preset openrouter-free", GEMINI_API_KEY="")
    assert (fresh.exit_code, "needs GEMINI_API_KEY" in fresh.stderr) == (0, True)
    run("init --preset guided")
    working = manifest.read_text()
    result = run("init --preset openrouter-free --force", GEMINI_API_KEY="")
    assert (result.exit_code, "needs GEMINI_API_KEY" in result.output) == (1, True)
    assert manifest.read_text() == working


def test_ollama_needs_a_model_once_and_can_change_it(run, manifest):
    assert "--model" in run("init --preset ollama").stderr
    run("init --preset ollama --model a:1b")
    assert "Kept" in run("init --preset ollama").output
    run("init --preset ollama --model a:1 --embedding-model e")
    chat, query, *_ = load_router(Settings(manifest.parent, {})).explain()
    assert (chat.deployments, query.deployments) == (("a:1",), ("e",))


@pytest.mark.parametrize("options", ["", "--preset guided --from-env", "--preset guided --model m"])
def test_contradictory_options_are_refused(tmp_path, options):
    assert invoke(Settings(tmp_path, {}), f"init {options}").exit_code == 2


def test_from_env_is_written_once_and_selects_nothing_afterwards(run, manifest):
    env = FROM_ENV | FALLBACK | {"LLM_FALLBACK_2_API_KEY": "fallback-secret"}
    assert run("init --from-env", **env).exit_code == 0
    written = manifest.read_text()
    assert "secret" not in written
    assert yaml.safe_load(written)["cascades"]["from-env.v1"]["on_invalid"] == "stop"
    env |= {"LLM_PROVIDER": "anthropic", "LLM_MODEL": "m9", "LLM_BASE_URL": "http://127.0.0.1"}
    assert run("init --from-env", **env).exit_code == 0
    assert run("init --preset guided", **env).exit_code == 1
    targets = load_router(Settings(manifest.parent, env)).targets.values()
    assert [(target.model, target.url().host, target.key()) for target in targets] == [
        ("m1", "api.openai.com", "primary-secret"),
        ("m2", "api.openai.com", "fallback-secret"),
    ]


@pytest.mark.parametrize(
    ("env", "named"),
    [
        ({"LLM_MODEL": ""}, "set LLM_MODEL"),
        ({"LLM_API_KEY": ""}, "LLM_API_KEY"),
        ({"LLM_PROVIDER": "opnai"}, "use one of anthropic"),
        ({"LLM_PROVIDER": "openai-compatible"}, "LLM_BASE_URL"),
        ({"LLM_FALLBACK_1_PROVIDER": "ollama"}, "set LLM_FALLBACK_1_MODEL"),
        ({"LLM_FALLBACK_5_API_KEY": "k"}, "set LLM_FALLBACK_5_MODEL"),
        ({"LLM_FALLBACK_6_MODEL": "m"}, "LLM_FALLBACK_6_MODEL"),
        (FALLBACK, "LLM_FALLBACK_2_API_KEY"),
        (FALLBACK | {"OPENAI_API_KEY": "k"}, "LLM_FALLBACK_2_API_KEY"),
        ({"LLM_PROVIDER": ""}, "LLM_BASE_URL"),
        ({"LLM_FALLBACK_1_MODEL": "m2"}, "LLM_FALLBACK_1_BASE_URL"),
        ({"LLM_PROVIDER": "azure-openai", "AZURE_OPENAI_RESOURCE": "a.b/c"}, "name alone"),
        (
            FALLBACK | {"LLM_FALLBACK_2_BASE_URL": "http://127.0.0.1", "OPENAI_API_KEY": "k"},
            "LLM_FALLBACK_2_API_KEY",
        ),
    ],
)
def test_a_half_configured_slot_is_named_and_nothing_is_written(manifest, env, named):
    result = invoke(Settings(manifest.parent, FROM_ENV | env), "init --from-env")
    assert (result.exit_code, manifest.exists()) == (1, False)
    assert named in result.output


AZURE = {"LLM_PROVIDER": "azure-openai", "AZURE_OPENAI_API_KEY": "k"}
NAMED = AZURE | {"AZURE_OPENAI_RESOURCE": "sus", "AZURE_OPENAI_DEPLOYMENT": "triagem"}
DEPLOYMENTS = "https://sus.openai.azure.com/openai/deployments"


@pytest.mark.parametrize(
    ("env", "expected"),
    [
        (
            {"LLM_MODEL": "m1", "LLM_BASE_URL": "http://127.0.0.1/a", "LLM_API_KEY": "k"}
            | {"LLM_FALLBACK_1_MODEL": "m2", "LLM_FALLBACK_1_BASE_URL": "http://127.0.0.1/b"},
            [("m1", "http://127.0.0.1/a", "k"), ("m2", "http://127.0.0.1/b", None)],
        ),
        (NAMED, [("triagem", f"{DEPLOYMENTS}/triagem", "k")]),
        (
            NAMED
            | {"LLM_MODEL": "m1", "LLM_FALLBACK_1_PROVIDER": "azure-openai"}
            | {"LLM_FALLBACK_1_MODEL": "reserva", "LLM_FALLBACK_1_API_KEY": "k2"},
            [("m1", f"{DEPLOYMENTS}/triagem", "k"), ("reserva", f"{DEPLOYMENTS}/reserva", "k2")],
        ),
        (
            NAMED | {"AZURE_OPENAI_ENDPOINT": "http://127.0.0.1"},
            [("triagem", "http://127.0.0.1/openai/deployments/triagem", "k")],
        ),
    ],
)
def test_from_env_takes_slots_with_no_provider_and_azure_by_its_names(run, manifest, env, expected):
    assert run("init --from-env", **env).exit_code == 0
    later = env | {"AZURE_OPENAI_DEPLOYMENT": "other", "AZURE_OPENAI_RESOURCE": "other"}
    targets = load_router(Settings(manifest.parent, later)).targets.values()
    assert [(t.model, str(t.url()).partition("?")[0], t.key()) for t in targets] == expected


def test_the_private_preset_embeds_through_openrouter_under_the_same_policy(run, standin):
    line = "init --preset openrouter-private --embedding-model"
    assert "with its publisher" in run(f"{line} gemini-embedding-001").stderr
    said = run(f"{line} google/gemini-embedding-001", GEMINI_API_KEY="").output
    assert said.count("neither keep it nor train on it") == 3
    standin.chat = echo
    assert "4 of 4 routes verified" in run("routes smoke").output
    assert standin.requests[-1].body == {
        "model": "google/gemini-embedding-001",
        "input": ["teste"],
        "dimensions": 768,
        "provider": {"data_collection": "deny", "zdr": True},
    }


def test_explain_prints_one_line_per_node(standin, tmp_path):
    lines = invoke(standin.settings(tmp_path), "routes explain").output.splitlines()
    assert [line.split(":")[0] for line in lines] == [
        "chat.turn",
        "embed.query",
        "embed.documents",
        "notes.rules",
    ]
    assert not standin.requests


def test_smoke_calls_each_route_once_and_fails_if_one_does(standin, tmp_path):
    standin.chat = lambda body: fault(404) if body["model"] == DOTS else echo(body)
    result = invoke(standin.settings(tmp_path), "routes smoke")
    assert (result.exit_code, len(standin.requests)) == (1, 6)
    statuses = [line.split()[0] for line in result.stdout.splitlines()[:6]]
    assert statuses == ["ok", "ok", "FAILED", "ok", "ok", "ok"]


def test_smoke_sends_the_schema_of_real_turns_and_holds_the_reply_to_it(standin, tmp_path):
    settings = standin.settings(tmp_path, "openrouter-private")
    text = settings.routes_file.read_text().replace("[json_object", "[json_schema", 1)
    settings.routes_file.write_text(text)
    standin.chat = echo
    assert invoke(settings, "routes smoke").exit_code == 0
    described = standin.chat_requests[0].body["response_format"]["json_schema"]
    assert (described["schema"], described["strict"]) == (SCHEMA.strict, True)
    standin.chat = lambda body: {"ok": True}
    assert "2 of 2 routes failed" in invoke(settings, "routes smoke").output


def test_smoke_never_counts_a_route_without_a_key(standin, tmp_path):
    some = invoke(standin.settings(tmp_path, OPENROUTER_API_KEY=""), "routes smoke")
    assert (some.exit_code, some.output.count("not verified")) == (0, 4)
    assert "2 of 6 routes verified" in some.output
    keyless = standin.settings(tmp_path, OPENROUTER_API_KEY="", GEMINI_API_KEY="")
    assert invoke(keyless, "routes smoke").exit_code == 1
    assert invoke(standin.settings(tmp_path, "guided"), "routes smoke").exit_code == 1


def test_check_reports_and_suggests_but_changes_nothing(standin, tmp_path):
    settings = standin.settings(tmp_path, OPENROUTER_API_KEY="")
    before = settings.routes_file.read_text()
    assert invoke(settings, "routes check").exit_code == 0
    standin.catalog = [
        listing(NEMOTRON, expiration_date="2999-01-01"),
        listing(DOTS, supported_parameters=["reasoning"]),
        listing(LIQUID, context_length=8192, expiration_date="2001-01-01"),
        listing("new/good:free"),
        listing("new/paid"),
        listing("new/no-json:free", supported_parameters=[]),
    ]
    result = invoke(settings, "routes check")
    assert result.exit_code == 1
    for finding in (f"{GEMMA}): gone", "expiring on 2999", "lost response_format", "expired on"):
        assert finding in result.output
    assert "takes 8192 tokens" in result.output
    assert result.output.count("possible replacements: new/good:free\n") == 4
    assert settings.routes_file.read_text() == before


def test_check_warns_of_neighbours_in_one_upstream_pool(standin, tmp_path):
    settings = standin.settings(tmp_path)
    standin.hosts = {GEMMA: ["Google"], NEMOTRON: ["Nvidia"], DOTS: ["Nvidia"], LIQUID: ["Google"]}
    result = invoke(settings, "routes check")
    assert (result.exit_code, result.output.count("upstream pool")) == (0, 1)
    assert f"({DOTS}): shares an upstream pool (Nvidia) with nemotron-free.v1" in result.output
    settings.routes_file.write_text(settings.routes_file.read_text().replace(NEMOTRON, "google/x"))
    assert "probably shares an upstream pool" in invoke(settings, "routes check").output


def test_check_fails_when_the_catalog_cannot_be_read(standin, tmp_path):
    settings = standin.settings(tmp_path, OPENROUTER_BASE_URL=f"{standin.url}/wrong")
    result = invoke(settings, "routes check")
    assert (result.exit_code, "nothing was checked" in result.output) == (1, True)
