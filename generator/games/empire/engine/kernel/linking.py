"""`@kernel`: a function that compiled code may call.

numba would optimise and assemble each function by itself, and again within each of its callers. These go
into their caller's library as they are, so LLVM runs once, and the first run starts in a third of the time.
"""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

from numba import types
from numba.core.compiler import Flags, compile_extra
from numba.core.imputils import lower_builtin
from numba.extending import type_callable

from generator.games.empire.engine.kernel.lanes import LANES_TYPE
from generator.games.empire.engine.kernel.layout import Lanes

F = TypeVar("F", bound=Callable[..., Any])
_RETURNED = {
    None: types.none,
    bool: types.boolean,
    int: types.int64,
    float: types.float64,
    tuple[int, int]: types.UniTuple(types.int64, 2),
    tuple[int, int, int]: types.UniTuple(types.int64, 3),
    Lanes: LANES_TYPE,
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
