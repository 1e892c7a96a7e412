"""Replacing retired models in the manifest's text, so that comments and other edits stay."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import yaml

from webapp.llm.config.files import ConfigError, parse_yaml
from webapp.llm.config.manifest import Manifest
from webapp.llm.maintenance.catalog import RouteHealth
from webapp.llm.maintenance.listings import Listing

Place = tuple[str | int, ...]


@dataclass(frozen=True)
class Replacement:
    """Attempts are stored under the route's id, so another model gets another id."""

    old: RouteHealth
    new_route: str
    listing: Listing


def plan(
    manifest: Manifest, checked: Sequence[RouteHealth], chosen: Mapping[str, str]
) -> list[Replacement]:
    """A model for each route that is due, if one is left. `chosen` maps routes to models."""
    known = [health.route for health in checked]
    if unknown := chosen.keys() - set(known):
        raise ConfigError(
            f'"{min(unknown)}" is no OpenRouter chat route; use one of: {", ".join(known)}'
        )
    ids, taken = {*manifest.routes, *manifest.cascades}, set(chosen.values())
    if len(taken) < len(chosen):
        raise ConfigError("two routes were given the same model; choose one for each")
    replacements = []
    for health in checked:
        if health.route in chosen:
            listing = _chosen(health, chosen[health.route])
        elif health.is_due and (
            left := [other for other in health.replacements if other.model not in taken]
        ):
            listing = left[0]
        else:
            continue
        replacements.append(Replacement(health, _new_id(health, listing, ids), listing))
        ids.add(replacements[-1].new_route)
        taken.add(listing.model)
    return replacements


def _chosen(health: RouteHealth, model: str) -> Listing:
    for listing in health.replacements:
        if listing.model == model:
            return listing
    raise ConfigError(
        f"{model} cannot replace {health.model}: it must be in the catalog, unused, free only if "
        "that one is, not expiring, and have the route's capabilities, context and data policy"
    )


def _new_id(health: RouteHealth, listing: Listing, ids: set[str]) -> str:
    """The next version, under the new model's name if the id bore the old one's."""
    stem, _, version = health.route.rpartition(".v")
    name, dash, rest = stem.partition("-")
    if name in re.split(r"[^a-z0-9]+", health.model):
        stem = re.split(r"[-.:]", listing.model.partition("/")[2])[0] + dash + rest
    return next(new for n in count(int(version) + 1) if (new := f"{stem}.v{n}") not in ids)


def rewrite(text: str, replacements: Sequence[Replacement]) -> str:
    ids = {each.old.route: each.new_route for each in replacements}
    models = {each.old.route: each.listing.model for each in replacements}
    edits = {}
    for place, node, is_key in _scalars(yaml.compose(text, yaml.SafeLoader)):
        match place, is_key:
            case (("routes", _), True) | (("nodes", _) | ("cascades", _, "routes", _), False):
                new = ids.get(node.value)
            case ("routes", str(route), "deployment", "model"), False:
                new = models.get(route)
            case _:
                new = None
        if new:
            edits[node.start_mark.index, node.end_mark.index] = (
                json.dumps(new) if node.style else new
            )
    updated = text
    for (start, end), new in sorted(edits.items(), reverse=True):
        updated = updated[:start] + new + updated[end:]
    try:
        is_as_planned = _read(updated) == _expected(_read(text), ids, models)
    except ConfigError:
        is_as_planned = False
    if not is_as_planned:
        raise ConfigError("these routes share text through YAML anchors; edit the file by hand")
    return updated


def _scalars(
    node: yaml.Node | None, place: Place = ()
) -> Iterator[tuple[Place, yaml.ScalarNode, bool]]:
    if isinstance(node, yaml.ScalarNode):
        yield place, node, False
    elif isinstance(node, yaml.SequenceNode):
        for position, item in enumerate(node.value):
            yield from _scalars(item, (*place, position))
    elif node:
        for key, value in node.value:
            yield (*place, key.value), key, True
            yield from _scalars(value, (*place, key.value))


def _read(text: str) -> dict[str, Any]:
    return parse_yaml(text, Manifest, "routes.yaml").model_dump(mode="json")


def _expected(
    manifest: dict[str, Any], ids: dict[str, str], models: dict[str, str]
) -> dict[str, Any]:
    for old, new in ids.items():
        route = manifest["routes"][new] = manifest["routes"].pop(old)
        route["deployment"]["model"] = models[old]
    for cascade in manifest["cascades"].values():
        cascade["routes"] = [ids.get(name, name) for name in cascade["routes"]]
    manifest["nodes"] = {node: ids.get(name, name) for node, name in manifest["nodes"].items()}
    return manifest
