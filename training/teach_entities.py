"""Adds a larger model's entity labels to news examples that lack them: the public entity corpora hold little news."""

import json
import sys
from itertools import groupby
from pathlib import Path

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer

from batches import Example, read_examples

TEACHER = "dslim/bert-base-NER"
# In the order of the entity head's types; see src/core/span-tags.ts.
TAGS = ["O", "B-PER", "I-PER", "B-ORG", "I-ORG", "B-LOC", "I-LOC", "B-MISC", "I-MISC"]
SENTENCES_PER_BATCH = 24


def sentences_of(example: Example) -> list[str]:
    words = zip(example["sentences"], example["text"])
    return [" ".join(word for _, word in sentence) for _, sentence in groupby(words, key=lambda pair: pair[0])]


@torch.no_grad()
def teach(sentences: list[str]) -> dict[str, list[int]]:
    tokenizer = AutoTokenizer.from_pretrained(TEACHER)
    teacher = AutoModelForTokenClassification.from_pretrained(TEACHER).bfloat16().eval()
    sentences = sorted(sentences, key=len)
    tags = {}
    for start in range(0, len(sentences), SENTENCES_PER_BATCH):
        batch = sentences[start : start + SENTENCES_PER_BATCH]
        words = [sentence.split(" ") for sentence in batch]
        pieces = tokenizer(words, is_split_into_words=True, padding=True, truncation=True, return_tensors="pt")
        for row, guesses in enumerate(teacher(**pieces).logits.argmax(2).tolist()):
            first_guess = dict(reversed(list(zip(pieces.word_ids(row), guesses))))
            labels = [teacher.config.id2label[first_guess.get(word, 0)] for word in range(len(words[row]))]
            tags[batch[row]] = [TAGS.index(label) for label in labels]
    return tags


def main(data: Path, cache: Path) -> None:
    known: dict[str, list[int]] = json.loads(cache.read_text()) if cache.exists() else {}
    for corpus, count in json.loads((data / "taught.json").read_text()).items():
        path = data / f"{corpus}.train.jsonl"
        examples = read_examples(path)
        wanted = {sentence for example in examples[:count] for sentence in sentences_of(example)}
        if missing := wanted - known.keys():
            known |= teach(list(missing))
            cache.write_text(json.dumps(known))
        for example in examples:
            sentences = sentences_of(example)
            if all(sentence in known for sentence in sentences):
                tags = [tag for sentence in sentences for tag in known[sentence]]
                example["words"]["entity"] = [[word, [tag]] for word, tag in enumerate(tags)]
        path.write_text("".join(json.dumps(example) + "\n" for example in examples))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
