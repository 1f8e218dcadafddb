"""A trained model that the network learns to answer like: in another language, once pruned, or on heads that new data leaves out."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from torch import Tensor
from torch.nn import functional as F

from batches import Example
from network import Layout, columns
from outputs import Outputs, distance_classes

# These heads mean something only on an event or a time.
SALIENT_HEADS = ("class", "factuality", "duration", "publication", "publicationLink", "days", "direction")
FEATURES = ("features", "between", "vectors")
OTHER_WORD_WEIGHT = 0.05
WORDS_PER_BATCH = 130
PAIRS_PER_WORD = 4
PAIRS_PER_BATCH = 800
USUAL_WORDS_APART = 25
FEATURE_WEIGHT = 3.0


@dataclass
class Answers:
    """The teacher's outputs for its own words."""

    words: Tensor
    features: Tensor
    between: Tensor
    vectors: Tensor


def divergence(logits: Tensor, wanted: Tensor) -> Tensor:
    return F.kl_div(logits.log_softmax(1), wanted, reduction="none").sum(1)


class Teacher:
    def __init__(self, folder: Path, layout: Layout, heads: list[str] | None) -> None:
        """Held to some `heads` only, the network is free in the others and in its features."""
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.encoder = onnxruntime.InferenceSession(folder / "encoder.onnx", options)
        self.pair_scorer = onnxruntime.InferenceSession(folder / "pairs.onnx", options)
        # The network's logits are scaled on export, as the teacher's were.
        self.temperatures: dict[str, float] = json.loads((folder / "model.json").read_text())["temperatures"]
        self.word_columns, self.pair_columns = columns(layout["wordHeads"]), columns(layout["pairHeads"])
        self.taught = heads or [*self.word_columns, *self.pair_columns, *FEATURES]

    def read(self, lessons: list[Example]) -> Answers:
        names = [given.name for given in self.encoder.get_inputs()]
        parts = []
        for window in (window for lesson in lessons for window in lesson["windows"]):
            inputs = {name: np.array([window[name]] if name in ("pieces", "shapes") else window[name], np.int32) for name in names}
            parts.append(self.encoder.run(["words", *FEATURES], inputs))
        return Answers(*(torch.from_numpy(np.concatenate(part)) for part in zip(*parts)))

    def loss(self, examples: list[Example], outputs: Outputs) -> Tensor:
        """Every example must have a `lesson`."""
        lessons = [example["lesson"] for example in examples]
        answers = self.read(lessons)
        rows, own_start, their_start = [], 0, 0
        for index, (example, lesson) in enumerate(zip(examples, lessons)):
            rows += [(own_start + own, their_start + theirs, index) for own, theirs in lesson["alike"]]
            own_start, their_start = own_start + len(example["sentences"]), their_start + len(lesson["sentences"])
        if not rows:
            return torch.zeros(())
        own, theirs, example_of = torch.tensor(rows).unbind(1)
        wanted = answers.words[theirs]
        salience = 1 - wanted[:, self.word_columns["eventive"]][:, 0] * wanted[:, self.word_columns["time"]][:, 0]
        weights = salience + OTHER_WORD_WEIGHT

        total = torch.zeros(())
        for head in filter(self.word_columns.__contains__, self.taught):
            each = divergence(outputs.word_logits(head)[own] / self.temperatures.get(head, 1.0), wanted[:, self.word_columns[head]])
            total = total + (each * weights if head in SALIENT_HEADS else each).sum() / WORDS_PER_BATCH
        for name in filter(FEATURES.__contains__, self.taught):
            target = getattr(answers, name)[theirs]
            errors = (getattr(outputs, name)[own].float() - target).square().mean(1) / target.square().mean()
            total = total + FEATURE_WEIGHT * (errors * weights).sum() / WORDS_PER_BATCH

        # Heads that expect their ends in text order would be misled by a pair that a translation turns round.
        own_apart, their_apart = own[None] - own[:, None], theirs[None] - theirs[:, None]
        usable = (example_of[None] == example_of[:, None]) & (own_apart * their_apart > 0)
        chances = usable * weights[:, None] * (weights[None] + OTHER_WORD_WEIGHT) * (-own_apart.abs() / USUAL_WORDS_APART).exp()
        if not usable.any():
            return total
        drawn = torch.multinomial(chances.flatten(), PAIRS_PER_WORD * len(own), replacement=True).unique()
        ends = torch.stack([drawn // len(own), drawn % len(own)], dim=1)
        sentences = torch.tensor([sentence for lesson in lessons for sentence in lesson["sentences"]])
        wanted = self.score_pairs(answers, theirs[ends], distance_classes(outputs.distances, sentences, theirs[ends]))
        logits = outputs.pair_logits(own[ends])
        for head in filter(self.pair_columns.__contains__, self.taught):
            each = divergence(logits[head] / self.temperatures.get(head, 1.0), wanted[:, self.pair_columns[head]])
            total = total + each.sum() / PAIRS_PER_BATCH
        return total

    def score_pairs(self, answers: Answers, places: Tensor, distances: Tensor) -> Tensor:
        first, second = places.unbind(1)
        indices = {"first": first, "second": second, "apart": second - first, "distances": distances}
        inputs = {"features": answers.features, "running": answers.between.cumsum(0)}
        inputs |= {name: values.int().contiguous() for name, values in indices.items()}
        return torch.from_numpy(self.pair_scorer.run(None, {name: values.numpy() for name, values in inputs.items()})[0])
