"""Buys the vectors that the database lacks, within the provider's quotas."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from tqdm import tqdm

from webapp.llm import Embedder, EmbeddingError
from webapp.llm.attempts import Outcome
from webapp.settings import SetupError
from webapp.store.database import Database
from webapp.store.notes import vectors
from webapp.store.notes.chunks import Chunk
from webapp.tokens import count_tokens

QUOTA_SHARE = 0.9  # live searches draw on the same quota, and token counts are estimates
BATCHES_PER_MINUTE = 3  # smaller batches fill the quota more closely and lose less in a crash
RETRY_SECONDS = (1, 2, 4, 8, 16, 32)
LONGEST_WAIT_SECONDS = 120


@dataclass(frozen=True)
class Batch:
    chunks: Sequence[Chunk]
    tokens: int


class PacedEmbedder:
    def __init__(
        self,
        embedder: Embedder,
        say: Callable[[str], None],
        *,
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self._embedder = embedder
        self._say = say
        self._clock = clock
        self._sleep = sleep
        self._text_quota = (embedder.texts_per_minute or math.inf) * QUOTA_SHARE
        self._token_quota = (embedder.tokens_per_minute or math.inf) * QUOTA_SHARE
        self._sent: deque[tuple[float, Batch]] = deque()
        self.identity = embedder.identity
        self.max_chars = embedder.max_chars

    async def embed_missing(self, db: Database, chunks: Iterable[Chunk]) -> int:
        """Each batch is committed as it arrives, so an interrupted run resumes where it was."""
        by_digest = {chunk.digest: chunk for chunk in chunks}
        missing = await vectors.missing(db, self.identity, by_digest)
        if not missing:
            return 0
        wanted = [chunk for digest, chunk in by_digest.items() if digest in missing]
        left = len(wanted)
        with tqdm(total=left, desc="Embedding", unit="chunk", leave=False, disable=None) as bar:
            for batch in self._batches(wanted):
                try:
                    embedded = await self._send(batch)
                except EmbeddingError as error:
                    raise SetupError(_stopped(error, left, len(by_digest))) from error
                digests = [chunk.digest for chunk in batch.chunks]
                await vectors.save(db, self.identity, dict(zip(digests, embedded, strict=True)))
                left -= len(digests)
                bar.update(len(digests))
        return len(wanted)

    def _batches(self, chunks: Iterable[Chunk]) -> Iterator[Batch]:
        most_texts = min(self._embedder.max_batch, self._text_quota / BATCHES_PER_MINUTE)
        most_tokens = self._token_quota / BATCHES_PER_MINUTE
        batch: list[Chunk] = []
        tokens = 0
        for chunk in chunks:
            cost = count_tokens(f"{chunk.title}\n{chunk.text}")
            if batch and (len(batch) + 1 > most_texts or tokens + cost > most_tokens):
                yield Batch(batch, tokens)
                batch, tokens = [], 0
            batch.append(chunk)
            tokens += cost
        yield Batch(batch, tokens)

    async def _send(self, batch: Batch) -> list[list[float]]:
        documents = [(chunk.title, chunk.text) for chunk in batch.chunks]
        pauses = iter(RETRY_SECONDS)
        await self._await_quota(batch)
        while True:
            try:
                embedded = await self._embedder.embed_documents(documents)
            except EmbeddingError as error:
                pause = max(next(pauses, math.inf), error.retry_after or 0)
                if not error.retryable or pause > LONGEST_WAIT_SECONDS:
                    raise
                await self._wait(pause, str(error))
            else:
                self._sent.append((self._clock(), batch))
                return embedded.vectors

    async def _await_quota(self, batch: Batch) -> None:
        while self._sent and (
            len(batch.chunks) + sum(len(sent.chunks) for _, sent in self._sent) > self._text_quota
            or batch.tokens + sum(sent.tokens for _, sent in self._sent) > self._token_quota
        ):
            if (pause := self._sent.popleft()[0] + 60 - self._clock()) > 0:
                await self._wait(pause, "this minute's embedding quota is spent")

    async def _wait(self, seconds: float, reason: str) -> None:
        if seconds >= 1:
            with tqdm.external_write_mode():
                self._say(f"Waiting {seconds:.0f} s: {reason}")
        await self._sleep(seconds)


def _stopped(error: EmbeddingError, left: int, total: int) -> str:
    if error.daily:
        cause, when = "the provider's daily quota is spent", "once the quota is renewed"
    elif error.attempt.outcome is Outcome.RETIRED:
        cause, when = str(error), "once both embedding routes in routes.yaml name a current model"
    else:
        cause, when = str(error), "later" if error.retryable else "once that is mended"
    return (
        f"{cause}\nThis change is not in the index yet: {left} of its {total} chunks lack a "
        f"vector. Run the same command {when}; vectors already received are kept."
    )
