"""Comparing the manifest with OpenRouter's live catalog. Nothing here changes a route."""

import asyncio
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from typing import Any

from webapp.llm.attempts import CallError
from webapp.llm.calls.faults import dig, listed, raise_for_fault
from webapp.llm.calls.scrub import scrub
from webapp.llm.calls.transport import Transport
from webapp.llm.config.files import ConfigError
from webapp.llm.config.target import Target
from webapp.llm.router import Router

_PARAMETERS = {
    "json_schema": "structured_outputs",
    "json_object": "response_format",
    "reasoning": "reasoning",
}
_MAX_REPLACEMENTS = 8


@dataclass(frozen=True)
class Standing:
    """`faults` stop the route from working; `warnings` do not, yet."""

    route: str
    model: str
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    replacements: list[str] = field(default_factory=list)


async def check_catalog(router: Router, today: date) -> list[Standing]:
    """One entry per OpenRouter chat route. The catalog is public, so no key is sent."""
    targets = [
        target
        for target in router.targets.values()
        if target.profile.host_preferences is not None and target.vector_space is None
    ]
    by_address = {target.url(): target for target in targets}
    catalogs = {url: await _catalog(target) for url, target in by_address.items()}
    in_use = {target.model for target in targets}
    standings = {
        target.id: _standing(target, catalogs[target.url()], in_use, today) for target in targets
    }
    hosts = dict(zip(standings, await asyncio.gather(*map(_hosts, targets)), strict=True))
    for cascade in router.manifest.cascades.values():
        for first, second in pairwise(cascade.routes):
            if first in hosts and second in hosts:
                pair = standings[first], standings[second]
                standings[second].warnings.extend(_shared_pool(*pair, hosts))
    return list(standings.values())


async def _get(target: Target, path: str) -> Any:
    transport = Transport(target.url(path), {}, timeout=target.route.timeout, concurrency=1)
    try:
        status, headers, body = await transport.send()
    finally:
        await transport.aclose()
    raise_for_fault(status, headers, body)
    return body


async def _catalog(target: Target) -> dict[str, Any]:
    failed = f"nothing was checked: the catalog at {target.url('/models')}"
    try:
        entries = listed(await _get(target, "/models"), "data")
    except CallError as error:
        said = scrub(error.said, sent="", key=None)
        raise ConfigError(
            f"{failed} could not be read ({error.outcome}: {said or error})"
        ) from None
    if not entries:
        raise ConfigError(f"{failed} lists no models")
    return {str(dig(entry, "id")): entry for entry in entries}


async def _hosts(target: Target) -> set[str]:
    """The companies that serve the model; empty when OpenRouter does not say."""
    try:
        body = await _get(target, f"/models/{target.model}/endpoints")
    except CallError:
        return set()
    names = (dig(endpoint, "provider_name") for endpoint in listed(body, "data", "endpoints"))
    return {name for name in names if isinstance(name, str)}


def _standing(target: Target, catalog: dict[str, Any], in_use: set[str], today: date) -> Standing:
    standing = Standing(target.id, target.model)
    if (entry := catalog.get(target.model)) is None:
        standing.faults.append("gone from the catalog")
    else:
        standing.faults.extend(_shortfalls(target, entry))
        if expiry := dig(entry, "expiration_date"):
            if str(expiry) < today.isoformat():
                standing.faults.append(f"expired on {expiry}")
            else:
                standing.warnings.append(f"expiring on {expiry}")
    if standing.faults or standing.warnings:
        fitting = [
            model
            for model, other in catalog.items()
            if model not in in_use and _could_replace(target, model, other)
        ]
        standing.replacements.extend(fitting[:_MAX_REPLACEMENTS])
    return standing


def _shortfalls(target: Target, entry: Any) -> list[str]:
    supported = listed(entry, "supported_parameters")
    sent = [_PARAMETERS[capability] for capability in target.capabilities]
    if target.route.temperature is not None:
        sent.append("temperature")
    lacking = [f"lost {parameter}" for parameter in sent if parameter not in supported]
    context, stated = dig(entry, "context_length"), target.route.deployment.context or 0
    if isinstance(context, int) and context < stated:
        lacking.append(f"takes {context} tokens, not the {stated} that the route states")
    return lacking


def _could_replace(target: Target, model: str, entry: Any) -> bool:
    # The ids under openrouter/ pick a model at each call, so they cannot be pinned.
    return (
        model.endswith(":free") == target.model.endswith(":free")
        and not model.startswith("openrouter/")
        and not dig(entry, "expiration_date")
        and not _shortfalls(target, entry)
    )


def _shared_pool(first: Standing, second: Standing, hosts: dict[str, set[str]]) -> list[str]:
    """Neighbours served from one pool are throttled together, so the second is no fallback."""
    ours, theirs = hosts[first.route], hosts[second.route]
    advice = f"with {first.route}; put a model from another host between them"
    if ours and theirs:
        common = ", ".join(sorted(theirs))
        return [f"shares an upstream pool ({common}) {advice}"] if ours >= theirs else []
    publisher = first.model.partition("/")[0]
    if second.model.startswith(f"{publisher}/"):
        return [f"probably shares an upstream pool (both are {publisher}'s) {advice}"]
    return []
