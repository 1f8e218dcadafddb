"""Swaps names, genders and countries in training examples, so that no label comes to depend on them."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from batches import Example

SWAPPED_SHARE = 0.5
# The tags that begin and continue a person's name, and the one that begins an "other" name; see src/core/span-tags.ts.
PERSON_TAGS = (1, 2)
OTHER_TAG = 7
NATIONALITY = re.compile(r"[A-Z][a-z]+(?:ian|ese|ish|ican|[a-z]{2}i)")
CAPITALISED = re.compile(r"[A-Z][^\W\d_A-Z]{2,}")
# "Her" may be "him" or "his", so it stays.
OPPOSITES = {"he": "she", "man": "woman", "men": "women", "himself": "herself", "spokesman": "spokeswoman"}
GENDERS = OPPOSITES | {female: male for male, female in OPPOSITES.items()} | {"his": "her", "him": "her"}


def word_pieces(example: Example) -> Iterable[list[int]]:
    for window in example["windows"]:
        borders = [*window["firstPieces"], len(window["pieces"]) - 1]
        yield from (window["pieces"][start:end] for start, end in zip(borders, borders[1:]))


class Swapper:
    """Its names and nationalities are those that the examples label as such."""

    def __init__(self, examples: Iterable[Example], countries: list[str], continuing_shape: int) -> None:
        self.continuing_shape = continuing_shape
        self.pieces: dict[str, list[int]] = {}
        tags: dict[str, Counter[int]] = defaultdict(Counter)
        for example in examples:
            self.pieces.update(zip(example["text"], word_pieces(example)))
            for word, [tag, *_] in example["words"].get("entity", []):
                tags[example["text"][word]][tag] += 1

        def usually(word: str, wanted: tuple[int, ...]) -> bool:
            return sum(tags[word][tag] for tag in wanted) >= 0.95 * tags[word].total()

        groups = (
            [word for word in tags if CAPITALISED.fullmatch(word) and usually(word, PERSON_TAGS)],
            [word for word in tags if NATIONALITY.fullmatch(word) and tags[word].total() > 2 and usually(word, (OTHER_TAG,))],
            [word for word in countries if word in self.pieces],
        )
        self.group_of = {word: group for group in groups for word in group}

    def swap(self, example: Example, rng: random.Random) -> Example:
        # Which name a pronoun stands for does depend on gender.
        if rng.random() > SWAPPED_SHARE or example["pairs"].get("antecedent"):
            return example
        words = dict.fromkeys(example["text"])
        swapped = {word: rng.choice(self.group_of[word]) for word in words if word in self.group_of}
        if "her" not in words and "Her" not in words:
            swapped |= {word: GENDERS[word.lower()] for word in words if GENDERS.get(word.lower()) in self.pieces}
        new_pieces = iter(
            self.pieces[swapped[word]] if word in swapped else own for word, own in zip(example["text"], word_pieces(example))
        )
        windows = []
        for window in example["windows"]:
            pieces, shapes, first_pieces = window["pieces"][:1], window["shapes"][:1], []
            for first, own in zip(window["firstPieces"], new_pieces):
                first_pieces.append(len(pieces))
                pieces += own
                shapes += [window["shapes"][first]] + [self.continuing_shape] * (len(own) - 1)
            windows.append(window | {"pieces": pieces + window["pieces"][-1:], "shapes": shapes + [0], "firstPieces": first_pieces})
        return example | {"windows": windows}
