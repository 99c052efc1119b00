import type { InputFile } from '../files/input-file.ts';
import type { JsonObject } from '../json/values.ts';
import type { BadInput } from '../problems.ts';
import type { Context, Draft, Reader } from '../reader.ts';
import { child, children, ownText, readXml, type XmlElement } from '../xml.ts';
import { biocJson, LINE } from './bioc-json.ts';
import { annotatedIfAny } from './unannotated.ts';

/** A document, passage, sentence or annotation in the shape that BioC's JSON gives it. */
function asJson(element: XmlElement): JsonObject {
  const field = (name: string) => ownText(child(element, name));
  return {
    [LINE]: element.line,
    id: field('id').trim(),
    offset: field('offset'),
    text: field('text'),
    infons: Object.fromEntries(
      children(element, 'infon').map((infon) => [infon.attributes.key ?? '', ownText(infon).trim()]),
    ),
    locations: children(element, 'location').map(({ attributes }) => attributes),
    passages: children(element, 'passage').map(asJson),
    sentences: children(element, 'sentence').map(asJson),
    annotations: children(element, 'annotation').map(asJson),
  };
}

async function* readDrafts(file: InputFile, context: Context): AsyncGenerator<Draft | BadInput> {
  for await (const element of readXml(file, context.head, context.choices.encoding, 'document'))
    if (element.name === 'document')
      yield* biocJson(asJson(element), { file: file.path, line: element.line }, context);
}

export const read: Reader = (file, context) => annotatedIfAny(readDrafts(file, context));
