"""One model of OpenRouter's catalog, and how well it would serve a route."""

import re
from dataclasses import dataclass
from typing import Any

from webapp.llm.calls.faults import dig, listed, number
from webapp.llm.config.target import Target

_PARAMETERS = {
    "json_schema": "structured_outputs",
    "json_object": "response_format",
    "reasoning": "reasoning",
}
# Ids under openrouter/ and ~ pick a model at each call, so they cannot be pinned.
_PINNED = re.compile(r"(?!openrouter/)[\w.-]+/[\w.-]+(:free)?", re.ASCII)
_CLASSIFIER = re.compile(r"guard|safety|moderation")
_UNSTABLE_OR_NARROW = re.compile(r"\b(preview|exp|alpha|beta|code|coder)\b")


@dataclass(frozen=True)
class Listing:
    model: str
    parameters: list[Any]
    context: float | None
    expiry: str
    created: float
    writes_text: bool
    input_price: float | None
    """US dollars a million tokens."""
    output_price: float | None

    @classmethod
    def read(cls, entry: Any) -> "Listing":
        prices = (number(dig(entry, "pricing", side)) for side in ("prompt", "completion"))
        input_price, output_price = (price and price * 1e6 for price in prices)
        return cls(
            model=str(dig(entry, "id")),
            parameters=listed(entry, "supported_parameters"),
            context=number(dig(entry, "context_length")),
            expiry=str(dig(entry, "expiration_date") or ""),
            created=number(dig(entry, "created")) or 0,
            writes_text=listed(entry, "architecture", "output_modalities") in ([], ["text"]),
            input_price=input_price,
            output_price=output_price,
        )

    def __str__(self) -> str:
        if not self.price:
            return self.model
        return (
            f"{self.model} (US$ {self.input_price:g} in, {self.output_price:g} out, "
            "a million tokens)"
        )

    @property
    def price(self) -> float | None:
        if self.input_price is None or self.output_price is None:
            return None
        return self.input_price + self.output_price

    def shortfalls(self, target: Target) -> list[str]:
        sent = [_PARAMETERS[capability] for capability in target.capabilities]
        if target.route.temperature is not None:
            sent.append("temperature")
        lacking = [f"lost {parameter}" for parameter in sent if parameter not in self.parameters]
        stated = target.route.deployment.context or 0
        if self.context is not None and self.context < stated:
            lacking.append(f"takes {self.context:.0f} tokens, not the {stated} in the route")
        return lacking

    def could_serve(self, target: Target) -> bool:
        """A free route never gets a model that costs money, nor a paid route a free one."""
        is_free = self.model.endswith(":free")
        return (
            bool(_PINNED.fullmatch(self.model))
            and is_free == target.is_free_variant
            and not (is_free and self.price)
            and self.writes_text
            and not (self.expiry or _CLASSIFIER.search(self.model) or self.shortfalls(target))
        )

    def rank(self, target: Target, in_use: set[str], dearest: float) -> tuple[float, ...]:
        """Lower is better. The catalog says nothing of quality, so this is only prudence."""
        publisher = f"{self.model.partition('/')[0]}/"
        return (
            max((self.price or 0) - dearest, 0),
            bool(_UNSTABLE_OR_NARROW.search(self.model)),
            not target.model.startswith(publisher),
            any(model.startswith(publisher) for model in in_use),  # would share a pool
            -self.created,
        )
