import type { FormatName } from '../../src-main/formats/options.ts';

/** As their makers write them, which is the same in both languages. */
export const FORMAT_TITLES: Record<FormatName, string> = {
  jsonl: 'JSON Lines',
  brat: 'brat',
  i2b2: 'i2b2',
  conll: 'CoNLL',
  pubtator: 'PubTator',
  bioc: 'BioC',
  doccano: 'doccano',
  'label-studio': 'Label Studio',
  prodigy: 'Prodigy',
  webanno: 'WebAnno TSV',
  xmi: 'UIMA XMI',
  csv: 'CSV',
  tsv: 'TSV',
  xlsx: 'Excel',
  fhir: 'FHIR',
  hl7: 'HL7 v2',
  cda: 'CDA',
  docx: 'Word',
  rtf: 'RTF',
  html: 'HTML',
  pdf: 'PDF',
  text: 'TXT',
};
