"""The product's nodes, what each needs of its routes, and the installation's manifest."""

from collections.abc import Iterable
from dataclasses import dataclass

from webapp.llm import ConfigError, Needs, Router
from webapp.llm.maintenance.from_env import manifest_from_env
from webapp.llm.maintenance.install import FROM_ENV, Installed, write_manifest
from webapp.llm.presets import preset_text
from webapp.settings import Settings, SetupError

_DIMENSIONS = 768  # of documentos_rag.embedding

NEEDS = {
    # Its reply is validated locally, so any chat model may serve it.
    "chat.turn": Needs("triage"),
    "embed.query": Needs(
        "query", dimensions=_DIMENSIONS, task_type="RETRIEVAL_QUERY", searches="embed.documents"
    ),
    "embed.documents": Needs("documents", dimensions=_DIMENSIONS, task_type="RETRIEVAL_DOCUMENT"),
    "notes.rules": Needs("triage", is_optional=True),
}
SENT = {
    "chat.turn": "each case, with identifiers masked, and sections of the notes",
    "embed.query": "each case, with identifiers masked,",
    "embed.documents": "the text of the notes",
    "notes.rules": "the criteria of the notes",
}


def load_router(settings: Settings, *, only: Iterable[str] | None = None) -> Router:
    """Checks the whole manifest, and the keys of every node or of those in `only`."""
    return Router.load(settings.routes_file, settings.env, NEEDS, only=only)


@dataclass(frozen=True)
class Choice:
    """A preset and its options; no preset means the LLM_* variables."""

    preset: str | None
    model: str | None = None
    embedding_model: str | None = None

    def __str__(self) -> str:
        return " ".join(filter(None, [self.preset or FROM_ENV, self.model, self.embedding_model]))

    def wrote(self, installed: Installed) -> bool:
        """A bare preset stands for whichever models it was installed with."""
        origin = installed.origin or ""
        return str(self) in {origin, origin.partition(" ")[0]}

    def manifest(self, settings: Settings) -> str:
        if self.preset:
            return preset_text(self.preset, self.model, self.embedding_model)
        off = [node for node, needs in NEEDS.items() if needs.dimensions]
        return manifest_from_env(settings.env, "chat.turn", NEEDS["chat.turn"].identity, off)


def install_routes(settings: Settings, choice: Choice, *, force: bool) -> str:
    """Writes routes.yaml, unless that would lose edits or break it. Says what was done."""
    path = settings.routes_file
    try:
        if path.exists() and not force:
            installed = Installed.read(path)
            if choice.wrote(installed):
                return f"Kept {path} ({installed.origin}); --force would write it anew."
            if not installed.replaceable:
                raise SetupError(
                    f"{path} holds your own choices, so it was kept; "
                    "add --force to replace it (a backup is made)"
                )
        text = choice.manifest(settings)
        nodes = Router(text, settings.env, NEEDS).explain()
        problems = [node.problems[0] for node in nodes if node.problems]
        if problems and _loads(settings):
            raise SetupError(f"{problems[0]}. The routes in use were kept")
        backup = write_manifest(path, text, str(choice))
    except OSError as error:
        raise SetupError(
            f"cannot write {path}: {error.strerror}; choose another folder with --home"
        ) from None
    return f"Wrote {path} ({choice})." + (f" The previous one is {backup}." if backup else "")


def _loads(settings: Settings) -> bool:
    try:
        load_router(settings)
    except ConfigError:
        return False
    return True
