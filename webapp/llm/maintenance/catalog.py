"""Comparing the manifest with OpenRouter's live catalog. Nothing here changes a route."""

import asyncio
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import pairwise
from typing import Any

from webapp.llm.attempts import CallError
from webapp.llm.calls.faults import dig, listed, raise_for_fault
from webapp.llm.calls.scrub import scrub
from webapp.llm.calls.transport import Transport
from webapp.llm.config.files import ConfigError
from webapp.llm.config.target import Target
from webapp.llm.maintenance.listings import Listing
from webapp.llm.router import Router

_TIMEOUT = 10
_NOTICE = timedelta(days=30)


@dataclass(frozen=True)
class RouteHealth:
    """`faults` stop the route from working; `warnings` do not, yet."""

    route: str
    model: str
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    is_due: bool = False
    """It has a fault, or expires within a month."""
    replacements: list[Listing] = field(default_factory=list)
    """Every model that could take its place, best first."""


async def check_catalog(router: Router, today: date) -> list[RouteHealth]:
    """One entry per OpenRouter chat route. The catalog is public, so no key is sent."""
    targets = _targets(router)
    asked = {(target.url(), False): target for target in targets}
    asked |= {(target.url(), True): target for target in targets if _wants_zdr(target)}
    catalogs = {key: await _catalog(target, zdr=key[1]) for key, target in asked.items()}
    in_use = {target.model for target in targets}
    return [
        _standing(
            target,
            catalogs[target.url(), False],
            catalogs[target.url(), _wants_zdr(target)],
            in_use,
            today,
        )
        for target in targets
    ]


async def shared_pools(router: Router) -> dict[str, list[str]]:
    """Warnings by route. Neighbours served from one pool are throttled together."""
    targets = {target.id: target for target in _targets(router)}
    hosts = dict(zip(targets, await asyncio.gather(*map(_hosts, targets.values())), strict=True))
    warnings: dict[str, list[str]] = {name: [] for name in targets}
    for cascade in router.manifest.cascades.values():
        for first, second in pairwise(cascade.routes):
            if first in targets and second in targets:
                warnings[second] += _shared_pool(targets[first], targets[second], hosts)
    return warnings


def _targets(router: Router) -> list[Target]:
    return [target for target in router.targets.values() if target.is_in_catalog]


def _wants_zdr(target: Target) -> bool:
    return "zdr" in target.route.provider.data_policy


async def _get(target: Target, path: str, **query: str) -> Any:
    url = target.url(path).copy_merge_params(query) if query else target.url(path)
    transport = Transport(url, {}, timeout=_TIMEOUT, concurrency=1)
    try:
        status, headers, body = await transport.send()
    finally:
        await transport.aclose()
    raise_for_fault(status, headers, body)
    return body


async def _catalog(target: Target, *, zdr: bool) -> dict[str, Listing]:
    failed = f"nothing was checked: the catalog at {target.url('/models')}"
    try:
        entries = listed(await _get(target, "/models", **({"zdr": "true"} if zdr else {})), "data")
    except CallError as error:
        said = scrub(error.said, sent="", key=None)
        raise ConfigError(
            f"{failed} could not be read ({error.outcome}: {said or error})"
        ) from None
    if not (entries or zdr):
        raise ConfigError(f"{failed} lists no models")
    return {listing.model: listing for listing in map(Listing.read, entries)}


async def _hosts(target: Target) -> set[str]:
    """The companies that serve the model; empty when OpenRouter does not say."""
    try:
        body = await _get(target, f"/models/{target.model}/endpoints")
    except CallError:
        return set()
    names = (dig(endpoint, "provider_name") for endpoint in listed(body, "data", "endpoints"))
    return {name for name in names if isinstance(name, str)}


def _standing(
    target: Target,
    catalog: dict[str, Listing],
    allowed: dict[str, Listing],
    in_use: set[str],
    today: date,
) -> RouteHealth:
    """`allowed` is the part of the catalog that the route's data policy leaves."""
    faults, warnings, expires_soon = [], [], False
    if (listing := catalog.get(target.model)) is None:
        faults.append("gone from the catalog")
    else:
        faults += listing.shortfalls(target)
        if target.model not in allowed:
            faults.append("has no host with zero data retention")
        if listing.expiry and listing.expiry < today.isoformat():
            faults.append(f"expired on {listing.expiry}")
        elif listing.expiry:
            warnings.append(f"expiring on {listing.expiry}")
            expires_soon = listing.expiry <= (today + _NOTICE).isoformat()
    prices = [catalog[model].price or 0 for model in in_use if model in catalog]
    fitting = [
        other
        for other in allowed.values()
        if other.model not in in_use and other.could_serve(target)
    ]
    fitting.sort(key=lambda other: other.rank(target, in_use, max(prices, default=0)))
    return RouteHealth(
        target.id, target.model, faults, warnings, bool(faults) or expires_soon, fitting
    )


def _shared_pool(first: Target, second: Target, hosts: dict[str, set[str]]) -> list[str]:
    ours, theirs = hosts[first.id], hosts[second.id]
    advice = f"with {first.id}; put a model from another host between them"
    if ours and theirs:
        common = ", ".join(sorted(theirs))
        return [f"shares an upstream pool ({common}) {advice}"] if ours >= theirs else []
    publisher = first.model.partition("/")[0]
    if second.model.startswith(f"{publisher}/"):
        return [f"probably shares an upstream pool (both are {publisher}'s) {advice}"]
    return []
