"""The ready-made manifests."""

import json
from pathlib import Path
from string import Template

from webapp.llm.config.files import ConfigError, read_text

# The presets that take an embedding model, and what their embedding routes are named after.
WITH_EMBEDDINGS = {"ollama": "ollama", "openrouter-private": "openrouter"}


def preset_text(name: str, model: str | None = None, embedding_model: str | None = None) -> str:
    text = _read(name)
    if not (provider := WITH_EMBEDDINGS.get(name)):
        return text
    if name == "ollama" and not model:
        raise ConfigError("`--preset ollama` needs `--model NAME`; `ollama list` shows the names")
    if embedding_model:
        if provider == "openrouter" and "/" not in embedding_model:
            raise ConfigError(
                "OpenRouter names a model with its publisher, as in google/gemini-embedding-001"
            )
        text += _read(f"{name}-embeddings")
    return Template(text).substitute(
        model=json.dumps(model),
        embedding_model=json.dumps(embedding_model),
        query_route=f"{provider}-query.v1" if embedding_model else "off",
        documents_route=f"{provider}-documents.v1" if embedding_model else "off",
    )


def _read(name: str) -> str:
    return read_text(Path(__file__).with_name(f"{name}.yaml"))
