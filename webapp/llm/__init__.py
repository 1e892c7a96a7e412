"""Explicit routes to chat and embedding models. Knows nothing clinical."""

from webapp.llm.attempts import Attempt, Outcome
from webapp.llm.chat.cascade import ChatNode, Completion
from webapp.llm.chat.reply_schema import ReplySchema
from webapp.llm.config.files import ConfigError, MissingVariableError
from webapp.llm.config.needs import Needs
from webapp.llm.config.target import Target
from webapp.llm.embeddings import Embedded, Embedder, EmbeddingError
from webapp.llm.explain import Explanation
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
    "Target",
]
