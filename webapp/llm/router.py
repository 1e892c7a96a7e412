"""Resolves a node to the routes that the manifest binds it to, and to nothing else."""

import time
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from webapp.llm.calls.cooldown import Clock, Cooldown, Health
from webapp.llm.calls.endpoint import Endpoint
from webapp.llm.chat.cascade import ChatNode
from webapp.llm.config.files import ConfigError, parse_yaml, read_text
from webapp.llm.config.manifest import Manifest
from webapp.llm.config.needs import Needs
from webapp.llm.config.profiles import find_profile, load_profiles
from webapp.llm.config.target import Target
from webapp.llm.embeddings import Embedder
from webapp.llm.explain import Explanation, explain


class Router:
    """Use it from one event loop, and `aclose` it there."""

    def __init__(
        self,
        text: str,
        env: Mapping[str, str],
        needs: Mapping[str, Needs],
        *,
        source: str = "routes.yaml",
        clock: Clock = time.monotonic,
    ) -> None:
        """Checks all of the manifest in `text`. Keys are looked for when a node is resolved."""
        self.manifest = parse_yaml(text, Manifest, source)
        self._needs = needs
        self._source = source
        self._clock = clock
        self._endpoints: dict[str, Endpoint] = {}
        self._accounts: dict[tuple[bytes, str | None, bool], Cooldown] = defaultdict(Cooldown)
        profiles = load_profiles(env)
        self.targets = {
            name: Target(
                name, route, find_profile(profiles, route.provider.profile, f'route "{name}"'), env
            )
            for name, route in self.manifest.routes.items()
        }
        for node in [*self.manifest.nodes, *needs]:
            self._resolve(node)

    @classmethod
    def load(
        cls,
        path: Path,
        env: Mapping[str, str],
        needs: Mapping[str, Needs],
        *,
        only: Iterable[str] | None = None,
    ) -> "Router":
        """Also demands the keys and addresses of every node, or of those in `only`."""
        if not path.exists():
            raise ConfigError(f"{path} does not exist; run `encaminha init --preset guided`")
        router = cls(read_text(path), env, needs, source=str(path))
        for node in needs if only is None else only:
            for target in router._resolve(node):
                router.endpoint(target)
        return router

    def chat(self, node: str) -> ChatNode | None:
        targets = self._resolve(node)
        if self._needs[node].dimensions is not None:
            raise ConfigError(f'node "{node}" is an embedder, not a chat node')
        policy = self.manifest.cascade_of(node)
        return ChatNode(node, [*map(self.endpoint, targets)], policy) if policy else None

    def embedder(self, node: str) -> Embedder | None:
        targets = self._resolve(node)
        if self._needs[node].dimensions is None:
            raise ConfigError(f'node "{node}" is a chat node, not an embedder')
        spec = targets[0].route.deployment.embedding if targets else None
        return Embedder(node, self.endpoint(targets[0]), spec) if spec else None

    def explain(self) -> list[Explanation]:
        """One entry per node. Needs no key and calls nothing."""
        return [
            explain(node, self.manifest.nodes[node], policy, self._resolve(node))
            if (policy := self.manifest.cascade_of(node))
            else Explanation(node)
            for node in self._needs
        ]

    def bound(self) -> dict[str, list[Target]]:
        """Each node's routes, in order. Needs no key."""
        return {node: self._resolve(node) for node in self._needs}

    def endpoint(self, target: Target) -> Endpoint:
        if target.id not in self._endpoints:
            account = self._accounts[target.url().netloc, target.key(), target.is_free_variant]
            health = Health(target.route.rest, self._clock, account)
            self._endpoints[target.id] = Endpoint(target, health)
        return self._endpoints[target.id]

    async def aclose(self) -> None:
        for endpoint in self._endpoints.values():
            await endpoint.transport.aclose()

    def _resolve(self, node: str) -> list[Target]:
        """The node's routes in order, checked against its needs; none when it is off."""
        if node not in self._needs:
            raise ConfigError(f'unknown node "{node}"; the nodes are {", ".join(self._needs)}')
        if node not in self.manifest.nodes and not self._needs[node].is_optional:
            raise ConfigError(f'{self._source} lacks node "{node}"; bind it to a route or to off')
        needs = self._needs[node]
        policy = self.manifest.cascade_of(node)
        targets = [self.targets[name] for name in policy.routes] if policy else []
        for target in targets:
            needs.check(node, target)
        if needs.dimensions and len(targets) > 1:
            raise ConfigError(f'node "{node}" embeds, so it takes one route, not a cascade')
        if targets and needs.searches:
            self._check_comparable(node, targets[0], needs.searches)
        return targets

    def _check_comparable(self, node: str, target: Target, searched: str) -> None:
        stored = next((other.vector_space for other in self._resolve(searched)), "nothing (off)")
        if target.vector_space != stored:
            raise ConfigError(
                f'node "{node}" embeds with {target.vector_space}, but "{searched}" with {stored}; '
                "their vectors cannot be compared, so give both the same model"
            )
