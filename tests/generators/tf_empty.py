#!/usr/bin/env python3
"""Records ops on tensors whose open axis turns out empty, and on bounds and types at which ONNX Runtime goes astray."""

from collections.abc import Callable
from typing import Any

import numpy as np
import tensorflow as tf
from tf_recording import Fixture, Open, normal, random

cases = Fixture("empty")
WEIGHTS = normal(4, 3)
FILTER = normal(2, 2, 2, 2)

ON_ROWS: dict[str, Callable[[Any], Any]] = {
    "mean": lambda x: [tf.reduce_mean(x, 0), tf.reduce_mean(x, -1), tf.reduce_mean(x)],
    "moments": lambda x: [*tf.nn.moments(x, [0]), tf.math.reduce_std(x, 0)],
    "reductions": lambda x: [f(x, a) for f in (tf.reduce_sum, tf.reduce_prod, tf.reduce_max) for a in (0, -1)],
    "logsumexp and norm": lambda x: [tf.reduce_logsumexp(x, -1), tf.norm(x, axis=-1), tf.nn.l2_normalize(x, -1)],
    "any and count": lambda x: [tf.reduce_any(x > 0, -1), tf.reduce_all(x > 0, 0), tf.math.count_nonzero(x, -1)],
    "best class": lambda x: [tf.argmax(x, -1), tf.argmin(x, -1)],
    "top_k": lambda x: list(tf.math.top_k(x, 2)),
    "sort": lambda x: [tf.sort(x), tf.argsort(x, direction="DESCENDING")],
    "sort down": lambda x: [tf.sort(x, 0), tf.argsort(x[:, 0])],
    "nth element": lambda x: tf.raw_ops.NthElement(input=x, n=1),
    "in_top_k": lambda x: tf.math.in_top_k(tf.zeros(tf.shape(x)[:1], tf.int32), x, 2),
    "einsum of rows": lambda x: [tf.einsum("ij,kj->ik", x, WEIGHTS.T), tf.einsum("ij,kj->ki", x, x)],
    "einsum over rows": lambda x: [
        tf.einsum("ij,ik->jk", x, x),
        tf.einsum("ij,ij->i", x, x),
        tf.einsum("ij,kl->", x, x),
    ],
    "einsum of one": lambda x: [tf.einsum("ij->j", x), tf.einsum("ij->", x), tf.einsum("ij->ji", x)],
    "einsum in batches": lambda x: [
        tf.einsum("bi,bj->bij", x, x),
        tf.einsum("...j,jkl->...lk", x, WEIGHTS.reshape(4, 3, 1)),
        tf.einsum("...i,...i->...", x, WEIGHTS.T[:, None]),
        tf.einsum("bii->b", tf.reshape(x, [-1, 2, 2])),
    ],
    "matmul": lambda x: [x @ WEIGHTS, tf.matmul(x, x, transpose_a=True), tf.matmul(x, x, transpose_b=True)],
    "matmul in batches": lambda x: [WEIGHTS.T @ x[:, :, None], x[:, None, None] @ np.stack([WEIGHTS] * 2)],
    "tensordot": lambda x: [tf.tensordot(x, WEIGHTS, 1), tf.linalg.matvec(x, WEIGHTS[:, 0])],
    "softmax": lambda x: [tf.nn.softmax(x), tf.nn.log_softmax(x), tf.nn.softmax(x, 0)],
    "cross entropy": lambda x: [
        tf.nn.softmax_cross_entropy_with_logits(x, x),
        tf.nn.sparse_softmax_cross_entropy_with_logits(tf.zeros(tf.shape(x)[:1], tf.int32), x),
    ],
    "running": lambda x: [tf.cumsum(x), tf.cumsum(x, -1), tf.math.cumprod(x), tf.math.cumprod(x, -1)],
    "pad": lambda x: tf.pad(x, [[1, 1], [0, 2]], constant_values=3),
    "pad in mirror": lambda x: tf.pad(x, [[0, 0], [1, 2]], "SYMMETRIC"),
    "slices": lambda x: [x[::-1], x[:, ::-1], x[:5], x[-2:, 1], x[..., 1:3], tf.reverse(x, [0, 1])],
    "split and stack": lambda x: [*tf.split(x, 2, 1), tf.stack(tf.unstack(x, axis=1)), tf.concat([x, WEIGHTS.T], 0)],
    "reshapes": lambda x: [tf.reshape(x, [-1, 2, 2]), tf.reshape(x, [2, tf.shape(x)[0], 2]), tf.reshape(x, [-1])],
    "tile and repeat": lambda x: [tf.tile(x, [2, 2]), tf.repeat(x, 2, 0), tf.broadcast_to(x[:, :1], tf.shape(x))],
    "roll": lambda x: [tf.roll(x, 1, 0), tf.roll(x, 1, 1)],
    "gather": lambda x: [tf.gather(x, [1, 0], axis=1), tf.gather(WEIGHTS, tf.argmax(x, 1))],
    "gather in batches": lambda x: tf.gather(x, tf.argmax(x, 1), batch_dims=1),
    "where": lambda x: [tf.where(x > 0), tf.gather_nd(x, tf.where(x > 0)), tf.boolean_mask(x, x[:, 0] > 0)],
    "select": lambda x: [tf.where(x > 0, x, 1.0), tf.clip_by_value(x, 0, 1), tf.maximum(x, WEIGHTS[:, 0])],
    "one_hot": lambda x: tf.one_hot(tf.argmax(x, 1), 4),
    "scatter": lambda x: [
        tf.scatter_nd(tf.argmax(x, 1)[:, None], x, tf.constant([4, 4], tf.int64)),
        tf.tensor_scatter_nd_update(WEIGHTS, tf.argmax(x, 1)[:, None], x[:, :3]),
    ],
    "segments": lambda x: [
        f(x, tf.argmax(x, 1), 4)
        for f in (tf.math.unsorted_segment_sum, tf.math.unsorted_segment_max, tf.math.unsorted_segment_mean)
    ],
    "sorted segments": lambda x: [f(x, tf.range(tf.shape(x)[0])) for f in (tf.math.segment_sum, tf.math.segment_mean)],
    "unique": lambda x: [*tf.unique_with_counts(x[:, 0]), *tf.unique(tf.argmax(x, 1))],
    "bincount": lambda x: tf.math.bincount(tf.argmax(x, 1, tf.int32), minlength=4),
    "searchsorted": lambda x: [tf.searchsorted(x, x), tf.searchsorted(x[:, 0], WEIGHTS[0])],
    "bucketize": lambda x: tf.raw_ops.Bucketize(input=x, boundaries=[0.0, 1.0]),
    "partition": lambda x: tf.dynamic_partition(x, tf.argmax(x[:, :2], 1, tf.int32), 2),
    "suppression": lambda x: tf.image.non_max_suppression(x, x[:, 0], 3),
    "crops": lambda x: tf.image.crop_and_resize(FILTER, x, tf.zeros(tf.shape(x)[:1], tf.int32), [2, 2]),
    "band and diagonal": lambda x: [tf.linalg.band_part(x, 0, -1), tf.linalg.diag(x)],
    "reverse_sequence": lambda x: tf.reverse_sequence(x, tf.argmax(x, 1), 1),
    "map_fn": lambda x: tf.map_fn(lambda row: row * 2, x),
}

ON_IMAGES: dict[str, Callable[[Any], Any]] = {
    "convolutions": lambda x: [tf.nn.conv2d(x, FILTER, 2, "SAME"), tf.nn.depthwise_conv2d(x, FILTER, [1] * 4, "VALID")],
    "transposed convolution": lambda x: tf.nn.conv2d_transpose(x, FILTER, [tf.shape(x)[0], 8, 8, 2], 2),
    "pools": lambda x: [
        tf.nn.max_pool2d(x, 2, 2, "SAME"),
        tf.nn.avg_pool2d(x, 3, 1, "SAME"),
        tf.reduce_mean(x, [1, 2]),
    ],
    "batch norm": lambda x: tf.compat.v1.nn.fused_batch_norm(x, *[np.ones(2, "f")] * 4, is_training=False)[0],
    "resize": lambda x: [tf.image.resize(x, [6, 6], method) for method in ("bilinear", "nearest")],
    "blocks": lambda x: [tf.nn.space_to_depth(x, 2), tf.nn.depth_to_space(tf.tile(x, [1, 1, 1, 2]), 2)],
    "patches": lambda x: tf.image.extract_patches(x, [1, 2, 2, 1], [1, 2, 2, 1], [1] * 4, "VALID"),
    "attention": lambda x: tf.einsum("acbe,aecd->abcd", tf.einsum("aecd,abcd->acbe", x, x), x),
}


def empty() -> None:
    for builds, shape in ((ON_ROWS, (4,)), (ON_IMAGES, (4, 4, 2))):
        for name, build in builds.items():
            cases.add(f"{name} of nothing", build, Open(normal(0, *shape), [0]), tolerance=(1e-5, 1e-6))
    for name, build in (ON_ROWS | ON_IMAGES).items():
        if name.startswith(("einsum", "matmul", "top_k", "mean", "attention")):
            rows = normal(2, *((4,) if name in ON_ROWS else (4, 4, 2)))
            cases.add(f"{name} of open rows", build, Open(rows, [0]), tolerance=(1e-5, 1e-5))


def far_ends() -> None:
    x = normal(4)
    for end in (2**31 - 1, 2**63 - 1):
        bounds = [np.array([number], np.int64) for number in (-1, end, -1)]
        cases.add(f"backwards to {end}", lambda x, bounds=bounds: tf.strided_slice(x, *bounds), Open(x))
        cases.add(f"backwards to a fed {end}", tf.strided_slice, Open(x), *bounds)


def halves() -> None:
    x, y = (random.uniform(-100, 100, 200).astype(np.float16), random.uniform(0.01, 1, 200).astype(np.float16))
    builds: dict[str, Callable[[Any, Any], Any]] = {
        "FloorDiv": tf.math.floordiv,
        "TruncateDiv": tf.truncatediv,
        "a rounded quotient": lambda x, y: [tf.floor(x / y), tf.math.ceil(x / y), tf.round(x / y)],
        "a whole quotient": lambda x, y: [tf.cast(x / y, tf.int32), tf.equal(x / y, tf.floor(x / y))],
    }
    for name, build in builds.items():
        # As integers, which no tolerance covers.
        cases.add(
            f"{name} in float16", lambda x, y, f=build: [tf.cast(r, tf.int32) for r in tf.nest.flatten(f(x, y))], x, y
        )


if __name__ == "__main__":
    for family in (empty, far_ends, halves):
        family()
    cases.write()
