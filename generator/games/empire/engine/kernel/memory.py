"""Teaches numba to see a numpy record through a bare pointer, as C sees a struct.

numba's own arrays count references and wrap negative indices, which costs speed and much compile time.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.core.imputils import lower_builtin, lower_getattr_generic, lower_setattr_generic
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import intrinsic, models, register_model, type_callable

from generator.games.empire.engine.kernel.layout import TABLE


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
        return types.CPointer(item) if layout.shape else item, offset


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


def _table_at(typing: Any, address: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(signature.return_type))

    return _Struct(TABLE)(types.int64), build


table_at: Any = intrinsic(_table_at)
