"""Records the cases of ONNX's convolutions, pools and resampling ops.

Attributes are drawn at random, from a seed. An argument multiplies the number of draws, for a wider search.
"""

import sys
from typing import Any

import numpy as np
from numpy import float16, float32, float64, int8, int32, int64, uint8
from onnx_recording import Fixture, parse, reference, runtime, single_node

cases = Fixture("windows")
random = np.random.default_rng(1)
CLOSE = (1e-5, 1e-5)


def noise(*shape: int, dtype: Any = float32) -> Any:
    return random.standard_normal(shape).astype(dtype)


def draw(low: int, high: int, count: int) -> list[int]:
    return [int(number) for number in random.integers(low, high + 1, count)]


def pick(*choices: Any) -> Any:
    return choices[random.integers(len(choices))]


def sliding() -> tuple[list[int], dict[str, Any]]:
    """A plane, and the attributes of a window that fits it."""
    rank = pick(1, 2, 2, 3)
    taps = draw(1, 3 if rank < 3 else 2, rank)
    attributes: dict[str, Any] = {"kernel_shape": taps, "strides": draw(1, 3, rank)}
    if padding := pick("", "", "", "VALID", "SAME_UPPER", "SAME_LOWER"):
        # ONNX Runtime cannot dilate here, and crops where a stride exceeds the window.
        attributes |= {"auto_pad": padding, "strides": list(map(min, taps, attributes["strides"]))}
    else:
        attributes |= {"dilations": draw(1, 2, rank), "pads": [draw(0, size - 1, 1)[0] for size in taps * 2]}
    return (draw(5, 7, rank) if rank < 3 else draw(3, 4, rank)), attributes


def drawn_windows(name: str) -> None:
    plane, window = sliding()
    groups, channels, filters = draw(1, 2, 3)
    x, bias = noise(pick(1, 1, 2), groups * channels, *plane), pick(None, noise(groups * filters))
    weights = noise(groups * filters, channels, *window["kernel_shape"])
    cases.op(name, "Conv", [x, weights, bias], window | {"group": groups}, pick(10, 11, 22), tolerance=CLOSE)

    spread = window | {"group": groups}
    if "pads" in window:
        spread["output_padding"] = [draw(0, stride - 1, 1)[0] for stride in window["strides"]]
    weights = noise(groups * channels, filters, *window["kernel_shape"])
    small = noise(1, groups * channels, *[size // 2 + 1 for size in plane])
    cases.op(name, "ConvTranspose", [small, weights, bias], spread, tolerance=CLOSE)

    x, window = noise(1, 2, *plane), window | {"ceil_mode": pick(0, 1)}
    cases.op(name, "MaxPool", [x.round()], window | {"storage_order": pick(0, 1)}, pick(12, 22), outputs=2)
    cases.op(name, "AveragePool", [x], window, 19, tolerance=CLOSE)
    if "pads" in window and not window["ceil_mode"]:
        # ONNX Runtime miscounts padding that differs between axes, so it gets the padding written out.
        rank = len(plane)
        padded = np.pad(x, [(0, 0), (0, 0), *zip(window["pads"][:rank], window["pads"][rank:], strict=True)])
        means = runtime(*single_node("AveragePool", [padded], window | {"pads": [0] * 2 * rank}, 19))
        counted = window | {"count_include_pad": 1}
        cases.op(f"{name} with padding", "AveragePool", [x], counted, 19, expected=means, tolerance=CLOSE)
    cases.op(name, "LpPool", [x], window | {"p": pick(1, 2, 3)}, 18, tolerance=CLOSE)


def convolutions() -> None:
    x, w = noise(1, 2, 4, 4), noise(2, 2, 3, 3)
    cases.op("float64", "Conv", [float64(x), float64(w)], engine=reference, tolerance=(1e-13, 1e-13))
    cases.op("float16", "Conv", [float16(x.round()), float16(w.round())], engine=reference)
    cases.op(
        "dilated SAME",
        "Conv",
        [x, w],
        {"auto_pad": "SAME_LOWER", "dilations": [2, 1]},
        engine=reference,
        tolerance=CLOSE,
    )
    cases.op("no images", "Conv", [noise(0, 2, 4, 4), w])
    cases.op("stride 0", "Conv", [x, w], {"strides": [0, 1]}, error="strides")
    cases.op("short pads", "Conv", [x, w], {"pads": [1, 1]}, error="must have 4 entries")
    cases.op("two paddings", "Conv", [x, w], {"pads": [1] * 4, "auto_pad": "VALID"}, error="exclude each other")
    cases.op("unknown padding", "Conv", [x, w], {"auto_pad": "SAME"}, error="auto_pad")
    cases.op("channels", "Conv", [x, w], {"group": 2}, error="2 channels, but the weights are for 4")
    cases.op("another kernel", "Conv", [x, w], {"kernel_shape": [2, 2]}, error="must have the shape")
    cases.op("short bias", "Conv", [x, w, noise(1)], error="must have the shape 2")
    cases.op("large window", "Conv", [x, w], {"dilations": [3, 1]}, error="does not fit")
    for padding in ("NOTSET", "SAME_UPPER"):
        shaped = {"strides": [2, 2], "output_shape": [8, 6], "auto_pad": padding}
        cases.op(f"output_shape {padding}", "ConvTranspose", [x, w], shaped, tolerance=CLOSE)
    moved = [noise(1, 4, 4, 3), noise(2, 2, 2, 2), noise(1, 16, 2, 3) * 2, noise(2), noise(1, 8, 2, 3)]
    deformed = {"group": 2, "offset_group": 2, "strides": [2, 1], "dilations": [1, 2], "pads": [0, 1, 0, 1]}
    cases.op("groups", "DeformConv", moved, deformed, 19, engine=reference, tolerance=CLOSE)
    folded = {"strides": [2, 1], "pads": [1, 0, 0, 1], "dilations": [1, 2]}
    cases.op("overlaps", "Col2Im", [noise(2, 8, 6), int64([4, 4]), int64([2, 2])], folded, 18, tolerance=CLOSE)
    cases.op("block count", "Col2Im", [noise(1, 4, 5), int64([4, 4]), int64([2, 2])], opset=18, error="?×?×9")

    pixels, taps = uint8(random.integers(0, 256, (1, 2, 4, 4))), uint8(random.integers(0, 256, (2, 1, 2, 2)))
    window = {"group": 2, "pads": [1, 0, 0, 1]}
    cases.op("padding is the zero point", "ConvInteger", [pixels, taps, uint8(100), uint8(7)], window)
    scaled = [pixels, float32(0.02), uint8(100), int8(taps), float32([0.01, 0.03]), int8([0, 0])]
    cases.op("by channel", "QLinearConv", [*scaled, float32(0.07), uint8(121), int32([900, -4000])], window)


def pools() -> None:
    x = noise(1, 2, 3, 4)
    cases.op("int8", "MaxPool", [int8(x * 40 - 30)], {"kernel_shape": [2, 2], "pads": [1, 1, 0, 0]})
    spoilt = float32([[[1, np.nan, 2, 3, -np.inf, -np.inf]]])
    found = [float32([[[np.nan, 3, -np.inf]]]), int64([[[1, 3, 4]]])]
    cases.op("NaN", "MaxPool", [spoilt], {"kernel_shape": [2], "strides": [2]}, outputs=2, expected=found)
    cases.op("rank", "MaxPool", [x], {"kernel_shape": [2]}, error="must have rank 3")
    cases.op("no taps", "AveragePool", [x], {"kernel_shape": [0, 1]}, error="window cannot have")
    cases.op(
        "padding counts",
        "AveragePool",
        [x],
        {"kernel_shape": [2, 3], "pads": [1] * 4, "count_include_pad": 1},
        7,
        tolerance=CLOSE,
    )
    rounded_up = {"kernel_shape": [3, 3], "strides": [2, 2], "pads": [1] * 4, "count_include_pad": 1, "ceil_mode": 1}
    cases.op("past the padding", "AveragePool", [x], rounded_up, 19, tolerance=CLOSE)
    cubes = np.cbrt((np.abs(x) ** 3).sum((2, 3), keepdims=True))
    cases.op("cubes", "GlobalLpPool", [x], {"p": 3}, tolerance=CLOSE)
    cases.op("float p", "GlobalLpPool", [x], {"p": 3.0}, 1, expected=[cubes], tolerance=CLOSE)
    cases.op("three axes", "GlobalMaxPool", [noise(2, 1, 2, 2, 2)])
    halved = {"kernel_shape": [2], "strides": [2]}
    cases.op("one axis", "MaxUnpool", [noise(1, 2, 2), int64([[[1, 2], [4, 7]]])], halved)
    window = "<kernel_shape=[2,2], strides=[2,2]>"
    undone = f"p, i = MaxPool{window}(x) s = Shape(x) y = MaxUnpool{window}(p, i, s)"
    cases.model(
        "MaxUnpool undoes odd sizes", parse(f"(float[1,2,5,5] x) => (y) {{ {undone} }}"), {"x": noise(1, 2, 5, 5)}
    )
    cases.op("bad index", "MaxUnpool", [noise(1, 1, 2), int64([[[1, 4]]])], halved, error="4")


def drawn_resizes(name: str) -> None:
    x = noise(1, 1, *draw(2, 6, 2))
    mode = pick("nearest", "linear", "cubic")
    transform = pick("half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "align_corners", "asymmetric")
    attributes: dict[str, Any] = {"mode": mode, "coordinate_transformation_mode": transform}
    if mode == "nearest":
        attributes["nearest_mode"] = pick("round_prefer_floor", "round_prefer_ceil", "floor", "ceil")
    if mode == "cubic":
        attributes |= {"cubic_coeff_a": pick(-0.5, -0.75), "exclude_outside": pick(0, 1)}
    cases.op(f"{name} sizes", "Resize", [x, None, None, int64([1, 1, *draw(1, 9, 2)])], attributes, 19, tolerance=CLOSE)

    if mode != "nearest":
        attributes["antialias"] = pick(0, 1)
    scales = float32([pick(0.75, 1, 1.25, 2), pick(0.375, 0.625, 1.5)])
    x = noise(*draw(6, 7, 1), 2, *draw(3, 4, 1))
    model, feeds = single_node("Resize", [x, None, scales], attributes | {"axes": [2, 0]}, 19)
    model.producer_name = "backend-test"
    cases.model(f"Resize-19 {name} scales", model, feeds, engine=reference, tolerance=CLOSE)

    rank = pick(2, 3)
    sampling = {
        "mode": pick("nearest", "linear", "cubic" if rank == 2 else "linear"),
        "padding_mode": pick("zeros", "border", "reflection"),
        "align_corners": pick(0, 1),
    }
    inputs = [noise(2, 2, *draw(2, 3, rank)), noise(2, *[2] * rank, rank) * 1.5]
    cases.op(name, "GridSample", inputs, sampling, 20, tolerance=(1e-4, 1e-4))


def resizes() -> None:
    x, nothing = noise(1, 1, 4, 5), float32([])
    for mode in ("nearest", "linear"):
        cases.op(f"{mode} both ways", "Resize", [x, float32([1, 1, 0.6, 1.7])], {"mode": mode}, 10, tolerance=CLOSE)
        cases.op(mode, "Upsample", [x], {"mode": mode, "scales": [1.0, 1.0, 1.5, 2.0]}, 7, tolerance=CLOSE)
        crop = {"mode": mode, "coordinate_transformation_mode": "tf_crop_and_resize", "extrapolation_value": 9.0}
        inputs = [x, float32([0, 0, -0.2, 0.9, 1, 1, 0.7, 0.1]), nothing, int64([1, 1, 5, 3])]
        cases.op(f"{mode} crop", "Resize", inputs, crop, 11, tolerance=CLOSE)
    old = {"coordinate_transformation_mode": "tf_half_pixel_for_nn", "nearest_mode": "floor"}
    cases.op("for nearest", "Resize", [x, nothing, nothing, int64([1, 1, 3, 7])], old, 11)
    cases.op("two scales", "Upsample", [x], {"height_scale": 2.0, "width_scale": 1.0}, 1, expected=[x.repeat(2, 2)])
    for policy in ("not_larger", "not_smaller"):
        kept = {"mode": "linear", "axes": [2, 3], "keep_aspect_ratio_policy": policy}
        cases.op(policy, "Resize", [x, None, None, int64([3, 7])], kept, 18, tolerance=CLOSE)
    cases.op("strings", "Resize", [np.array(["a", "b"]), None, float32([2])], expected=[np.array(list("aabb"))])
    steps = [uint8([0, 0, 255, 255, 7]), None, float32([2])]
    cases.op("saturates", "Resize", steps, {"mode": "cubic"}, engine=reference)
    corners = {"mode": "linear", "coordinate_transformation_mode": "align_corners"}
    cases.op("corners of a rounded size", "Resize", [x, None, float32([1, 1, 1.7, 0.65])], corners, tolerance=CLOSE)
    cases.op("one size kept", "Resize", [x, float32([1, 1, 0.5, 1.15])], {"mode": "nearest"}, 10)
    cases.op("neither", "Resize", [x], error="either scales or sizes")
    cases.op("negative scale", "Resize", [x, None, float32([1, 1, 1, -1])], error="scaled by -1")
    cases.op("unknown mode", "Resize", [x, None, float32([1] * 4)], {"mode": "area"}, error="mode")
    cases.op("from nothing", "Resize", [noise(0), None, None, int64([2])], error="empty")
    cases.op("bicubic", "GridSample", [x, noise(1, 2, 2, 2)], {"mode": "bicubic"}, 16, tolerance=CLOSE)
    cases.op("three axes", "AffineGrid", [noise(2, 3, 4), int64([2, 1, 2, 3, 2])], opset=20, tolerance=CLOSE)


def regions() -> None:
    x = noise(2, 2, 5, 6)
    boxes = float32([[0, 0, 11, 9], [3.3, 1.2, 3.9, 7], [-6, -5, 4, 3], [9, 7, 20, 20]])
    inputs = [x, boxes, int64([1, 0, 0, 1])]
    bins = {"output_height": 2, "output_width": 3, "spatial_scale": 0.5}
    cases.op("adaptive", "RoiAlign", inputs, bins, 10, tolerance=CLOSE)
    cases.op("adaptive", "RoiAlign", inputs, bins, 16, tolerance=CLOSE)
    cases.op("max", "RoiAlign", inputs, bins | {"mode": "max", "sampling_ratio": 2}, 16, tolerance=CLOSE)
    cases.op("bad image", "RoiAlign", [x, boxes, int64([0, 2, 0, 0])], error="lies in image 2")
    numbered = np.hstack([float32([[1], [0], [0], [1]]), boxes])
    cases.op("partly outside", "MaxRoiPool", [x, numbered], {"pooled_shape": [2, 3], "spatial_scale": 0.5})
    for centred in (0, 1):
        inputs = [np.abs(noise(2, 12, 4)), noise(2, 2, 12), int64([5]), float32([0.1]), float32([-0.5])]
        cases.op(f"centred {centred}", "NonMaxSuppression", inputs, {"center_point_box": centred})
    cases.op("no limit given", "NonMaxSuppression", inputs[:2])


def symbols() -> None:
    feeds = {"x": noise(1, 1, 4, 6), "k": noise(2, 1, 3, 3)}
    for name, nodes, inferred in (
        ("Conv", "y = Conv<pads=[1,0,1,0]>(x, k)", "n×2×h×(w-2)"),
        ("MaxPool", "y = MaxPool<kernel_shape=[1,2], ceil_mode=1>(x)", "n×1×h×(w-1)"),
        ("GlobalAveragePool", "y = GlobalAveragePool(x)", "n×1×1×1"),
        ("Resize", "s = Constant<value=float[4]{1,1,2,1}>() y = Resize(x, , s)", "n×1×2*h×w"),
    ):
        model = parse(f"(float[n,1,h,w] x, float[2,1,3,3] k) => (y) {{ {nodes} }}")
        cases.model(f"{name} keeps symbols", model, feeds, inferred=[f"float32 {inferred}"], tolerance=CLOSE)


if __name__ == "__main__":
    for record in (convolutions, pools, resizes, regions, symbols):
        record()
    for turn in range(12 * int(sys.argv[1] if sys.argv[1:] else 1)):
        drawn_windows(f"draw {turn}")
        drawn_resizes(f"draw {turn}")
    cases.write()
