import { ASSERTIONS } from '../../text/document.ts';
import { readLines } from '../decode.ts';
import type { Source } from '../options.ts';
import { attempt, BadInput } from '../problems.ts';
import type { Draft, Mark, Reader } from '../reader.ts';

function toDraft(line: string, source: Source): Draft {
  const refuse = (reason: string) => new BadInput(source, 'bad-record', reason);
  let fields: Record<string, unknown> | null;
  try {
    fields = JSON.parse(line) as typeof fields;
  } catch {
    throw refuse('this is not valid JSON');
  }
  if (typeof fields?.text !== 'string') throw refuse('the record has no "text"');
  const { text, entities } = fields;
  if (entities !== undefined && !Array.isArray(entities)) throw refuse('"entities" is not a list');
  const [id, patient, date] = [fields.id, fields.patient, fields.date].map((value) =>
    typeof value === 'string' || typeof value === 'number' ? String(value) : undefined,
  );
  const marks = entities?.map((entity: Record<string, unknown> | null): Mark => {
    if (typeof entity?.label !== 'string') throw refuse('an entity has no "label"');
    return {
      label: entity.label,
      spans: (entity.fragments ?? [[entity.start, entity.end]]) as Mark['spans'],
      score: typeof entity.score === 'number' ? entity.score : undefined,
      assertion: ASSERTIONS.find((known) => known === entity.assertion),
    };
  });
  return { source, id, text, marks, patient, date, fields };
}

export const read: Reader = async function* (file, { choices }) {
  for await (const [line, number] of readLines(file, choices.encoding)) {
    if (line.trim()) yield attempt(() => toDraft(line, { file: file.path, line: number }));
  }
};
