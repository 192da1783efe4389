"""Machine instructions for numba: bit counts, and eight rows of a plane as one value with & | ~ << >> + *.

They are plain LLVM, which uses the widest vectors that the processor has.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.core.imputils import lower_builtin
from numba.extending import intrinsic, models, register_model, type_callable

LANES = 8
_WORD = ir.IntType(64)
_VECTOR = ir.VectorType(_WORD, LANES)


class _LanesType(types.Type):
    pass


LANES_TYPE, _INT, _PLANE = _LanesType("Lanes"), types.int64, types.CPointer(types.int64)
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _instruction(signature: Any) -> Callable[[Callable[..., Any]], Any]:
    """Make a function of (builder, *values) callable from kernels."""

    def define(build: Callable[..., Any]) -> Any:
        def typed() -> Any:
            return signature, lambda context, builder, _, values: build(builder, *values)

        by_arity = [
            lambda typing, a: typed(),
            lambda typing, a, b: typed(),
            lambda typing, a, b, c: typed(),
        ]
        return intrinsic(by_arity[len(signature.args) - 1])

    return define


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(get_or_insert_function(builder.module, kind, name), values)


def _repeated(builder: Any, word: Any) -> Any:
    one = builder.insert_element(_VECTOR(ir.Undefined), word, ir.IntType(32)(0))
    return builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), LANES)(None))


def _rows(builder: Any, plane: Any, row: Any) -> Any:
    return builder.bitcast(builder.gep(plane, [row]), _VECTOR.as_pointer())


@_instruction(_INT(_INT))
def count_bits(builder: Any, word: Any) -> Any:
    return builder.ctpop(word)


@_instruction(_INT(_INT))
def lowest_bit(builder: Any, word: Any) -> Any:
    return builder.cttz(word, ir.IntType(1)(1))


@_instruction(_INT(_INT, _INT))
def shift_down(builder: Any, word: Any, places: Any) -> Any:
    """`>>` that shifts zeros in."""
    return builder.lshr(word, places)


@_instruction(_INT(_INT, _INT))
def wrapping_add(builder: Any, one: Any, other: Any) -> Any:
    """numba's own + and * promise LLVM that they never overflow."""
    return builder.add(one, other)


@_instruction(_INT(_INT, _INT))
def wrapping_multiply(builder: Any, one: Any, other: Any) -> Any:
    return builder.mul(one, other)


@_instruction(_INT(_INT, _INT))
def lesser(builder: Any, one: Any, other: Any) -> Any:
    return _call(builder, "llvm.smin.i64", _WORD, one, other)


@_instruction(_INT(_INT, _INT))
def larger(builder: Any, one: Any, other: Any) -> Any:
    return _call(builder, "llvm.smax.i64", _WORD, one, other)


@_instruction(types.float64(types.float64, types.float64))
def greater(builder: Any, one: Any, other: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", one, other), one, other)


@_instruction(LANES_TYPE(_INT))
def repeat(builder: Any, word: Any) -> Any:
    return _repeated(builder, word)


@_instruction(LANES_TYPE(_PLANE, _INT))
def load(builder: Any, plane: Any, row: Any) -> Any:
    return builder.load(_rows(builder, plane, row), align=8)


@_instruction(LANES_TYPE(_PLANE, _INT, LANES_TYPE))
def store(builder: Any, plane: Any, row: Any, lanes: Any) -> Any:
    builder.store(lanes, _rows(builder, plane, row), align=8)
    return lanes


@_instruction(LANES_TYPE(_INT, _INT, _INT))
def band(builder: Any, word: Any, start: Any, rows: Any) -> Any:
    """`word` in `rows` lanes from the lane `start` on, which may lie outside; zero in the others."""
    lanes = builder.sub(_VECTOR(list(range(LANES))), _repeated(builder, start))
    inside = builder.icmp_unsigned("<", lanes, _repeated(builder, rows))
    return builder.select(inside, _repeated(builder, word), _VECTOR(None))


@_instruction(_INT(LANES_TYPE))
def count_lanes(builder: Any, lanes: Any) -> Any:
    counts = _call(builder, f"llvm.ctpop.v{LANES}i64", _VECTOR, lanes)
    return _call(builder, f"llvm.vector.reduce.add.v{LANES}i64", _WORD, counts)


@_instruction(_INT(LANES_TYPE))
def filled_lanes(builder: Any, lanes: Any) -> Any:
    """A bit for each lane that is not zero."""
    filled = builder.icmp_unsigned("!=", lanes, _VECTOR(None))
    return builder.zext(builder.bitcast(filled, ir.IntType(LANES)), _WORD)


def _define_operator(symbol: Any, instruction: str) -> None:
    @type_callable(symbol)
    def _type(context: Any) -> Any:
        return lambda left, right: LANES_TYPE if left == LANES_TYPE else None

    @lower_builtin(symbol, _LanesType, types.Any)
    def _build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        left, right = values
        return getattr(builder, instruction)(
            left, right if right.type == _VECTOR else _repeated(builder, right)
        )


for _symbol, _name in {
    operator.and_: "and_",
    operator.iand: "and_",
    operator.or_: "or_",
    operator.ior: "or_",
    operator.add: "add",
    operator.mul: "mul",
    operator.lshift: "shl",
    operator.rshift: "lshr",
}.items():
    _define_operator(_symbol, _name)

type_callable(operator.invert)(lambda context: lambda lanes: LANES_TYPE if lanes == LANES_TYPE else None)
lower_builtin(operator.invert, _LanesType)(lambda context, builder, _, values: builder.not_(values[0]))
