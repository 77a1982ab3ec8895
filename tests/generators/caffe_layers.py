"""Records tests/data/caffe/; onnx_recording.py describes the format. The weights are in the text of each network.

With the argument "layers" it needs BVLC Caffe (conda-forge's has Python 3.6), and with "forks" OpenCV 4.
"""
# mypy: allow-untyped-defs, allow-untyped-calls, no-check-untyped-defs

import base64
import json
import sys
import tempfile
from pathlib import Path

import numpy as np

KIND = sys.argv[1]
random = np.random.RandomState(16)
cases = []
stored = {}


def numbers(*shape):
    return np.asarray(random.normal(size=shape), "float32")


def listed(field, items):
    return " ".join(f"{field}: {item}" for item in items)


def layer(kind, bottoms="x", tops="y", settings="", weights=()):
    """Each letter of `bottoms` and `tops` is a blob."""
    name, blobs = f"{kind}_{tops}", ""
    stored[name] = [np.asarray(weight, "float32").round(3) for weight in weights]
    for weight in stored[name]:
        blobs += f" blobs {{ shape {{ {listed('dim', weight.shape)} }} {listed('data', map(str, weight.flat))} }}"
    ports = listed("bottom", map(repr, bottoms)) + " " + listed("top", map(repr, tops))
    return f"layer {{ name: '{name}' type: '{kind}' {ports} {settings}{blobs} }}\n"


def encoded(array):
    return {"dtype": "float32", "shape": array.shape, "bytes": base64.b64encode(array.tobytes()).decode()}


def in_caffe(path, feeds):
    import caffe

    net = caffe.Net(path, caffe.TEST)
    # The recurrent layers drop the weights of the text.
    for name, blobs in net.params.items():
        for index, blob in enumerate(blobs):
            blob.data[...] = stored[name][index]
    for name, data in feeds.items():
        net.blobs[name].data[...] = data
    return [data for _, data in sorted(net.forward().items())]


def in_opencv(path, feeds):
    import cv2

    net = cv2.dnn.readNetFromCaffe(path)
    for name, data in feeds.items():
        net.setInput(data, name)
    for name in set(net.getLayerNames()) & set(stored):
        if stored[name]:
            net.getLayer(net.getLayerId(name)).blobs = stored[name]
    result = net.forward()
    if result.shape[-1] != 7:
        return [result]
    # It pads detections with rows of zeros, and does not keep the fork's order.
    rows = sorted((row for row in result[0, 0] if row[2] > 0), key=lambda row: (row[0], row[1], -row[2]))
    return [np.array([[rows]])]


def record(name, *layers, **feeds):
    text = "".join(f"input: '{key}' input_shape {{ {listed('dim', x.shape)} }}\n" for key, x in feeds.items())
    text += "".join(layers)
    with tempfile.NamedTemporaryFile("w", suffix=".prototxt") as file:
        print(text, file=file, flush=True)
        outputs = (in_caffe if KIND == "layers" else in_opencv)(file.name, feeds)
    case = {"name": name, "model": base64.b64encode(text.encode()).decode(), "tolerance": [1e-5, 1e-5]}
    case["feeds"] = {key: encoded(data) for key, data in feeds.items()}
    cases.append({**case, "outputs": [encoded(data) for data in outputs]})


def single(kind, settings="", *weights, shape=(2, 3, 5, 4), tops="y"):
    record(f"{kind} {settings}".strip(), layer(kind, "x", tops, settings, weights), x=numbers(*shape))


def recurrent():
    goes_on = np.array([[0, 1], [1, 1], [0, 1]], "float32")
    feeds = {"x": numbers(3, 2, 3), "g": goes_on}
    plain, exposed = "recurrent_param { num_output: 2 }", "recurrent_param { num_output: 2 expose_hidden: true }"
    lstm = [numbers(8, 3), numbers(8), numbers(8, 4), numbers(8, 2)]
    rnn = [numbers(2, 3), numbers(2), numbers(2, 4), numbers(2, 2), numbers(2, 2), numbers(2)]
    for kind, weights, states, tops in (("LSTM", lstm, "hc", "yHC"), ("RNN", rnn, "h", "yH")):
        record(kind, layer(kind, "xg", "y", plain, weights[:2] + weights[3:]), **feeds)
        first = {name: numbers(1, 2, 2) for name in states}
        record(
            f"{kind} with states",
            layer(kind, "xgs" + states, tops, exposed, weights),
            s=numbers(2, 4),
            **feeds,
            **first,
        )


def bvlc():
    window = "kernel_h: 3 kernel_w: 2 stride_h: 2 stride_w: 1 pad_h: 1 pad_w: 0"
    single(
        "Convolution",
        f"convolution_param {{ num_output: 3 group: 3 dilation: 2 {window} }}",
        numbers(3, 1, 3, 2),
        numbers(3),
    )
    single("Deconvolution", f"convolution_param {{ num_output: 2 bias_term: false {window} }}", numbers(3, 2, 3, 2))
    single("Im2col", f"convolution_param {{ dilation: 2 {window} }}", shape=(2, 2, 5, 4))
    twice = layer(
        "Convolution",
        "xz",
        "yw",
        "convolution_param { num_output: 1 kernel_size: 2 }",
        [numbers(1, 1, 2, 2), numbers(1)],
    )
    record("Convolution of two", twice, x=numbers(1, 1, 3, 3), z=numbers(1, 1, 3, 3))
    for pool in ("MAX", "AVE"):
        single("Pooling", f"pooling_param {{ pool: {pool} kernel_size: 3 stride: 2 pad: 1 }}")
        single("SPP", f"spp_param {{ pool: {pool} pyramid_height: 2 }}")
    single("Pooling", "pooling_param { kernel_size: 2 stride: 2 }", tops="ym")
    for region in ("ACROSS_CHANNELS", "WITHIN_CHANNEL"):
        single("LRN", f"lrn_param {{ local_size: 3 alpha: 0.5 k: 2 norm_region: {region} }}")
    single("InnerProduct", "inner_product_param { num_output: 2 axis: -1 transpose: true }", numbers(4, 2), numbers(2))
    single("BatchNorm", "", numbers(3), np.abs(numbers(3)), np.array([3.0]))
    single("Scale", "scale_param { axis: 2 num_axes: -1 bias_term: true }", numbers(5, 4), numbers(5, 4))
    single("Bias", "", numbers(3))
    single("PReLU", "", numbers(3))
    single("MVN", "mvn_param { across_channels: true }")
    single("Softmax", "softmax_param { axis: 2 }")
    single("Reduction", "reduction_param { operation: ASUM axis: 2 coeff: 2 }")
    single("ArgMax", "argmax_param { top_k: 2 out_max_val: true }")
    single("Reshape", "reshape_param { axis: 1 num_axes: 2 shape { dim: 0 dim: 1 dim: -1 } }")
    single("Slice", "slice_param { axis: -1 slice_point: 1 }", tops="yz")
    single("Tile", "tile_param { tiles: 2 }", shape=(2, 3))
    for kind, settings in (
        ("ReLU", "relu_param { negative_slope: 0.1 }"),
        ("ELU", "elu_param { alpha: 2 }"),
        ("Exp", "exp_param { base: 2 scale: 0.5 shift: 1 }"),
        ("Log", "log_param { base: 10 shift: 9 }"),
        ("Power", "power_param { power: 2 scale: 3 shift: 1 }"),
        ("Threshold", "threshold_param { threshold: 0.5 }"),
        ("BNLL", ""),
    ):
        single(kind, settings, shape=(2, 3))
    x, places = numbers(3, 2, 2, 3), np.array([2, 0, 2], "float32")
    record("Crop", layer("Crop", "xz", "y", "crop_param { offset: 0 offset: 1 }"), x=x, z=numbers(1, 1, 1, 2))
    record("Eltwise", layer("Eltwise", "xz", "y", "eltwise_param { coeff: 2 coeff: -1 }"), x=x, z=numbers(*x.shape))
    record("BatchReindex", layer("BatchReindex", "xz"), x=x, z=places)
    record("Filter", layer("Filter", "xz"), x=x, z=places)
    record(
        "Embed",
        layer("Embed", "x", "y", "embed_param { input_dim: 3 num_output: 2 }", [numbers(3, 2), numbers(2)]),
        x=places,
    )
    held = layer("Parameter", "", "p", "parameter_param { shape { dim: 3 } }", [numbers(3)])
    record("Parameter", held, layer("Eltwise", "xp"), x=places)
    record(
        "in place", layer("AbsVal"), layer("Power", "y", "y", "power_param { shift: -1 }"), layer("ReLU", "y", "y"), x=x
    )
    recurrent()


def forks():
    single("Permute", "permute_param { order: 0 order: 2 order: 3 order: 1 }")
    single("Normalize", "norm_param { across_spatial: false channel_shared: false }", numbers(3))
    single("Normalize", "norm_param { across_spatial: true channel_shared: true }", numbers(1))
    sizes = "min_size: 8 max_size: 13 aspect_ratio: 2 variance: 0.1 variance: 0.1 variance: 0.2 variance: 0.2"
    feeds = {"x": numbers(1, 1, 2, 3), "p": numbers(1, 1, 16, 20)}
    for settings in (
        sizes + " flip: true clip: true",
        "min_size: 5 aspect_ratio: 3 flip: false clip: false variance: 0.3 step: 4 offset: 0.2",
    ):
        record(f"PriorBox {settings}", layer("PriorBox", "xp", "y", f"prior_box_param {{ {settings} }}"), **feeds)
    priors = layer("PriorBox", "xp", "b", f"prior_box_param {{ {sizes} flip: true clip: false }}")
    for coding, shares, keeps in (("CENTER_SIZE", 1, 5), ("CORNER", 0, 30)):
        settings = (
            f"num_classes: 3 share_location: {shares} background_label_id: 0 code_type: {coding} keep_top_k: {keeps}"
        )
        settings += " confidence_threshold: 0.3 nms_param { nms_threshold: 0.3 top_k: 9 }"
        found = layer("DetectionOutput", "lcb", "y", f"detection_output_param {{ {settings} }}")
        scores = random.uniform(size=(2, 72)).astype("float32")
        record(f"DetectionOutput {coding}", priors, found, l=numbers(2, 96 if shares else 288), c=scores, **feeds)
    regions = np.array([[0, 0, 1, 7, 9], [1, 3, 2, 4, 20]], "float32")
    pooled = layer("ROIPooling", "xr", "y", "roi_pooling_param { pooled_h: 2 pooled_w: 3 spatial_scale: 0.5 }")
    record("ROIPooling", pooled, x=numbers(2, 2, 5, 4), r=regions)


{"layers": bvlc, "forks": forks}[KIND]()
target = Path(__file__).resolve().parent.parent / "data" / "caffe" / f"{KIND}.jsonl"
target.parent.mkdir(exist_ok=True)
target.write_text("".join(json.dumps(case, separators=(",", ":")) + "\n" for case in cases))
