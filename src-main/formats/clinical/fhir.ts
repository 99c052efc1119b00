import { stampDay } from '../dates.ts';
import type { Converted } from '../documents/convert.ts';
import { isObject, type JsonObject, object, objects, scalar, string } from '../json/values.ts';
import type { Source } from '../options.ts';
import { attempt, BadInput, urlOnly } from '../problems.ts';
import type { Context, Draft } from '../reader.ts';
import { attachmentText, fromBase64, leftOut } from './attachment.ts';

/** Finds the resource that a reference points to, within the same Bundle or resource. */
type Resolve = (reference: string | undefined) => JsonObject | undefined;

/** The forms of one document, the most faithful as text first. */
const PREFERENCE = [/^text\/plain/i, /html/i, /rtf/i, /xml|officedocument/i, /pdf/i, /^/];
const rank = ({ contentType }: JsonObject) =>
  PREFERENCE.findIndex((type) => type.test(string(contentType) ?? ''));

function patientOf(resource: JsonObject, resolve: Resolve): string | undefined {
  const subject = object(resource.subject ?? resource.patient);
  const reference = string(subject.reference) ?? '';
  const identifier = (holder: JsonObject | undefined) => scalar(objects(holder?.identifier)[0]?.value);
  // The id of a contained patient means nothing outside its resource.
  if (reference.startsWith('#')) return identifier(resolve(reference));
  return (
    /(?:^|\/)Patient\/([^/?]+)/.exec(reference)?.[1] ??
    /^Patient\?.*?identifier=(?:[^|&]*\|)?([^&]+)/.exec(reference)?.[1] ??
    scalar(resolve(reference)?.id) ??
    /^urn:(?:uuid|oid):(.+)/.exec(reference)?.[1] ??
    identifier(subject)
  );
}

/** From the fields of R4 and R5, then those of earlier releases. */
function dateOf(resource: JsonObject, attachments: JsonObject[]): string | undefined {
  const periods = [resource.effectivePeriod, object(resource.context).period, resource.period].map(
    (period) => object(period).start,
  );
  return [
    resource.date,
    resource.effectiveDateTime,
    resource.created,
    ...periods,
    attachments[0]?.creation,
    resource.issued,
    resource.indexed,
  ]
    .map((stamp) => stampDay(string(stamp)))
    .find(Boolean);
}

async function readAttachment(attachment: JsonObject, resolve: Resolve, source: Source): Promise<Converted> {
  const url = string(attachment.url);
  const binary = attachment.data ? attachment : (resolve(url) ?? {});
  const [, urlType, urlData] = /^data:([^,]*);base64,(.*)/s.exec(url ?? '') ?? [];
  const data = string(binary.data ?? binary.content) ?? urlData;
  if (!data) throw url ? urlOnly(source) : new BadInput(source, 'no-text', 'the attachment is empty');
  return attachmentText(
    {
      bytes: fromBase64(data, source),
      type: string(attachment.contentType ?? binary.contentType) ?? urlType,
    },
    source,
  );
}

/** Attachments of different types are forms of one document, so the best is taken; several of that type are its parts. */
async function readAttachments(
  attachments: JsonObject[],
  resolve: Resolve,
  source: Source,
): Promise<Converted> {
  let fault: BadInput | undefined;
  for (const parts of Map.groupBy(
    attachments.toSorted((a, b) => rank(a) - rank(b)),
    rank,
  ).values()) {
    const results = [];
    for (const part of parts) results.push(await attempt(() => readAttachment(part, resolve, source)));
    const faults = results.filter((each) => each instanceof BadInput);
    const read = results.filter((each): each is Converted => !(each instanceof BadInput));
    fault ??= faults[0];
    if (read.length === 0) continue;
    const adjustments = [...read.flatMap((each) => each.adjustments ?? []), ...faults.map(leftOut)];
    return { text: [...new Set(read.map(({ text }) => text))].join('\n\n'), adjustments };
  }
  throw fault!;
}

async function toDraft(
  resource: JsonObject,
  inBundle: Resolve,
  source: Source,
  context: Context,
): Promise<Draft | undefined> {
  const resolve: Resolve = (reference) =>
    reference?.startsWith('#')
      ? objects(resource.contained).find(({ id }) => id === reference.slice(1))
      : inBundle(reference);
  const attachments = [
    ...objects(resource.content).flatMap(({ attachment }) => objects(attachment)),
    ...objects(resource.presentedForm),
  ];
  const leaveOut = (code: string, why: string) =>
    void context.report('skipped', source, code, `left out, as ${why}`);
  if ([resource.status, resource.docStatus].includes('entered-in-error'))
    return leaveOut('entered-in-error', 'it is marked as entered in error');

  const conclusion = string(resource.conclusion);
  const narrative =
    resource.resourceType === 'DiagnosticReport' ? string(object(resource.text).div) : undefined;
  let body =
    attachments.length > 0 ? await attempt(() => readAttachments(attachments, resolve, source)) : undefined;
  if (body instanceof BadInput) {
    if (!conclusion) throw body;
    body = { text: conclusion, adjustments: [leftOut(body)] };
  }
  body ??= conclusion
    ? { text: conclusion }
    : narrative
      ? await attachmentText({ bytes: Buffer.from(narrative), type: 'text/html' }, source)
      : undefined;
  if (!body) return leaveOut('no-text', 'it has no attachment, conclusion or narrative');

  const id = scalar(
    resource.id ?? object(resource.masterIdentifier).value ?? objects(resource.identifier)[0]?.value,
  );
  return { source, id, ...body, patient: patientOf(resource, resolve), date: dateOf(resource, attachments) };
}

function indexOf(entries: JsonObject[]): Resolve {
  const index = new Map<string | undefined, JsonObject>();
  for (const { fullUrl, resource } of entries) {
    if (!isObject(resource)) continue;
    index
      .set(`${string(resource.resourceType)}/${scalar(resource.id)}`, resource)
      .set(string(fullUrl), resource);
  }
  return (reference) =>
    reference
      ? (index.get(reference) ??
        index.get(/[A-Z]\w+\/[^/]+(?=\/_history|$)/.exec(reference.slice(-200))?.[0] ?? ''))
      : undefined;
}

/** The notes of a resource, a Bundle or a Bundle's entry. Other kinds of resource are passed over. */
export async function* fhirNotes(
  value: JsonObject,
  source: Source,
  context: Context,
  resolve: Resolve = () => undefined,
): AsyncGenerator<Draft | BadInput> {
  const resource = value.resourceType ? value : object(value.resource);
  if (resource.resourceType === 'Bundle') {
    const entries = objects(resource.entry);
    const inBundle = indexOf(entries);
    // In a file of many Bundles, the line says which; in a file of one, the entry's number says more.
    for (const [index, entry] of entries.entries())
      yield* fhirNotes(
        entry,
        (source.line ?? 1) > 1 ? source : { file: source.file, record: index + 1 },
        context,
        inBundle,
      );
  } else if (resource.resourceType === 'DocumentReference' || resource.resourceType === 'DiagnosticReport') {
    const draft = await attempt(() => toDraft(resource, resolve, source, context));
    if (draft) yield draft;
  } else {
    const reason = 'resources other than DocumentReference and DiagnosticReport are passed over';
    context.report('notice', { file: source.file }, 'other-resources', reason);
  }
}
