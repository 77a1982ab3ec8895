"""Records tests/data/tf/freezing.jsonl: graphs with variables and asserts, which convert or say why not."""

from typing import Any

import numpy as np
import tensorflow as tf
from tf_recording import Fixture, normal

v1 = tf.compat.v1
ops = tf.raw_ops
fixture = Fixture("freezing")
YES, NO = np.bool_(True), np.bool_(False)


def variable(first: Any, name: str = "v") -> tuple[Any, Any]:
    """A handle, and the op that gives it its first value."""
    handle = ops.VarHandleOp(dtype=first.dtype, shape=first.shape, shared_name=name)
    return handle, ops.AssignVariableOp(resource=handle, value=first)


def read(handle: Any, *after: Any) -> Any:
    with tf.control_dependencies(after):
        return ops.ReadVariableOp(resource=handle, dtype=tf.float32)


def add_to(handle: Any, value: Any, *after: Any) -> Any:
    with tf.control_dependencies(after):
        return ops.AssignAddVariableOp(resource=handle, value=value)


def after(op: Any, value: Any) -> Any:
    with tf.control_dependencies([op]):
        return tf.identity(value)


def reads_between_writes(x: Any) -> Any:
    handle, first = variable(x)
    before = read(handle, first)
    # No output waits for this write.
    add_to(handle, x * 100, first)
    with tf.control_dependencies([add_to(handle, x * 2, before)]):
        rows = ops.ResourceScatterAdd(resource=handle, indices=[0, 0], updates=x[1:])
    with tf.control_dependencies([rows]):
        return before, ops.ResourceGather(resource=handle, indices=[2, 0], dtype=tf.float32)


def reference_chain(x: Any) -> Any:
    reference = ops.VariableV2(shape=x.shape, dtype=x.dtype)
    was_set = ops.IsVariableInitialized(ref=reference)
    with tf.control_dependencies([was_set]):
        first = ops.Assign(ref=reference, value=x)
    doubled = first * 2
    return was_set, doubled, ops.AssignSub(ref=first, value=doubled * x)


def written_in_a_branch(flag: Any, x: Any) -> Any:
    handle, first = variable(x)
    with tf.control_dependencies([first]):
        chosen = tf.cond(flag, lambda: after(add_to(handle, x * x), x), lambda: -read(handle))
    return chosen, read(handle, chosen)


def written_in_a_branch_of_a_loop(count: Any, x: Any) -> Any:
    handle, first = variable(x)

    def body(i: Any) -> Any:
        return [tf.cond(i > 0, lambda: after(add_to(handle, read(handle) * x), i + 1), lambda: i + 1)]

    (last,) = tf.while_loop(lambda i: i < count, body, [after(first, 0)])
    return read(handle, last)


def read_in_a_loop(count: Any, x: Any) -> Any:
    handle, first = variable(x)
    return tf.while_loop(lambda i, y: i < count, lambda i, y: (i + 1, y * read(handle)), [after(first, 0), x])[1]


def asserts_in_bodies(count: Any, flag: Any, x: Any) -> Any:
    """One assert guards an index that would fail by itself, and one in a branch can never hold."""

    def body(i: Any, total: Any) -> Any:
        index = after(tf.debugging.Assert(i < 3, ["past the end"], name="in_range"), i)
        return i + 1, total + tf.gather(x, index)

    total = tf.while_loop(lambda i, _: i < count, body, [0, 0.0])[1]
    return tf.cond(
        flag, lambda: after(ops.Assert(condition=False, data=["refused"], name="never"), total), lambda: -total
    )


def unordered(x: Any) -> Any:
    handle, first = variable(x)
    return read(handle, add_to(handle, x * 0, first)), read(handle, first)


def written_after_a_switch(flag: Any, x: Any) -> Any:
    v1.disable_control_flow_v2()
    try:
        return written_in_a_branch(flag, x)
    finally:
        v1.enable_control_flow_v2()


fixture.add("reads between writes", reads_between_writes, normal(3, 2))
fixture.add("reference chain", reference_chain, normal(2))
fixture.add("written in the branch taken", written_in_a_branch, YES, normal(2))
fixture.add("written in the other branch", written_in_a_branch, NO, normal(2))
fixture.add("written in a branch of a loop", written_in_a_branch_of_a_loop, np.int32(3), normal(2))
fixture.add("written in a loop that never runs", written_in_a_branch_of_a_loop, np.int32(0), normal(2))
fixture.add("read in a loop", read_in_a_loop, np.int32(2), normal(2))
fixture.add("read that nothing orders", unordered, normal(2), declined="nothing says whether")
fixture.add("written after a Switch", written_after_a_switch, YES, normal(2), declined="Switch and Merge")
fixture.add("asserts in bodies hold", asserts_in_bodies, np.int32(3), NO, normal(3))
fixture.add("assert in a loop", asserts_in_bodies, np.int32(4), NO, normal(3), error="assertion failed: [past the end]")
fixture.add("assert in a branch", asserts_in_bodies, np.int32(0), YES, normal(3), error="assertion failed: [refused]")
fixture.write()
