"""Prints the piece ids and last hidden states that `tokenizers` and `transformers` give: TEXT FOLDER..."""

import json
import sys
from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import AutoModel

text, *folders = sys.argv[1:]
results = {}
for folder in map(Path, folders):
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    ids = tokenizer.encode(" " + text).ids
    with torch.no_grad():
        states = AutoModel.from_pretrained(folder).eval()(torch.tensor([ids])).last_hidden_state
    results[folder.name] = {"ids": ids, "states": [round(value, 4) for value in states.flatten().tolist()]}
print(json.dumps(results, separators=(",", ":")))
