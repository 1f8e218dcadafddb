"""Fine-tunes the network on the prepared examples. A run that is stopped goes on from its last checkpoint."""

import argparse
import copy
import gc
import json
import random
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from threading import Event

import torch
from torch import Tensor

from batches import BATCH_PIECES, Example, endless, read_examples, to_batch
from evaluate import dev_logits, summary
from losses import total_loss
from network import Network, read_layout
from outputs import Outputs
from prune import measure, prune
from swaps import Swapper
from teacher import Teacher
from weights import load, start_from, start_heads_from

ENCODER_RATE = 2e-4
HEAD_RATE = 1e-3
LAYER_DECAY = 0.9
WARM_UP_STEPS = 80
# The rate is level, then falls to zero over this last share of the run, in which the corpora take their late shares.
LATE_SHARE = 0.55
BATCHES_PER_STEP = 4
CHECKPOINT_SECONDS = 180
PRUNING_BATCHES = 80


def optimizer_for(network: Network) -> torch.optim.Optimizer:
    depth = len(network.encoder.blocks)

    def rate(name: str) -> float:
        parts = name.split(".")
        if parts[1] == "blocks":
            return ENCODER_RATE * LAYER_DECAY ** (depth - 1 - int(parts[2]))
        if parts[1] == "shapes":
            return ENCODER_RATE
        return ENCODER_RATE * LAYER_DECAY**depth if parts[1] in ("positions", "norm") else HEAD_RATE

    groups = [
        {"params": [weight], "peak": rate(name), "weight_decay": 0.05 if weight.dim() > 1 else 0.0}
        for name, weight in network.named_parameters()
        if weight.requires_grad
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), eps=1e-6, fused=True)


def freeze(network: Network, layers: int) -> None:
    """No gradient passes through the lowest layers, which saves two thirds of their cost."""
    encoder = network.encoder
    for module in (encoder.positions, encoder.shapes, encoder.norm, *encoder.blocks[:layers]) if layers else ():
        module.requires_grad_(False)


@dataclass
class Options:
    pieces: int
    threads: int
    earlier: Path | None
    teacher: Path | None
    taught: list[str] | None
    frozen: int
    rate: float
    prune: float
    before: bool


def train(data: Path, checkpoint: Path, options: Options) -> None:
    total_pieces = options.pieces
    warm_up_steps = min(WARM_UP_STEPS, total_pieces / (BATCH_PIECES * BATCHES_PER_STEP) / 10)
    layout = read_layout(data)
    shares: dict[str, list[float]] = json.loads((data / "shares.json").read_text())
    torch.manual_seed(0)
    network = Network(layout)
    teacher = Teacher(options.teacher, layout, options.taught) if options.teacher else None
    saved = torch.load(checkpoint) if checkpoint.exists() else None
    step, seen = (saved["step"], saved["seen"]) if saved else (0, 0)
    rng = random.Random(step)
    corpora = [read_examples(data / f"{corpus}.train.jsonl") for corpus in shares]
    streams = [endless(examples, rng) for examples in corpora]
    swapper = Swapper(chain(*corpora), layout["countries"], layout["shapes"] - 1)
    # The examples are millions of small objects, which every full collection would walk.
    gc.freeze()

    if saved:
        load(network, saved["network"])
    elif options.earlier:
        start_from(network, layout, options.earlier)
    elif options.teacher:
        start_heads_from(network, options.teacher)
    if options.prune and not saved:
        sample = rng.choices(streams, [late for _, late in shares.values()], k=PRUNING_BATCHES)
        batches = (to_batch(next(stream), layout, hide=False) for stream in sample)
        prune(network, measure(network.eval(), layout, batches), options.prune)
    freeze(network, options.frozen)
    optimizer = optimizer_for(network)
    if saved:
        optimizer.load_state_dict(saved["optimizer"])

    # Gradients come from a bfloat16 copy, which is about three times as fast on a recent CPU.
    working = copy.deepcopy(network).bfloat16().train()
    weights = [weight for weight in network.parameters() if weight.requires_grad]
    working_weights = [weight for weight in working.parameters() if weight.requires_grad]
    for weight in weights:
        weight.grad = torch.zeros_like(weight)
    if options.before:
        print(f"Before:\n{summary(dev_logits(working, layout, data))}")

    def gradients(examples: list[Example]) -> tuple[int, tuple[Tensor, ...]]:
        batch = to_batch(examples, layout, hide=True)
        outputs = Outputs(working, layout, batch)
        loss = total_loss(batch, outputs)
        if teacher and "lesson" in examples[0]:
            loss = loss + teacher.loss(examples, outputs)
        return batch.size, torch.autograd.grad(loss, working_weights, materialize_grads=True)

    def save() -> None:
        state = {"network": network.state_dict(), "optimizer": optimizer.state_dict(), "layout": layout}
        torch.save(state | {"step": step, "seen": seen}, checkpoint.with_suffix(".tmp"))
        checkpoint.with_suffix(".tmp").replace(checkpoint)

    stopping = Event()
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: stopping.set())

    # Matrices this small scale better with a batch for each core than with all cores on one batch.
    torch.set_num_threads(1)
    saved_at, saved_seen = time.monotonic(), seen
    with ThreadPoolExecutor(options.threads, initializer=torch.set_num_threads, initargs=(1,)) as pool:
        while seen < total_pieces and not stopping.is_set():
            left = (1 - seen / total_pieces) / LATE_SHARE
            chosen = rng.choices(streams, [share[left < 1] for share in shares.values()], k=BATCHES_PER_STEP)
            batches = [[swapper.swap(example, rng) for example in next(stream)] for stream in chosen]
            for index, (size, parts) in enumerate(pool.map(gradients, batches)):
                seen += size
                for weight, part in zip(weights, parts):
                    weight.grad.add_(part) if index else weight.grad.copy_(part)
            step += 1
            for settings in optimizer.param_groups:
                settings["lr"] = settings["peak"] * options.rate * min(1, step / warm_up_steps, left)
            torch.nn.utils.clip_grad_norm_(weights, 4.0, foreach=True)
            optimizer.step()
            with torch.no_grad():
                torch._foreach_copy_(working_weights, weights)
            if (elapsed := time.monotonic() - saved_at) > CHECKPOINT_SECONDS:
                print(f"step {step}: {seen:,} of {total_pieces:,} pieces, {(seen - saved_seen) / elapsed:.0f} a second", flush=True)
                save()
                saved_at, saved_seen = time.monotonic(), seen
    save()
    if stopping.is_set():
        sys.exit(f"Stopped after {seen:,} pieces; run it again to go on.")
    print(f"After:\n{summary(dev_logits(working, layout, data))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--pieces", type=int, default=9_400_000, help="word pieces to train on")
    parser.add_argument("--threads", type=int, default=min(BATCHES_PER_STEP, torch.get_num_threads()))
    parser.add_argument("--from", dest="earlier", type=Path, help="a model folder or a checkpoint to start from")
    parser.add_argument("--teacher", type=Path, help="the model folder that the examples' lessons were prepared for")
    parser.add_argument("--taught", nargs="+", metavar="HEAD", help="the only heads on which to follow the teacher")
    parser.add_argument("--frozen", type=int, default=0, help="how many of the lowest layers stay as they are")
    parser.add_argument("--rate", type=float, default=1.0, help="multiplies the learning rates")
    parser.add_argument("--prune", type=float, default=0.0, help="first cuts this share of the layers' work")
    parser.add_argument("--before", action="store_true", help="prints the dev scores before training too")
    given = vars(parser.parse_args())
    train(given.pop("data"), given.pop("checkpoint"), Options(**given))
