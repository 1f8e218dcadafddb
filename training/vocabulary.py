"""Cuts a multilingual base's vocabulary down to our languages: vocabulary.py BASE_MODEL DATA."""

import json
import sys
from collections import Counter
from pathlib import Path

from tokenizers import Tokenizer

# How much each language's words count. English is what the teacher reads; Danish and Turkish are only scored on.
LANGUAGES = {"es": 1.0, "fr": 1.0, "de": 1.0, "it": 1.0, "en": 0.6, "da": 0.02, "tr": 0.02}
WORDS_PER_LANGUAGE = 100_000
CAPITALISED_SHARE = 0.3
PIECES = 46_000
# Every character below this is kept: the Latin alphabets, and their punctuation.
LAST_CHARACTER = "\u024f"
OTHER_CHARACTERS = "€—–…‰№"
# BERT's names for them, which the product knows.
SPECIAL_PIECES = {"<pad>": "[PAD]", "<unk>": "[UNK]", "<s>": "[CLS]", "</s>": "[SEP]", "<mask>": "[MASK]"}


def base_rows(base: str, folder: Path) -> list[int]:
    """For each piece of the folder's tokenizer, its row in the base's embeddings."""
    known = Tokenizer.from_pretrained(base).get_vocab()
    known |= {ours: known[theirs] for theirs, ours in SPECIAL_PIECES.items() if theirs in known}
    own = Tokenizer.from_file(str(folder / "tokenizer.json")).get_vocab()
    return [known[piece] for piece in sorted(own, key=own.__getitem__)]


def commonest_pieces(tokenizer: Tokenizer) -> list[str]:
    from wordfreq import get_frequency_dict, top_n_list

    uses: Counter[str] = Counter()
    for language, weight in LANGUAGES.items():
        words, frequencies = top_n_list(language, WORDS_PER_LANGUAGE), get_frequency_dict(language)
        # The lists are case-folded, which also spells ß as ss.
        forms = [(word, frequencies[word]) for word in words]
        forms += [(word.replace("ss", "ß"), share) for word, share in forms if language == "de" and "ss" in word]
        forms += [(word.capitalize(), share * CAPITALISED_SHARE) for word, share in forms]
        encoded = tokenizer.encode_batch([word for word, _ in forms], add_special_tokens=False)
        for (_, share), encoding in zip(forms, encoded):
            for piece in encoding.tokens:
                uses[piece] += weight * share
    return [piece for piece, _ in uses.most_common()]


def pruned(base: str) -> dict[str, object]:
    tokenizer = Tokenizer.from_pretrained(base)
    tokenizer.no_padding()
    scores = dict(json.loads(tokenizer.to_str())["model"]["vocab"])

    def always_kept(piece: str) -> bool:
        plain = piece.removeprefix("▁")
        if len(plain) <= 1:
            return plain <= LAST_CHARACTER or plain in OTHER_CHARACTERS
        return plain.isascii() and plain.isdigit() or piece in ("...", "▁...")

    wanted = dict.fromkeys([*SPECIAL_PIECES, *filter(always_kept, scores), *commonest_pieces(tokenizer)])
    kept = [piece for piece in wanted if piece in scores][:PIECES]
    specials = list(SPECIAL_PIECES.values())
    return {
        "version": "1.0",
        "added_tokens": [
            {"id": index, "content": piece, "special": True} | dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized"), False)
            for index, piece in enumerate(specials)
        ],
        # Words come one at a time, and a punctuation mark has no space before it.
        "normalizer": {
            "type": "Sequence",
            "normalizers": [
                {"type": "NFKC"},
                {"type": "Replace", "pattern": {"String": "\u00ad"}, "content": ""},
                {"type": "Replace", "pattern": {"Regex": r"\A(?=[\p{L}\p{N}])"}, "content": "▁"},
            ],
        },
        "pre_tokenizer": None,
        "post_processor": {
            "type": "BertProcessing",
            "cls": ["[CLS]", specials.index("[CLS]")],
            "sep": ["[SEP]", specials.index("[SEP]")],
        },
        "decoder": None,
        "model": {
            "type": "Unigram",
            "unk_id": specials.index("[UNK]"),
            "vocab": [[SPECIAL_PIECES.get(piece, piece), round(scores[piece], 2)] for piece in kept],
        },
    }


if __name__ == "__main__":
    tokenizer_json = json.dumps(pruned(sys.argv[1]), ensure_ascii=False, separators=(",", ":"))
    (Path(sys.argv[2]) / "tokenizer.json").write_text(tokenizer_json + "\n")
