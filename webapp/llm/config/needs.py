"""What a node's code requires of the routes bound to it."""

from dataclasses import dataclass

from webapp.llm.config.files import ConfigError
from webapp.llm.config.profiles import Capability
from webapp.llm.config.target import Target


@dataclass(frozen=True)
class Needs:
    """A node with `dimensions` is an embedder, and any other a chat node."""

    identity: str
    capabilities: tuple[Capability, ...] = ()
    dimensions: int | None = None
    task_type: str | None = None
    searches: str | None = None  # the node whose vectors this one's are compared with
    is_optional: bool = False  # off in a manifest that does not name it

    def check(self, node: str, target: Target) -> None:
        def unmet(need: object, offer: object, fix: str) -> ConfigError:
            return ConfigError(
                f'node "{node}" needs {need}, but route "{target.id}" offers {offer}; {fix}'
            )

        embedding = target.route.deployment.embedding
        if (embedding is None) != (self.dimensions is None):
            need, offer = ("chat", "embeddings") if embedding else ("embeddings", "chat")
            raise unmet(need, offer, "bind it to another route")
        if target.route.identity != self.identity:
            need, offer = f'identity "{self.identity}"', f'"{target.route.identity}"'
            raise unmet(need, offer, "bind it to a route for that role")
        for capability in self.capabilities:
            if capability not in target.capabilities:
                offer = ", ".join(target.capabilities) or "no capability"
                raise unmet(capability, offer, "choose another deployment")
        if embedding and embedding.dimensions != self.dimensions:
            need = f"the store's {self.dimensions} dimensions"
            raise unmet(need, embedding.dimensions, "choose another deployment")
        if embedding and embedding.task_type not in {None, self.task_type}:
            raise unmet(self.task_type, embedding.task_type, "correct its task_type")
