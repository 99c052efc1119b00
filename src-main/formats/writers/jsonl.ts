import type { Document } from '../../text/document.ts';

export function jsonLine({ id, text, entities, patient, date }: Document): string {
  return `${JSON.stringify({ id, text, entities, patient, date })}\n`;
}
