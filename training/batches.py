"""Reads the examples that prepare.ts writes, and turns them into tensors."""

import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from network import Layout

# The shape of an example is `Example` in examples.ts.
Example = dict[str, Any]

BATCH_PIECES = 640
# Hiding a few pieces stands in for dropout, which would double the cost of a step on a CPU.
HIDDEN_SHARE = 0.03


@dataclass
class Labels:
    """The words, or the two words, that one head is scored on, and the classes that count as right for each."""

    places: Tensor
    allowed: Tensor
    # The first class of each label, which readers make its most usual one.
    usual: Tensor


@dataclass
class Batch:
    size: int
    pieces: Tensor
    shapes: Tensor
    # Added to attention scores, so that no piece attends to padding.
    padding: Tensor
    first_pieces: Tensor
    spellings: Tensor
    sentences: Tensor
    words: dict[str, Labels]
    pairs: dict[str, Labels]
    claims: list[list[Any]]
    # A row for each mention: its word, and the number of the event that it tells of.
    identities: Tensor


def read_examples(path: Path) -> list[Example]:
    return [json.loads(line) for line in path.read_text().splitlines()]


def group(examples: list[Example], rng: random.Random) -> list[list[Example]]:
    """One epoch of batches, each of examples with like lengths so that little is padding."""
    groups: list[list[Example]] = [[]]
    size = 0

    def place(example: Example) -> tuple[str, float]:
        # Mentions are compared within a batch, so a topic's examples stay together, in an order that keeps changing.
        spread = 0.4 if "topic" in example else 0.05
        return example.get("topic", ""), max(len(w["pieces"]) for w in example["windows"]) * rng.uniform(1 - spread, 1 + spread)

    for example in sorted(examples, key=place):
        pieces = sum(len(window["pieces"]) for window in example["windows"])
        if groups[-1] and size + pieces / 2 > BATCH_PIECES:
            groups.append([])
            size = 0
        groups[-1].append(example)
        size += pieces
    rng.shuffle(groups)
    return groups


def endless(examples: list[Example], rng: random.Random) -> Iterator[list[Example]]:
    while True:
        yield from group(examples, rng)


def allowed_classes(labels: list[list[int]], classes: int) -> Tensor:
    allowed = torch.zeros(len(labels) * classes, dtype=torch.bool)
    allowed[[row * classes + label for row, options in enumerate(labels) for label in options]] = True
    return allowed.view(-1, classes)


def to_batch(examples: list[Example], layout: Layout, hide: bool) -> Batch:
    windows = [window for example in examples for window in example["windows"]]
    length = max(len(window["pieces"]) for window in windows)
    # Few distinct shapes let the matrix kernels be reused.
    length += -length % 4

    def padded(name: str) -> Tensor:
        return torch.tensor([window[name] + [0] * (length - len(window[name])) for window in windows])

    pieces = padded("pieces")
    present = torch.arange(length) < torch.tensor([[len(window["pieces"])] for window in windows])
    if hide:
        pieces[torch.rand(pieces.shape) < HIDDEN_SHARE] = layout["maskPiece"]
    starts = [sum(len(example["text"]) for example in examples[:index]) for index in range(len(examples))]

    def labels(kind: str, heads: dict[str, int]) -> dict[str, Labels]:
        found = {}
        for head, classes in heads.items():
            rows = [(start, row) for start, example in zip(starts, examples) for row in example[kind].get(head, [])]
            if rows:
                places = torch.tensor([[start + word for word in row[:-1]] for start, row in rows])
                options = [row[-1] for _, row in rows]
                found[head] = Labels(places, allowed_classes(options, classes), torch.tensor([o[0] for o in options]))
        return found

    return Batch(
        size=int(present.sum()),
        pieces=pieces,
        shapes=padded("shapes"),
        padding=(~present[:, None, None, :] * -1e4).bfloat16(),
        first_pieces=torch.tensor([row * length + at for row, w in enumerate(windows) for at in w["firstPieces"]]),
        spellings=torch.tensor([piece for window in windows for piece in window["spellings"]]),
        sentences=torch.tensor([sentence for example in examples for sentence in example["sentences"]]),
        words=labels("words", layout["wordHeads"]),
        pairs=labels("pairs", layout["pairHeads"]),
        claims=[
            [start + word for word in claim[:4]] + claim[4:]
            for start, example in zip(starts, examples)
            for claim in example["claims"]
        ],
        identities=torch.tensor(
            [[start + word, event] for start, e in zip(starts, examples) for word, [event] in e["identities"]]
        ),
    )
