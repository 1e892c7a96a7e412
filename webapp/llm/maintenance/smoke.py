"""One tiny real call per route, with the schema that real turns send."""

from dataclasses import dataclass
from enum import StrEnum

import orjson
from pydantic import ValidationError

from webapp.llm.attempts import Attempt, CallError, Outcome
from webapp.llm.calls.endpoint import Call, Endpoint
from webapp.llm.chat.completions import ask
from webapp.llm.chat.reply_schema import ReplySchema
from webapp.llm.config.files import MissingVariableError
from webapp.llm.config.target import Target
from webapp.llm.embeddings import Embedder, EmbeddingError
from webapp.llm.router import Router

_NODE = "smoke"


class Status(StrEnum):
    OK = "ok"
    FAILED = "FAILED"
    NOT_VERIFIED = "not verified"


@dataclass(frozen=True)
class Verification:
    status: Status
    detail: str


async def verify(router: Router, target: Target, schema: ReplySchema) -> Verification:
    try:
        endpoint = router.endpoint(target)
    except MissingVariableError as error:
        return Verification(Status.NOT_VERIFIED, str(error))
    attempt = await _call(endpoint, schema)
    status = Status.OK if attempt.outcome is Outcome.OK else Status.FAILED
    return Verification(status, f"{attempt} [{attempt.latency_ms} ms]")


async def _call(endpoint: Endpoint, schema: ReplySchema) -> Attempt:
    if spec := endpoint.target.route.deployment.embedding:
        try:
            return (await Embedder(_NODE, endpoint, spec).embed_documents([("", "teste")])).attempt
        except EmbeddingError as error:
            return error.attempt
    call = Call(_NODE, endpoint, texts=[])
    example = schema.example(strict=endpoint.target.output_mode == "json_schema")
    prompt = f"Reply with exactly this JSON object: {orjson.dumps(example).decode()}"
    messages = [
        {"role": "system", "content": "Reply with one JSON object."},
        {"role": "user", "content": prompt},
    ]
    try:
        schema.model.model_validate(await ask(call, messages, schema))
    except CallError as error:
        return call.attempt(error)
    except ValidationError:
        return call.attempt(CallError(Outcome.OFF_SCHEMA, "not the JSON that was asked for"))
    return call.attempt()
