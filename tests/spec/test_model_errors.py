from pathlib import Path

import pytest
from pydantic import Field

from generator.core.errors import InputError
from generator.spec.model import Length, Model, parse_model
from generator.spec.yaml_reader import parse_yaml


class Sample(Model):
    count: int = Field(1, ge=1, lt=10)
    share: float = Field(0.5, gt=0, le=0.75)
    names: list[str] = Field(["a"], min_length=1, max_length=2)
    width: Length = 1
    code: str = Field("a", pattern="^a$")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("count: 0", "`count` must be greater than or equal to 1, not `0`"),
        ("count: 10", "`count` must be less than 10, not `10`"),
        ("share: 0", "`share` must be greater than 0, not `0`"),
        ("share: 1", "`share` must be less than or equal to 0.75, not `1`"),
        ("names: []", "`names` must have at least 1 item, not 0"),
        ("names: [a, b, c]", "`names` must have at most 2 items, not 3"),
        ("names: [[a]]", "each item of `names` must be text"),
        ("names: {a: b}", "`names` cannot hold `key: value` lines"),
        ("count: [1]", "`count` must be a whole number"),
        ("count: few", "`count` must be a whole number, not `few`"),
        ("width: wide", "`width`: `wide` is not a length"),
        ("code: b", "`code` must match pattern '^a$', not `b`"),
    ],
)
def test_a_fault_is_a_message_with_advice_at_its_line(text, cause):
    with pytest.raises(InputError) as error:
        parse_model(Sample, parse_yaml(f"\n{text}", Path("a.yaml")))
    (found,) = error.value.problems
    assert (found.cause, str(found.where)) == (cause, "a.yaml:2")
    assert found.cause.key and found.advice.key
