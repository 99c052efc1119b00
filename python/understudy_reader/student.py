"""A student, from its bytes to the entities of a text."""

import json
import os
import warnings
from collections.abc import Iterator, Mapping
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
import regex

from .card import CARD_FORMATS, combined_of, guarantee_of, parents_of
from .context import Drug, Lexicon, NoteContext, Quote, read_rules
from .pieces import Pieces, Place, piece_inputs
from .short_forms import Found, in_order, with_short_forms
from .signature import RefusedStudent, key_ids, verify
from .text import Window, Word, nfc, split_windows, split_words


class Entity(NamedTuple):
    """Offsets count code points, as Python's strings do."""

    label: str
    start: int
    end: int
    score: float
    assertion: str
    time: str
    section: str | None
    cue: Quote | None
    time_cue: Quote | None
    drug: Drug | None


class RestrictedWarning(UserWarning):
    """The student has no privacy guarantee. Make this warning an error to refuse such students."""


class Student:
    def __init__(
        self,
        file: str | Path,
        trust: str | Path | None = None,
        threads: int = 1,
        meanings: Mapping[str, str] | None = None,
    ) -> None:
        """`trust` is the sender's public key, as a PEM file, which may hold several.

        `meanings` declares labels to be a drug, dose, route, frequency or other, whatever their names.
        """
        model = Path(file).read_bytes()
        signer, metadata = verify(model)
        if trust is None:
            warnings.warn(
                f"This student's signer is unknown: its key is {signer[:24].upper()}.", stacklevel=2
            )
        elif signer not in key_ids(Path(trust)):
            raise RefusedStudent("This student is not signed by the key that you trust.")
        if metadata.get("understudy.format") != "1":
            raise RefusedStudent("This student needs a newer reader.")
        self.sha256 = sha256(model).hexdigest()
        self.card, self.labels, self._rules, network, words, cues = (
            json.loads(metadata[f"understudy.{key}"])
            for key in ("card", "labels", "text", "network", "words", "assertion")
        )
        if self.card.get("format") not in CARD_FORMATS:
            raise RefusedStudent("This student needs a newer reader.")
        self.guarantee = guarantee_of(self.card.setdefault("privacy", {"restricted": True}))
        self.restricted = self.guarantee is None
        self.parents, self.combined = parents_of(self.card), combined_of(self.card)
        if self.restricted:
            warnings.warn("This student is restricted: handle it as patient data.", RestrictedWarning, 2)
        self._ids = {word: at + 1 for at, word in enumerate(words)}
        self._part_words = 100_000 if network["reads_whole_notes"] else 4096
        self._abbreviations = network.get("abbreviations", False)
        if not (context_rules := read_rules(cues, self.card["language"])):
            raise RefusedStudent("This student needs a newer reader.")
        self._lexicon, self._meanings = Lexicon(context_rules, self._rules["word_pattern"]), meanings or {}
        self._pieces = Pieces(metadata) if "understudy.tokenizer" in metadata else None
        self._spell = lru_cache(100_000)(self._spelling)

        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read once, as the runtime loads.
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_mem_pattern = threads, False
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])

    def tag(self, text: str) -> list[Entity]:
        words = split_words(text, self._rules["word_pattern"])
        places = self._pieces.place(words) if self._pieces else None
        found: list[Found] = []
        for windows in self._parts(words):
            read = [(at, window) for window in windows for at in window.read]
            spans, scores = self._run(words, places, windows)
            for (first, last, label), score in zip(spans, scores, strict=True):
                at, window = read[first]
                if at in window.own:
                    start, end = words[at].start, words[read[last][0]].end
                    found.append((self.labels[label], start, end, round(score, 4)))
        if not found:
            return []
        found.sort(key=in_order)
        if self._abbreviations:
            found = with_short_forms(words, found)
        contexts = NoteContext(text, words, self._lexicon).apply([each[:3] for each in found], self._meanings)
        return [Entity._make((*entity, *context)) for entity, context in zip(found, contexts, strict=True)]

    def _parts(self, words: list[Word]) -> Iterator[list[Window]]:
        part: list[Window] = []
        size = 0
        for window in split_windows(words, self._rules["window_words"], self._rules["window_context"]):
            part.append(window)
            size += len(window.read)
            if size >= self._part_words or window.own.stop == len(words):
                yield part
                part, size = [], 0

    def _run(
        self, words: list[Word], places: list[Place] | None, windows: list[Window]
    ) -> tuple[list[list[int]], list[float]]:
        read = [at for window in windows for at in window.read]
        rows: dict[tuple[str, bool], int] = {}
        spellings = [rows.setdefault((words[at].text, words[at].attached), len(rows)) for at in read]
        word_ids, character_ids, gram_ids = zip(*(self._spell(*row) for row in rows), strict=True)
        inputs = {
            "word_ids": word_ids,
            "character_ids": character_ids,
            "gram_ids": gram_ids,
            "spellings": spellings,
            "sentence_lengths": [len(window.read) for window in windows],
            "note_lengths": [len(windows)],
            **(piece_inputs([places[at] for at in read]) if places else {}),
        }
        arrays = {name: np.array(values, np.int32) for name, values in inputs.items()}
        spans, scores = self._session.run(["spans", "scores"], arrays)
        return spans.tolist(), scores.tolist()

    def _spelling(self, word: str, attached: bool) -> tuple[int, list[int], list[int]]:
        normalised = regex.sub(r"\p{Nd}", "0", nfc(word).lower())
        utf8 = nfc(word).encode()
        characters = [
            257 + attached,
            *(byte + 1 for byte in (utf8[:8] + utf8[-8:] if len(utf8) > 16 else utf8)),
        ]
        marked, rows = f"<{normalised}>"[:42], self._rules["gram_rows"]
        runs = [marked[at : at + n] for n in self._rules["gram_lengths"] for at in range(len(marked) - n + 1)]
        grams = [1 + crc32(run.encode()) % (rows - 1) for run in runs] if rows > 1 else []
        return self._ids.get(normalised, 0), (characters + [0] * 20)[:20], (grams + [0] * 40)[:40]
