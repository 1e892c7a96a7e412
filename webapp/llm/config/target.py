"""A route joined to its provider's profile and to the environment."""

import ipaddress
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import quote

import httpx

from webapp.llm.config.files import ConfigError, MissingVariableError
from webapp.llm.config.manifest import Route
from webapp.llm.config.profiles import Capability, OutputMode, Profile

_VARIABLE = re.compile(r"\{(\w+)(?::-([^{}]*))?\}")


@dataclass(frozen=True)
class Target:
    id: str
    route: Route
    profile: Profile
    env: Mapping[str, str] = field(repr=False)

    def __post_init__(self) -> None:
        provider, protocol = self.route.provider, self.route.protocol
        where = f'route "{self.id}": profile "{provider.profile}"'
        if protocol not in self.profile.protocols:
            served = ", ".join(self.profile.protocols)
            raise ConfigError(f'{where} does not serve "{protocol}"; it serves {served}')
        if provider.data_policy and self.profile.host_preferences is None:
            policy = " or ".join(provider.data_policy)
            raise ConfigError(f"{where} cannot enforce {policy}; only OpenRouter can")
        if provider.key_env and self.profile.auth == "none":
            raise ConfigError(f'{where} sends no key; remove key_env or use "openai-compatible"')

    @property
    def model(self) -> str:
        return self.route.deployment.model

    @property
    def is_free_variant(self) -> bool:
        """OpenRouter counts these against quotas of their own, apart from the account's credit."""
        return self.model.endswith(":free")

    @property
    def capabilities(self) -> tuple[Capability, ...]:
        """Those of the deployment that the provider can be asked for."""
        stated = self.route.deployment.capabilities
        return tuple(capability for capability in self.profile.sendable if capability in stated)

    @property
    def output_mode(self) -> OutputMode:
        if "json_schema" in self.capabilities:
            return "json_schema"
        return "json_object" if "json_object" in self.capabilities else "none"

    @property
    def vector_space(self) -> str | None:
        """Equal for embedding routes whose vectors can be compared."""
        if (embedding := self.route.deployment.embedding) is None:
            return None
        return f"{self.model}/{embedding.dimensions}/{embedding.normalisation}"

    @property
    def is_in_catalog(self) -> bool:
        """Whether OpenRouter's list of chat models is the place to look for it."""
        return self.profile.host_preferences is not None and self.vector_space is None

    @property
    def embeds_one_query(self) -> bool:
        """Gemini has a method of its own for a single text."""
        embedding = self.route.deployment.embedding
        return embedding is not None and embedding.task_type == "RETRIEVAL_QUERY"

    def key(self) -> str | None:
        names = self.route.provider.key_env
        if names is None:
            names = self.profile.key_env
        if self.profile.auth == "none" or not names:
            return None
        for name in names:
            if key := self.env.get(name, "").strip():
                if not re.fullmatch(r"[!-~]+", key):
                    raise ConfigError(f"{name} holds a space or a stray character; copy it again")
                return key
        raise self._missing(" or ".join(names))

    def auth_headers(self) -> dict[str, str]:
        if (key := self.key()) is None:
            return {}
        if self.profile.auth == "header":
            return {self.profile.auth_header: key}
        return {"Authorization": f"Bearer {key}"}

    def url(self, path: str = "") -> httpx.URL:
        template = self.route.provider.base_url or self.profile.base_url
        address = self._expand(template).rstrip("/") + self._expand(path)
        try:
            url = httpx.URL(address)
        except httpx.InvalidURL:
            url = httpx.URL()
        plain = not (url.userinfo or url.query or url.fragment) and (url.port or 0) < 2**16
        if url.scheme not in {"http", "https"} or not url.host or not plain:
            variables = [name for name, _ in _VARIABLE.findall(template) if name != "model"]
            raise ConfigError(
                f'route "{self.id}": {" or ".join(variables) or "base_url"} must give an address '
                "like https://host/v1, with no password or query in it"
            )
        query = {name: self._expand(value) for name, value in self.profile.query.items()}
        return url.copy_merge_params(query) if query else url

    def _expand(self, template: str) -> str:
        def value(match: re.Match[str]) -> str:
            name, default = match.groups()
            if name == "model":
                return quote(self.model, safe="")
            found = self.env.get(name, "").strip() or default
            if found is None:
                raise self._missing(name)
            return found.rstrip("/")

        return _VARIABLE.sub(value, template)

    def _missing(self, names: str) -> MissingVariableError:
        return MissingVariableError(
            f'route "{self.id}" ({self.route.provider.profile}) needs {names}; '
            "set it in the environment or in .env"
        )


def is_loopback(url: httpx.URL) -> bool:
    try:
        return ipaddress.ip_address(url.host).is_loopback
    except ValueError:
        return url.host == "localhost"
