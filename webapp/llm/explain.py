"""A node's routing, in words for the operator."""

from dataclasses import dataclass

from webapp.llm.config.files import ConfigError
from webapp.llm.config.manifest import OFF, Cascade, Provider
from webapp.llm.config.target import Target, is_loopback

_OUTPUT = {"json_schema": "schema mode", "json_object": "JSON mode", "none": "JSON by prompt only"}


@dataclass(frozen=True)
class Explanation:
    """`str()` gives it as one line. Everything but `node` is empty when the node is off."""

    node: str
    binding: str = OFF
    deployments: tuple[str, ...] = ()
    guarantees: tuple[str, ...] = ()
    destinations: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()  # missing keys and addresses

    def __str__(self) -> str:
        if self.binding == OFF:
            return f"{self.node}: off | no text is sent"
        parts = [
            f"{self.node}: {self.binding} = {' > '.join(self.deployments)}",
            "; ".join(self.guarantees),
            f"text goes to {', '.join(self.destinations)}",
        ]
        if self.problems:
            parts.append(f"NOT READY: {self.problems[0]}")
        return " | ".join(parts)


def explain(node: str, binding: str, policy: Cascade, targets: list[Target]) -> Explanation:
    guarantees = [" or ".join(dict.fromkeys(map(_guarantee, targets)))]
    if targets[0].vector_space is None:
        guarantees += ["validated locally", f"on_invalid: {policy.on_invalid}"]
    if policy.hedge_after:
        guarantees.append(f"hedges after {policy.hedge_after:g} s")
    return Explanation(
        node,
        binding,
        deployments=tuple(target.model for target in targets),
        guarantees=tuple(guarantees),
        destinations=tuple(dict.fromkeys(map(_destination, targets))),
        terms=tuple(dict.fromkeys(target.profile.terms for target in targets)),
        problems=tuple(filter(None, map(_problem, targets))),
    )


def _guarantee(target: Target) -> str:
    embedding = target.route.deployment.embedding
    shape = f"{embedding.dimensions}-dimension unit vectors" if embedding else ""
    return f"{shape or _OUTPUT[target.output_mode]} within {target.route.timeout:g} s"


def _destination(target: Target) -> str:
    provider = target.route.provider
    try:
        url = target.url()
    except ConfigError:
        return f"{provider.profile} (address not set)"
    notes = []
    if is_loopback(url):
        notes.append("this machine")
    elif url.scheme == "http":
        notes.append("UNENCRYPTED")
    if target.profile.host_preferences is not None:
        notes.append(f"passed on to hosts that {_host_conduct(provider)}")
    suffix = f" ({'; '.join(notes)})" if notes else ""
    return f"{provider.profile} at {url.netloc.decode()}{suffix}"


def _host_conduct(provider: Provider) -> str:
    if "zdr" in provider.data_policy:
        return "neither keep it nor train on it"
    if provider.data_collection == "deny":
        return "may keep it, but do not train on it"
    return "may train on it"


def _problem(target: Target) -> str | None:
    try:
        target.url()
        target.key()
    except ConfigError as error:
        return str(error)
    return None
