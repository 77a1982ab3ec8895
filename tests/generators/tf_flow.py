"""Records tests/data/tf/flow.jsonl: nested branches and loops, lists and arrays."""

from typing import Any

import numpy as np
import tensorflow as tf
from numpy import float32, int32
from tensorflow import raw_ops as ops
from tf_control import after, switches_and_merges
from tf_recording import Expectation, Fixture, Open, allow_removed_ops, raw

cases = Fixture("flow")
X = float32([1, -2])
ROWS = float32([[1, -2], [3, 4], [-5, 6]])
YES, NO = np.True_, np.False_


def branch_in_loop(n: Any, x: Any) -> Any:
    def step(i: Any, y: Any) -> Any:
        return i + 1, tf.cond(i > 0, lambda: y * x, lambda: tf.constant([7.0, 8.0]))

    return tf.while_loop(lambda i, _: i < n, step, (0, x))


def loop_in_branch(flag: Any, x: Any) -> Any:
    def doubled() -> Any:
        return tf.while_loop(lambda y: y[0] < 20, lambda y: [y * 2], [x])[0]

    return tf.cond(flag, doubled, lambda: x)


def loop_in_loop(n: Any) -> Any:
    def outer(i: Any, total: Any) -> Any:
        return i + 1, tf.while_loop(lambda j, _: j < n, lambda j, t: (j + 1, t + i * j), (i, total))[1]

    return tf.while_loop(lambda i, _: i < n, outer, (0, 0))[1]


def branch_in_test(n: Any) -> Any:
    return tf.while_loop(lambda i: tf.cond(i > 2, lambda: i < n, lambda: i > -1), lambda i: [i + 2], [0])


def running_sums(rows: Any) -> Any:
    return tf.scan(lambda total, row: total + row, rows, tf.zeros_like(tf.reduce_sum(rows, 0)))


def kept_rows(rows: Any) -> Any:
    def step(i: Any, kept: Any) -> Any:
        return i + 1, tf.cond(rows[i, 0] > 0, lambda: kept.write(kept.size(), rows[i]), lambda: kept)

    empty = tf.TensorArray(tf.float32, 0, dynamic_size=True, element_shape=[2])
    return tf.while_loop(lambda i, _: i < tf.shape(rows)[0], step, (0, empty))[1].stack()


def prefixes(x: Any) -> Any:
    parts = tf.TensorArray(tf.float32, 2, infer_shape=False, element_shape=[None])
    return tf.while_loop(lambda i, _: i < 2, lambda i, a: (i + 1, a.write(i, x[: i + 1])), (0, parts))[1].concat()


def backwards(rows: Any) -> Any:
    array = tf.TensorArray(tf.float32, 3)
    return tf.while_loop(lambda i, _: i >= 0, lambda i, a: (i - 1, a.write(i, -rows[i])), (2, array))[1].stack()


def stops_early(n: Any, x: Any) -> Any:
    array = tf.TensorArray(tf.float32, 3, element_shape=[2])
    return tf.while_loop(lambda i, _: i < n, lambda i, a: (i + 1, a.write(i, x)), (0, array))[1].stack()


def programs(style: str) -> None:
    def add(name: str, build: Any, *fed: Any) -> None:
        cases.add(f"{style} {name}", build, *fed)

    add("branch in a loop", branch_in_loop, int32(3), X)
    add("loop that never runs", branch_in_loop, int32(-1), X)
    add("loop in a branch", loop_in_branch, YES, X)
    add("loop in a loop", loop_in_loop, int32(4))
    add("branch in a loop's test", branch_in_test, int32(7))
    add("map of open rows", lambda rows: tf.map_fn(tf.negative, rows), Open(ROWS))
    add("map of no rows", lambda rows: tf.map_fn(tf.negative, rows), Open(ROWS[:0], [0]))
    add(
        "map of two tensors",
        lambda *rows: tf.map_fn(sum, rows, fn_output_signature=tf.float32),
        Open(ROWS),
        Open(-2 * ROWS),
    )
    add(
        "map of strings",
        lambda words: tf.map_fn(lambda row: row + "!", words),
        Open(np.array([["a", "b"], ["c", ""]], object), [0]),
    )
    add("scan", running_sums, Open(ROWS))
    add("array that grows in a branch", kept_rows, Open(ROWS, [0]))
    add("array of different shapes", prefixes, X)
    add("array filled backwards", backwards, Open(ROWS, [1]))
    add("array filled in part", stops_early, int32(2), X)


def frames() -> None:
    def counted(n: Any) -> Any:
        variable = ops.Assign(ref=ops.VariableV2(shape=[], dtype=tf.int32), value=0)
        entered = ops.RefEnter(data=variable, frame_name="loop")
        merged = ops.RefMerge(inputs=[entered, entered])[0]
        limit, one = (ops.Enter(data=x, frame_name="loop", is_constant=True) for x in (n, 1))
        done, going = ops.RefSwitch(data=merged, pred=ops.LoopCond(input=merged < limit))
        merged.op._update_input(1, ops.RefNextIteration(data=ops.AssignAdd(ref=going, value=one)))
        return -ops.RefExit(data=done)

    cases.add("a reference that a loop carries", counted, int32(3), declined="Switch and Merge")

    def triggered(flag: Any, x: Any) -> Any:
        with tf.control_dependencies([-ops.Switch(data=x, pred=flag)[0]]):
            trigger = ops.ControlTrigger()
        return after(trigger, x)

    cases.add("ControlTrigger after a dead node", triggered, YES, X, declined="Switch and Merge")


def lists() -> None:
    of = {"element_dtype": tf.float32}

    def rows_of(rows: Any) -> Any:
        return ops.TensorListFromTensor(tensor=rows, element_shape=[-1])

    def stack(items: Any) -> Any:
        return ops.TensorListStack(input_handle=items, element_shape=-1, **of)

    def pushed(x: Any) -> Any:
        items = ops.EmptyTensorList(element_shape=-1, max_num_elements=-1, **of)
        for item in (x, x[:1], -x):
            items = ops.TensorListPushBack(input_handle=items, tensor=item)
        rest, last = ops.TensorListPopBack(input_handle=items, element_shape=-1, **of)
        return last, ops.TensorListLength(input_handle=rest), ops.TensorListConcat(input_handle=rest, **of)[0]

    def scattered(rows: Any) -> Any:
        first = ops.TensorListScatter(tensor=rows, indices=[3, 0, 1], element_shape=[2])
        second = ops.TensorListScatterV2(tensor=rows, indices=[2, 0, 1], element_shape=[2], num_elements=5)
        third = ops.TensorListScatterIntoExistingList(input_handle=first, tensor=rows[:2], indices=[4, 1])
        return stack(first), stack(second), stack(third)

    def resized(size: Any, rows: Any) -> Any:
        items = ops.TensorListResize(input_handle=rows_of(rows), size=size)
        return stack(items), ops.TensorListGather(input_handle=items, indices=[1, 1, 0], element_shape=-1, **of)

    def split(rows: Any) -> Any:
        items = ops.TensorListSplit(tensor=rows, element_shape=[-1, 2], lengths=np.int64([1, 0, 2]))
        joined = ops.TensorListConcatV2(input_handle=items, element_shape=[-1, 2], leading_dims=np.int64([]), **of)
        return ops.TensorListGetItem(input_handle=items, index=2, element_shape=-1, **of), *joined

    def joined(rows: Any) -> Any:
        return stack(ops.TensorListConcatLists(input_a=rows_of(rows), input_b=rows_of(-rows[:1]), **of))

    def item_shape(rows: Any) -> Any:
        return ops.TensorListElementShape(input_handle=rows_of(rows), shape_type=tf.int32)

    def outside(index: Any, rows: Any) -> Any:
        return ops.TensorListGetItem(input_handle=rows_of(rows), index=index, element_shape=-1, **of)

    cases.add("list as a stack", pushed, X)
    cases.add("list scattered", scattered, ROWS)
    cases.add("list cut short", resized, int32(2), Open(ROWS))
    cases.add("list lengthened", resized, int32(4), Open(ROWS))
    cases.add("list split", lambda rows: split(rows)[:2], ROWS)
    cases.add("list split, with lengths", split, ROWS, declined="lengths of items")
    cases.add("lists joined", joined, ROWS)
    cases.add("list's item shape", item_shape, ROWS, declined="TensorListElementShape")
    cases.add("list read past its end", outside, int32(3), ROWS, error="outside a list of 3 items")


def arrays(version: str) -> None:
    def op(action: str, *inputs: Any, **attributes: Any) -> Any:
        return raw(f"TensorArray{action}{version}", inputs, **attributes)

    def new(size: int) -> Any:
        allow_removed_ops()
        made = op("", size, dtype=tf.float32)
        return made if version == "V3" else (made, tf.constant(0.0))

    def indexed(rows: Any) -> Any:
        handle, flow = new(4)
        flow = op("Write", handle, 1, rows[0] * 2, op("Scatter", handle, [3, 0, 2], rows, flow))
        item, some = op("Read", handle, 1, flow, dtype=tf.float32), op("Gather", handle, [2, 0], flow, dtype=tf.float32)
        size = op("Size", handle, flow)
        with tf.control_dependencies([item, some, size]):
            return after(op("Close", handle), item), some, size

    def split(rows: Any) -> Any:
        handle, flow = new(2)
        return op("Concat", handle, op("Split", handle, rows, np.int64([2, 1]), flow), dtype=tf.float32)

    def written_twice(x: Any) -> Any:
        handle, flow = new(1)
        return op("Write", handle, 0, x, op("Write", handle, 0, x, flow))

    demands: Expectation = {} if version == "V3" else {"declined": "TensorArrayV2"}
    cases.add(f"array {version} indexed", indexed, ROWS, **demands)
    cases.add(f"array {version} split", lambda rows: split(rows)[0], ROWS, **demands)
    cases.add(f"array {version} split, with lengths", split, ROWS, declined="Concat")
    cases.add(f"array {version} written twice", written_twice, X, error="has been written or read already")


def optionals() -> None:
    def unwrapped(x: Any) -> Any:
        full, empty = ops.OptionalFromValue(components=[x, -x]), ops.OptionalNone()
        values = ops.OptionalGetValue(optional=full, output_types=[tf.float32] * 2, output_shapes=[[2]] * 2)
        return *values, ops.OptionalHasValue(optional=full), ops.OptionalHasValue(optional=empty)

    def with_gradient(flag: Any, x: Any) -> Any:
        y = tf.cond(flag, lambda: tf.exp(x * x), lambda: x)
        return y, tf.gradients(y, x)[0]

    cases.add("optionals", unwrapped, X, declined="Optional")
    cases.add("branch that keeps values for a gradient", lambda *fed: with_gradient(*fed)[0], YES, X)
    cases.add(
        "DeviceIndex", lambda: [ops.DeviceIndex(device_names=names) for names in (["GPU", "CPU"], ["GPU", "TPU"])]
    )
    cases.add("FakeParam", lambda: tf.size(ops.FakeParam(dtype=tf.float32, shape=[0, 2])))
    cases.add("ToBool", lambda x, n: [ops.ToBool(input=item) for item in (x, x[:0], n, n + 1)], X, int32(0))


if __name__ == "__main__":
    with switches_and_merges():
        programs("TF1")
        frames()
    programs("TF2")
    lists()
    arrays("V2")
    arrays("V3")
    optionals()
    cases.write()
