import { ASSERTIONS } from '../../text/document.ts';
import type { InputFile } from '../files/input-file.ts';
import { readLines } from '../lines.ts';
import { BadInput } from '../problems.ts';
import type { Mark, Reader } from '../reader.ts';
import { readPair } from './stand-off.ts';

const ENTITY = /^(T\S*)\t(\S[^\t]{0,300}?) (-?\d+ -?\d+(?: ?; ?\d+ \d+)*) ?(?:\t(.*))?$/s;
/** After an editor has turned the tabs into spaces. */
const SPACED_ENTITY = /^(T\d+)\s+(\S+)\s+(\d+ \d+(?:;\d+ \d+)*)(?:\s+(.*))?$/s;
const ASSERTION = /^[AM]\S*\s+assertion (T\S*) (\S+)\s*$/i;
/** Relations, events, attributes, modifiers, normalisations, comments and equivalences. */
const OTHER_KIND = /^([REAMN]\S*\t|[REAMN]\d+ |[#*])/;

async function readMarks(file: InputFile, encoding?: string): Promise<Mark[]> {
  const marks: Mark[] = [];
  const byId = new Map<string, Mark>();
  const assertions: RegExpExecArray[] = [];
  let unfinished: Mark | undefined;

  for await (const [line, number] of readLines(file, encoding)) {
    const source = { file: file.path, line: number };
    const entity = ENTITY.exec(line) ?? SPACED_ENTITY.exec(line);
    if (entity) {
      const spans = entity[3]!
        .split(';')
        .map((span) => span.trim().split(' ').map(Number) as [number, number]);
      const mark = { label: entity[2]!, spans, quote: entity[4]?.replace(/\t+$/, '') || undefined, source };
      marks.push(mark);
      byId.set(entity[1]!, mark);
      unfinished = mark;
    } else if (OTHER_KIND.test(line)) {
      const assertion = ASSERTION.exec(line);
      if (assertion) assertions.push(assertion);
      unfinished = undefined;
    } else if (line.trim()) {
      // Some converters leave an entity's line break in its quote.
      if (!unfinished || !isCutShort(unfinished) || /^T\d+\s/.test(line))
        throw new BadInput(
          source,
          'bad-record',
          'this is not a brat line such as "T1<tab>LABEL 0 5<tab>text"',
        );
      unfinished.quote += `\n${line}`;
    }
  }

  for (const [, id, value] of assertions) {
    const mark = byId.get(id!);
    if (mark) mark.assertion = ASSERTIONS.find((known) => known === value!.toLowerCase());
  }
  return marks;
}

function isCutShort({ quote, spans }: Mark): boolean {
  return quote !== undefined && quote.length < spans.reduce((sum, [start, end]) => sum + end - start, 0);
}

export const read: Reader = (file, context) =>
  readPair(file, context, (annotations) => readMarks(annotations, context.choices.encoding));
