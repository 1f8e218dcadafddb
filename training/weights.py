"""Starts a network from earlier weights: a checkpoint's, or those in a model folder's ONNX files."""

import json
from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor

from network import Heads, Layout, Network, columns

Weights = dict[str, Tensor]


def read_model_folder(folder: Path) -> tuple[Weights, Heads]:
    weights: Weights = {}
    for part in ("encoder", "pairs"):
        stored = {
            tensor.name.replace("module", part, 1): torch.tensor(numpy_helper.to_array(tensor)).float()
            for tensor in onnx.load(folder / f"{part}.onnx").graph.initializer
        }
        weights |= stored
        for name in (name.removesuffix("_quantized") for name in stored if name.endswith("_quantized")):
            restored = (stored[f"{name}_quantized"] - stored[f"{name}_zero_point"]) * stored[f"{name}_scale"]
            weights[name.removesuffix("_Transposed")] = restored.T if name.endswith("_Transposed") else restored
    # The export folds most norms' shifts into the layers after them.
    scales = {name: weight for name, weight in weights.items() if name.endswith("norm.weight")}
    weights = {name.replace(".weight", ".bias"): torch.zeros_like(scale) for name, scale in scales.items()} | weights
    return weights, json.loads((folder / "model.json").read_text())


def load(network: Network, weights: Weights) -> None:
    """The layers take the sizes of these weights, which may have been pruned."""
    for name, weight in network.encoder.blocks.named_parameters("encoder.blocks"):
        weight.data = torch.empty_like(weights[name]).contiguous()
    network.load_state_dict(weights)


def start_heads_from(network: Network, teacher: Path) -> None:
    """For a network on another base, which then only has to learn to give these heads what the teacher's encoder does."""
    weights, _ = read_model_folder(teacher)
    shared = {name: weights[name] for name in network.state_dict() if name.startswith(("encoder.word_logits", "pairs."))}
    network.load_state_dict(shared, strict=False)
    # The teacher's vectors have other axes than those of this base's embeddings.
    for weight in network.encoder.word_vector.parameters():
        weight.zero_()


def start_from(network: Network, layout: Layout, earlier: Path) -> None:
    """Heads are matched by name and size, so one that is new starts afresh."""
    if earlier.is_dir():
        weights, heads = read_model_folder(earlier)
    else:
        saved = torch.load(earlier)
        weights, heads = saved["network"], saved["layout"]
    own = network.state_dict()
    for layer, now, before in (
        ("encoder.word_logits", layout["wordHeads"], heads["wordHeads"]),
        ("pairs.logits", layout["pairHeads"], heads["pairHeads"]),
    ):
        for name in (f"{layer}.weight", f"{layer}.bias"):
            rows = own[name].clone()
            for head in (head for head in now if now[head] == before.get(head)):
                rows[columns(now)[head]] = weights[name][columns(before)[head]]
            weights[name] = rows
    load(network, {name: weights.get(name, own[name]) if ".speller." in name else weights[name] for name in own})
