"""Tensors on their way to and from the compiled parts. numpy is imported late, so that the command starts at once."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from opscope.results import Error


def is_torch(value: Any, kind: str = "Tensor") -> bool:
    torch = sys.modules.get("torch")
    return torch is not None and isinstance(value, torch.Tensor if kind == "Tensor" else getattr(torch.nn, kind))


def as_array(value: Any) -> Any:
    """From a tensor of any framework, or from numbers or strings in lists."""
    import numpy as np

    if is_torch(value):
        value = value.detach().cpu().resolve_conj()
        is_beyond_numpy = value.is_floating_point() and value.element_size() < 4 and "h.float16" not in str(value.dtype)
        value = value.float() if is_beyond_numpy else value
    array = np.asarray(value)
    if array.dtype.kind == "O" and all(isinstance(text, str | bytes) for text in array.flat):
        texts = [text.encode() if isinstance(text, str) else text for text in array.flat]
        return np.array(texts, dtype=bytes).reshape(array.shape)
    if array.dtype.kind == "O":
        raise Error(f"a {type(value).__name__} is not a tensor")
    # The small types of ml_dtypes.
    return array.astype(np.float32) if array.dtype.isbuiltin == 2 else array


def tensors_in(value: Any) -> Iterator[Any]:
    """The torch tensors in what a module takes or returns, in order."""
    if is_torch(value):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from tensors_in(item)


def encode(value: Any, dtype: str) -> Any:
    """`dtype` is that of the input, which tells a sequence from a tensor that is written as a list."""
    import numpy as np

    if value is None:
        return None
    if isinstance(value, Mapping):
        return encode(list(value), ""), encode(list(value.values()), "")
    if isinstance(value, list | tuple) and "seq" in dtype:
        return [encode(item, "") for item in value]
    file = io.BytesIO()
    np.save(file, as_array(value), allow_pickle=False)
    return file.getvalue()


def decode(data: Any) -> Any:
    import numpy as np

    if isinstance(data, tuple):
        return dict(zip(*(decode(part).tolist() for part in data), strict=True))
    if isinstance(data, list):
        return [decode(item) for item in data]
    return None if data is None else np.load(io.BytesIO(data))


def save(tensors: Mapping[str, Any], path: Path) -> Path:
    from opscope.record_tensors import save as save_npz

    save_npz({name: as_array(value) for name, value in tensors.items()}, path)
    return path
