"""A pydantic model as the JSON schema that strict mode accepts, and replies turned back again.

Strict mode refuses optional keys and maps with free keys, and llama.cpp's grammar breaks on large
bounds. So every key is required, a map travels as a list of entries, and bounds are left to the
model's own validation.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import orjson
from pydantic import BaseModel

Schema = dict[str, Any]

_NULL = {"type": "null"}
_BLANKS = {"string": "", "integer": 0, "number": 0, "boolean": False, "null": None, "array": []}


class ReplySchema:
    """`preface` introduces the outline to the model, in the prompt's language."""

    def __init__(self, model: type[BaseModel], preface: str = "Reply in this form:") -> None:
        self.model = model
        self._preface = preface
        described = model.model_json_schema()
        self._plain = _inline(described, described.get("$defs", {}), ())
        self.required = frozenset(described.get("required", ()))
        self.strict = _strict(self._plain)

    @cached_property
    def guide(self) -> str:
        """For the prompt: a grammar forces the keys and their order without showing them."""
        return f"{self._preface}\n{orjson.dumps(_outline(self.strict)).decode()}"

    def example(self, *, strict: bool) -> dict[str, Any]:
        """The smallest valid reply."""
        return dict(_smallest(self.strict if strict else self._plain))

    def restore(self, reply: dict[str, Any]) -> dict[str, Any]:
        """`reply` in the model's own shape, whichever of the two it came in."""
        return dict(_restore(reply, self._plain))


def _is_map(schema: Schema) -> bool:
    return schema.get("type") == "object" and "properties" not in schema


def _with_children(schema: Schema, change: Callable[[Schema], Schema]) -> Schema:
    changed = dict(schema)
    for key in ("items", "additionalProperties", "propertyNames"):
        if isinstance(schema.get(key), dict):
            changed[key] = change(schema[key])
    if "properties" in schema:
        changed["properties"] = {name: change(sub) for name, sub in schema["properties"].items()}
    if options := changed.pop("oneOf", None) or schema.get("anyOf"):
        changed["anyOf"] = [change(option) for option in options]
    return changed


def _inline(schema: Schema, definitions: Schema, within: tuple[str, ...]) -> Schema:
    """Several servers ignore `$ref`."""
    if reference := schema.get("$ref"):
        name = reference.rpartition("/")[2]
        if name in within:
            raise TypeError(f"a reply's model cannot contain itself, as {name} does")
        return _inline(definitions[name], definitions, (*within, name))
    return _with_children(schema, lambda child: _inline(child, definitions, within))


def _strict(schema: Schema) -> Schema:
    if "anyOf" in schema:
        return {"anyOf": [_strict(option) for option in schema["anyOf"]]}
    if _is_map(schema) and isinstance(values := schema.get("additionalProperties"), dict):
        keys = {"type": "string"} | schema.get("propertyNames", {})
        return {"type": "array", "items": _closed({"key": _strict(keys), "value": _strict(values)})}
    if "properties" in schema:
        required = schema.get("required", ())
        return _closed(
            {
                name: _strict(sub) if name in required else _omissible(_strict(sub))
                for name, sub in schema["properties"].items()
            }
        )
    if schema.get("type") == "array" and "items" in schema:
        return {"type": "array", "items": _strict(schema["items"])}
    if schema.get("type") not in _BLANKS.keys() - {"array"}:
        raise TypeError(f"strict mode cannot describe {schema}; give it one plain type")
    choices = [schema["const"]] if "const" in schema else schema.get("enum")
    return {"type": schema["type"]} | ({"enum": choices} if choices else {})


def _closed(properties: dict[str, Schema]) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _omissible(schema: Schema) -> Schema:
    """A list or a text can be empty; anything else needs null to say nothing."""
    options = schema.get("anyOf", [schema])
    if _NULL in options or schema.get("type") == "array" or schema == {"type": "string"}:
        return schema
    return {"anyOf": [*options, _NULL]}


def _outline(schema: Schema) -> Any:
    if "anyOf" in schema:
        return _outline(schema["anyOf"][0])
    if "enum" in schema:
        return "|".join(map(str, schema["enum"]))
    if "properties" in schema:
        return {name: _outline(sub) for name, sub in schema["properties"].items()}
    if "items" in schema:
        return [_outline(schema["items"])]
    return "…" if schema["type"] == "string" else _BLANKS[schema["type"]]


def _smallest(schema: Schema) -> Any:
    if "anyOf" in schema:
        return None if _NULL in schema["anyOf"] else _smallest(schema["anyOf"][0])
    if "enum" in schema or "const" in schema:
        return schema.get("const") or schema["enum"][0]
    if schema["type"] == "object":
        return {name: _smallest(schema["properties"][name]) for name in schema.get("required", ())}
    return _BLANKS[schema["type"]]


def _restore(value: Any, schema: Schema) -> Any:
    """Leaves whatever does not fit as it is, for the model's validation to refuse."""
    for option in schema.get("anyOf", ()):
        value = _restore(value, option)
    if _is_map(schema):
        value = _entries_to_map(value)
        if isinstance(value, dict):
            return {key: _restore(v, schema["additionalProperties"]) for key, v in value.items()}
    elif "properties" in schema and isinstance(value, dict):
        return {
            name: _restore(v, schema["properties"].get(name, {}))
            for name, v in value.items()
            if v is not None or name in schema.get("required", ())
        }
    elif "items" in schema and isinstance(value, list):
        return [_restore(item, schema["items"]) for item in value]
    return value


def _entries_to_map(entries: Any) -> Any:
    if not isinstance(entries, list):
        return entries
    found: dict[str, Any] = {}
    for entry in entries:
        if not (isinstance(entry, dict) and entry.keys() == {"key", "value"}):
            return entries
        key, value = str(entry["key"]), entry["value"]
        earlier = found.setdefault(key, value)
        if isinstance(earlier, list) and isinstance(value, list):
            found[key] = earlier + [item for item in value if item not in earlier]
        elif earlier != value:
            return entries
    return found
