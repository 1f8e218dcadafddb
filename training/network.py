"""A BERT encoder with word heads and pair heads. The heads and their sizes come from the layout that prepare.ts writes."""

import json
from pathlib import Path
from typing import TypedDict

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import AutoModel

from vocabulary import base_rows

PAIR_WIDTH = 256
PRODUCT_WIDTH = 128
WORD_WIDTH = 384
SPELLING_WIDTH = 128
SPELLING_PIECES = 3
STAND_INS_FILE = "stand-ins.json"
# Hard swish of x times this is close to GELU of x times this, and three times as fast in ONNX Runtime.
SWISH_SCALE = 1.8
# In a BERT vocabulary, the ids of the common whole words.
COMMON_PIECES = slice(2_000, 20_000)


class Heads(TypedDict):
    wordHeads: dict[str, int]
    pairHeads: dict[str, int]


class Layout(Heads):
    base: str
    baseRows: list[int]
    hasStandIns: bool
    languages: list[str]
    vectorWidth: int
    shapes: int
    # The class of each distance, by sentences apart and then by words apart, centred on zero.
    distances: list[list[int]]
    countries: list[str]
    maskPiece: int


def read_layout(data: Path) -> Layout:
    layout = json.loads((data / "layout.json").read_text())
    return layout | {"baseRows": base_rows(layout["base"], data), "hasStandIns": (data / STAND_INS_FILE).exists()}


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
        self.head_width = attention.query.out_features // heads
        self.project = nn.Linear(attention.query.in_features, 3 * attention.query.out_features)
        self.project.weight.data = torch.cat([part.weight.data for part in parts])
        self.project.bias.data = torch.cat([part.bias.data for part in parts])
        self.mix, self.mix_norm = layer.attention.output.dense, layer.attention.output.LayerNorm
        self.widen = layer.intermediate.dense
        self.narrow, self.narrow_norm = layer.output.dense, layer.output.LayerNorm
        self.widen.weight.data *= SWISH_SCALE
        self.widen.bias.data *= SWISH_SCALE
        self.narrow.weight.data /= SWISH_SCALE

    def forward(self, pieces: Tensor, padding: Tensor | None) -> Tensor:
        """`pieces` has one row a piece. In three dimensions, ONNX Runtime would fuse the norms into a far slower operator."""
        # Pruning may have left fewer heads than the base has.
        width = int(self.mix.weight.shape[1])
        # For a window without a batch around it, ONNX Runtime reads the heads in place and copies none.
        shape = (*(() if padding is None else (len(padding),)), -1, width // self.head_width, self.head_width)
        query, key, value = (part.view(shape).transpose(-3, -2) for part in self.project(pieces).split(width, dim=1))
        # Written out, because PyTorch's fused attention has a slow backward pass on CPUs.
        scores = (query * self.head_width**-0.5) @ key.transpose(-2, -1)
        attended = (scores if padding is None else scores.add_(padding)).softmax(-1) @ value
        pieces = self.mix_norm(pieces + self.mix(attended.transpose(-3, -2).reshape(-1, width)))
        return self.narrow_norm(pieces + self.narrow(F.hardswish(self.widen(pieces))))


class Speller(nn.Module):
    """Corrects the entity logits by how a word is really spelt, which the layers do not see when they read a stand-in."""

    def __init__(self, layout: Layout, width: int) -> None:
        super().__init__()
        at = columns(layout["wordHeads"])["entity"]
        # The widths of the logits before the entity head's, of its own, and of those after.
        self.widths = [at.start, at.stop - at.start, sum(layout["wordHeads"].values()) - at.stop]
        self.norm = nn.LayerNorm(SPELLING_PIECES * width)
        self.spelling = nn.Linear(SPELLING_PIECES * width, SPELLING_WIDTH)
        self.context = nn.Linear(WORD_WIDTH, SPELLING_WIDTH)
        self.logits = nn.Linear(SPELLING_WIDTH, at.stop - at.start)
        nn.init.zeros_(self.logits.weight)

    def forward(self, embedded: Tensor, hidden: Tensor) -> Tensor:
        spelling = F.dropout(self.norm(embedded.view(-1, self.spelling.in_features)), 0.2, self.training)
        return self.logits(F.relu(self.spelling(spelling) + self.context(hidden)))


class Encoder(nn.Module):
    """From windows of word pieces to each word's logits, its features as an end of a pair and between the ends, and its vector."""

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(layout["base"])
        width = base.config.hidden_size
        self.pieces = nn.Embedding.from_pretrained(base.embeddings.word_embeddings.weight.data[layout["baseRows"]])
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
        self.speller = Speller(layout, width) if layout["hasStandIns"] else None
        self.context_vector = nn.Linear(2 * width, layout["vectorWidth"])
        # Few events are labelled, so the vector starts from what the base knows of synonyms, and keeps it.
        self.word_vector = nn.Linear(width, layout["vectorWidth"]).requires_grad_(False)
        common = self.pieces.weight.data[COMMON_PIECES]
        axes = torch.linalg.svd(common - common.mean(0), full_matrices=False).Vh[: layout["vectorWidth"]]
        self.word_vector.weight.data = axes / (common @ axes.T).std()
        self.word_vector.bias.data = -self.word_vector.weight.data @ common.mean(0)

    def forward(
        self, pieces: Tensor, shapes: Tensor, first_pieces: Tensor, spellings: Tensor, padding: Tensor | None = None
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        embedded = self.pieces(pieces)
        rows = self.norm((embedded + self.shapes(shapes) + self.positions.weight[: pieces.shape[1]]).flatten(0, 1))
        layers = []
        for index, block in enumerate(self.blocks):
            rows = block(rows, padding)
            if index in (self.middle, len(self.blocks) - 1):
                layers.append(rows[first_pieces])
        words = F.dropout(self.read_norm(torch.cat(layers, dim=1)), 0.15, self.training)
        hidden, ends, between, factors = self.read(words).split([WORD_WIDTH, 2 * PAIR_WIDTH, PAIR_WIDTH, 2 * PRODUCT_WIDTH], dim=1)
        vectors = self.context_vector(words) + self.word_vector(embedded.flatten(0, 1)[first_pieces])
        hidden = F.relu(hidden)
        logits = self.word_logits(hidden)
        if self.speller:
            before, entity, after = logits.split(self.speller.widths, dim=1)
            logits = torch.cat([before, entity + self.speller(self.pieces(spellings), hidden), after], dim=1)
        return logits, torch.cat([ends, factors], dim=1), between, vectors


class PairScorer(nn.Module):
    """Scores pairs of words from their two ends, the words between them and their distance."""

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.distances = nn.Embedding(max(map(max, layout["distances"])) + 1, PAIR_WIDTH)
        nn.init.normal_(self.distances.weight, std=0.05)
        self.product = nn.Linear(PRODUCT_WIDTH, PAIR_WIDTH)
        self.hidden = nn.Linear(PAIR_WIDTH, PAIR_WIDTH)
        self.logits = nn.Linear(PAIR_WIDTH, sum(layout["pairHeads"].values()))

    def forward(self, features: Tensor, running: Tensor, first: Tensor, second: Tensor, apart: Tensor, distances: Tensor) -> Tensor:
        """`running` is the sum of the encoder's `between` up to each word, and `apart` counts words."""
        as_first, as_second, factor, cofactor = features.split([PAIR_WIDTH] * 2 + [PRODUCT_WIDTH] * 2, dim=1)
        between = running.index_select(0, second) - running.index_select(0, first)
        between = (between * apart.float().reciprocal().unsqueeze(1)).to(features.dtype)
        product = self.product(factor.index_select(0, first) * cofactor.index_select(0, second))
        ends = as_first.index_select(0, first) + as_second.index_select(0, second)
        pair = F.relu(ends + between + product + self.distances(distances))
        return self.logits(pair + F.relu(self.hidden(pair)))


class Network(nn.Module):
    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.encoder = Encoder(layout)
        self.pairs = PairScorer(layout)
