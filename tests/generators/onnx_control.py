"""Records the cases of ONNX's control flow, sequences, optionals and text ops."""

from typing import Any

import numpy as np
from numpy import float32, int64
from onnx_recording import Fixture, parse

cases = Fixture("control")
X: Any = np.arange(12, dtype=float32).reshape(2, 3, 2)


def strings(*texts: Any) -> Any:
    return np.array(texts, object)


def branches() -> None:
    bodies = """<then_branch = a () => (float[n, 3, 2] r) { r = Neg(x) },
                 else_branch = b () => (float[n, ?, 2] r) { r = Concat<axis = 1>(x, x) }>"""
    fed = parse(f"(bool c, float[n, 3, 2] x) => (y) {{ y = If{bodies}(c) }}")
    for condition in (True, False):
        cases.model(f"If {condition}", fed, {"c": np.array(condition), "x": X}, inferred=["float32 n×?×2"])
    fixed = parse(f"(float[n, 3, 2] x) => (y) {{ c = Constant<value = bool {{0}}>() y = If{bodies}(c) }}")
    cases.model("If on a constant", fixed, {"x": X}, inferred=["float32 n×6×2"])


def loops() -> None:
    growing = parse("""(int64 m, bool c, float[2] x) => (y, s) {
        y, s = Loop<body = b (int64 i, bool on, float[?] v) => (bool more, float[?] w, float[2] item) {
            two = Constant<value_int = 2>() more = Less(i, two)
            w = Concat<axis = 0>(v, x) f = Cast<to = 1>(i) item = Mul(x, f)
        }>(m, c, x) }""")
    for limit, condition in ((2, True), (9, True), (0, True), (9, False)):
        feeds = {"m": np.array(limit), "c": np.array(condition), "x": float32([1, 2])}
        cases.model(f"Loop of {limit} if {condition}", growing, feeds, inferred=["float32 ?", "float32 ?×2"])
    counted = parse("""(float[3] x) => (s) { m = Constant<value_int = 4>()
        s = Loop<body = b (int64 i, bool on) => (bool more, item) { more = Identity(on) item = Abs(x) }>(m, "") }""")
    cases.model("Loop with a fixed count", counted, {"x": float32([1, -2, 3])}, inferred=["float32 4×3"])
    undeclared = parse("""(int64 m, float[3] x) => (s) {
        s = Loop<body = b (int64 i, bool on) => (bool more, item) { more = Identity(on) item = Shape(x) }>(m, "") }""")
    cases.model("Loop that declares nothing and never runs", undeclared, {"m": np.array(0), "x": float32([1, 2, 3])})
    ragged = parse("""(int64 m) => (s) { s = Loop<body = b (int64 i, bool on) => (bool more, item) {
        more = Identity(on) one = Constant<value_int = 1>() item = Range(one, i, one) }>(m, "") }""")
    cases.model("Loop whose items differ", ragged, {"m": np.array(4)}, error="cannot be stacked")


def scans() -> None:
    body = "body = b (float[2] sum, float[2] x) => (float[2] next, float[2] y) { next = Add(sum, x) y = Mul(next, x) }"
    for name, attributes, shape in (
        ("forwards", "", "3×2"),
        ("backwards", ", scan_input_directions = [1], scan_output_directions = [1]", "3×2"),
        ("to the last axis", ", scan_input_axes = [-2], scan_output_axes = [-1]", "2×3"),
    ):
        model = parse(
            f"(float[2] s, float[3, 2] x) => (t, y) {{ t, y = Scan<num_scan_inputs = 1, {body}{attributes}>(s, x) }}"
        )
        cases.model(f"Scan {name}", model, {"s": X[1, 0], "x": X[0]}, inferred=["float32 2", f"float32 {shape}"])
    batched = f"""(int64[2] n, float[2, 2] s, float[2, 3, 2] x) => (t, y) {{
        t, y = Scan<num_scan_inputs = 1, directions = [1], {body}>(n, s, x) }}"""
    feeds = {"n": int64([3, 2]), "s": X[:, 0], "x": X}
    cases.model("Scan-8 with lengths", parse(batched, 8), feeds, inferred=["float32 2×2", "float32 2×3×2"])


def sequences() -> None:
    edited = parse("""(float[2, 3, 2] x, int64 at) => (s, item, n, joined, stacked) {
        e = SequenceEmpty() a = SequenceInsert(e, x) y = Neg(x) b = SequenceInsert(a, y, at) z = Mul(x, x)
        c = SequenceInsert(b, z) s = SequenceErase(c, at) item = SequenceAt(c, at) n = SequenceLength(s)
        joined = ConcatFromSequence<axis = -2>(s) stacked = ConcatFromSequence<axis = -1, new_axis = 1>(s) }""")
    for at in (1, -1):
        cases.model(f"sequence edited at {at}", edited, {"x": X, "at": np.array(at)})
    cases.model("sequence edited outside", edited, {"x": X, "at": np.array(2)}, error="outside a sequence of 1")
    cases.op("two", "SequenceConstruct", [X, X[0]])
    cases.op("drops the axis", "SplitToSequence", [X], {"axis": 1, "keepdims": 0})
    cases.op("in twos", "SplitToSequence", [X, int64(2)], {"axis": -2})
    cases.op("by sizes", "SplitToSequence", [X, int64([0, 2])])
    cases.op("by wrong sizes", "SplitToSequence", [X, int64([3, -1])], error="do not add up")
    mapped = parse("""(seq(float[?]) s, float[1] x) => (t, u) {
        t, u = SequenceMap<body = b (float[?] item, float[1] k) => (float[?] y, int64[1] n) {
            y = Mul(item, k) n = Shape(item) }>(s, x) }""")
    cases.model("SequenceMap", mapped, {"s": [float32([1, 2]), float32([3])], "x": float32([2])})


def optionals() -> None:
    wrapped = parse(
        "(float[2, 3, 2] x) => (b, y) { o = Optional(x) b = OptionalHasElement(o) y = OptionalGetElement(o) }"
    )
    cases.model("an optional that holds a tensor", wrapped, {"x": X}, inferred=["bool scalar", "float32 2×3×2"])
    cases.model("an empty optional", parse("(optional(float[1]) o) => (b) { b = OptionalHasElement(o) }"), {"o": None})
    unwrapped = parse("(optional(float[1]) o) => (y) { y = OptionalGetElement(o) }")
    cases.model("the element of an empty optional", unwrapped, {"o": None}, error="is empty")


def text() -> None:
    attributes: dict[str, Any]
    words = strings("Été", "ÉTÉ", "Жук", "the")
    for action in ("NONE", "LOWER", "UPPER"):
        for sensitive in (0, 1):
            attributes = {"case_change_action": action, "is_case_sensitive": sensitive, "locale": "C.UTF-8"}
            cases.op(f"{action} {sensitive}", "StringNormalizer", [words[None]], attributes | {"stopwords": ["Été"]})
    cases.op("drops all", "StringNormalizer", [words[3:]], {"stopwords": ["THE"], "locale": "C.UTF-8"})
    cases.op("broadcast", "StringConcat", [words[:, None], words[:2]], opset=20)
    splits: list[dict[str, Any]] = [{}, {"maxsplit": 1}, {"delimiter": "--"}, {"delimiter": " ", "maxsplit": 2}]
    for attributes in splits:
        cases.op(f"{attributes}", "StringSplit", [strings(" a  b--c ", "", "--é")], attributes, 20, outputs=2)
    cases.op("Unicode classes", "RegexFullMatch", [words], {"pattern": r"\p{Lu}\p{Ll}+"}, 20)
    cases.op("back reference", "RegexFullMatch", [words], {"pattern": r"(a)\1"}, 20, error="no regular expression")

    pool = {"ngram_counts": [0, 2, 6], "ngram_indexes": [4, 1, 0, 3, 2], "weights": [0.5, 2, 3, 4, 5.0]}
    tokens, grams = np.array([[1, 2, 1, 3, 2, 1], [3, 9, 1, 1, 2, 3]]), [1, 2, 1, 2, 2, 1, 1, 2, 3]
    for mode, least, skips in (("TF", 1, 2), ("IDF", 2, 0), ("TFIDF", 1, 1)):
        attributes = pool | {"mode": mode, "min_gram_length": least, "max_gram_length": 3, "max_skip_count": skips}
        cases.op(mode, "TfIdfVectorizer", [tokens], attributes | {"pool_int64s": grams})
    cases.op("strings", "TfIdfVectorizer", [words[tokens[0]]], attributes | {"pool_strings": list(words[grams])})


if __name__ == "__main__":
    for family in (branches, loops, scans, sequences, optionals, text):
        family()
    cases.write()
