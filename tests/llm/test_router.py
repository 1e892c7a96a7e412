"""A wrong manifest stops start-up, and the error names the fault."""

import pytest

from tests.llm.kit import cascade, chat_route
from webapp.llm import ConfigError, Needs
from webapp.llm.presets import preset_text
from webapp.routing import load_router
from webapp.settings import Settings

KEYS = {"OPENROUTER_API_KEY": "a", "GEMINI_API_KEY": "b"}


@pytest.fixture
def load(tmp_path):
    def loaded(old="", new="", env=KEYS, preset="openrouter-free", **options):
        text = preset_text(preset, "m", "a/e")
        assert old in text
        (tmp_path / "routes.yaml").write_text(text.replace(old, new, 1))
        return load_router(Settings(tmp_path, env), **options)

    return loaded


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("  chat.turn: openrouter-free.v1\n", "", 'lacks node "chat.turn"'),
        ("nodes:", "nodes:\n  chat.extra: off", 'unknown node "chat.extra"; the nodes are'),
        (
            "turn: openrouter-free.v1",
            "turn: other.v1",
            '"chat.turn" names the unknown route "other',
        ),
        ("[gemma-free.v1,", "[gemma-free.v2,", 'unknown route "gemma-free.v2"'),
        ("[gemma-free.v1,", "[dots-free.v1,", "lists a route twice"),
        ("  nemotron-free.v1:", "  gemma-free.v1:", '"gemma-free.v1" appears twice'),
        ("  gemma-free.v1:", "  gemma:", 'ends in its version, as in "gemma.v1"'),
        ("profile: openrouter", "profile: opnrouter", '"opnrouter"; use one of anthropic, azure'),
        ("    identity: triage\n", "", "gemma-free.v1.identity: Field required"),
        ("identity: triage", "identity: poet", 'needs identity "triage"'),
        ("engine: httpx-chat", "engine: httpx-embeddings", 'does not speak "chat-completions"'),
        ("profile: gemini", "profile: openai", 'does not serve "gemini-embeddings"'),
        ("context: 32768", "context: 3000", "no prompt fits"),
        ("timeout: 30", "timeout: 0", "timeout: Input should be greater than 0"),
        ("on_invalid: next", "on_invalid: retry", "'next' or 'stop'"),
        ("dimensions: 768", "dimensions: 1536", "needs the store's 768 dimensions.* offers 1536"),
        ("model: gemini-embedding-001", "model: gemini-embedding-2", "cannot be compared"),
        ("documents: gemini-documents.v1", "documents: off", "cannot be compared"),
        ("RETRIEVAL_QUERY", "RETRIEVAL_DOCUMENT", "needs RETRIEVAL_QUERY"),
        ("turn: openrouter-free.v1", "turn: gemini-query.v1", "needs chat"),
        ("query: gemini-query.v1", "query: gemma-free.v1", "needs embeddings"),
        ("profile: openrouter", "profile: openai, data_collection: deny", "cannot enforce"),
        ("profile: openrouter", "profile: bedrock", "needs AWS_REGION"),
    ],
)
def test_a_wrong_manifest_is_refused(load, old, new, named):
    with pytest.raises(ConfigError, match=named):
        load(old, new)


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"OPENROUTER_API_KEY": " "}, 'route "gemma-free.v1" .* needs OPENROUTER_API_KEY'),
        ({"GEMINI_API_KEY": ""}, "needs GEMINI_API_KEY"),
        ({"GEMINI_API_KEY": "hunter2\nx"}, "GEMINI_API_KEY holds a space or a stray character"),
        ({"GEMINI_BASE_URL": "127.0.0.1/v1beta"}, "GEMINI_BASE_URL must give an address"),
        ({"GEMINI_BASE_URL": "http://127.0.0.1:99999"}, "GEMINI_BASE_URL must give an address"),
        ({"GEMINI_BASE_URL": "http://me:hunter2@127.0.0.1"}, "no password"),
    ],
)
def test_a_wrong_environment_is_refused_without_quoting_it(load, changes, named):
    with pytest.raises(ConfigError, match=named) as caught:
        load(env=KEYS | changes)
    assert "hunter2" not in str(caught.value)


def test_a_missing_manifest_names_init(tmp_path):
    with pytest.raises(ConfigError, match="encaminha init"):
        load_router(Settings(tmp_path, {}))


def test_ingestion_needs_no_chat_key_but_resolving_chat_does(load):
    router = load(env={"GEMINI_API_KEY": "b"}, only=["embed.documents"])
    assert router.embedder("embed.documents").texts_per_minute == 100
    with pytest.raises(ConfigError, match="OPENROUTER_API_KEY"):
        router.chat("chat.turn")


def test_each_resolve_is_checked(load):
    router = load()
    with pytest.raises(ConfigError, match="unknown node"):
        router.chat("chat.other")
    with pytest.raises(ConfigError, match="is an embedder"):
        router.chat("embed.query")
    with pytest.raises(ConfigError, match="is a chat node"):
        router.embedder("chat.turn")


def test_guided_is_off_whatever_the_environment_offers(load):
    router = load(preset="guided", env=KEYS | {"LLM_PROVIDER": "openai", "LLM_MODEL": "m"})
    assert router.chat("chat.turn") is None
    assert router.embedder("embed.query") is router.embedder("embed.documents") is None


def test_json_mode_does_not_satisfy_a_need_for_schema_adherence():
    needs = {"chat.turn": Needs("triage", ("json_schema",))}
    with pytest.raises(ConfigError, match=r'needs json_schema, but route "a.v1" offers json_obj'):
        cascade("a", needs=needs)
    with pytest.raises(ConfigError, match="offers no capability"):
        cascade(chat_route("a", {"profile": "anthropic"}, ["json_schema"]), needs=needs)


def test_explain_says_where_the_text_goes_without_needing_keys(load):
    chat, query, *_ = map(str, load(env={}, only=[]).explain())
    assert "JSON mode within 30 s" in chat
    assert "openrouter.ai (passed on to hosts that may train on it)" in chat
    assert "NOT READY" in query
    assert "neither keep it nor train" in str(load(preset="openrouter-private").explain()[0])
    assert "(this machine)" in str(load(preset="ollama").explain()[1])
    remote = load(preset="ollama", env={"OLLAMA_BASE_URL": "http://gpu.example/v1"})
    assert "gpu.example (UNENCRYPTED)" in str(remote.explain()[0])
