"""Takes out the attention heads and neurons that the loss would miss least, and refits the rest to stand in for them."""

from collections.abc import Iterable
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from batches import Batch
from losses import total_loss
from network import Block, Layout, Network
from outputs import Outputs

NEURONS_PER_STEP = 64
# What a head costs in ONNX Runtime, against one step of neurons.
HEAD_COST = 2.0
DAMPING = 1e-3


@dataclass
class Moments:
    """Of a linear layer's inputs, with a last column of ones for its bias, and of the loss's gradient at its outputs."""

    inputs: Tensor
    gradients: Tensor


def measure(network: Network, layout: Layout, batches: Iterable[Batch]) -> dict[nn.Linear, Moments]:
    layers = [layer for block in network.encoder.blocks for layer in (block.mix, block.narrow)]
    moments = {layer: Moments(torch.zeros(()), torch.zeros(())) for layer in layers}
    seen: dict[nn.Module, tuple[Tensor, Tensor]] = {}
    hooks = [layer.register_forward_hook(lambda layer, given, out: seen.update({layer: (given[0], out)})) for layer in layers]
    for batch in batches:
        with torch.autocast("cpu", torch.bfloat16):
            loss = total_loss(batch, Outputs(network, layout, batch))
        present = batch.padding.flatten() == 0
        for layer, gradient in zip(layers, torch.autograd.grad(loss, [seen[layer][1] for layer in layers])):
            rows = nn.functional.pad(seen[layer][0].detach()[present].float(), (0, 1), value=1)
            own = moments[layer]
            own.inputs, own.gradients = own.inputs + rows.T @ rows, own.gradients + gradient.float().T @ gradient.float()
    for hook in hooks:
        hook.remove()
    return moments


class Shrinking:
    """A linear layer that loses inputs by the rule of the optimal brain surgeon, in units of `unit` inputs, `step` at a time."""

    def __init__(self, layer: nn.Linear, moments: Moments, unit: int, step: int, cost: float) -> None:
        self.unit, self.step, self.cost, self.gradients = unit, step, cost, moments.gradients.double()
        self.weights = torch.cat([layer.weight.data, layer.bias.data[:, None]], dim=1).double()
        damping = DAMPING * moments.inputs.diagonal().mean() * torch.eye(len(moments.inputs))
        self.inverse = torch.linalg.inv((moments.inputs + damping).double())
        self.kept = torch.arange(layer.weight.shape[1])
        self.choose()

    def choose(self) -> None:
        units = torch.arange(len(self.kept)).view(-1, self.unit)
        weights = self.weights[:, units].permute(1, 2, 0)
        felt = (self.gradients @ self.weights)[:, units].permute(1, 0, 2)
        harm = torch.linalg.solve(self.inverse[units[:, :, None], units[:, None]], weights @ felt).diagonal(0, 1, 2).sum(1)
        least = harm.topk(self.step, largest=False)
        self.next = units[least.indices].flatten()
        self.harm = float(least.values.sum()) / self.cost if len(units) > self.step else float("inf")

    def shrink(self) -> None:
        change = torch.linalg.solve(self.inverse[self.next][:, self.next], self.inverse[self.next])
        stays = ~torch.isin(torch.arange(len(self.inverse)), self.next)
        self.weights = (self.weights - self.weights[:, self.next] @ change)[:, stays]
        self.inverse = (self.inverse - self.inverse[:, self.next] @ change)[stays][:, stays]
        self.kept = self.kept[stays[:-1]]
        self.choose()


def keep_only(block: Block, heads: Shrinking, neurons: Shrinking) -> None:
    width = block.mix.weight.shape[1]
    projected = torch.cat([heads.kept + part * width for part in range(3)])
    for layer, rows in ((block.project, projected), (block.widen, neurons.kept)):
        layer.weight.data, layer.bias.data = layer.weight.data[rows], layer.bias.data[rows]
    for layer, own in ((block.mix, heads), (block.narrow, neurons)):
        layer.weight.data, layer.bias.data = own.weights[:, :-1].float().contiguous(), own.weights[:, -1].float().contiguous()


def prune(network: Network, moments: dict[nn.Linear, Moments], share: float) -> None:
    """Saves about this share of the layers' time."""
    blocks = network.encoder.blocks
    heads = [Shrinking(block.mix, moments[block.mix], block.head_width, 1, HEAD_COST) for block in blocks]
    neurons = [Shrinking(block.narrow, moments[block.narrow], 1, NEURONS_PER_STEP, 1.0) for block in blocks]
    to_save = share * sum(len(part.kept) / (part.unit * part.step) * part.cost for part in heads + neurons)
    while to_save > 0:
        least = min(heads + neurons, key=lambda part: part.harm)
        least.shrink()
        to_save -= least.cost
    for parts in zip(blocks, heads, neurons):
        keep_only(*parts)
