"""Records tests/data/tflite/ops.jsonl from LiteRT's reference kernels; onnx_recording.py describes the format.

`rounds_within` says by how much a conversion to ONNX may differ, since it rounds in other places.

Needs ai-edge-litert 1.3 or later. The arguments N and FILE write tensors N times as long to that file, for a
closer look at rounding.
"""
# mypy: allow-untyped-defs, allow-untyped-calls, no-check-untyped-defs

import base64
import io
import json
import sys
import zipfile
from pathlib import Path

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from flatbuffers import flexbuffers

LENGTH = int(sys.argv[1]) if len(sys.argv) > 1 else 1
random = np.random.default_rng(16)
cases = []
OTHER_KERNELS = {
    # Its reference kernel lacks the last channel of each window.
    "LOCAL_RESPONSE_NORMALIZATION": OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
}


class Tensor:
    def __init__(self, data, scale=None, zero=0, axis=0, role="weight"):
        self.data, self.scale, self.zero, self.axis, self.role = np.asarray(data), scale, zero, axis, role


def numbers(shape, dtype):
    if dtype == "float32":
        return random.normal(size=shape).astype(dtype)
    limits = np.iinfo(dtype)
    return random.integers(max(limits.min + 1, -20000), min(limits.max, 20000), shape, dtype, endpoint=True)


def coding(dtype, reach):
    """A scale and a zero point for numbers of about that size."""
    if dtype == "float32":
        return None, 0
    scale = reach * random.uniform(0.8, 1.2) / (20000 if dtype == "int16" else 127)
    return scale, 0 if dtype == "int16" else int(random.integers(-20, 20)) + (128 if dtype == "uint8" else 0)


def fed(shape, dtype="float32", reach=4):
    return Tensor(numbers(shape, dtype), *coding(dtype, reach), role="input")


def given(data, dtype="int32"):
    return Tensor(np.array(data, dtype))


def weight(shape, dtype="float32", axis=None):
    if dtype == "float32":
        return Tensor(numbers(shape, dtype) / 2)
    scale = random.uniform(0.5, 1, 1 if axis is None else shape[axis]) / (127 if dtype != "int16" else 20000)
    return Tensor(numbers(shape, dtype), scale, 120 if dtype == "uint8" else 0, axis or 0)


def state(shape, dtype="float32", scale=None, zero=0):
    return Tensor(np.zeros(shape, dtype), scale, zero, role="state")


def result(dtype="float32", reach=None, scale=None, zero=0):
    return Tensor(np.zeros((), dtype), *(coding(dtype, reach) if reach else (scale, zero)), role="result")


def options_of(name, **fields):
    table = getattr(schema, f"{name}OptionsT")()
    for key, value in fields.items():
        assert hasattr(table, key), key
        setattr(table, key, value)
    return table


def packed_strings(data):
    ends = np.cumsum([4 * (data.size + 2), *map(len, data.flat)])
    return np.array([data.size, *ends], "int32").tobytes() + b"".join(data.flat)


def tensor_table(model, tensor, name):
    made = schema.TensorT()
    made.name, made.shape, made.isVariable = name, tensor.data.shape, tensor.role == "state"
    is_text = tensor.data.dtype.kind == "S"
    kind = "RESOURCE" if tensor.role == "handle" else "STRING" if is_text else tensor.data.dtype.name.upper()
    made.type = getattr(schema.TensorType, kind)
    if tensor.scale is not None:
        made.quantization = scaling = schema.QuantizationParametersT()
        scaling.scale, scaling.quantizedDimension = np.atleast_1d(tensor.scale).tolist(), tensor.axis
        scaling.zeroPoint = [tensor.zero] * len(scaling.scale)
    if tensor.role == "weight":
        made.buffer = len(model.buffers)
        model.buffers.append(schema.BufferT())
        model.buffers[-1].data = np.frombuffer(
            packed_strings(tensor.data) if is_text else tensor.data.tobytes(), "uint8"
        )
    return made


def add_subgraph(model, inputs, outputs, nodes):
    """Each node is an op, its inputs, its outputs, and perhaps its options and its intermediate tensors."""
    graph, indices = schema.SubGraphT(), {}
    graph.tensors, graph.operators = [], []
    model.subgraphs.append(graph)

    def index_of(tensor):
        if tensor and (tensor not in indices or tensor.role == "state"):
            indices[tensor] = len(graph.tensors)
            graph.tensors.append(tensor_table(model, tensor, f"t{len(graph.tensors)}"))
        return indices[tensor] if tensor else -1

    for op, taken, made, options, inner in (
        (*node, None, ())[:5] if len(node) == 3 else (*node, ())[:5] for node in nodes
    ):
        node, code = schema.OperatorT(), schema.OperatorCodeT()
        code.builtinCode = getattr(schema.BuiltinOperator, op, schema.BuiltinOperator.CUSTOM)
        code.deprecatedBuiltinCode = min(code.builtinCode, 127)
        code.version = 2 if op == "BROADCAST_TO" else 1
        node.opcodeIndex = len(model.operatorCodes)
        node.inputs, node.outputs, node.intermediates = (list(map(index_of, part)) for part in (taken, made, inner))
        if isinstance(options, bytes):
            code.customCode, node.customOptions = op, list(options)
        elif options and hasattr(schema.BuiltinOptions, kind := type(options).__name__[:-1]):
            node.builtinOptions, node.builtinOptionsType = options, getattr(schema.BuiltinOptions, kind)
        elif options:
            node.builtinOptions2, node.builtinOptions2Type = options, getattr(schema.BuiltinOptions2, kind)
        model.operatorCodes.append(code)
        graph.operators.append(node)
    graph.inputs, graph.outputs = list(map(index_of, inputs)), list(map(index_of, outputs))
    return graph


def encoded(array):
    if array.dtype.kind in "SO":
        return {"dtype": "string", "shape": array.shape, "strings": [text.decode() for text in array.flat]}
    return {"dtype": array.dtype.name, "shape": array.shape, "bytes": base64.b64encode(array.tobytes()).decode()}


def packed(model):
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())


def record_graphs(name, *graphs, kernels=OpResolverType.BUILTIN_REF, pack=packed):
    model = schema.ModelT()
    model.version, model.buffers, model.subgraphs, model.operatorCodes = 3, [schema.BufferT()], [], []
    main, *_ = [add_subgraph(model, *graph) for graph in graphs]
    content = pack(model)
    lite = Interpreter(model_content=content, experimental_op_resolver_type=kernels)
    lite.allocate_tensors()
    feeds = {index: tensor.data for index, tensor in zip(main.inputs, graphs[0][0], strict=True)}
    for index, data in feeds.items():
        lite.set_tensor(index, data)
    lite.invoke()
    case = {"name": name, "model": base64.b64encode(content).decode()}
    case["feeds"] = {f"t{index}": encoded(data) for index, data in feeds.items()}
    case["outputs"] = [encoded(lite.get_tensor(index)) for index in main.outputs]
    if graphs[0][1][0].data.dtype == "float32":
        case["tolerance"] = [1e-5, 1e-5]
    cases.append(case)


def record(op, inputs, outputs, options=None, inner=(), note="", callees=()):
    name = " ".join([op, *dict.fromkeys(t.data.dtype.name for t in inputs + outputs if t), note]).strip()
    feeds = [tensor for tensor in inputs if tensor and tensor.role == "input"]
    kernels = OTHER_KERNELS.get(op, OpResolverType.BUILTIN_REF)
    record_graphs(name, (feeds, outputs, [(op, inputs, outputs, options, inner)]), *callees, kernels=kernels)
    if outputs[0].scale is not None:
        cases[-1]["rounds_within"] = 1
        # LiteRT's own error: it interpolates these with 9 or 10 of 16 bits, and rounds inside each step of an LSTM.
        if outputs[0].data.dtype == "int16" and op in ("SOFTMAX", "RESIZE_BILINEAR", "EXP", "RSQRT", "LOG"):
            cases[-1]["rounds_within"] = 256
        elif inner:
            cases[-1]["rounds_within"] = 2
    if op in ("RANDOM_UNIFORM", "RANDOM_STANDARD_NORMAL", "MULTINOMIAL"):
        cases[-1]["random"] = True


def elementwise(dtype):
    shape = (4 * LENGTH, 12)
    bits = 256 if dtype != "int16" else 32768
    low = {"int8": -128, "uint8": 0, "int16": 0}[dtype]
    for op in ("ADD", "SUB", "MUL"):
        options = options_of(op.title(), fusedActivationFunction=3 if op == "ADD" else 0)
        record(op, [fed(shape, dtype), fed((12,), dtype)], [result(dtype, 8)], options)
    for op in ("RELU", "RELU6", "RELU_N1_TO_1", "QUANTIZE"):
        if dtype != "int16" or op != "RELU_N1_TO_1":
            record(op, [fed(shape, dtype)], [result(dtype, 3)])
    record("QUANTIZE", [fed(shape)], [result(dtype, 2)])
    record("LEAKY_RELU", [fed(shape, dtype)], [result(dtype, 3)], options_of("LeakyRelu", alpha=0.2))
    record("LOGISTIC", [fed(shape, dtype, 8)], [result(dtype, scale=1 / bits, zero=low)])
    record(
        "TANH",
        [fed(shape, dtype)],
        [result(dtype, scale=2 / bits if dtype != "int16" else 1 / bits, zero=128 * (dtype == "uint8"))],
    )
    record("SOFTMAX", [fed(shape, dtype)], [result(dtype, scale=1 / bits, zero=low)], options_of("Softmax", beta=0.7))
    for op in ("MEAN", "SUM"):
        record(
            op,
            [fed((3 * LENGTH, 3, 5, 4), dtype), given([1, -2])],
            [result(dtype, 2 if op == "MEAN" else 20)],
            options_of("Reducer", keepDims=True),
        )
    picture = fed((LENGTH, 5, 4, 2), dtype)
    same = result(dtype, scale=picture.scale, zero=picture.zero)
    for op in ("AVERAGE_POOL_2D", "MAX_POOL_2D"):
        record(
            op,
            [picture],
            [same],
            options_of("Pool2D", strideW=1, strideH=2, filterWidth=2, filterHeight=3, fusedActivationFunction=1),
        )
    record("RESIZE_BILINEAR", [picture, given([7, 9])], [same], options_of("ResizeBilinear", halfPixelCenters=True))
    record("PAD", [picture, given([[0, 0], [1, 0], [0, 2], [0, 0]])], [same])
    if dtype != "uint8":
        for op in ("ABS", "EXP", "GELU"):
            record(op, [fed(shape, dtype, 2)], [result(dtype, 6)], options_of("Gelu") if op == "GELU" else None)
        for op in ("RSQRT", "LOG", "SQRT"):
            positive = Tensor(np.abs(numbers(shape, dtype)), coding(dtype, 4)[0], role="input")
            record(op, [positive], [result(dtype, 4)])
        record("REDUCE_PROD", [fed((12 * LENGTH, 3), dtype, 1), given([1])], [result(dtype, 1)], options_of("Reducer"))
        record(
            "BATCH_MATMUL",
            [fed((2 * LENGTH, 4, 5), dtype), fed((6, 5), dtype)],
            [result(dtype, 30)],
            options_of("BatchMatMul", adjY=True),
        )
    if dtype != "int16":
        record("HARD_SWISH", [fed(shape, dtype)], [result(dtype, 4)])
        record("PRELU", [fed(shape, dtype), weight((12,), dtype)], [result(dtype, 4)])
        record("LESS", [fed(shape, dtype), fed(shape, dtype)], [result("bool")])
        record("LOG_SOFTMAX", [fed(shape, dtype)], [result(dtype, scale=16 / 256, zero=low + 255)])
        record(
            "L2_NORMALIZATION",
            [fed(shape, dtype)],
            [result(dtype, scale=1 / 128, zero=low + 128)],
            options_of("L2Norm"),
        )
        divisor = Tensor(numbers(shape, dtype) % 60 + 1, 0.04, role="input")
        dividend = fed(shape, dtype)
        # For zero and one step below, LiteRT shifts by more than 31 bits, which is not defined.
        dividend.data[np.isin(dividend.data, [dividend.zero - 1, dividend.zero])] += 2
        record("DIV", [dividend, divisor], [result(dtype, 8)], options_of("Div"))
    if dtype == "int8":
        record("ELU", [fed(shape, dtype)], [result(dtype, 4)])
        record("SQUARED_DIFFERENCE", [fed(shape, dtype), fed(shape, dtype)], [result(dtype, 40)])
    if dtype == "uint8":
        record("CONCATENATION", [fed(shape, dtype), fed(shape, dtype)], [result(dtype, 4)], options_of("Concatenation"))


def layers(dtype, weights, by_channel):
    def layer(op, x, shape, axis, options, first=(), note=""):
        w = weight(shape, weights, axis if by_channel else None)
        if dtype == "float32":
            bias = weight((shape[axis],))
        else:
            bias = Tensor(numbers((shape[axis],), "int64" if dtype == "int16" else "int32") // 10, w.scale * x.scale)
        inputs = [*first, w, x, bias] if first else [x, w, bias]
        record(op, inputs, [result(dtype, 20)], options, note=note + " by channel" * by_channel)

    picture = fed((2 * LENGTH, 5, 4, 2), dtype)
    window = {"strideW": 1, "strideH": 2}
    layer("CONV_2D", picture, (3, 2, 3, 2), 0, options_of("Conv2D", dilationWFactor=2, **window))
    wide = fed((LENGTH, 4, 3, 19), dtype)
    layer(
        "CONV_2D",
        wide,
        (35, 1, 1, 19),
        0,
        options_of("Conv2D", strideW=1, strideH=1, fusedActivationFunction=3),
        note="pointwise",
    )
    if by_channel or (dtype, weights) != ("float32", "int8"):
        for taps in (2, 3):
            options = options_of("DepthwiseConv2D", depthMultiplier=1, fusedActivationFunction=1, **window)
            layer(
                "DEPTHWISE_CONV_2D",
                fed((LENGTH, 5, 5, 2 + 15 * (taps - 2)), dtype),
                (1, taps, taps, 2 + 15 * (taps - 2)),
                3,
                options,
                note=f"{taps} taps",
            )
        layer("DEPTHWISE_CONV_2D", picture, (1, 3, 3, 4), 3, options_of("DepthwiseConv2D", depthMultiplier=2, **window))
    layer(
        "TRANSPOSE_CONV",
        picture,
        (2, 3, 3, 2),
        0,
        options_of("TransposeConv", **window),
        [given([2 * LENGTH, 10, 4, 2])],
    )
    for asymmetric in (False, True)[: 2 if dtype != weights and dtype == "float32" else 1]:
        options = options_of("FullyConnected", asymmetricQuantizeInputs=asymmetric, keepNumDims=True)
        layer("FULLY_CONNECTED", fed((4 * LENGTH, 3, 9), dtype), (7, 9), 0, options, note="asymmetric" * asymmetric)


def lstm_weights(dtype, full, width=3, cells=4):
    """Plain, or with peepholes, a projection and coupled gates."""
    size = 2 if full else cells
    wide, narrow = ("float32", "float32") if dtype != "integer" else ("int32", "int16")
    dtype = "int8" if dtype == "integer" else dtype
    gates = [not full, True, True, True]
    parts = [weight((cells, n), dtype) if gate else None for n in (width, size) for gate in gates]
    parts += [weight((cells,), narrow if narrow == "int16" else dtype) if full and i else None for i in range(3)]
    parts += [
        Tensor(
            numbers((cells,), wide) / 2 if wide == "float32" else numbers((cells,), wide) // 4,
            None if wide == "float32" else 1e-4,
        )
        if gate
        else None
        for gate in gates
    ]
    return [*parts, weight((size, cells), dtype) if full else None, None], size


def recurrent():
    batch, tanh = 2 * LENGTH, {"fusedActivationFunction": 4}
    for dtype in ("float32", "int8"):
        rnn = [weight((4, 3), dtype), weight((4, 4), dtype), weight((4,)), state((batch, 4))]
        record("RNN", [fed((batch, 3)), *rnn], [result()], options_of("RNN", **tanh))
        record("UNIDIRECTIONAL_SEQUENCE_RNN", [fed((batch, 3, 3)), *rnn], [result()], options_of("SequenceRNN", **tanh))
        record(
            "BIDIRECTIONAL_SEQUENCE_RNN",
            [fed((batch, 3, 3)), *rnn, *rnn, None, None, None],
            [result()],
            options_of("BidirectionalSequenceRNN", mergeOutputs=True, **tanh),
        )
        record(
            "SVDF",
            [fed((batch, 3)), weight((4, 3), dtype), weight((4, 5), dtype), weight((2,)), state((batch, 20))],
            [result()],
            options_of("SVDF", rank=2, fusedActivationFunction=1),
        )
        for full in (False, True):
            parts, size = lstm_weights(dtype, full)
            states, note = [state((batch, size)), state((batch, 4))], "full" * full
            norms = [None, *(weight((4,)) for _ in range(3))] if full else [None] * 4
            record(
                "LSTM", [fed((batch, 3)), *parts, *states, *norms], [result()], options_of("LSTM", **tanh), note=note
            )
            record(
                "UNIDIRECTIONAL_SEQUENCE_LSTM",
                [fed((batch, 4, 3)), *parts, *states, *norms],
                [result()],
                options_of("UnidirectionalSequenceLSTM", cellClip=0.5, **tanh),
                note=note,
            )
            record(
                "BIDIRECTIONAL_SEQUENCE_LSTM",
                [fed((4, batch, 3)), *parts, *parts, *states, *states, *[None] * 9],
                [result(), result()],
                options_of("BidirectionalSequenceLSTM", **tanh),
                note=note,
            )
    for full in (False, True):
        parts, size = lstm_weights("integer", full)
        states = [state((batch, size), "int8", 1 / 128, 3), state((batch, 4), "int16", 2**-11)]
        norms = [None, *(weight((4,), "int16") for _ in range(3))] if full else [None] * 4
        x = fed((batch, 4, 3), "int8")
        for bias, matrix, norm in zip(parts[11:15], parts[:4], norms, strict=True):
            if bias:
                bias.scale = norm.scale / 1024 if norm else matrix.scale * x.scale
        inner = [result("int16", scale=0.0005) for _ in range(4)] + [result("int8", scale=1 / 128, zero=3)]
        record(
            "UNIDIRECTIONAL_SEQUENCE_LSTM",
            [x, *parts, *states, *norms],
            [result("int8", scale=1 / 128, zero=3)],
            options_of("UnidirectionalSequenceLSTM", cellClip=10, **tanh),
            inner,
            "integer" + " full" * full,
        )
    times = weight((4, 5), "int16")
    record(
        "SVDF",
        [
            fed((batch, 3), "int8"),
            weight((4, 3), "int8"),
            times,
            Tensor(numbers((2,), "int32"), times.scale * 0.0004),
            state((batch, 20), "int16", 0.0004),
        ],
        [result("int8", 6)],
        options_of("SVDF", rank=2, fusedActivationFunction=1),
    )


def others():
    x, picture, whole = fed((3, 4)), fed((1, 4, 4, 5)), Tensor(numbers((3, 4), "int32"), role="input")
    for op in ("CEIL", "ROUND", "RELU_0_TO_1", "MATRIX_DIAG"):
        record(op, [x], [result()])
    for op in ("ATAN2", "STABLEHLO_ADD", "STABLEHLO_MULTIPLY", "STABLEHLO_MAXIMUM", "STABLEHLO_MINIMUM"):
        record(op, [x, fed((3, 4))], [result()])
    for op in ("BITWISE_XOR", "RIGHT_SHIFT", "STABLEHLO_AND", "STABLEHLO_SHIFT_LEFT"):
        record(op, [whole, given(np.arange(12).reshape(3, 4))], [result("int32")])
    record("FLOOR_DIV", [Tensor(np.float32([1, -7]), role="input"), given([0.1, 2], "float32")], [result()])
    record("BITCAST", [x], [result("int32")])
    record("RANK", [x], [result("int32")])
    record("SHAPE", [x], [result("int64")], options_of("Shape", outType=schema.TensorType.INT64))
    record("SQUEEZE", [picture], [result()], options_of("Squeeze"))
    record("EXPAND_DIMS", [x, given([-1])], [result()])
    record("REVERSE_V2", [x, given([1])], [result()])
    record("RANGE", [Tensor(np.int32(9), role="input"), given(2), given(-3)], [result("int32")])
    record("CUMSUM", [x, given(1)], [result()], options_of("Cumsum", exclusive=True, reverse=True))
    record("BUCKETIZE", [x], [result("int32")], options_of("Bucketize", boundaries=[-1, 0, 0.5]))
    record("BROADCAST_TO", [x, given([2, 3, 4])], [result()])
    record("MATRIX_SET_DIAG", [x, weight((3,))], [result()])
    record("SEGMENT_SUM", [x, given([0, 0, 1])], [result()])
    for op in ("UNSORTED_SEGMENT_PROD", "UNSORTED_SEGMENT_MIN"):
        record(op, [x, given([1, 0, 1]), given([2])], [result()])
    record(
        "SPARSE_TO_DENSE",
        [given([[0, 1], [2, 0]]), given([3, 2]), fed((2,)), given(7, "float32")],
        [result()],
        options_of("SparseToDense"),
    )
    record("DYNAMIC_UPDATE_SLICE", [x, weight((2, 2)), given([5, 1])], [result()])
    record("DILATE", [x, given([2, 3]), given(7, "float32")], [result()])
    record(
        "STABLEHLO_PAD",
        [x, given(7, "float32")],
        [result()],
        options_of("StablehloPad", edgePaddingLow=[1, -1], edgePaddingHigh=[0, 2], interiorPadding=[1, 0]),
    )
    record("FAKE_QUANT", [x], [result()], options_of("FakeQuant", min=-1, max=2, numBits=6))
    record("L2_NORMALIZATION", [x], [result()], options_of("L2Norm"))
    record(
        "L2_POOL_2D", [picture], [result()], options_of("Pool2D", strideW=2, strideH=2, filterWidth=3, filterHeight=3)
    )
    record(
        "LOCAL_RESPONSE_NORMALIZATION",
        [picture],
        [result()],
        options_of("LocalResponseNormalization", radius=1, bias=2, alpha=0.5, beta=0.7),
    )
    record(
        "CONV_3D_TRANSPOSE",
        [given([1, 4, 4, 4, 2]), weight((3, 2, 2, 2, 3)), fed((1, 2, 2, 2, 3))],
        [result()],
        options_of("Conv3D", strideD=2, strideW=2, strideH=2),
    )
    for table in (weight((4, 3)), weight((4, 3), "int8", 0)):
        record("EMBEDDING_LOOKUP", [Tensor(np.int32([3, 0]), role="input"), table], [result()])
    record(
        "EMBEDDING_LOOKUP_SPARSE",
        [given([1, 2, 0]), given([[0, 0], [2, 0], [2, 1]]), given([3, 2]), fed((3,)), x],
        [result()],
        options_of("EmbeddingLookupSparse", combiner=2),
    )
    record("HASHTABLE_LOOKUP", [given([5, 4, -1]), given([-1, 2, 5]), x], [result(), result("uint8")])
    for kind in (1, 2):
        record(
            "LSH_PROJECTION",
            [weight((3, 2)), whole],
            [result("int32")],
            options_of("LSHProjection", type=kind),
            note=str(kind),
        )
    for regular, each in ((False, 1), (False, 2), (True, 1)):
        anchors = given(random.uniform(0.3, 0.6, (12, 4)), "float32")
        settings = {
            "max_detections": 3,
            "max_classes_per_detection": each,
            "use_regular_nms": regular,
            "num_classes": 2,
            "nms_score_threshold": 0.1,
            "nms_iou_threshold": 0.4,
            "y_scale": 10.0,
            "x_scale": 9.0,
            "h_scale": 5.0,
            "w_scale": 4.0,
        }
        record(
            "TFLite_Detection_PostProcess",
            [fed((1, 12, 4)), fed((1, 12, 3)), anchors],
            [result() for _ in range(4)],
            bytes(flexbuffers.Dumps(settings)),
            note="regular" if regular else str(each),
        )


def body(op, count=2):
    """A subgraph that combines numbers by one op, or gives its last input."""
    taken, made = [result() for _ in range(count)], result()
    return (taken, [made], [(op, taken, [made])]) if op else (taken, taken[-1:], [])


def windows():
    x = fed((3, 4, 2))
    starts = given([[[0, 0], [1, 0], [2, 1]], [[0, 1], [1, 1], [0, 9]]], "int64")
    options = options_of(
        "StablehloGather",
        offsetDims=[2, 3],
        collapsedSliceDims=[0],
        startIndexMap=[1, 0],
        indexVectorDim=2,
        sliceSizes=[1, 2, 2],
    )
    record("STABLEHLO_GATHER", [x, starts], [Tensor(np.zeros((2, 3, 2, 2), "float32"), role="result")], options)
    options = options_of(
        "StablehloScatter",
        updateWindowDims=[2, 3],
        insertedWindowDims=[0],
        scatterDimsToOperandDims=[1, 0],
        indexVectorDim=2,
        updateComputationSubgraphIndex=1,
    )
    for op in ("STABLEHLO_ADD", "STABLEHLO_MAXIMUM", ""):
        record("STABLEHLO_SCATTER", [x, starts, fed((2, 3, 2, 2))], [result()], options, note=op, callees=[body(op)])
    options = options_of(
        "StablehloReduceWindow",
        windowDimensions=[2, 2, 1],
        windowStrides=[1, 2, 1],
        baseDilations=[2, 1, 1],
        windowDilations=[1, 2, 1],
        padding=[1, -1, 0, 2, 0, 0],
        bodySubgraphIndex=1,
    )
    for op in ("STABLEHLO_ADD", "STABLEHLO_MAXIMUM"):
        record("STABLEHLO_REDUCE_WINDOW", [x, given(0.5, "float32")], [result()], options, note=op, callees=[body(op)])
    window = [given(sizes, "int64") for sizes in ([2, 2, 1], [1, 2, 1], [2, 1, 1])]
    record("REDUCE_WINDOW", [x, given(2, "float32"), *window], [result()], options_of("ReduceWindow", reduceFunction=2))


def randomness():
    for algorithm, size in ((0, 2), (1, 3), (2, 2)):
        key = Tensor(random.integers(0, 2**63, size, "uint64"), role="input")
        made = [Tensor(np.zeros(size, "uint64"), role="result"), Tensor(np.zeros((3, 3), "uint32"), role="result")]
        record(
            "STABLEHLO_RNG_BIT_GENERATOR",
            [key],
            made,
            options_of("StablehloRngBitGenerator", algorithm=algorithm),
            note=str(algorithm),
        )
    seeds = options_of("Random", seed=3, seed2=4)
    for op in ("RANDOM_UNIFORM", "RANDOM_STANDARD_NORMAL"):
        record(op, [given([2, 5])], [result()], seeds)
    record("MULTINOMIAL", [fed((2, 4)), given(6)], [result("int64")], seeds)


def control():
    x, z = fed((3,)), fed((3,))
    branches = [body("ADD"), body("MUL")]
    choice = options_of("If", thenSubgraphIndex=1, elseSubgraphIndex=2)
    record("IF", [Tensor([False], role="input"), x, z], [result()], choice, callees=branches)
    choice = options_of("StablehloCase", branchSubgraphIndices=[1, 2])
    record("STABLEHLO_CASE", [Tensor(np.int32(7), role="input"), x, z], [result()], choice, callees=branches)
    call = schema.StableHLOCompositeOptionsT()
    call.name, call.decompositionSubgraphIndex, call.compositeAttributes = "example.add", 1, []
    record("STABLEHLO_COMPOSITE", [x, z], [result()], call, callees=branches[:1])

    def handle():
        return Tensor(np.zeros(1, "int32"), role="handle")

    once = ("CALL_ONCE", [], [], options_of("CallOnce", initSubgraphIndex=1))
    variable, name = handle(), options_of("VarHandle", sharedName="v")
    before, total, after = result(), result(), result()
    nodes = [
        once,
        ("VAR_HANDLE", [], [variable], name),
        ("READ_VARIABLE", [variable], [before]),
        ("ADD", [before, x], [total]),
    ]
    nodes += [("ASSIGN_VARIABLE", [variable, total], []), ("READ_VARIABLE", [variable], [after])]
    setup = [("VAR_HANDLE", [], [variable], name), ("ASSIGN_VARIABLE", [variable, weight((3,))], [])]
    record_graphs("variables", ([x], [before, after], nodes), ([], [], setup))

    table, keys = handle(), Tensor(np.int64([7, 1, 5]), role="input")
    make = (
        "HASHTABLE",
        [],
        [table],
        options_of("Hashtable", tableId=2, keyDtype=schema.TensorType.INT64, valueDtype=schema.TensorType.STRING),
    )
    found, size = result("S1"), result("int64")
    nodes = [
        once,
        make,
        ("HASHTABLE_FIND", [table, keys, given([b"?"], "S")], [found]),
        ("HASHTABLE_SIZE", [table], [size]),
    ]
    setup = [make, ("HASHTABLE_IMPORT", [table, given([5, 7], "int64"), given([b"five", b"seven"], "S")], [])]
    record_graphs("tables", ([keys], [found, size], nodes), ([], [], setup))


def remaining():
    x = fed((3, 4))
    for everything in (False, True):
        options = options_of("SkipGram", ngramSize=3, maxSkipSize=1, includeAllNgrams=everything)
        record(
            "SKIP_GRAM", [given([b"one two  three four five"], "S")], [result("S1")], options, note="all" * everything
        )
    parts = [fed((2, 3)), fed((2, 2)), weight((8, 5)), weight((8,)), fed((2, 2))]
    record(
        "LSTM",
        parts,
        [result() for _ in range(4)],
        options_of("LSTM", fusedActivationFunction=4, kernelType=1),
        note="basic",
    )
    record("BROADCAST_ARGS", [Tensor(np.int32([3, 1]), role="input"), given([2, 1, 4])], [result("int32")])
    record("ADD_N", [x, fed((3, 4)), weight((3, 4))], [result()])
    for padding, size in ((1, 8), (2, 9)):
        made = Tensor(np.zeros((1, size, size, 2), "float32"), role="result")
        inputs = [fed((1, 4, 4, 2)), weight((2, 3, 3, 2)), weight((2,))]
        node = ("Convolution2DTransposeBias", inputs, [made], np.int32([padding, 2, 2]).tobytes())
        # Only XNNPACK knows this op.
        record_graphs(f"{node[0]} {padding}", (inputs[:1], [made], [node]), kernels=OpResolverType.AUTO)


def complex_numbers():
    x, spectrum, parts = fed((2, 4)), result("complex64"), [result() for _ in range(3)]
    nodes = [(op, [spectrum], [part]) for op, part in zip(("REAL", "IMAG", "COMPLEX_ABS"), parts, strict=True)]
    record_graphs("RFFT2D", ([x], parts, [("RFFT2D", [x, given([2, 4])], [spectrum]), *nodes]))
    record("LOGICAL_OR", [Tensor([False, True], role="input"), given([[False], [True]], "bool")], [result("bool")])


def file_forms():
    def by_offset(model):
        stored = model.buffers[-1]
        data, stored.data, stored.offset, stored.size = stored.data.tobytes(), None, 1024, stored.data.size
        return packed(model).ljust(1024, b"\0") + data

    def sparse(model):
        rows, columns, layout = schema.DimensionMetadataT(), schema.DimensionMetadataT(), schema.SparsityParametersT()
        rows.denseSize, columns.format = 2, schema.DimensionType.SPARSE_CSR
        columns.arraySegments, columns.arrayIndices = schema.Int32VectorT(), schema.Uint8VectorT()
        columns.arraySegments.values, columns.arrayIndices.values = [0, 1, 3], [2, 0, 1]
        columns.arraySegmentsType, columns.arrayIndicesType = 1, 3
        layout.traversalOrder, layout.dimMetadata = [0, 1], [rows, columns]
        model.subgraphs[0].tensors[0].shape, model.subgraphs[0].tensors[0].sparsity = [2, 3], layout
        return packed(model)

    x, y, dense = fed((3,)), result(), result()
    record_graphs("sparse", ([x], [y], [("DENSIFY", [weight((3,))], [dense]), ("MUL", [x, dense], [y])]), pack=sparse)
    record_graphs("by offset", ([x], [y], [("MUL", [x, weight((3,))], [y])]), pack=by_offset)

    # LiteRT opens neither of the next two, so each is another form of a recorded model.
    def rewritten(name, content):
        cases.append(cases[-1] | {"name": name, "model": base64.b64encode(content).decode()})

    archive = io.BytesIO(b"\0\0")
    with zipfile.ZipFile(archive, "a") as task:
        task.writestr(zipfile.ZipInfo("detector.tflite"), base64.b64decode(cases[-1]["model"]))
    rewritten("task", archive.getvalue())
    record("LEAKY_RELU", [x], [y], options_of("LeakyRelu", alpha=0.5))
    model = schema.ModelT.InitFromPackedBuf(base64.b64decode(cases[-1]["model"]))
    code, node = model.operatorCodes[0], model.subgraphs[0].operators[0]
    code.builtinCode, code.deprecatedBuiltinCode, code.customCode = 32, 32, "FlexLeakyRelu"
    # A NodeDef with the attribute alpha.
    definition = "\x12\x09LeakyRelu\x2a\x0e\x0a\x05alpha\x12\x05\x25\0\0\0\x3f"
    node.builtinOptions, node.builtinOptionsType = None, 0
    node.customOptions = list(flexbuffers.Dumps(["LeakyRelu", definition]))
    rewritten("Flex", packed(model))


for each in ("int8", "uint8", "int16"):
    elementwise(each)
for each in ("float32", "uint8"):
    layers(each, each, False)
for each in ("int8", "int16", "float32"):
    layers(each, "int8", False)
    layers(each, "int8", True)
for family in (recurrent, others, windows, randomness, control, remaining, complex_numbers, file_forms):
    family()
target = Path(__file__).resolve().parent.parent / "data/tflite/ops.jsonl" if LENGTH == 1 else Path(sys.argv[2])
target.parent.mkdir(exist_ok=True)
target.write_text("".join(json.dumps(case, separators=(",", ":")) + "\n" for case in cases))
