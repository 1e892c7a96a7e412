"""Each profile's request and errors, as its provider documents them. No request is sent."""

import json

import pytest

from testing.providers import Reply, completion
from tests.llm.kit import BASE_URL, CASE, CHAT_ONLY, MESSAGES, SCHEMA, VALID, complete, response
from webapp.llm import ConfigError, Router
from webapp.llm.config.profiles import load_profiles
from webapp.llm.maintenance.from_env import manifest_from_env

pytestmark = pytest.mark.anyio

KEY = "the-secret-key"
BEARER = {"authorization": f"Bearer {KEY}"}
MT, MCT = {"max_tokens": 3072}, {"max_completion_tokens": 3072}
JSON_MODE = {"response_format": {"type": "json_object"}}
SCHEMA_MODE = {
    "response_format": {
        "type": "json_schema",
        "json_schema": {"name": "reply", "strict": True, "schema": SCHEMA.strict},
    }
}
# profile: environment, address, credentials, body
REQUESTS = {
    "openai-compatible": (
        {"OPENAI_COMPATIBLE_BASE_URL": "http://127.0.0.1:9931/v1/", "LLM_API_KEY": KEY},
        "http://127.0.0.1:9931/v1/chat/completions",
        BEARER,
        MT | JSON_MODE,
    ),
    "openai": (
        {"OPENAI_API_KEY": KEY},
        "https://api.openai.com/v1/chat/completions",
        BEARER,
        MCT | SCHEMA_MODE | {"store": False},
    ),
    "azure-openai": (
        {"AZURE_OPENAI_ENDPOINT": "https://sus.example/", "AZURE_OPENAI_API_KEY": KEY},
        "https://sus.example/openai/deployments/m1/chat/completions?api-version=2024-12-01-preview",
        {"api-key": KEY},
        MCT | SCHEMA_MODE,
    ),
    "anthropic": (
        {"ANTHROPIC_API_KEY": KEY},
        "https://api.anthropic.com/v1/chat/completions",
        BEARER,
        MT,
    ),
    "google": (
        {"GEMINI_API_KEY": KEY},
        "https://generativelanguage.googleapis.com/v1beta/openai/chat/completions",
        BEARER,
        MT | SCHEMA_MODE | {"reasoning_effort": "low"},
    ),
    "bedrock": (
        {"AWS_REGION": "sa-east-1", "AWS_BEARER_TOKEN_BEDROCK": KEY},
        "https://bedrock-runtime.sa-east-1.amazonaws.com/openai/v1/chat/completions",
        BEARER,
        MCT,
    ),
    "litellm": (
        {"LITELLM_API_KEY": " ", "LITELLM_PROXY_API_KEY": KEY},
        "http://localhost:4000/chat/completions",
        BEARER,
        MT | JSON_MODE,
    ),
    "openrouter": (
        {"OPENROUTER_API_KEY": KEY},
        "https://openrouter.ai/api/v1/chat/completions",
        BEARER,
        MT
        | JSON_MODE
        | {"reasoning": {"max_tokens": 100}, "provider": {"require_parameters": True}},
    ),
    "opencode": (
        {"OPENCODE_API_KEY": KEY},
        "https://opencode.ai/zen/v1/chat/completions",
        BEARER,
        MT,
    ),
    "ollama": (
        {"LLM_API_KEY": KEY},
        "http://localhost:11434/v1/chat/completions",
        {},
        {"max_tokens": 512, "reasoning_effort": "none"} | SCHEMA_MODE,
    ),
}
SAID = "Something went wrong"
ERRORS = [
    ("openai-compatible", 400, {"error": {"code": 400, "message": SAID}}, "rejected"),
    ("openai", 400, {"error": {"message": SAID, "code": "unsupported_parameter"}}, "rejected"),
    ("openai", 429, {"error": {"message": SAID, "code": "insufficient_quota"}}, "account_limit"),
    ("azure-openai", 404, {"error": {"code": "DeploymentNotFound", "message": SAID}}, "retired"),
    ("anthropic", 401, {"error": {"code": "authentication_error", "message": SAID}}, "bad_key"),
    ("anthropic", 529, {"type": "error", "error": {"message": SAID}}, "unavailable"),
    ("google", 400, [{"error": {"code": 400, "message": f"API key not valid. {SAID}"}}], "bad_key"),
    ("google", 429, {"error": {"code": 429, "message": SAID}}, "throttled"),
    ("bedrock", 401, {"error": {"code": "access_denied", "message": SAID}}, "bad_key"),
    ("bedrock", 429, {"message": SAID}, "throttled"),
    ("litellm", 429, {"error": {"code": "429", "message": SAID}}, "throttled"),
    ("openrouter", 200, {"error": {"code": 503, "message": SAID}}, "unavailable"),
    ("opencode", 403, {"type": "error", "error": {"message": SAID}}, "rejected"),
    ("ollama", 404, {"error": {"message": SAID, "code": None}}, "retired"),
    ("ollama", 500, {"error": SAID}, "unavailable"),
]


def router_for(profile, env=None):
    env = {"LLM_PROVIDER": profile, "LLM_MODEL": "m1"} | (
        env or REQUESTS[profile][0] | {"LLM_BASE_URL": BASE_URL}
    )
    return Router(manifest_from_env(env, "chat.turn", "triage", []), env, CHAT_ONLY)


def test_every_chat_profile_has_its_contract_here():
    chat = {name for name, p in load_profiles({}).items() if "chat-completions" in p.protocols}
    assert chat == set(REQUESTS) == {profile for profile, *_ in ERRORS}


@pytest.mark.parametrize("profile", REQUESTS)
def test_default_address(profile):
    env, url, *_ = REQUESTS[profile]
    (target,) = router_for(profile, env).targets.values()
    assert str(target.url(target.profile.path)) == url


@pytest.mark.parametrize("profile", REQUESTS)
async def test_request(mock, profile):
    _, default_url, credentials, body = REQUESTS[profile]
    url = BASE_URL + default_url[default_url.index("/chat/completions") :]
    mock.post(url).mock(response(VALID))
    assert (await complete(router_for(profile))).value == VALID
    request = mock.calls.last.request
    assert str(request.url) == url
    assert {name: value for name, value in request.headers.items() if KEY in value} == credentials
    system, user = MESSAGES
    if SCHEMA_MODE.items() <= body.items():
        system = system | {"content": f"{system['content']}\n{SCHEMA.guide}"}
    assert json.loads(request.content) == {"model": "m1", "messages": [system, user], **body}


@pytest.mark.parametrize(("profile", "status", "envelope", "outcome"), ERRORS)
async def test_error_is_one_clean_line(mock, profile, status, envelope, outcome):
    echo = json.dumps(
        f"{SAID}\nwith {KEY} on: {CASE}" if profile != "ollama" else f"{SAID}\n{CASE}"
    )
    content = json.dumps(envelope).replace(SAID, echo[1:-1]).encode()
    mock.route().mock(response(Reply(content, status)))
    (attempt,) = (await complete(router_for(profile))).attempts
    assert attempt.outcome == outcome
    assert attempt.detail.startswith(f"{profile}: ")
    assert SAID in attempt.detail
    assert not any(part in attempt.detail for part in ("\n", KEY, "soropositiva", "34"))


@pytest.mark.parametrize(
    ("profile", "sent", "counted", "outcome"),
    [
        ("ollama", 3000, 4096, "overflow"),  # to the whole context
        ("ollama", 2500, 2050, "overflow"),  # to half of it
        ("ollama", 2500, 2047, "overflow"),  # to a context smaller than the route's
        ("ollama", 3000, 1500, "overflow"),
        ("openai-compatible", 6000, 2050, "overflow"),  # Ollama under another name
        ("ollama", 3000, 2300, "ok"),  # a vocabulary that suits Portuguese
        ("ollama", 1900, 2050, "ok"),
        ("ollama", 3000, 0, "ok"),
        ("openai", 2500, 2050, "ok"),
        ("openai-compatible", 3000, 100, "ok"),  # a count that leaves out the cached part
    ],
)
async def test_a_reply_to_a_prompt_that_was_cut_is_refused(mock, profile, sent, counted, outcome):
    mock.route().mock(response(completion(VALID, prompt_tokens=counted)))
    node, messages = (
        router_for(profile).chat("chat.turn"),
        [{"role": "user", "content": " a" * sent}],
    )
    assert (await node.complete(messages, dict, schema=SCHEMA)).attempts[0].outcome == outcome


@pytest.fixture
def providers_file(tmp_path):
    def write(text):
        (tmp_path / "providers.yaml").write_text(text)
        return {"LLM_PROVIDERS_FILE": str(tmp_path / "providers.yaml")}

    return write


async def test_a_providers_file_adds_a_profile(mock, providers_file):
    env = providers_file(
        """
        hospital:
          base_url: "http://127.0.0.1/{WARD:-main}"
          path: /generate
          query: {tenant: "{TENANT}"}
          key_env: [FIRST_KEY, SECOND_KEY]
          auth: header
          auth_header: x-token
        """
    )
    env |= {"TENANT": "a&b", "FIRST_KEY": "first", "SECOND_KEY": "second"}
    route = mock.post("http://127.0.0.1/main/generate?tenant=a%26b", headers={"x-token": "first"})
    route.mock(response(VALID))
    assert (await complete(router_for("hospital", env))).value == VALID


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("profiles: {x: {base_url: u, description: Ours}}", "x"),
        ("{description: All ours, profiles: {x: {base_url: u}}}", "x"),
        ("profiles: {base_url: u}", "profiles"),
    ],
)
def test_a_providers_file_may_wrap_and_describe_its_profiles(providers_file, text, name):
    assert load_profiles(providers_file(text))[name].base_url == "u"


def test_a_providers_file_replaces_a_profile_whole(providers_file):
    profile = load_profiles(providers_file("openai: {base_url: 'http://127.0.0.1'}"))["openai"]
    assert (profile.key_env, profile.extra_body) == ((), {})


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("x: {base_url: u, auth: basic}", "x.auth: .*'bearer', 'header' or 'none'"),
        ("x: {base_url: u, auth: header}", "auth_header"),
        ("x: {base_url: u, token_field: tokens}", "x.token_field"),
        ("x: {base_url: u, structured_output: xml}", "x.structured_output"),
        ("x: {base_url: u, key_env: sk-pasted-key}", "x.key_env"),
        ("x: {base_url: u, extra_body: {models: [other]}}", "may not set models"),
        ("x: {base_ulr: u}", "x.base_ulr"),
        ("[x]", "top level"),
        ("x: {", "not valid YAML"),
    ],
)
def test_a_bad_profile_fails_on_load(providers_file, text, named):
    with pytest.raises(ConfigError, match=f"LLM_PROVIDERS_FILE: .*{named}") as caught:
        load_profiles(providers_file(text))
    assert "sk-pasted-key" not in str(caught.value)
