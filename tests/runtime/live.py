#!/usr/bin/env python3
"""Tests compare, reduce and profile against the real ONNX Runtime 1.24, and --text against the real tokenizers."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnx.parser
from tokenizers import Tokenizer, models, pre_tokenizers

PROGRAM = Path(__file__).resolve().parents[2] / "build/bin/opscope"
# Pad_Fusion gives the pads to MaxPool, which then pads with minus infinity and not with zeros.
PADDED = """g (float[1, 2, 8, 8] x) => (float[1, 2, 8, 8] y) <int64[8] pads = {0, 0, 1, 1, 0, 0, 1, 1}> {
    a = Exp(x) b = Neg(a) c = Pad(b, pads) d = MaxPool<kernel_shape = [3, 3]>(c) e = Tanh(d) y = Add(e, x) }"""


class LiveTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def opscope(self, graph: str, command: str, *options: str, status: int = 0) -> Any:
        onnx.save(onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]> ' + graph), self.folder / "m.onnx")
        words = [str(PROGRAM), command, "m.onnx", "--python", sys.executable, "--json", *options]
        done = subprocess.run(words, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, status, done.stderr + done.stdout)
        return json.loads(done.stdout) if done.stdout else done.stderr

    def test_the_optimiser_and_the_first_wrong_tensor_are_named(self) -> None:
        report = self.opscope(PADDED, "compare", "--runtime", "onnxruntime", status=1)
        self.assertEqual(report["first_difference"]["a"], "d")
        self.assertEqual(report["cause"]["optimizer"], "Pad_Fusion")
        self.assertEqual((sorted(report["cause"]["before"]), report["cause"]["after"]), (["c", "d"], ["d"]))
        self.assertIn("disabled_optimizers=['Pad_Fusion']", report["cause"]["remedy"])

    def test_session_options_count(self) -> None:
        options = "--runtime", "onnxruntime", "--runtime-option"
        self.assertIsNone(
            self.opscope(PADDED, "compare", *options, "graph_optimization_level=ORT_DISABLE_ALL")["cause"]
        )
        self.assertIn("no session option", self.opscope(PADDED, "compare", *options, "threads=1", status=2))

    def test_the_reduced_test_repeats_the_fault(self) -> None:
        report = self.opscope(PADDED, "reduce", "--runtime", "onnxruntime", "-o", "bug")
        self.assertEqual(sorted(report["names"]), ["c", "d"])
        repeat = [sys.executable, str(self.folder / "bug/repeat.py")]
        self.assertIn("Mismatched elements", subprocess.run(repeat, capture_output=True, text=True, check=False).stderr)
        self.assertIn("onnxruntime 1.24", (self.folder / "bug/versions.txt").read_text())

    def test_a_session_that_cannot_be_made_is_a_result(self) -> None:
        graph = "g (double[2] x) => (double[2] y) { a = Neg(x) b = Tan(a) y = Abs(b) }"
        self.assertIn(
            "NOT_IMPLEMENTED", self.opscope(graph, "compare", "--runtime", "onnxruntime", status=1)["cause"]["failure"]
        )
        self.assertEqual(self.opscope(graph, "reduce", "--runtime", "onnxruntime", "-o", "bug")["names"], ["b"])

    def test_the_profile_traces_a_fusion(self) -> None:
        graph = """g (float[4, 2] x) => (float[4, 2] y) <float[2, 2] w = {1, 2, 3, 4}, float[2] b = {1, 2}> {
            m = MatMul(x, w) s = Add(m, b) y = Cos(s) }"""
        nodes = self.opscope(graph, "profile", "--runtime", "onnxruntime")["nodes"]
        self.assertEqual({node["op"]: node["sources"] for node in nodes}, {"Gemm": ["m", "s"], "Cos": ["y"]})
        self.assertEqual({node["provider"] for node in nodes}, {"CPUExecutionProvider"})

    def test_a_sentence_becomes_ids(self) -> None:
        tokenizer = Tokenizer(models.WordLevel({"?": 0, "cat": 1, "the": 2}, unk_token="?"))
        tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
        tokenizer.save(str(self.folder / "tokenizer.json"))
        graph = "g (int64[B, T] input_ids) => (int64[B, T] y) { y = Neg(input_ids) }"
        self.opscope(graph, "run", "--text", "the cat sat", "-o", "y.npy")
        self.assertEqual(np.load(self.folder / "y.npy").tolist(), [[-2, -1, 0]])


if __name__ == "__main__":
    unittest.main()
