"""`write JSONL PARQUET` makes a NOTE table; `read PARQUET` prints a table's rows, each cell as text."""

import json
import sys

import pyarrow
from pyarrow import parquet

command, source, *target = sys.argv[1:]
if command == "write":
    with open(source, encoding="utf-8") as lines:
        notes = [{"note_id": note["id"], "note_text": note["text"]} for note in map(json.loads, lines)]
    parquet.write_table(pyarrow.Table.from_pylist(notes), target[0])
    print(len(notes))
else:
    rows = parquet.read_table(source).to_pylist()
    print(json.dumps([{key: "" if cell is None else str(cell) for key, cell in row.items()} for row in rows]))
