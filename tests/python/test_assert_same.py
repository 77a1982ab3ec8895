"""assert_same on exports of both of torch's exporters."""

import linecache

import pytest
import torch
import transformers
from torch import nn

from opscope.testing import Mismatch, assert_same

pytestmark = pytest.mark.filterwarnings("ignore")
both_exporters = pytest.mark.parametrize("dynamo", [False, True])


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def export(module, inputs, dynamo=False, **options):
    arguments, keywords = ((), inputs) if isinstance(inputs, dict) else (inputs, {})
    torch.onnx.export(module.eval(), arguments, "m.onnx", kwargs=keywords, dynamo=dynamo, verbose=False, **options)


def blamed(module, inputs):
    with pytest.raises(Mismatch) as caught:
        assert_same(module, "m.onnx", inputs)
    return caught.value.module, linecache.getline(caught.value.file, caught.value.line).strip()


def bert():
    sizes = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 2, "intermediate_size": 64}
    config = transformers.BertConfig(vocab_size=99, initializer_range=0.2, attn_implementation="eager", **sizes)
    inputs = {"attention_mask": torch.tensor([[1, 1, 1, 1, 0]]), "input_ids": torch.tensor([[5, 9, 31, 2, 0]])}
    return transformers.BertModel(config), inputs


class Router(nn.Module):
    def __init__(self):
        super().__init__()
        self.high, self.low = nn.Linear(4, 4), nn.Linear(4, 4)

    def forward(self, x):
        scaled = x * 3
        if scaled.mean() > 0:
            return self.high(scaled)
        return self.low(scaled)


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.conv, self.norm, self.act = nn.Conv2d(2, 2, 1), nn.BatchNorm2d(2), nn.LeakyReLU(inplace=True)
        nn.init.uniform_(self.norm.running_var, 0.2, 3)
        self.gain = 2.0

    def forward(self, x):
        y = self.act(self.norm(self.conv(x)))
        y = y + x
        y = y * self.gain
        y = y.tanh()
        return self.act(y)


@both_exporters
def test_a_faithful_export_passes_and_a_changed_weight_is_named(dynamo):
    module, inputs = bert()
    export(module, inputs, dynamo)
    assert_same(module, "m.onnx", inputs)
    module.encoder.layer[1].attention.self.key.weight.data[3, 0] += 0.5
    name, line = blamed(module, inputs)
    assert name == "encoder.layer.1.attention.self.key" and "self.key(" in line


def test_a_branch_that_was_traced_is_named():
    module, x = nn.Sequential(nn.Tanh(), nn.Sequential(Router(), nn.ReLU()), nn.Linear(4, 2)), torch.rand(2, 4)
    export(module, (x,))
    assert_same(module, "m.onnx", (x + 1,))
    assert blamed(module, (-x,)) == ("1.0", "if scaled.mean() > 0:")


def test_the_experts_that_a_trace_has_fixed_are_named():
    sizes = {"vocab_size": 99, "d_model": 32, "d_kv": 8, "d_ff": 32, "num_layers": 2, "num_heads": 2}
    config = transformers.SwitchTransformersConfig(num_sparse_encoder_layers=1, router_jitter_noise=0.0, **sizes)
    module, example = transformers.SwitchTransformersEncoderModel(config), torch.tensor([[3, 3, 3, 3]])
    export(module, (example,))
    assert_same(module, "m.onnx", example)
    with torch.inference_mode():
        name, line = blamed(module, torch.tensor([[5, 17, 40, 77]]))
    assert name == "encoder.block.1.layer.1.mlp" and "tolist()" in line


def test_a_mask_that_vmap_makes_is_passed_over():
    sizes = {"vocab_size": 99, "n_embd": 16, "n_layer": 2, "n_head": 2, "initializer_range": 0.3}
    module = transformers.GPT2Model(transformers.GPT2Config(use_cache=False, attn_implementation="eager", **sizes))
    inputs = {"input_ids": torch.tensor([[5, 9, 31, 2]])}
    export(module, inputs, dynamo=True)
    module.h[1].attn.scale_attn_weights = False
    assert blamed(module, inputs)[0] == "h.1.attn"


@both_exporters
def test_code_between_modules_is_named_past_folded_and_shared_ones(dynamo):
    module, x = nn.Sequential(Block(), Block(), Block()), torch.randn(1, 2, 3, 3)
    export(module, (x,), dynamo)
    module[1].gain = 2.5
    assert blamed(module, x) == ("1", "y = y * self.gain")


def test_the_module_and_its_arguments_are_left_as_they_were():
    module, x = nn.Sequential(nn.ReLU(inplace=True), Block(), nn.Dropout()), torch.randn(1, 2, 3, 3)
    export(module, (x.clone(),))
    before = x.clone(), module[1].norm.running_mean.clone()
    assert_same(module.train(), "m.onnx", x)
    assert module[2].training and x.equal(before[0]) and module[1].norm.running_mean.equal(before[1])


def test_a_mask_hides_no_difference():
    class Masked(nn.Module):
        shift = 0.0

        def forward(self, x):
            return (x + self.shift).masked_fill(torch.arange(8) > 0, -1e9)

    module, x = Masked(), torch.rand(1, 8)
    export(module, (x,))
    module.shift = 0.01
    assert blamed(module, x)[0] == ""
