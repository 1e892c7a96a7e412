"""The ready-made manifests."""

import json
from pathlib import Path
from string import Template

from webapp.llm.config.files import ConfigError, read_text


def preset_text(name: str, model: str | None = None, embedding_model: str | None = None) -> str:
    text = _read(name)
    if name != "ollama":
        return text
    if not model:
        raise ConfigError("`--preset ollama` needs `--model NAME`; `ollama list` shows the names")
    if embedding_model:
        text += _read("ollama-embeddings")
    return Template(text).substitute(
        model=json.dumps(model),
        embedding_model=json.dumps(embedding_model),
        query_route="ollama-query.v1" if embedding_model else "off",
        documents_route="ollama-documents.v1" if embedding_model else "off",
    )


def _read(name: str) -> str:
    return read_text(Path(__file__).with_name(f"{name}.yaml"))
