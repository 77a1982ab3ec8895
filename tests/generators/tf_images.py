"""Records the cases of TensorFlow's ops on images and boxes."""

from math import nan
from typing import Any

import numpy as np
import tensorflow as tf
from numpy import float32, int32, uint8
from tensorflow import raw_ops as ops
from tf_recording import Fixture, Open, counting, normal, random

cases = Fixture("images")
CLOSE = (1e-5, 1e-5)
GRIDS: list[dict[str, bool]] = [{}, {"align_corners": True}, {"half_pixel_centers": True}]


def resizes() -> None:
    image = normal(1, 3, 5, 1)
    for name in ("ResizeBilinear", "ResizeNearestNeighbor", "ResizeBicubic", "ResizeArea"):
        grids = GRIDS[:2] if name == "ResizeArea" else GRIDS

        def resized(x: Any, size: Any, name: str = name, grids: list[dict[str, bool]] = grids) -> list[Any]:
            return [getattr(ops, name)(images=x, size=size, **grid) for grid in grids]

        for size in ([6, 10], [7, 2], [1, 1]):
            cases.add(f"{name} to {size}", lambda x, size=size: resized(x, size), image, tolerance=CLOSE)
        cases.add(f"{name}, open", resized, Open(counting(2, 2, 4, 2, dtype=uint8)), int32([3, 3]), tolerance=CLOSE)
    cases.add(
        "nearest on ties",
        lambda x: [ops.ResizeNearestNeighbor(images=x, size=[1, 41], **grid) for grid in GRIDS],
        counting(1, 1, 26, 1, dtype=int32),
    )
    cases.add(
        "a resize to nothing", lambda x, s: ops.ResizeArea(images=x, size=s), image, int32([0, 2]), error="positive"
    )

    kinds = "lanczos1 lanczos3 lanczos5 gaussian box triangle keyscubic mitchellcubic".split()
    for antialias in (False, True):
        cases.add(
            f"ScaleAndTranslate, antialias {antialias}",
            lambda x, antialias=antialias: [
                ops.ScaleAndTranslate(
                    images=x, size=[3, 4], scale=[0.4, 1.5], translation=[0.3, 1], kernel_type=kind, antialias=antialias
                )
                for kind in kinds
            ],
            Open(normal(1, 7, 3, 1)),
            tolerance=CLOSE,
        )


def sampling() -> None:
    boxes = float32([[0, 0, 1, 1], [0.7, 0.9, 0.1, 0.2], [-0.3, 0.25, 0.5, 1.4]])

    def crops(x: Any, boxes: Any, images: Any) -> list[Any]:
        return [
            ops.CropAndResize(image=x, boxes=boxes, box_ind=images, crop_size=size, method=how, extrapolation_value=9)
            for size in ([3, 2], [1, 3])
            for how in ("bilinear", "nearest")
        ]

    image = counting(2, 4, 3, 2)
    cases.add("CropAndResize", crops, Open(image), Open(boxes, [0]), Open(int32([1, 0, 1])), tolerance=CLOSE)
    cases.add("CropAndResize of no boxes", crops, image, Open(boxes[:0], [0]), Open(int32([])))
    cases.add("CropAndResize of no image", crops, image, boxes, int32([0, 2, 1]), error="box_ind")

    def projected(x: Any, transforms: Any) -> list[Any]:
        common = {"images": x, "transforms": transforms, "output_shape": [3, 4]}
        return [
            ops.ImageProjectiveTransformV2(**common, interpolation="BILINEAR"),
            *(
                ops.ImageProjectiveTransformV3(**common, fill_value=7, interpolation=how, fill_mode=mode)
                for how in ("NEAREST", "BILINEAR")
                for mode in ("CONSTANT", "REFLECT", "WRAP", "NEAREST")
            ),
        ]

    transforms = float32([[0.9, 0.3, -1.2, -0.2, 1.1, 0.6, 0.01, 0.02], [5.3, 0, -8.1, 0, -3.7, 2.2, 0, 0]])
    cases.add("projections", projected, Open(normal(2, 3, 3, 1)), transforms, tolerance=CLOSE)


def colors() -> None:
    pixels = float32([[[0, 0, 0], [0.5, 0.5, 0.5], [1, 0, 1]], *random.random((2, 3, 3))])
    cases.add("colour spaces", lambda x: [ops.RGBToHSV(images=x), ops.HSVToRGB(images=x)], pixels, tolerance=CLOSE)

    def adjusted(x: Any, amount: Any) -> list[Any]:
        return [
            ops.AdjustHue(images=x, delta=amount - 1),
            ops.AdjustSaturation(images=x, scale=amount),
            ops.AdjustContrastv2(images=x, contrast_factor=amount),
        ]

    for amount in (0.3, 1.8):
        cases.add(f"adjustments by {amount}", adjusted, Open(pixels[None]), float32(amount), tolerance=CLOSE)


def patches() -> None:
    def extracted(x: Any) -> list[Any]:
        window = {"ksizes": [1, 2, 3, 1], "strides": [1, 2, 1, 1], "rates": [1, 2, 1, 1]}
        return [ops.ExtractImagePatches(images=x, **window, padding=padding) for padding in ("SAME", "VALID")]

    cases.add("ExtractImagePatches", extracted, counting(1, 4, 4, 2))
    cases.add("ExtractImagePatches, open", extracted, Open(counting(2, 5, 3, 1)))
    cases.add(
        "ExtractVolumePatches",
        lambda x: ops.ExtractVolumePatches(input=x, ksizes=[1, 2, 1, 2, 1], strides=[1, 2, 1, 1, 1], padding="SAME"),
        counting(1, 3, 2, 2, 2),
    )
    for dtype in (float32, int32):
        cases.add(
            f"Dilation2D of {np.dtype(dtype)}",
            lambda x, f: ops.Dilation2D(input=x, filter=f, strides=[1, 2, 1, 1], rates=[1, 1, 2, 1], padding="SAME"),
            Open(dtype(normal(1, 3, 4, 2) * 9)),
            dtype(normal(2, 2, 2) * 9),
        )


def suppression() -> None:
    corners = random.random((12, 2))
    boxes = float32(np.hstack([corners, corners + 0.8]))
    boxes[3], boxes[4] = boxes[3, [2, 3, 0, 1]], 0
    scores = float32(random.random(12))
    scores[7] = scores[2]

    def hard(boxes: Any, scores: Any) -> list[Any]:
        common = {"boxes": boxes, "scores": scores, "max_output_size": 9, "iou_threshold": 0.4}
        return [
            ops.NonMaxSuppression(**common),
            ops.NonMaxSuppressionV2(**common | {"max_output_size": 2}),
            ops.NonMaxSuppressionV3(**common, score_threshold=scores[2] if scores.shape[0] else 0),
            ops.NonMaxSuppressionV4(**common, score_threshold=0.3, pad_to_max_output_size=True),
            ops.NonMaxSuppressionV5(**common, score_threshold=0.1, soft_nms_sigma=0),
        ]

    cases.add("suppression", hard, Open(boxes, [0]), scores)
    cases.add("suppression of no boxes", hard, boxes[:0], scores[:0])
    cases.add(
        "soft suppression",
        lambda b, s: tf.image.non_max_suppression_with_scores(b, s, 9, 0.5, 0.1, soft_nms_sigma=0.3),
        boxes,
        float32([*scores[:-1], nan]),
        tolerance=CLOSE,
        declined="soft",
    )
    for shared in (True, False):
        cases.add(
            f"CombinedNonMaxSuppression, boxes shared {shared}",
            lambda b, s, shared=shared: tf.image.combined_non_max_suppression(b, s, 2, 5, 0.3, 0.4, shared, shared),
            Open(boxes[:6].reshape(2, 3, 1, 4) if shared else boxes.reshape(2, 3, 2, 4), [0, 1]),
            Open(float32(random.random((2, 3, 2)))),
        )


if __name__ == "__main__":
    for family in (resizes, sampling, colors, patches, suppression):
        family()
    cases.write()
