"""The catalog of providers: what differs between them on the wire."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, JsonValue, RootModel, model_validator

from webapp.llm.config.files import ConfigError, Spec, parse_yaml, read_text

Capability = Literal["json_schema", "json_object", "reasoning"]
Protocol = Literal["chat-completions", "openai-embeddings", "gemini-embeddings"]
OutputMode = Literal["json_schema", "json_object", "none"]

# Upper case only, so that a key pasted in place of its variable's name is refused, not echoed.
VariableNames = Annotated[
    tuple[Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")], ...],
    BeforeValidator(lambda names: [names] if isinstance(names, str) else names),
]

_MODES: dict[OutputMode, tuple[Capability, ...]] = {
    "json_schema": ("json_schema", "json_object"),
    "json_object": ("json_object",),
    "none": (),
}
# With these a profile could choose a model behind the manifest's back, or change the reply's form.
_RESERVED = {"model", "models", "fallbacks", "messages", "stream", "response_format"}


class Profile(Spec):
    description: str = ""
    base_url: str
    path: str = Field("/chat/completions", pattern=r"^/[^?#\s]*$")
    query: dict[str, str] = Field(default_factory=dict)
    key_env: VariableNames = ()
    auth: Literal["bearer", "header", "none"] = "bearer"
    auth_header: str = Field("", pattern=r"^[A-Za-z0-9_-]*$")
    protocols: tuple[Protocol, ...] = ("chat-completions", "openai-embeddings")
    token_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"  # noqa: S105
    structured_output: OutputMode = "none"
    reasoning_cap: dict[str, JsonValue] = Field(default_factory=dict)
    extra_body: dict[str, JsonValue] = Field(default_factory=dict)
    assumes: tuple[Capability, ...] | None = None
    cuts_long_prompts: bool = False
    reports_cost: bool = False
    terms: str = "Read this provider's terms on keeping prompts, training and clinical use."

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if (self.auth == "header") != bool(self.auth_header):
            raise ValueError("`auth: header` and `auth_header` go together; give both or neither")
        if reserved := _RESERVED & {*self.extra_body, *self.reasoning_cap}:
            raise ValueError(f"a profile may not set {', '.join(sorted(reserved))}; remove it")
        return self

    @property
    def sendable(self) -> tuple[Capability, ...]:
        """The capabilities that a request to this provider can ask for."""
        reasoning: tuple[Capability, ...] = ("reasoning",) if self.reasoning_cap else ()
        return _MODES[self.structured_output] + reasoning

    @property
    def assumed(self) -> tuple[Capability, ...]:
        """What `init` writes for a model that it knows nothing about."""
        return _MODES[self.structured_output] if self.assumes is None else self.assumes

    @property
    def host_preferences(self) -> dict[str, Any] | None:
        """OpenRouter's `provider` object, which other providers answer with 400."""
        preferences = self.extra_body.get("provider")
        return preferences if isinstance(preferences, dict) else None


class _Catalog(RootModel[dict[str, Profile]]):
    @model_validator(mode="before")
    @classmethod
    def _unwrapped(cls, file: Any) -> Any:
        """The profiles may sit under `profiles:`, beside a description of the file."""
        if isinstance(file, dict) and file.keys() - {"description"} == {"profiles"}:
            wrapped = file["profiles"] or {}
            if isinstance(wrapped, dict) and "base_url" not in wrapped:
                return wrapped
        return file


def load_profiles(env: Mapping[str, str]) -> dict[str, Profile]:
    """The packaged catalog; each profile in LLM_PROVIDERS_FILE adds or replaces one whole."""
    packaged = read_text(Path(__file__).with_name("profiles.yaml"))
    profiles = parse_yaml(packaged, _Catalog, "profiles.yaml").root
    if name := env.get("LLM_PROVIDERS_FILE"):
        try:
            profiles |= parse_yaml(read_text(Path(name).expanduser()), _Catalog, name).root
        except ConfigError as error:
            raise ConfigError(f"LLM_PROVIDERS_FILE: {error}") from None
    return profiles


def find_profile(profiles: Mapping[str, Profile], name: str, named_by: str) -> Profile:
    if name not in profiles:
        raise ConfigError(
            f'{named_by} names the unknown profile "{name}"; use one of '
            f"{', '.join(sorted(profiles))}, or add it with LLM_PROVIDERS_FILE"
        )
    return profiles[name]
