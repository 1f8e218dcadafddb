"""Calibrates a checkpoint on the dev splits and writes it as a model folder of int8 ONNX files."""

import hashlib
import json
import shutil
import sys
import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from evaluate import dev_logits, summary, temperatures
from losses import Scorer
from network import Layout, Network, columns

# The newest file format that ONNX Runtime 1.17 reads.
IR_VERSION = 9


class Probabilities(nn.Module):
    """Turns the first output of a module into each head's probabilities, which is slow to do in JavaScript."""

    def __init__(self, module: nn.Module, heads: dict[str, int], temperature: dict[str, float]) -> None:
        super().__init__()
        self.module, self.heads, self.temperature = module, heads, temperature

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        outputs = self.module(*inputs)
        logits, *rest = outputs if isinstance(outputs, tuple) else (outputs,)
        heads = [(logits[:, at] / self.temperature.get(head, 1.0)).softmax(1) for head, at in columns(self.heads).items()]
        return (torch.cat(heads, dim=1), *rest)


def write(module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path) -> None:
    axes = {name: {int(name in ("pieces", "shapes")): f"{name}_count"} for name in [*inputs, *outputs]}
    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder) / "full.onnx"
        torch.onnx.export(
            module.eval(), tuple(inputs.values()), full, input_names=list(inputs), output_names=outputs,
            dynamic_axes=axes, opset_version=17, dynamo=False,
        )  # fmt: skip
        # Weights of seven bits cannot saturate on processors without VNNI, so every machine gives the same analysis.
        quantize_dynamic(full, path, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
    model = onnx.load(path)
    model.ir_version = min(model.ir_version, IR_VERSION)
    onnx.save(model, path)


def main(data: Path, checkpoint: Path, folder: Path) -> None:
    layout: Layout = json.loads((data / "layout.json").read_text())
    network = Network(layout)
    weights = torch.load(checkpoint)["network"]
    network.load_state_dict(weights)
    scored = dev_logits(Scorer(network.bfloat16(), layout), layout, data)
    print(summary(scored))
    temperature = temperatures(scored)
    network.float().load_state_dict(weights)

    folder.mkdir(parents=True, exist_ok=True)
    numbers = torch.arange(5)
    window = {"pieces": torch.arange(9)[None], "shapes": torch.zeros(1, 9, dtype=torch.long), "firstPieces": numbers}
    features = network.eval().encoder(*window.values())[1].detach()
    pairs = {"features": features, "first": numbers[:3], "second": numbers[2:], "distances": numbers[:3]}
    write(Probabilities(network.encoder, layout["wordHeads"], temperature), window, ["words", "features"], folder / "encoder.onnx")
    write(Probabilities(network.pairs, layout["pairHeads"], temperature), pairs, ["pairs"], folder / "pairs.onnx")

    shutil.copyfile(data / "tokenizer.json", folder / "tokenizer.json")
    digest = hashlib.sha256(b"".join((folder / name).read_bytes() for name in ("encoder.onnx", "pairs.onnx")))
    card = {"id": f"en-{digest.hexdigest()[:12]}", "language": "en"}
    card |= {name: layout[name] for name in ("base", "wordHeads", "pairHeads")}
    (folder / "model.json").write_text(json.dumps(card, indent=2) + "\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]))
