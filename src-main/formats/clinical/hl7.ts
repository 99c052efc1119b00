import { stampDay } from '../dates.ts';
import { attempt, BadInput } from '../problems.ts';
import type { Context, Draft, Reader } from '../reader.ts';
import { readBody } from './hl7-body.ts';
import { type Message, readMessages, type Segment, unescape } from './hl7-messages.ts';

/** The segments of one note: an MDM message's document, or one order of an ORU message. */
interface Report {
  patient?: Segment;
  order?: Segment;
  document?: Segment;
  body: Segment[];
}

function splitReports({ segments }: Message, isDocument: boolean): Report[] {
  const reports: Report[] = [{ body: [] }];
  for (const segment of segments) {
    const report = reports.at(-1)!;
    if (segment.name === 'PID') reports.push({ patient: segment, body: [] });
    else if (segment.name === 'OBR' && !isDocument)
      reports.push({ patient: report.patient, order: segment, body: [] });
    else if (segment.name === 'OBR') report.order ??= segment;
    else if (segment.name === 'TXA') report.document = segment;
    // A comment ahead of the document, or of any order, is about something else.
    else if (
      segment.name === 'OBX' ||
      (segment.name === 'NTE' && (isDocument ? report.document : report.order))
    )
      report.body.push(segment);
  }
  return reports;
}

function describe(
  { patient, order, document, body }: Report,
  message: Message,
): Pick<Draft, 'id' | 'patient' | 'date'> {
  const { component, repeat } = message.separators;
  const header = message.segments[0]!;
  const first = (field = '') =>
    unescape(field.split(repeat)[0]!.split(component)[0]!, message).trim() || undefined;
  // PID-3 lists a patient's identifiers; the fifth component says which is the medical record number.
  const identifiers = (patient?.fields[3] ?? '').split(repeat).filter((each) => first(each));
  const recordNumber =
    identifiers.find((each) => /^MRN?$/.test(each.split(component)[4] ?? '')) ?? identifiers[0];
  // Epic leaves the first component of TXA-12 empty.
  const documentNumber = document?.fields[12]
    ?.split(component)
    .map((each) => first(each))
    .find(Boolean);
  const observed = body.find(({ name }) => name === 'OBX')?.fields[14];
  const stamps = [
    document?.fields[4],
    document?.fields[6],
    order?.fields[7],
    observed,
    order?.fields[22],
    header.fields[7],
  ];
  return {
    id: documentNumber ?? first(order?.fields[3]) ?? first(order?.fields[2]) ?? first(header.fields[10]),
    patient: first(recordNumber) ?? first(patient?.fields[2]) ?? first(patient?.fields[4]),
    date: stamps.map(stampDay).find(Boolean),
  };
}

async function* messageNotes(
  message: Message,
  file: string,
  context: Context,
): AsyncGenerator<Draft | BadInput> {
  const header = message.segments[0]!;
  const type = header.fields[9]?.slice(0, 3) ?? '';
  const leaveOut = (why: string) =>
    context.report('skipped', { file, line: header.line }, 'no-text', `left out, as ${why}`);
  if (type !== 'MDM' && type !== 'ORU' && !message.segments.some(({ name }) => name === 'TXA'))
    return leaveOut('the message is neither MDM nor ORU');

  const ids = new Map<string, number>();
  const results: (Draft | BadInput)[] = [];
  for (const report of splitReports(message, type !== 'ORU')) {
    const source = { file, line: (report.document ?? report.order ?? header).line };
    const body = await attempt(() => readBody(report.body, message, source));
    if (body instanceof BadInput) results.push(body);
    else if (body) {
      // The orders of one message may share a number.
      const { id = '', ...rest } = describe(report, message);
      const use = (ids.get(id) ?? 0) + 1;
      ids.set(id, use);
      results.push({ source, id: (id && use > 1 ? `${id}-${use}` : id) || undefined, ...rest, ...body });
    }
  }
  if (results.length === 0) leaveOut('no OBX segment of the message holds text or a document');
  // Beside a report, a link is to its images, and no reason to refuse the message.
  const hasNote = results.some((each) => !(each instanceof BadInput));
  for (const each of results) {
    if (hasNote && each instanceof BadInput && each.code === 'url-only')
      context.report('notice', each.source, each.code, String(each.details.reason));
    else yield each;
  }
}

export const read: Reader = async function* (file, context) {
  for await (const message of readMessages(file, context.choices.encoding)) {
    if (message instanceof BadInput) yield message;
    else yield* messageNotes(message, file.path, context);
  }
};
