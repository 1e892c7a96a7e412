"""Explicit routes to chat and embedding models. Knows nothing clinical."""

from webapp.llm.attempts import Attempt, Outcome
from webapp.llm.cascade import ChatNode, Completion
from webapp.llm.config import ConfigError, MissingVariableError
from webapp.llm.embeddings import Embedded, Embedder, EmbeddingError
from webapp.llm.explain import Explanation
from webapp.llm.needs import Needs
from webapp.llm.reply_schema import ReplySchema
from webapp.llm.router import Router

__all__ = [
    "Attempt",
    "ChatNode",
    "Completion",
    "ConfigError",
    "Embedded",
    "Embedder",
    "EmbeddingError",
    "Explanation",
    "MissingVariableError",
    "Needs",
    "Outcome",
    "ReplySchema",
    "Router",
]
