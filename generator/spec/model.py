"""The base of every typed model, and the value types that they share."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, WithJsonSchema
from pydantic_core import core_schema

from generator.core.errors import InputError
from generator.core.option import Option, Schema
from generator.core.units import parse_length, parse_number
from generator.spec.source import Source

FORMAT = 1


class Model(BaseModel):
    # Give every key a `description`: it is the key's entry in the schema and in the reference.

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)


class Definition(Model):
    """A whole file. Each kind narrows `kind` to its own name."""

    kind: str = Field(description="What the file describes.")
    format: int = Field(FORMAT, ge=1, le=FORMAT, description="The version of the file format.")


def from_text(parse: Callable[[str], Any]) -> BeforeValidator:
    """Use one of our own parsers on a key's text."""
    return BeforeValidator(keeping_advice(lambda value: parse(value) if isinstance(value, str) else value))


def keeping_advice(read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """`read` as a validator: its InputError passes through pydantic whole."""

    def validate(value: Any) -> Any:
        try:
            return read(value)
        except InputError as error:
            raise ValueError(error) from None

    return validate


class read_as:
    """In `Annotated`: a key, or a request's field, that is an option, with its type, limits and help."""

    def __init__(self, option: Option) -> None:
        self._option = option

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(keeping_advice(self._option.read))

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Schema:
        return self._option.schema()


_NUMBER_OR_TEXT = WithJsonSchema({"type": ["number", "string"]})

Number = Annotated[float, from_text(parse_number)]
Length = Annotated[float, from_text(parse_length), _NUMBER_OR_TEXT]  # in mm
FontSize = Annotated[float, from_text(lambda text: parse_length(text, "pt")), _NUMBER_OR_TEXT]  # in mm, too
Text = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]  # `3` and `no` as typed

M = TypeVar("M", bound=BaseModel)


def parse_model(model: type[M], source: Source) -> M:
    """The file as a model, or an InputError with every fault at its line."""
    try:
        return model.model_validate(source.data)
    except ValidationError as error:
        from generator.spec.model_errors import explain

        raise InputError.of(explain(error, model, source)) from None
