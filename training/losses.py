"""What the network is scored on. Each corpus labels only some heads, and often only narrows a label to a few classes."""

import torch
from torch import Tensor
from torch.nn import functional as F

from batches import Batch, allowed_classes
from network import Layout, Network, columns

# A head's summed loss is divided by this many labels: about a batch's worth, fewer where the head needs more weight.
LABELS_PER_BATCH = {
    "trigger": 130, "eventive": 160, "class": 100, "type": 110, "factuality": 60, "duration": 150,
    "publication": 70, "direction": 25, "time": 130, "entity": 130, "chunk": 400, "signal": 300,
    "start": 50, "interval": 250, "distant": 500, "anchor": 60, "causal": 55, "stance": 25,
    "role": 170, "sameEvent": 130, "antecedent": 60,
}  # fmt: skip
USUAL_LABELS_PER_BATCH = 100
# Claims between phrases are noisier than links between marked events.
CLAIM_WEIGHT = 0.4
# The other pairs of events in a claim's phrases are mostly, but not always, unlinked.
BYSTANDER_WEIGHT = 0.3
# Left free among a label's classes, these heads drift to a rare one for a whole genre. This pulls them to the usual one.
USUAL_CLASS_WEIGHTS = {"factuality": 0.12, "causal": 0.3, "eventive": 0.1, "type": 0.03}


def surprise(logits: Tensor, allowed: Tensor) -> Tensor:
    """For each row, the negative log probability that its class is an allowed one."""
    return logits.logsumexp(1) - logits.masked_fill(~allowed, -1e4).logsumexp(1)


class Scorer:
    def __init__(self, network: Network, layout: Layout) -> None:
        self.network = network
        self.word_columns = columns(layout["wordHeads"])
        self.pair_columns = columns(layout["pairHeads"])
        self.distances = torch.tensor(layout["distances"])

    def logits(self, batch: Batch) -> dict[str, tuple[Tensor, Tensor]]:
        """Each labelled head's logits, beside the classes that are allowed."""
        return self._run(batch)[0]

    def loss(self, batch: Batch) -> Tensor:
        heads, words, features = self._run(batch)
        total = words.sum() * 0
        for head, (logits, allowed) in heads.items():
            loss = surprise(logits, allowed).sum()
            if weight := USUAL_CLASS_WEIGHTS.get(head):
                usual = (batch.words | batch.pairs)[head].usual
                loss = (1 - weight) * loss + weight * F.cross_entropy(logits, usual, reduction="sum")
            total = total + loss / LABELS_PER_BATCH.get(head, USUAL_LABELS_PER_BATCH)
        return total + CLAIM_WEIGHT * self._claim_loss(batch, words, features) if batch.claims else total

    def _run(self, batch: Batch) -> tuple[dict[str, tuple[Tensor, Tensor]], Tensor, Tensor]:
        words, features = self.network.encoder(batch.pieces, batch.shapes, batch.first_pieces, batch.padding)
        words = words.float()
        heads = {
            head: (words[labels.places[:, 0], self.word_columns[head]], labels.allowed)
            for head, labels in batch.words.items()
        }
        if batch.pairs:
            logits = self._pair_logits(batch, features, torch.cat([labels.places for labels in batch.pairs.values()]))
            parts = logits.split([len(labels.places) for labels in batch.pairs.values()])
            for (head, labels), part in zip(batch.pairs.items(), parts):
                heads[head] = (part[:, self.pair_columns[head]], labels.allowed)
        return heads, words, features

    def _pair_logits(self, batch: Batch, features: Tensor, places: Tensor) -> Tensor:
        # Rounding the count up lets the matrix kernels be reused.
        first, second = torch.cat([places, places[:1].expand(-len(places) % 64, 2)]).unbind(1)
        sentences, words = self.distances.shape
        sentences_apart = (batch.sentences[second] - batch.sentences[first]).abs().clamp(max=sentences - 1)
        words_apart = (second - first + words // 2).clamp(0, words - 1)
        return self.network.pairs(features, first, second, self.distances[sentences_apart, words_apart])[: len(places)].float()

    def _claim_loss(self, batch: Batch, words: Tensor, features: Tensor) -> Tensor:
        """The network's own events stand in for the unmarked ones: some pair of them must carry each claim."""
        eventive = words[:, self.word_columns["eventive"]].detach().softmax(1)[:, 1].tolist()

        def events(first: int, last: int) -> list[int]:
            return [word for word in range(first, last + 1) if eventive[word] >= 0.5]

        bags = [[(a, b) for a in events(*claim[:2]) for b in events(*claim[2:4]) if a != b] for claim in batch.claims]
        total = words.sum() * 0
        if not any(bags):
            return total
        logits = self._pair_logits(batch, features, torch.tensor([pair for bag in bags for pair in bag]))
        for claim, part in zip(batch.claims, logits.split([len(bag) for bag in bags])):
            if len(part) == 0:
                continue
            unlinked = self._surprise_at(part, "causal", [0]) / LABELS_PER_BATCH["causal"]
            if claim[4] == [0]:
                total = total + unlinked.sum()
                continue
            linked = self._surprise_at(part, "causal", claim[4]) / LABELS_PER_BATCH["causal"]
            stance = self._surprise_at(part, "stance", claim[5]) / LABELS_PER_BATCH["stance"]
            best = linked.argmin()
            total = total + linked[best] + stance[best] + BYSTANDER_WEIGHT * (unlinked.sum() - unlinked[best])
        return total

    def _surprise_at(self, pair_logits: Tensor, head: str, label: list[int]) -> Tensor:
        logits = pair_logits[:, self.pair_columns[head]]
        return surprise(logits, allowed_classes([label], logits.shape[1]))
