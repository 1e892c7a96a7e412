"""The shape of routes.yaml: nodes bound to routes, or to cascades of them."""

from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from webapp.llm.config.files import Spec
from webapp.llm.config.profiles import Capability, Protocol, VariableNames

OFF = "off"
Engine = Literal["httpx-chat", "httpx-embeddings"]
SPOKEN: dict[Engine, tuple[Protocol, ...]] = {
    "httpx-chat": ("chat-completions",),
    "httpx-embeddings": ("gemini-embeddings", "openai-embeddings"),
}
# Prompts are counted with OpenAI's vocabulary, and other models may need more tokens.
_TOKENIZER_MARGIN = 0.85


def _versioned(name: str) -> str:
    stem, _, version = name.rpartition(".v")
    if not stem or not version.isdecimal():
        raise ValueError(f'an id ends in its version, as in "{name}.v1"')
    return name


Id = Annotated[str, AfterValidator(_versioned)]
# YAML reads a bare `off` as false.
Binding = Annotated[str, BeforeValidator(lambda target: OFF if target is False else target)]


class Provider(Spec):
    """`key_env` and `base_url`, where given, replace the profile's."""

    profile: str
    key_env: VariableNames | None = None
    base_url: str | None = None
    data_collection: Literal["allow", "deny"] | None = None
    zdr: bool | None = None

    @property
    def data_policy(self) -> dict[str, str | bool]:
        """`deny` alone lets through hosts that keep prompts, so it brings zero retention along."""
        zdr = self.data_collection == "deny" if self.zdr is None else self.zdr
        policy: dict[str, str | bool | None] = {"data_collection": self.data_collection, "zdr": zdr}
        return {name: value for name, value in policy.items() if value}


class Embedding(Spec):
    dimensions: PositiveInt
    normalisation: Literal["l2"]
    task_type: Literal["RETRIEVAL_QUERY", "RETRIEVAL_DOCUMENT"] | None = None
    prefix: str = ""
    max_chars: PositiveInt = 5000
    max_batch: PositiveInt = 100
    texts_per_minute: PositiveInt | None = None
    tokens_per_minute: PositiveInt | None = None


class Price(Spec):
    """US dollars a million tokens, for a provider that does not report each call's cost."""

    input: NonNegativeFloat
    output: NonNegativeFloat = 0


class Deployment(Spec):
    model: str = Field(pattern=r"^\S+$")
    capabilities: tuple[Capability, ...] = ()
    context: PositiveInt | None = None
    embedding: Embedding | None = None
    price: Price | None = None


class Route(Spec):
    provider: Provider
    identity: str
    deployment: Deployment
    protocol: Protocol
    engine: Engine
    timeout: PositiveFloat = 30
    concurrency: PositiveInt = 1000
    rest: PositiveFloat = 15
    max_tokens: PositiveInt = 3072
    temperature: float | None = Field(None, ge=0, le=2)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.protocol not in SPOKEN[self.engine]:
            raise ValueError(
                f'engine "{self.engine}" does not speak "{self.protocol}"; '
                f"it speaks {', '.join(SPOKEN[self.engine])}"
            )
        embedding = self.deployment.embedding
        if (embedding is None) != (self.engine == "httpx-chat"):
            raise ValueError("give deployment.embedding on embedding routes, and only there")
        if embedding is None and self.prompt_budget < 1:
            raise ValueError(
                f"give a deployment.context above max_tokens ({self.max_tokens}), or no prompt fits"
            )
        if embedding and embedding.task_type and self.protocol != "gemini-embeddings":
            raise ValueError("only gemini-embeddings takes a task_type; use a prefix instead")
        return self

    @property
    def prompt_budget(self) -> int:
        return int(((self.deployment.context or 0) - self.max_tokens) * _TOKENIZER_MARGIN)


class Cascade(Spec):
    routes: tuple[str, ...] = Field(min_length=1)
    on_invalid: Literal["next", "stop"]
    hedge_after: PositiveFloat | None = None


class Manifest(Spec):
    nodes: dict[str, Binding]
    cascades: dict[Id, Cascade] = Field(default_factory=dict)
    routes: dict[Id, Route] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        for name, cascade in self.cascades.items():
            if name in self.routes:
                raise ValueError(f'"{name}" is both a route and a cascade; rename one')
            if len(set(cascade.routes)) < len(cascade.routes):
                raise ValueError(f'cascade "{name}" lists a route twice; list each once')
            for route in cascade.routes:
                _must_exist(route, [*self.routes], f'cascade "{name}"')
        for node, target in self.nodes.items():
            _must_exist(target, [*self.cascades, *self.routes, OFF], f'node "{node}"')
        return self

    def cascade_of(self, node: str) -> Cascade | None:
        """A lone route is a cascade of one; None is `off`."""
        target = self.nodes.get(node, OFF)
        if target == OFF:
            return None
        return self.cascades.get(target) or Cascade(routes=(target,), on_invalid="stop")


def _must_exist(target: str, known: list[str], named_by: str) -> None:
    if target not in known:
        raise ValueError(
            f'{named_by} names the unknown route "{target}"; '
            f"define it or use one of: {', '.join(known)}"
        )
