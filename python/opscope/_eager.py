"""Records a torch module's own run: what each submodule takes and returns, and each tensor that it computes."""

from __future__ import annotations

import copy
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import torch

from opscope._arrays import as_array, tensors_in
from opscope._exports import split_arguments

_LIBRARIES = tuple(f"{Path(file).parent}/" for file in (torch.__file__, __file__))
# With these, the data leave the graph, and a tracer keeps only what its example gave.
_ESCAPES = {"__bool__", "__int__", "__float__", "__index__", "item", "tolist", "numpy", "__array__", "is_nonzero"}


@dataclass(eq=False)
class Call:
    """One call of a module, whose name is as in `named_modules()`."""

    name: str
    module: Any
    caller: Call | None


@dataclass
class Event:
    kind: Literal["enter", "op", "escape", "leave"]
    call: Call
    #: The file and the line of the innermost frame outside torch.
    line: tuple[str, int]
    arrays: list[Any] = field(default_factory=list)


def _users_line() -> tuple[str, int]:
    frame = sys._getframe()
    while frame.f_back and frame.f_code.co_filename.startswith(_LIBRARIES):
        frame = frame.f_back
    return frame.f_code.co_filename, frame.f_lineno


def _is_plain(tensor: Any) -> bool:
    """Whether it has elements that an export could have too. One inside `vmap` has none of its own."""
    is_odd = tensor.is_quantized or tensor.is_nested or tensor.is_meta or tensor.layout != torch.strided
    return not is_odd and not torch._C._functorch.is_functorch_wrapped_tensor(tensor)


def call(module: Any, inputs: Any) -> Any:
    """On copies, as a module may change its arguments."""
    with torch.inference_mode(False), torch.no_grad():
        arguments, keywords = torch.utils._pytree.tree_map(
            lambda item: item.detach().clone() if isinstance(item, torch.Tensor) else copy.deepcopy(item),
            split_arguments(inputs),
        )
        return module(*arguments, **keywords)


class _Recorder(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    def __init__(self, root: Any) -> None:
        super().__init__()
        self.names = {module: name for name, module in root.named_modules()}
        self.events: list[Event] = []
        self.current: Call | None = None
        # Each state of a tensor is copied once. The tensor is kept, so that no other takes its id.
        self.copies: dict[tuple[int, int], tuple[Any, Any]] = {}

    def note(self, kind: Literal["enter", "op", "escape", "leave"], value: Any) -> None:
        if self.current is None:
            return
        arrays = []
        with torch._C.DisableTorchFunction():
            for tensor in tensors_in(value):
                if _is_plain(tensor):
                    key = id(tensor), 0 if tensor.is_inference() else tensor._version
                    if key not in self.copies:
                        self.copies[key] = tensor, as_array(tensor).copy()
                    arrays.append(self.copies[key][1])
        if arrays or kind != "op":
            self.events.append(Event(kind, self.current, _users_line(), arrays))

    def enter(self, module: Any, arguments: Any, keywords: Any) -> None:
        self.current = Call(self.names[module], module, self.current)
        self.note("enter", (arguments, keywords))

    def leave(self, _module: Any, _arguments: Any, result: Any) -> None:
        self.note("leave", result)
        self.current = self.current.caller if self.current else None

    def __torch_function__(self, function: Any, _types: Any, arguments: Any = (), keywords: Any = None) -> Any:
        result = function(*arguments, **(keywords or {}))
        self.note("escape" if getattr(function, "__name__", "") in _ESCAPES else "op", result)
        return result


def record(module: Any, inputs: Any) -> list[Event]:
    recorder = _Recorder(module)
    # TorchScript takes no hooks, so what it computes counts as its caller's.
    hooked = [part for part in recorder.names if not isinstance(part, torch.jit.ScriptModule)]
    hooks = [part.register_forward_pre_hook(recorder.enter, with_kwargs=True) for part in hooked]
    hooks += [part.register_forward_hook(recorder.leave) for part in hooked]
    try:
        with recorder:
            call(module, inputs)
    finally:
        for hook in hooks:
            hook.remove()
    return recorder.events
