"""The schema that goes on the wire, and replies in either of its shapes."""

import json
from enum import StrEnum
from typing import Annotated, Any, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, Field, create_model

from testing.providers import strict_mode_faults
from tests.llm.kit import MESSAGES, cascade, chat_route, response
from webapp.chat.reply import SCHEMA as TURN
from webapp.llm import ReplySchema

pytestmark = pytest.mark.anyio


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"


class Note(BaseModel):
    text: Annotated[str, Field(max_length=3000, pattern=r"\w")]
    by_id: dict[str, list[str]] = {}


class Sample(BaseModel):
    kind: Literal["only"]
    colour: Colour = Colour.BLUE
    count: Annotated[int, Field(ge=0)] = 7
    notes: dict[Colour, Note] | None = None
    ids: dict[str, list[str]] = {}


SAMPLE = ReplySchema(Sample)


@pytest.mark.parametrize("schema", [TURN, SAMPLE])
def test_strict_mode_and_grammars_accept_the_schema(schema):
    assert strict_mode_faults(schema.strict) == []
    assert strict_mode_faults(schema.model.model_json_schema())


@pytest.mark.parametrize("schema", [TURN, SAMPLE])
def test_the_prompt_shows_every_key_in_the_order_that_a_grammar_forces(schema):
    shown = json.loads(schema.guide.splitlines()[-1])
    assert list(shown) == list(schema.strict["properties"]) == list(schema.model.model_fields)


@pytest.mark.parametrize("strict", [True, False])
@pytest.mark.parametrize("schema", [TURN, SAMPLE])
def test_the_example_is_a_valid_reply(schema, strict):
    assert schema.model.model_validate(schema.restore(schema.example(strict=strict)))


def test_entries_become_maps_at_any_depth_and_null_means_the_default():
    note = {"text": "a", "by_id": [{"key": "x", "value": ["1"]}]}
    reply = {"kind": "only", "colour": None, "count": None, "ids": []}
    reply["notes"] = [{"key": "red", "value": note}]
    expected = Sample(kind="only", notes={"red": Note(text="a", by_id={"x": ["1"]})})
    assert Sample.model_validate(SAMPLE.restore(reply)) == expected


@settings(derandomize=True)
@given(st.lists(st.tuples(st.sampled_from("abc"), st.lists(st.sampled_from("xyz"), unique=True))))
def test_a_repeated_key_loses_nothing_and_a_map_passes_unchanged(entries):
    restored = SAMPLE.restore({"ids": [{"key": key, "value": ids} for key, ids in entries]})
    pairs = {(key, id_) for key, ids in restored["ids"].items() for id_ in ids}
    assert pairs == {(key, id_) for key, ids in entries for id_ in ids}
    assert SAMPLE.restore(restored) == restored


@pytest.mark.parametrize(
    "ids", [["a"], [{"key": "a"}], [{"key": "a", "value": "x"}, {"key": "a", "value": "y"}]]
)
def test_entries_that_make_no_map_are_refused(ids):
    with pytest.raises(ValueError, match="ids"):
        Sample.model_validate(SAMPLE.restore({"kind": "only", "ids": ids}))


@pytest.mark.parametrize("annotation", [Any, dict, tuple[int, str]])
def test_a_type_that_strict_mode_cannot_describe_is_refused_at_import(annotation):
    with pytest.raises(TypeError, match="strict mode cannot describe"):
        ReplySchema(create_model("Loose", value=annotation))


@pytest.mark.parametrize(("mode", "guided"), [("json_schema", True), ("json_object", False)])
async def test_only_schema_mode_is_strict_and_adds_the_guide(mock, mode, guided):
    mock.route().mock(response({"kind": "only", "ids": [{"key": "a", "value": ["x"]}]}))
    node = cascade(chat_route("a", capabilities=[mode])).chat("chat.turn")
    result = await node.complete(MESSAGES, Sample.model_validate, schema=SAMPLE)
    assert result.value.ids == {"a": ["x"]}
    sent = json.loads(mock.calls.last.request.content)
    assert sent["response_format"].get("json_schema", {}).get("strict", False) is guided
    assert (SAMPLE.guide in sent["messages"][0]["content"]) is guided
    assert (node.prompt_budget(SAMPLE) < node.endpoints[0].target.route.prompt_budget) is guided
