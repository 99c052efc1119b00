import { readLines } from '../decode.ts';
import { BadInput } from '../problems.ts';
import type { Draft, Mark, Reader } from '../reader.ts';

const PASSAGE = /^([^|\t]+)\|([\w-]+)\|(.*)$/s;
const NUMBER = /^-?\d+$/;

/** Title and abstract are joined by a line break, which takes the one character that PubTator's offsets allow. */
export const read: Reader = async function* (file, { choices }) {
  let draft: (Draft & { marks: Mark[] }) | undefined;
  let fault: BadInput | undefined;

  for await (const [line, number] of readLines(file, choices.encoding)) {
    if (!line.trim()) continue;
    const source = { file: file.path, line: number };
    const [, passageId, kind, passage = ''] = PASSAGE.exec(line) ?? [];
    if (passageId !== undefined) {
      if (draft?.id === passageId.trim() && kind !== 't') {
        if (passage) draft.text += `\n${passage}`;
        continue;
      }
      const finished = fault ?? draft;
      if (finished) yield finished;
      [draft, fault] = [{ source, id: passageId.trim(), text: passage, marks: [] }, undefined];
      continue;
    }

    const [id, start = '', end = '', quote, label] = line.split('\t');
    const isRelation = !NUMBER.test(start) && /^\D/.test(start) && quote !== undefined;
    if (!draft || id?.trim() !== draft.id) {
      fault ??= new BadInput(
        source,
        'bad-record',
        'the line does not begin with the id of the title above it',
      );
    } else if (NUMBER.test(start) && NUMBER.test(end) && label !== undefined) {
      draft.marks.push({ label, spans: [[Number(start), Number(end)]], quote, source });
    } else if (!isRelation) {
      fault ??= new BadInput(
        source,
        'bad-record',
        'an entity needs an id, start, end, text and label, between tabs',
      );
    }
  }
  const finished = fault ?? draft;
  if (finished) yield finished;
};
