"""The network's outputs for one batch, by head."""

import torch
from torch import Tensor

from batches import Batch
from network import Layout, Network, columns


def surprise(logits: Tensor, allowed: Tensor) -> Tensor:
    """For each row, the negative log probability that its class is an allowed one."""
    return logits.logsumexp(1) - logits.masked_fill(~allowed, -1e4).logsumexp(1)


def distance_classes(classes: Tensor, sentences: Tensor, places: Tensor) -> Tensor:
    first, second = places.unbind(1)
    most_sentences, most_words = classes.shape
    sentences_apart = (sentences[second] - sentences[first]).abs().clamp(max=most_sentences - 1)
    return classes[sentences_apart, (second - first + most_words // 2).clamp(0, most_words - 1)]


class Outputs:
    def __init__(self, network: Network, layout: Layout, batch: Batch) -> None:
        self.network, self.batch = network, batch
        self.word_columns, self.pair_columns = columns(layout["wordHeads"]), columns(layout["pairHeads"])
        self.distances = torch.tensor(layout["distances"])
        inputs = (batch.pieces, batch.shapes, batch.first_pieces, batch.spellings, batch.padding)
        words, self.features, self.between, self.vectors = network.encoder(*inputs)
        self.running = self.between.float().cumsum(0)
        self.words = words.float()

    def word_logits(self, head: str) -> Tensor:
        return self.words[:, self.word_columns[head]]

    def pair_logits(self, places: Tensor) -> dict[str, Tensor]:
        """Every pair head's logits for these pairs of words."""
        # Several heads label one pair, which is scored once.
        count = len(self.words)
        distinct, rows = (places[:, 0] * count + places[:, 1]).unique(return_inverse=True)
        # Rounding the count up lets the matrix kernels be reused.
        distinct = torch.cat([distinct, distinct[:1].expand(-len(distinct) % 64)])
        first, second = distinct // count, distinct % count
        distances = distance_classes(self.distances, self.batch.sentences, torch.stack([first, second], dim=1))
        logits = self.network.pairs(self.features, self.running, first, second, second - first, distances).float()[rows]
        return {head: logits[:, at] for head, at in self.pair_columns.items()}

    def labelled(self) -> dict[str, tuple[Tensor, Tensor]]:
        """Each labelled head's logits, beside the classes that are allowed."""
        words, pairs = self.batch.words, self.batch.pairs
        heads = {head: (self.word_logits(head)[labels.places[:, 0]], labels.allowed) for head, labels in words.items()}
        if pairs:
            logits = self.pair_logits(torch.cat([labels.places for labels in pairs.values()]))
            for head, rows in columns({head: len(labels.places) for head, labels in pairs.items()}).items():
                heads[head] = (logits[head][rows], pairs[head].allowed)
        return heads
