"""The abbreviations that a note defines, as docs/student-file.md specifies them."""

from bisect import bisect_left

import regex

from .text import Word

MOST_WORDS = 5
SHORT_FORM = regex.compile(r"(?=.+\p{Lu}|\p{Lu}.*\p{Nd})\p{L}[\p{L}\p{Nd}/-]{0,8}[\p{L}\p{Nd}]")
ALPHANUMERIC = regex.compile(r"[\p{L}\p{Nd}]")

Found = tuple[str, int, int, float]
"""A label, a start, an end and a score."""


def in_order(entity: Found) -> tuple[int, int, str]:
    return entity[1], -entity[2], entity[0]


def runs_from(words: list[Word], first: int) -> list[str]:
    """The text of the words from `first` on, as far as they touch: of the first alone, then of two..."""
    runs: list[str] = []
    for word in words[first : first + MOST_WORDS]:
        if word.gap and runs:
            break
        runs.append(runs[-1] + word.text if runs else word.text)
    return runs


def defined_by(words: list[Word], first: int, after: int) -> str | None:
    """The short form in the bracket after an entity, if the entity can be its long form."""
    if after == len(words) or words[after].text != "(":
        return None
    closed = zip(runs_from(words, after + 1), words[after + 2 : after + 2 + MOST_WORDS], strict=False)
    short = next((run for run, word in closed if word.text in (")", ",", ";")), "")
    if not SHORT_FORM.fullmatch(short):
        return None
    long = [word.text.lower() for word in words[first:after]]
    capitals = [capital.lower() for capital in regex.findall(r"\p{Lu}", short)]
    spelt = all(any(letter in word for word in long) for letter in capitals)
    return short if spelt and any(word.startswith(capitals[0]) for word in long) else None


def is_glued(words: list[Word], at: int) -> bool:
    if not 0 < at < len(words) or words[at].gap:
        return False
    return all(ALPHANUMERIC.match(word.text) for word in words[at - 1 : at + 1])


def with_short_forms(words: list[Word], entities: list[Found]) -> list[Found]:
    """`entities` are in order, and lie on whole words."""
    starts = [word.start for word in words]
    defined: dict[str, Found] = {}
    taken: set[int] = set()
    for entity in entities:
        first, after = bisect_left(starts, entity[1]), bisect_left(starts, entity[2])
        if short := defined_by(words, first, after):
            defined.setdefault(short, entity)
        taken.update(range(first, after))
    if not defined:
        return entities

    added: list[Found] = []
    for first, word in enumerate(words):
        if is_glued(words, first):
            continue
        runs = enumerate(runs_from(words, first), first + 1)
        known = [(after, run) for after, run in runs if run in defined and not is_glued(words, after)]
        if not known:
            continue
        after, run = known[-1]
        if taken.isdisjoint(range(first, after)):
            label, _, _, score = defined[run]
            added.append((label, word.start, words[after - 1].end, score))
            taken.update(range(first, after))
    return sorted(entities + added, key=in_order)
