"""Calibrates a checkpoint on the dev splits and writes it as a model folder of int8 ONNX files."""

import hashlib
import json
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from evaluate import dev_logits, temperatures
from network import STAND_INS_FILE, Encoder, Network, read_layout
from weights import load

# The newest file format that ONNX Runtime 1.17 reads.
IR_VERSION = 9
LARGEST_LOGIT = 40
# The product in `Probabilities`, which needs full precision.
HEAD_SUMS = "/MatMul"


class Probabilities(nn.Module):
    """Turns the first output of a module into each head's probabilities, which is slow to do in JavaScript."""

    def __init__(self, module: nn.Module, heads: dict[str, int], temperature: dict[str, float]) -> None:
        super().__init__()
        self.module = module
        self.sharpness = torch.tensor([1 / temperature.get(head, 1.0) for head, size in heads.items() for _ in range(size)])
        self.same_head = torch.block_diag(*(torch.ones(size, size) for size in heads.values()))

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        outputs = self.module(*inputs)
        logits, *rest = outputs if isinstance(outputs, tuple) else (outputs,)
        # One product gives every head's sum, several times faster than a softmax for each.
        odds = (logits * self.sharpness).clamp(-LARGEST_LOGIT, LARGEST_LOGIT).exp()
        return (odds / (odds @ self.same_head), *rest)


@torch.no_grad()
def fold_shifts(encoder: Encoder) -> None:
    """Moves each norm's shift into the biases of the two layers that it reaches, which spares a pass over the rows."""
    before = encoder.norm
    for index, block in enumerate(encoder.blocks):
        # The heads read the middle layer's output as it is.
        steps = [] if index == encoder.middle + 1 else [(before, block.project, block.mix)]
        for norm, reading, adding in [*steps, (block.mix_norm, block.widen, block.narrow)]:
            reading.bias += reading.weight @ norm.bias
            adding.bias += norm.bias
            norm.bias = None
        before = block.narrow_norm


def with_faster_norms(model: onnx.ModelProto) -> onnx.ModelProto:
    """Layer norm by way of instance norm: the same arithmetic, which ONNX Runtime 1.17 runs twice as fast."""
    constants = {"channel_axis": np.array([1]), "unit_scale": np.ones(1, np.float32), "no_shift": np.zeros(1, np.float32)}
    nodes = []
    for node in model.graph.node:
        if node.op_type != "LayerNormalization":
            nodes.append(node)
            continue
        (rows, weight, *bias), [out] = node.input, node.output
        # The exporter makes up zeros for a norm that has no shift.
        shifts = [name for name in bias if name.endswith(".bias")]
        epsilon = helper.get_node_attr_value(node, "epsilon")
        nodes += [
            helper.make_node("Unsqueeze", [rows, "channel_axis"], [f"{out}/channel"]),
            helper.make_node("InstanceNormalization", [f"{out}/channel", "unit_scale", "no_shift"], [f"{out}/normed"], epsilon=epsilon),
            helper.make_node("Squeeze", [f"{out}/normed", "channel_axis"], [f"{out}/rows"]),
            helper.make_node("Mul", [f"{out}/rows", weight], [f"{out}/scaled" if shifts else out]),
            *(helper.make_node("Add", [f"{out}/scaled", shift], [out]) for shift in shifts),
        ]
    if len(nodes) > len(model.graph.node):
        model.graph.initializer.extend(numpy_helper.from_array(value, name) for name, value in constants.items())
        model.graph.ClearField("node")
        used = {name for node in nodes for name in node.input}
        model.graph.node.extend(node for node in nodes if node.op_type != "Constant" or node.output[0] in used)
    return model


def write(module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path) -> None:
    axes = {name: {int(name in ("pieces", "shapes")): f"{name}_count"} for name in [*inputs, *outputs]}
    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder) / "full.onnx"
        torch.onnx.export(
            module.eval(), tuple(inputs.values()), full, input_names=list(inputs), output_names=outputs,
            dynamic_axes=axes, opset_version=17, dynamo=False,
        )  # fmt: skip
        # Weights of seven bits cannot saturate on processors without VNNI, so every machine gives the same analysis.
        quantize_dynamic(full, path, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True, nodes_to_exclude=[HEAD_SUMS])
    model = with_faster_norms(onnx.load(path))
    model.ir_version = min(model.ir_version, IR_VERSION)
    onnx.save(model, path)


def main(data: Path, checkpoint: Path, folder: Path, earlier: Path | None = None) -> None:
    """A head without dev labels keeps the temperature that it has in the `earlier` model folder."""
    layout = read_layout(data)
    network = Network(layout)
    weights = torch.load(checkpoint)["network"]
    load(network, weights)
    scored = dev_logits(network.bfloat16(), layout, data)
    kept = json.loads((earlier / "model.json").read_text())["temperatures"] if earlier else {}
    temperature = kept | temperatures(scored)
    network.float().load_state_dict(weights)
    fold_shifts(network.encoder)

    folder.mkdir(parents=True, exist_ok=True)
    numbers = torch.arange(9, dtype=torch.int32)
    window = {"pieces": numbers[None], "shapes": numbers[None] * 0, "firstPieces": numbers[:3], "spellings": numbers.clone()}
    with torch.no_grad():
        _, features, running, _ = network.eval().encoder(*window.values())
    pairs = {"features": features, "running": running} | {name: numbers[:3].clone() for name in ("first", "second", "apart", "distances")}
    outputs = ["words", "features", "between", "vectors"]
    write(Probabilities(network.encoder, layout["wordHeads"], temperature), window, outputs, folder / "encoder.onnx")
    write(Probabilities(network.pairs, layout["pairHeads"], temperature), pairs, ["pairs"], folder / "pairs.onnx")

    copied = ["tokenizer.json", *([STAND_INS_FILE] if layout["hasStandIns"] else [])]
    for name in copied:
        shutil.copyfile(data / name, folder / name)
    digest = hashlib.sha256(b"".join((folder / name).read_bytes() for name in ("encoder.onnx", "pairs.onnx", *copied)))
    languages = layout["languages"]
    card = {"id": f"{languages[0] if len(languages) == 1 else 'multi'}-{digest.hexdigest()[:12]}", "language": languages}
    card |= {name: layout[name] for name in ("base", "wordHeads", "pairHeads")} | {"temperatures": temperature}
    (folder / "model.json").write_text(json.dumps(card, indent=2) + "\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:5]))
