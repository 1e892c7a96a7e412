"""Turning the LLM_* variables into a manifest, once. At run time they select nothing."""

import re
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import quote

import yaml

from webapp.llm.config.files import ConfigError
from webapp.llm.config.manifest import OFF, Route
from webapp.llm.config.profiles import Profile, find_profile, load_profiles
from webapp.llm.config.target import Target

_SLOTS = {"primary.v1": "LLM"} | {f"fallback-{n}.v1": f"LLM_FALLBACK_{n}" for n in range(1, 6)}
_PARTS = ("PROVIDER", "MODEL", "BASE_URL", "API_KEY")
_HEADER = """\
# From the LLM_* variables, which are not read again except for the keys named below.
# Review each route's capabilities and context: they are assumed, not known for its model.
"""


def manifest_from_env(env: Mapping[str, str], node: str, identity: str, off: list[str]) -> str:
    """Binds `node` to a cascade of the configured slots, and the nodes in `off` to nothing."""
    env = {name: value.strip() for name, value in env.items() if value.strip()}
    known = {f"{prefix}_{part}" for prefix in _SLOTS.values() for part in _PARTS}
    if stray := sorted(n for n in env if n.startswith("LLM_FALLBACK_") and n not in known):
        raise ConfigError(
            f"{', '.join(stray)}: a fallback is LLM_FALLBACK_<1..5>_{'|'.join(_PARTS)}; "
            "rename or unset it"
        )
    profiles = load_profiles(env)
    slots = {
        name: prefix
        for name, prefix in _SLOTS.items()
        if prefix == "LLM" or any(f"{prefix}_{part}" in env for part in _PARTS)
    }
    env = _azure_defaults(env, slots.values()) | env
    routes = {name: _route(env, profiles, prefix, identity) for name, prefix in slots.items()}
    manifest = {
        "nodes": {node: "from-env.v1"} | dict.fromkeys(off, OFF),
        "cascades": {"from-env.v1": {"routes": list(routes), "on_invalid": "stop"}},
        "routes": routes,
    }
    return _HEADER + yaml.safe_dump(manifest, sort_keys=False)


def _azure_defaults(env: Mapping[str, str], prefixes: Iterable[str]) -> dict[str, str]:
    """The slots' own variables that AZURE_OPENAI_RESOURCE and _DEPLOYMENT stand for."""
    endpoint = "{AZURE_OPENAI_ENDPOINT}"
    on_azure = [prefix for prefix in prefixes if env.get(f"{prefix}_PROVIDER") == "azure-openai"]
    resource = None if "AZURE_OPENAI_ENDPOINT" in env else env.get("AZURE_OPENAI_RESOURCE")
    defaults = {}
    if on_azure and resource:
        if not re.fullmatch(r"[A-Za-z0-9-]+", resource):
            raise ConfigError(
                "AZURE_OPENAI_RESOURCE must be the resource's name alone; "
                "a whole address goes in AZURE_OPENAI_ENDPOINT"
            )
        endpoint = f"https://{resource}.openai.azure.com"
        address = f"{endpoint}/openai/deployments/{{model}}"
        defaults = {f"{prefix}_BASE_URL": address for prefix in on_azure}
    if on_azure and (deployment := env.get("AZURE_OPENAI_DEPLOYMENT")):
        # Only the first slot: a fallback to the same deployment would be no fallback.
        address = f"{endpoint}/openai/deployments/{quote(deployment, safe='')}"
        defaults |= {f"{on_azure[0]}_MODEL": deployment, f"{on_azure[0]}_BASE_URL": address}
    return defaults


def _route(
    env: Mapping[str, str], profiles: Mapping[str, Profile], prefix: str, identity: str
) -> dict[str, Any]:
    if not (model := env.get(f"{prefix}_MODEL")):
        raise ConfigError(f"{prefix}_* is incomplete: set {prefix}_MODEL")
    name = env.get(f"{prefix}_PROVIDER", "openai-compatible")
    if re.search(r"\s", model):
        raise ConfigError(f"{prefix}_MODEL must be one model's name, without spaces")
    profile = find_profile(profiles, name, f"{prefix}_PROVIDER")
    small = profile.cuts_long_prompts  # Ollama, which by default has a 4k context and a CPU
    route = {
        "provider": {"profile": name} | _access(env, profile, prefix),
        "identity": identity,
        "deployment": {
            "model": model,
            "capabilities": list(profile.assumed),
            "context": 4096 if small else 32768,
        },
        "protocol": "chat-completions",
        "engine": "httpx-chat",
        "timeout": 120 if small else 30,
        "max_tokens": 512 if small else 3072,
    }
    target = Target(f"{prefix}_*", Route.model_validate(route), profile, env)
    for check, part in ((target.url, "BASE_URL"), (target.key, "API_KEY")):
        try:
            check()
        except ConfigError as error:
            raise ConfigError(f"check {prefix}_{part}: {error}") from None
    return route


def _access(env: Mapping[str, str], profile: Profile, prefix: str) -> dict[str, Any]:
    """The manifest gets the key's variable, never its value."""
    access: dict[str, Any] = {}
    if base_url := env.get(f"{prefix}_BASE_URL"):
        access["base_url"] = base_url
    # A provider's usual key may be there for another purpose, so no fallback spends it unasked.
    needs_own_key = prefix != "LLM" and profile.key_env
    if profile.auth != "none" and (f"{prefix}_API_KEY" in env or needs_own_key):
        access["key_env"] = f"{prefix}_API_KEY"
    return access
