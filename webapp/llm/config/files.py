"""Reading the operator's YAML, with errors that name the place and the fault."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError


class ConfigError(Exception):
    """The routing is wrong. The message names the fault and the fix."""


class MissingVariableError(ConfigError):
    """The routing is sound, but the environment lacks a key or part of an address."""


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


Model = TypeVar("Model", bound=BaseModel)


class _Loader(yaml.CSafeLoader):
    """Refuses a repeated key, where YAML would silently keep the last."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                problem = f'"{key.value}" appears twice'
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8")
    except OSError as error:
        raise ConfigError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{path} is not UTF-8; save it again in that encoding") from None


def parse_yaml(text: str, model: type[Model], source: str) -> Model:
    """Errors never quote a value, which could be a key pasted in the wrong place."""
    try:
        return model.model_validate(yaml.load(text, _Loader) or {})  # noqa: S506 - a safe loader
    except ValidationError as error:
        faults = "; ".join(
            f"{'.'.join(map(str, fault['loc'])) or 'top level'}: "
            + fault["msg"].removeprefix("Value error, ")
            for fault in error.errors()
        )
        raise ConfigError(f"{source}: {faults}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise ConfigError(f"{source} is not valid YAML: {' '.join(str(error).split())}") from None
