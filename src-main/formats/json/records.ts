import { JSONParser, TokenType } from '@streamparser/json';
import { decodeStream } from '../decode.ts';
import { extension, type InputFile } from '../files/input-file.ts';
import { LIMITS } from '../limits.ts';
import { readLines } from '../lines.ts';
import type { Source } from '../options.ts';
import { attempt, BadInput, badRecord, tooDeep, tooLarge, tooMany } from '../problems.ts';

export interface JsonRecord {
  value: unknown;
  source: Source;
}

const invalid = (source: Source) => badRecord(source, 'this is not valid JSON, or is cut short');

/** A parser that keeps to the limits. `path` selects the values to give; each is forgotten once given. */
function boundedParser(path: string, here: () => Source, onRecord: (record: JsonRecord) => void): JSONParser {
  const parser = new JSONParser({
    paths: [path],
    keepStack: false,
    separator: '',
    stringBufferSize: 64 * 1024,
  });
  const recordDepth = path.split('.').length - 1;
  let [depth, parts] = [0, 0];
  let start = here();
  parser.onToken = ({ token }) => {
    if (depth === recordDepth) start = here();
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    else if (token === TokenType.COMMA) parts++;
    if (depth > LIMITS.nesting) throw tooDeep(here(), 'the JSON is');
    if (parts > LIMITS.recordParts) throw tooMany(start, 'values in the record', LIMITS.recordParts);
  };
  parser.onValue = ({ value }) => {
    parts = 0;
    onRecord({ value, source: start });
  };
  parser.onError = (error) => {
    throw error instanceof BadInput ? error : invalid(here());
  };
  return parser;
}

/** Whether the text has so few brackets and is so short that it cannot pass a limit. */
function isModest(json: string): boolean {
  let brackets = 0;
  for (const opening = /[[{]/g; brackets <= LIMITS.nesting && opening.test(json);) brackets++;
  return brackets <= LIMITS.nesting && json.length <= LIMITS.recordParts;
}

export function parseJson(json: string, source: Source): unknown {
  if (!isModest(json))
    boundedParser(
      '$.none',
      () => source,
      () => {},
    ).write(json);
  try {
    return JSON.parse(json);
  } catch {
    throw invalid(source);
  }
}

async function* byLine(file: InputFile, encoding?: string): AsyncGenerator<JsonRecord | BadInput> {
  for await (const [text, line] of readLines(file, encoding)) {
    const source = { file: file.path, line };
    // Files joined end to end keep their byte-order marks, which `trim` removes.
    yield await attempt(() => ({ value: parseJson(text.trim(), source), source }));
  }
}

async function* byValue(file: InputFile, path: string, encoding?: string): AsyncGenerator<JsonRecord> {
  const ready: JsonRecord[] = [];
  let [line, held, count] = [1, 0, 0];
  const here = () => ({ file: file.path, line });
  const parser = boundedParser(path, here, ({ value, source }) => {
    held = 0;
    // In a file of one long line, the record's number says more.
    ready.push({
      value,
      source: ++count > 1 && source.line === 1 ? { file: file.path, record: count } : source,
    });
  });

  for await (const piece of decodeStream(file.open(), encoding)) {
    if ((held += piece.length) > LIMITS.recordBytes) throw tooLarge(here(), 'the record');
    try {
      for (const part of piece.split(/(?<=\n)/)) {
        parser.write(part);
        if (part.endsWith('\n')) line++;
      }
    } finally {
      // The records before a fault are good.
      yield* ready.splice(0);
    }
  }
  if (!parser.isEnded) parser.end();
}

/** The records of JSON Lines, of one JSON list, or of one or more JSON objects laid out in any way. */
export function readRecords(
  file: InputFile,
  head: string,
  encoding?: string,
): AsyncGenerator<JsonRecord | BadInput> {
  const start = head.trimStart();
  if (start.startsWith('[')) return byValue(file, '$.*', encoding);
  const isSpread = /^\{\s*[\r\n]/.test(start) || /^\{.*[,[{]\s*[\r\n]\s+\S/.test(start.slice(0, 500));
  const isLines = ['jsonl', 'ndjson'].includes(extension(file.name)) || /^\{.*[\r\n]\s*\{"/.test(start);
  if (isLines && !isSpread) return byLine(file, encoding);
  // A FHIR Bundle or a BioC collection that is too large to hold is taken a member at a time.
  const members = file.size > LIMITS.recordBytes && /"(entry|documents)"\s*:\s*\[/.exec(head)?.[1];
  return byValue(file, members ? `$.${members}.*` : '$', encoding);
}
