"""Records the cases of TensorFlow's branches, calls, assertions and variables."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import tensorflow as tf
from numpy import float32, int32
from tensorflow import raw_ops as ops
from tf_recording import Fixture, Open, counting

cases = Fixture("control", may_decline=True)
X = float32([1, -2])


@contextmanager
def switches_and_merges() -> Iterator[None]:
    tf.compat.v1.disable_control_flow_v2()
    yield
    tf.compat.v1.enable_control_flow_v2()


def after(ops_first: Any, x: Any) -> Any:
    with tf.control_dependencies(tf.nest.flatten(ops_first)):
        return tf.identity(x)


def branches(style: str) -> None:
    def lazy(n: Any) -> Any:
        return tf.cond(n > 0, lambda: tf.cond(n > 5, lambda: n, lambda: 12 // n), lambda: tf.constant(-1))

    for n in (0, 4):
        cases.add(f"{style} cond on {n}", lazy, int32(n))

    def guarded(x: Any) -> Any:
        return after(tf.Assert(tf.reduce_all(x > 0), ["not positive:", x]), x * 2)

    cases.add(f"{style} guarded assert holds", guarded, np.abs(X))
    cases.add(f"{style} guarded assert fails", guarded, X, error="assertion failed: [not positive:] [1 -2]")


def concrete(body: Any) -> Any:
    return tf.function(body, autograph=False).get_concrete_function(tf.TensorSpec([None]))


def functions() -> None:
    double, negate, first = concrete(lambda x: x * 2), concrete(lambda x: -x), concrete(lambda x: x[:1])

    def called(op: Any, *leading: Any, **bodies: Any) -> Any:
        for body in tf.nest.flatten(bodies):
            body.add_to_graph()
        keys = ["args"] if "f" in bodies else ["branch_index" if "branches" in bodies else "cond", "input"]
        return op(**dict(zip(keys, [*leading[:-1], [leading[-1]]], strict=True)), Tout=[tf.float32], **bodies)

    def choose(condition: Any, x: Any) -> Any:
        return [called(op, condition, x, then_branch=double, else_branch=first) for op in (ops.If, ops.StatelessIf)]

    for condition in (np.True_, int32(0), float32(0.5), np.array([False]), float32([])):
        cases.add(f"If on {condition!r}", choose, condition, X)
    for index in (1, 7, -1):
        cases.add(
            f"Case {index}",
            lambda i, x: [called(op, i, x, branches=[double, negate, first]) for op in (ops.Case, ops.StatelessCase)],
            int32(index),
            X,
        )
    calls = (ops.PartitionedCall, ops.StatefulPartitionedCall)
    cases.add("calls", lambda x: [called(op, x, f=double) for op in calls], X, inferred=["float32 2", "float32 2"])

    def growing(n: Any, x: Any) -> Any:
        def step(i: Any, y: Any) -> Any:
            return i + 1, tf.concat([y, x], 0)

        shapes = (tf.TensorShape([]), tf.TensorShape([None]))
        return tf.while_loop(lambda i, _: i < n, step, (0, x), shapes)[1]

    cases.add("StatelessWhile", growing, int32(2), X, inferred=["float32 ?"])
    cases.add(
        "While with an assert",
        lambda n: tf.while_loop(lambda i: i < 5, lambda i: [after(ops.Assert(condition=i < n, data=[i]), i + 1)], [0]),
        int32(3),
        error="assertion failed: [3]",
    )


def raw_switches() -> None:
    def merged(x: Any, condition: Any) -> Any:
        if_false, if_true = ops.Switch(data=x, pred=condition)
        return ops.Merge(inputs=[if_false + 1, if_true * 3])

    for condition in (np.False_, np.True_):
        cases.add(f"Switch and Merge on {condition}", merged, X, condition)
    cases.add("a dead output", lambda x, c: ops.Switch(data=x, pred=c)[0] + 1, X, np.True_, error="not taken")


def assertions() -> None:
    shown = {
        (3, (5,)): "[0 1 2...]",
        (-1, (2, 2)): "[[0 1][2 3]]",
        (3, (2, 2, 2)): "[[[0 1][2...]]...]",
        (4, (3, 2)): "[[0 1][2 3]...]",
        (0, (2,)): "[...]",
        (3, (0, 2)): "[]",
    }
    for (limit, shape), text in shown.items():
        cases.add(
            f"Assert shows {limit} of {shape}",
            lambda x, limit=limit: after(ops.Assert(condition=False, data=[x], summarize=limit), x),
            counting(*shape, dtype=int32),
            error=f"assertion failed: {text}",
        )
    cases.add(
        "Assert shows scalars",
        lambda x: after(ops.Assert(condition=False, data=[True, 0.1, "text"]), x),
        X,
        error="assertion failed: [1] [0.1] [text]",
    )
    cases.add("an assert that nothing waits for", lambda x: (ops.Assert(condition=False, data=[x]), -x)[1], X)
    cases.add("NoOp", lambda x: after(tf.group(x + 1, ops.NoOp()), x), X)


def reference_variables() -> None:
    def updated(x: Any, make: Any = ops.VariableV2) -> Any:
        variable = make(shape=[2], dtype=tf.float32)
        added = ops.AssignAdd(ref=ops.Assign(ref=variable, value=x), value=x * 10)
        last = ops.AssignSub(ref=ops.RefIdentity(input=added), value=[1.0, 1.0])
        with tf.control_dependencies([last]):
            return [variable * 1, ops.IsVariableInitialized(ref=variable)]

    cases.add("VariableV2", updated, X)
    cases.add("Variable", lambda x: updated(x, ops.Variable), X)

    def assigned(x: Any, validate: bool = True) -> Any:
        first = ops.Assign(ref=ops.VariableV2(shape=[2], dtype=tf.float32), value=X)
        return ops.Assign(ref=first, value=x, validate_shape=validate)

    cases.add("Assign of another shape", assigned, Open(float32([1, 2, 3])), error="but the value is")
    cases.add("Assign that reshapes", lambda x: assigned(x, False), Open(float32([1, 2, 3])))
    cases.add("a variable without a value", lambda: -ops.VariableV2(shape=[], dtype=tf.float32), error="before it has")

    def switched(condition: Any) -> Any:
        if_false, if_true = ops.RefSwitch(data=assigned(X), pred=condition)
        return ops.RefMerge(inputs=[ops.AssignAdd(ref=if_false, value=X), ops.AssignSub(ref=if_true, value=X)])

    cases.add("RefSwitch and RefMerge", switched, np.False_)


def resource_variables() -> None:
    def handle() -> Any:
        return ops.VarHandleOp(dtype=tf.float32, shape=[2], shared_name="v")

    def updated(x: Any) -> Any:
        results = [ops.VarIsInitializedOp(resource=handle())]
        for write, factor in ((ops.AssignVariableOp, 1), (ops.AssignAddVariableOp, 10), (ops.AssignSubVariableOp, 3)):
            with (
                tf.control_dependencies([results[-1]]),
                tf.control_dependencies([write(resource=handle(), value=x * factor)]),
            ):
                results.append(ops.ReadVariableOp(resource=handle(), dtype=tf.float32))
        return results

    cases.add("resource variables", updated, X, inferred=["bool scalar", *["float32 2"] * 3])
    cases.add(
        "a resource without a value", lambda: ops.ReadVariableOp(resource=handle(), dtype=tf.float32), error="“v”"
    )


if __name__ == "__main__":
    with switches_and_merges():
        branches("TF1")
    branches("TF2")
    for family in (functions, raw_switches, assertions, reference_variables, resource_variables):
        family()
    cases.write()
