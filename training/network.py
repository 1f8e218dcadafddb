"""A BERT encoder with word heads and pair heads. The heads and their sizes come from the layout that prepare.ts writes."""

from typing import TypedDict

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import AutoModel

PAIR_WIDTH = 256
PRODUCT_WIDTH = 128
WORD_WIDTH = 384


class Layout(TypedDict):
    base: str
    wordHeads: dict[str, int]
    pairHeads: dict[str, int]
    shapes: int
    # The class of each distance, by sentences apart and then by words apart, centred on zero.
    distances: list[list[int]]
    maskPiece: int


def columns(heads: dict[str, int]) -> dict[str, slice]:
    """Where each head lies in the logits of its kind."""
    found: dict[str, slice] = {}
    start = 0
    for head, size in heads.items():
        found[head] = slice(start, start + size)
        start += size
    return found


class Block(nn.Module):
    """One pretrained layer, with its three attention projections as one matrix."""

    def __init__(self, layer: nn.Module, heads: int) -> None:
        super().__init__()
        attention = layer.attention.self
        parts = (attention.query, attention.key, attention.value)
        self.heads = heads
        self.head_width = attention.query.out_features // heads
        self.project = nn.Linear(attention.query.in_features, 3 * attention.query.out_features)
        self.project.weight.data = torch.cat([part.weight.data for part in parts])
        self.project.bias.data = torch.cat([part.bias.data for part in parts])
        self.mix, self.mix_norm = layer.attention.output.dense, layer.attention.output.LayerNorm
        self.widen = layer.intermediate.dense
        self.narrow, self.narrow_norm = layer.output.dense, layer.output.LayerNorm

    def forward(self, pieces: Tensor, padding: Tensor | None) -> Tensor:
        """`pieces` has one row a piece. In three dimensions, ONNX Runtime would fuse the norms into a far slower operator."""
        windows = 1 if padding is None else len(padding)
        query, key, value = self.project(pieces).view(windows, -1, 3, self.heads, self.head_width).permute(2, 0, 3, 1, 4)
        # Written out, because PyTorch's fused attention has a slow backward pass on CPUs.
        scores = (query * self.head_width**-0.5) @ key.transpose(2, 3)
        attended = (scores if padding is None else scores.add_(padding)).softmax(3) @ value
        pieces = self.mix_norm(pieces + self.mix(attended.transpose(1, 2).reshape(-1, self.heads * self.head_width)))
        return self.narrow_norm(pieces + self.narrow(F.gelu(self.widen(pieces))))


class Encoder(nn.Module):
    """From windows of word pieces to each word's logits, and to the features that the pair heads combine."""

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(layout["base"])
        width = base.config.hidden_size
        self.pieces = base.embeddings.word_embeddings.requires_grad_(False)
        self.positions = base.embeddings.position_embeddings
        self.shapes = nn.Embedding(layout["shapes"], width)
        self.shapes.weight.data[:] = base.embeddings.token_type_embeddings.weight.data[0]
        self.norm = base.embeddings.LayerNorm
        self.blocks = nn.ModuleList(Block(layer, base.config.num_attention_heads) for layer in base.encoder.layer)
        # Sentence encoders keep little about single words in their last layer, so the heads read two.
        self.middle = len(self.blocks) * 2 // 3 - 1
        self.read_norm = nn.LayerNorm(2 * width)
        self.read = nn.Linear(2 * width, WORD_WIDTH + 3 * PAIR_WIDTH + 2 * PRODUCT_WIDTH)
        self.word_logits = nn.Linear(WORD_WIDTH, sum(layout["wordHeads"].values()))

    def forward(
        self, pieces: Tensor, shapes: Tensor, first_pieces: Tensor, padding: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        vectors = self.norm(self.pieces(pieces) + self.shapes(shapes) + self.positions.weight[: pieces.shape[1]])
        vectors = vectors.flatten(0, 1)
        layers = []
        for index, block in enumerate(self.blocks):
            vectors = block(vectors, padding)
            if index in (self.middle, len(self.blocks) - 1):
                layers.append(vectors[first_pieces])
        read = self.read(F.dropout(self.read_norm(torch.cat(layers, dim=1)), 0.15, self.training))
        return self.word_logits(F.relu(read[:, :WORD_WIDTH])), read[:, WORD_WIDTH:]


class PairScorer(nn.Module):
    """Scores pairs of words from their two ends, the words between them and their distance."""

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.distances = nn.Embedding(max(map(max, layout["distances"])) + 1, PAIR_WIDTH)
        nn.init.normal_(self.distances.weight, std=0.05)
        self.product = nn.Linear(PRODUCT_WIDTH, PAIR_WIDTH, bias=False)
        self.hidden = nn.Linear(PAIR_WIDTH, PAIR_WIDTH)
        self.logits = nn.Linear(PAIR_WIDTH, sum(layout["pairHeads"].values()))

    def forward(self, features: Tensor, first: Tensor, second: Tensor, distances: Tensor) -> Tensor:
        as_first, as_second, as_between, factor, cofactor = features.split([PAIR_WIDTH] * 3 + [PRODUCT_WIDTH] * 2, dim=1)
        running = as_between.float().cumsum(0)
        apart = (second - first).float().unsqueeze(1)
        between = ((running.index_select(0, second) - running.index_select(0, first)) / apart).to(features.dtype)
        product = self.product(factor.index_select(0, first) * cofactor.index_select(0, second))
        ends = as_first.index_select(0, first) + as_second.index_select(0, second)
        pair = F.relu(ends + between + product + self.distances(distances))
        return self.logits(pair + F.relu(self.hidden(pair)))


class Network(nn.Module):
    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.encoder = Encoder(layout)
        self.pairs = PairScorer(layout)
