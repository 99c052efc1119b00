import { richText } from '../documents/convert.ts';
import type { Source } from '../options.ts';
import { attempt, BadInput, urlOnly } from '../problems.ts';
import type { Adjustment, Draft } from '../reader.ts';
import { signature } from '../signatures.ts';
import { attachmentText, fromBase64, leftOut } from './attachment.ts';
import { type Message, type Segment, unescape } from './hl7-messages.ts';

const TEXT_TYPES = new Set(['TX', 'FT', 'ST', '']);
/** OBX-11: deleted, or posted for the wrong patient. */
const WITHDRAWN = new Set(['D', 'W']);

/** OBX-5 of type ED: source, type, subtype, encoding and data. */
function embedded(segment: Segment, message: Message, source: Source): { bytes: Buffer; type: string } {
  const { component, repeat } = message.separators;
  const repeats = (segment.fields[5] ?? '').split(repeat).map((each) => each.split(component));
  // Senders leave components out, so the encoding is found by its value.
  const found = repeats[0]!.findIndex((each) => /^(base64|b64|hex|a)$/i.test(each));
  const at = found >= 0 ? found : Math.min(repeats[0]!.length - 2, 3);
  const encoding = found >= 0 ? repeats[0]![at]!.toLowerCase() : 'base64';
  const parts = repeats.map((each) =>
    unescape(each.slice(each.length > 1 ? at + 1 : 0).join(component), message),
  );
  const type = repeats[0]!.slice(1, Math.max(at, 0)).join('/');
  if (encoding === 'a') return { bytes: Buffer.from(parts.join('\n')), type };
  const bytes =
    encoding === 'hex'
      ? Buffer.from(parts.join('').replace(/\s/g, ''), 'hex')
      : fromBase64(parts.join(''), source);
  return { bytes, type: `${type}; charset=${message.charset}` };
}

/** A document's lines of text and its embedded files, in order. A long file may be cut over adjacent segments. */
function gather(body: Segment[], message: Message, file: string) {
  const parts: ({ lines: string[] } | { chunks: string[]; first: Segment } | BadInput)[] = [];
  for (const segment of body) {
    const { name, fields, line } = segment;
    const [type = '', value = ''] = name === 'NTE' ? ['FT', fields[3]] : [fields[2], fields[5]];
    const last = parts.at(-1);
    if (name === 'OBX' && WITHDRAWN.has(fields[11] ?? '')) continue;
    if (type === 'RP' && value) parts.push(urlOnly({ file, line }));
    else if (TEXT_TYPES.has(type)) {
      if (last && 'lines' in last) last.lines.push(unescape(value, message));
      else parts.push({ lines: [unescape(value, message)] });
    } else if (type === 'ED') {
      const continues =
        last && 'chunks' in last && last.first.fields[3] === fields[3] && !startsFile(value, message);
      if (continues) last.chunks.push(value);
      else parts.push({ chunks: [value], first: segment });
    }
  }
  return parts;
}

function startsFile(value: string, { separators }: Message): boolean {
  const start = Buffer.from(value.slice(value.lastIndexOf(separators.component) + 1).slice(0, 400), 'base64');
  return (
    signature(start) !== undefined || /^(\{\\rtf|<\?xml|<html|<!doctype)/i.test(start.toString('latin1'))
  );
}

/** Undefined when there is nothing but numbers and codes. */
export async function readBody(
  body: Segment[],
  message: Message,
  source: Source,
): Promise<Pick<Draft, 'text' | 'adjustments'> | undefined> {
  const texts: string[] = [];
  const faults: BadInput[] = [];
  const adjustments: Adjustment[] = [];
  for (const part of gather(body, message, source.file)) {
    const result =
      part instanceof BadInput
        ? part
        : await attempt(async () => {
            if ('lines' in part)
              return { text: await richText(part.lines.join('\n'), source), adjustments: [] };
            const place = { file: source.file, line: part.first.line };
            const whole = {
              ...part.first,
              fields: part.first.fields.toSpliced(5, 1, part.chunks.join(message.separators.repeat)),
            };
            return attachmentText(embedded(whole, message, place), place);
          });
    if (result instanceof BadInput) faults.push(result);
    else if (result.text.trim()) {
      texts.push(result.text);
      adjustments.push(...(result.adjustments ?? []));
    }
  }
  if (texts.length === 0 && faults[0]) throw faults[0];
  return texts.length === 0
    ? undefined
    : { text: texts.join('\n'), adjustments: [...adjustments, ...faults.map(leftOut)] };
}
