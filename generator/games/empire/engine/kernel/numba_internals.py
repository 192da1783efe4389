"""All that the engine takes from numba's lower layers and from llvmlite. No other module imports either.

Instructions (`intrinsic`, `lower_builtin`, llvmlite's IR builder). numba has no bit counts, no arithmetic
    that may overflow, and no SIMD type. A Vector is eight rows of a bitboard, with & | ~ << >> + *. All is
    generic LLVM, which picks the widest registers that the processor has: AVX, SSE or NEON.
Records (`AttributeTemplate`, `lower_getattr_generic`, `lower_setattr_generic`, data models). A numpy record
    is seen through a bare pointer, as C sees a struct. numba's own arrays count references and wrap negative
    indices, which costs speed and much compile time.
Linking (`compile_extra`, `Flags`, `active_code_library`, `call_internal`). numba would optimise each function
    by itself, and again within each caller. A `@kernel` goes into its caller's library as it is, so LLVM runs
    once, and the first run starts in a third of the time.
The entry (the private option `_nrt`; the dispatcher's `compile`, `recompile` and `disable_compile`). It is
    cached under a name of our choosing, since numba itself watches only the entry's own file for changes.

When numba changes, run tests/games/empire/engine with an empty NUMBA_CACHE_DIR, on the oldest and the newest
version that pyproject.toml allows, and then benchmarks/engine.py. Look for:
- a flag in `_add_to` that is gone, or a new order of the arguments of `compile_extra`;
- `as_pointer` and the casts between pointers, which go when llvmlite drops typed pointers;
- an `llvm.*` intrinsic that is renamed;
- a cache that is no longer named after `__qualname__`, or raises other errors when damaged;
- a fall in games a second, or a slow first run: `forceinline` is then no longer heeded.
"""

import inspect
import operator
import pickle
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from llvmlite import ir
from numba import from_dtype, njit, types
from numba.core.cgutils import get_or_insert_function
from numba.core.compiler import Flags, compile_extra
from numba.core.imputils import lower_builtin, lower_getattr_generic, lower_setattr_generic
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import intrinsic, models, register_model, type_callable

from generator.games.empire.engine.kernel.layout import MEMORY, Vector

# Instructions

VECTOR_ROWS = 8
_IR_WORD = ir.IntType(64)
_IR_VECTOR = ir.VectorType(_IR_WORD, VECTOR_ROWS)


class _VectorType(types.Type):
    pass


_VECTOR_TYPE, _INT, _BITBOARD = _VectorType("Vector"), types.int64, types.CPointer(types.int64)
register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _IR_VECTOR))


def _instruction(signature: Any) -> Callable[[Callable[..., Any]], Any]:
    """Make a function of (builder, *values) callable from kernels."""

    def define(build: Callable[..., Any]) -> Any:
        def typed() -> Any:
            return signature, lambda context, builder, _, values: build(builder, *values)

        by_arity = [lambda typing, a: typed(), lambda typing, a, b: typed(), lambda typing, a, b, c: typed()]
        return intrinsic(by_arity[len(signature.args) - 1])

    return define


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(get_or_insert_function(builder.module, kind, name), values)


def _broadcast(builder: Any, word: Any) -> Any:
    one = builder.insert_element(_IR_VECTOR(ir.Undefined), word, ir.IntType(32)(0))
    return builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), VECTOR_ROWS)(None))


def _rows(builder: Any, bitboard: Any, row: Any) -> Any:
    return builder.bitcast(builder.gep(bitboard, [row]), _IR_VECTOR.as_pointer())


@_instruction(_INT(_INT))
def count_bits(builder: Any, word: Any) -> Any:
    return builder.ctpop(word)


@_instruction(_INT(_INT))
def lowest_bit(builder: Any, word: Any) -> Any:
    """Undefined for zero, and processors differ there."""
    return builder.cttz(word, ir.IntType(1)(1))


@_instruction(_INT(_INT, _INT))
def logical_shift(builder: Any, word: Any, places: Any) -> Any:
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
def int_min(builder: Any, one: Any, other: Any) -> Any:
    return _call(builder, "llvm.smin.i64", _IR_WORD, one, other)


@_instruction(_INT(_INT, _INT))
def int_max(builder: Any, one: Any, other: Any) -> Any:
    return _call(builder, "llvm.smax.i64", _IR_WORD, one, other)


@_instruction(types.float64(types.float64, types.float64))
def float_max(builder: Any, one: Any, other: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", one, other), one, other)


@_instruction(types.float64(types.float64, types.float64))
def float_min(builder: Any, one: Any, other: Any) -> Any:
    return builder.select(builder.fcmp_ordered("<", one, other), one, other)


@_instruction(_VECTOR_TYPE(_INT))
def broadcast(builder: Any, word: Any) -> Any:
    return _broadcast(builder, word)


@_instruction(_VECTOR_TYPE(_BITBOARD, _INT))
def load(builder: Any, bitboard: Any, row: Any) -> Any:
    return builder.load(_rows(builder, bitboard, row), align=8)


@_instruction(_VECTOR_TYPE(_BITBOARD, _INT, _VECTOR_TYPE))
def store(builder: Any, bitboard: Any, row: Any, vector: Any) -> Any:
    builder.store(vector, _rows(builder, bitboard, row), align=8)
    return vector


@_instruction(_VECTOR_TYPE(_INT, _INT, _INT))
def band(builder: Any, word: Any, start: Any, rows: Any) -> Any:
    """`word` in `rows` rows from `start` on, which may lie outside; zero in the others."""
    offsets = builder.sub(_IR_VECTOR(list(range(VECTOR_ROWS))), _broadcast(builder, start))
    inside = builder.icmp_unsigned("<", offsets, _broadcast(builder, rows))
    return builder.select(inside, _broadcast(builder, word), _IR_VECTOR(None))


@_instruction(_INT(_VECTOR_TYPE))
def count_squares(builder: Any, vector: Any) -> Any:
    counts = _call(builder, f"llvm.ctpop.v{VECTOR_ROWS}i64", _IR_VECTOR, vector)
    return _call(builder, f"llvm.vector.reduce.add.v{VECTOR_ROWS}i64", _IR_WORD, counts)


@_instruction(_INT(_VECTOR_TYPE))
def nonzero_rows(builder: Any, vector: Any) -> Any:
    """A bit for each row that is not zero."""
    filled = builder.icmp_unsigned("!=", vector, _IR_VECTOR(None))
    return builder.zext(builder.bitcast(filled, ir.IntType(VECTOR_ROWS)), _IR_WORD)


def _define_operator(symbol: Any, instruction: str) -> None:
    @type_callable(symbol)
    def _type(context: Any) -> Any:
        return lambda left, right: _VECTOR_TYPE if left == _VECTOR_TYPE else None

    @lower_builtin(symbol, _VectorType, types.Any)
    def _build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        left, right = values
        if right.type != _IR_VECTOR:
            right = _broadcast(builder, right)
        return getattr(builder, instruction)(left, right)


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

type_callable(operator.invert)(
    lambda context: lambda vector: _VECTOR_TYPE if vector == _VECTOR_TYPE else None
)
lower_builtin(operator.invert, _VectorType)(lambda context, builder, _, values: builder.not_(values[0]))


# Records


class _Struct(types.Type):
    """A pointer to a record, or to the first of several."""

    def __init__(self, layout: np.dtype[Any]) -> None:
        self.layout = layout
        super().__init__(f"Struct_{'_'.join(layout.names[:3] if layout.names else ())}")

    def member(self, name: str) -> tuple[Any, int]:
        """A member's type and offset. A member that is an array is seen as a pointer."""
        assert self.layout.fields is not None
        layout, offset = self.layout.fields[name][:2]
        if layout.base.names:
            return _Struct(layout.base), offset
        item = from_dtype(layout.base)
        return (types.CPointer(item) if layout.shape else item), offset


register_model(_Struct)(models.OpaqueModel)


@infer_getattr
class _Members(AttributeTemplate):
    key = _Struct

    def generic_resolve(self, struct: _Struct, name: str) -> Any:  # type: ignore[override]
        return struct.member(name)[0]


def _moved(builder: Any, pointer: Any, offset: Any, to: Any) -> Any:
    return builder.bitcast(builder.gep(pointer, [offset], inbounds=True), to)


@lower_getattr_generic(_Struct)
def _get(context: Any, builder: Any, struct: _Struct, pointer: Any, name: str) -> Any:
    kind, offset = struct.member(name)
    at, value = ir.IntType(64)(offset), context.get_value_type(kind)
    if isinstance(kind, types.Number):
        return builder.load(_moved(builder, pointer, at, value.as_pointer()))
    return _moved(builder, pointer, at, value)


@lower_setattr_generic(_Struct)
def _set(context: Any, builder: Any, signature: Any, arguments: Any, name: str) -> None:
    kind, offset = signature.args[0].member(name)
    value = context.cast(builder, arguments[1], signature.args[1], kind)
    builder.store(value, _moved(builder, arguments[0], ir.IntType(64)(offset), value.type.as_pointer()))


@type_callable(operator.getitem)
def _type_item(context: Any) -> Any:
    return lambda struct, index: struct if isinstance(struct, _Struct) else None


@lower_builtin(operator.getitem, _Struct, types.Integer)
def _item(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    index = context.cast(builder, arguments[1], signature.args[1], types.int64)
    offset = builder.mul(index, index.type(signature.args[0].layout.itemsize))
    return _moved(builder, arguments[0], offset, arguments[0].type)


@_instruction(_Struct(MEMORY)(_INT))
def memory_at(builder: Any, address: Any) -> Any:
    return builder.inttoptr(address, ir.IntType(8).as_pointer())


# Linking

F = TypeVar("F", bound=Callable[..., Any])
_RETURNED = {
    None: types.none,
    bool: types.boolean,
    int: types.int64,
    float: types.float64,
    tuple[int, int]: types.UniTuple(types.int64, 2),
    tuple[int, int, int]: types.UniTuple(types.int64, 3),
    Vector: _VECTOR_TYPE,
}


def kernel(function: F, inline: bool = True) -> F:
    """Its annotation gives the type that it returns; its first caller gives the types that it takes."""
    returned = _RETURNED[function.__annotations__["return"]]
    compiled: dict[Any, Any] = {}

    def typer(*arguments: Any) -> Any:
        return returned(*(types.int64 if isinstance(kind, types.Integer) else kind for kind in arguments))

    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        library = context.active_code_library
        if (library, signature) not in compiled:
            compiled[library, signature] = _add_to(library, context, function, signature, inline)
        return context.call_internal(builder, compiled[library, signature], signature, values)

    typer.pysig = inspect.signature(function)  # type: ignore[attr-defined]
    type_callable(function)(lambda context: typer)
    lower_builtin(function, types.VarArg(types.Any))(call)
    return function


def shared_kernel(function: F) -> F:
    """A kernel too large to copy into each of its callers."""
    return kernel(function, inline=False)


def _add_to(library: Any, context: Any, function: Any, signature: Any, inline: bool) -> Any:
    flags: Any = Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = flags.no_rewrites = True
    flags.nrt, flags.error_model, flags.forceinline = False, "numpy", inline
    result = compile_extra(
        context.typing_context, context, function, signature.args, signature.return_type, flags, {}, library
    )
    library.get_function(result.fndesc.mangled_name).linkage = "linkonce_odr"  # dropped once inlined
    return result.fndesc


# The entry

_OPTIONS: dict[str, Any] = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SIGNATURE = "void(int64)"


def compile_entry(entry: Callable[[int], None], cache_name: str) -> Any:
    """The machine code is kept wherever numba finds a folder to write in."""
    entry.__qualname__ = cache_name
    try:
        return _load_or_compile(njit(cache=True, **_OPTIONS)(entry))
    except (RuntimeError, OSError):  # nowhere to cache, or a full disk
        return njit(_SIGNATURE, **_OPTIONS)(entry)


def _load_or_compile(dispatcher: Any) -> Any:
    try:
        dispatcher.compile(_SIGNATURE)
    except (EOFError, pickle.UnpicklingError):
        dispatcher.recompile()  # empties the damaged cache
        dispatcher.compile(_SIGNATURE)
    dispatcher.disable_compile()
    return dispatcher
