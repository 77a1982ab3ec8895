"""Records tests/data/tf/variables.jsonl: the ops that read or change a part of a variable."""

from typing import Any

import tensorflow as tf
from numpy import float32
from tensorflow import raw_ops as ops
from tf_recording import Fixture, raw

cases = Fixture("variables", may_decline=True)
ROWS = float32([[1, -2], [3, 4], [-5, 6]])
UPDATES = float32([[2, 8], [-4, 0.5]])


def resource(x: Any) -> Any:
    handle = ops.VarHandleOp(dtype=tf.float32, shape=ROWS.shape, shared_name="v")
    with tf.control_dependencies([ops.AssignVariableOp(resource=handle, value=x)]):
        return tf.identity(handle)


def write(op: str, *operands: Any, **attributes: Any) -> None:
    def of_reference(x: Any) -> Any:
        variable = ops.Assign(ref=ops.VariableV2(shape=ROWS.shape, dtype=tf.float32), value=x)
        return -raw(op, [variable, *operands], **attributes)

    def of_resource(x: Any) -> Any:
        handle = resource(x)
        with tf.control_dependencies([raw(f"Resource{op}", [handle, *operands], **attributes)]):
            return ops.ReadVariableOp(resource=handle, dtype=tf.float32)

    cases.add(op, of_reference, ROWS)
    cases.add(f"Resource{op}", of_resource, ROWS)


def destroyed(x: Any) -> Any:
    handle = resource(x)
    with tf.control_dependencies([ops.DestroyResourceOp(resource=handle)]):
        return ops.VarIsInitializedOp(resource=handle)


if __name__ == "__main__":
    write("ScatterUpdate", [2, 0], UPDATES)
    write("ScatterNdUpdate", [[2, 1], [0, 0]], UPDATES[0])
    for how in ("Add", "Sub", "Mul", "Div", "Min", "Max"):
        write(f"Scatter{how}", [1, 1], UPDATES)
    for how in ("Add", "Sub", "Min", "Max"):
        write(f"ScatterNd{how}", [[2, 1], [0, 0], [2, 1], [1, 0]], UPDATES.flatten())
    write("StridedSliceAssign", [0, 1], [0, 2], [-2, 1], UPDATES[0], begin_mask=1, end_mask=1, shrink_axis_mask=2)
    cases.add(
        "ResourceGatherNd", lambda x: ops.ResourceGatherNd(resource=resource(x), indices=[[2, 1]], dtype=x.dtype), ROWS
    )
    for op in (ops.InplaceUpdate, ops.InplaceAdd, ops.InplaceSub):
        cases.add(op.__name__, lambda x, op=op: op(x=-x, i=[-1, 3], v=UPDATES), ROWS)
    cases.add("VariableShape", lambda x: ops.VariableShape(input=resource(x), out_type=tf.int64), ROWS)
    cases.add("DestroyResourceOp", destroyed, ROWS)
    cases.write()
