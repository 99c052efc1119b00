import type { Language } from '../text/document.ts';
import type { Findings } from './findings.ts';
import { decideGate } from './gate.ts';
import { type Result, type Test, TESTS } from './results.ts';
import { en } from './wording/en.ts';
import { fr } from './wording/fr.ts';

export const WORDING = { en, fr };

export interface Explanation {
  verdict: string;
  /** Only when notes behind the student have been erased. */
  erased?: string;
  tests: { test: Test; name: string; result: Result | 'not-run'; outcome: string; sentence: string }[];
}

/** Each result in words that someone who is no specialist can act on. */
export function explainFindings(findings: Findings, language: Language): Explanation {
  const words = WORDING[language];
  const { provenance, contamination, fileScan, membership, canaries } = findings;
  const count = (value: number): string => value.toLocaleString(language);
  const list = (items: string[]): string => new Intl.ListFormat(language).format(items);

  const found = fileScan.problems.map(
    ({ kind, place }) => `${words.fileScan.kinds[kind]} ${words.fileScan.places[place]}`,
  );
  const sentences: Record<Test, string> = {
    provenance: words.provenance[provenance.problems[0] ?? 'passed'],
    contamination:
      contamination.result === 'passed'
        ? words.contamination.passed(count(contamination.documents), count(contamination.notes))
        : words.contamination.failed(count(contamination.copies.length)),
    fileScan: [
      found.length > 0 ? words.fileScan.failed(list(found)) : words.fileScan.passed,
      ...(fileScan.toCheck.length > 0 ? [words.fileScan.fromNotes(list(fileScan.toCheck))] : []),
    ].join(' '),
    membership: words.membership[membership.cause ?? (membership.result === 'passed' ? 'passed' : 'failed')],
    canaries: words.canaries[canaries?.result ?? 'not-run'],
  };
  if (contamination.result === 'inconclusive')
    sentences.contamination = sentences.fileScan = words.corpusGone;
  return {
    verdict: words.verdicts[decideGate(findings).state],
    erased: findings.erasedNotes > 0 ? words.erased(count(findings.erasedNotes)) : undefined,
    tests: TESTS.map((test) => {
      const result = findings[test]?.result ?? 'not-run';
      return {
        test,
        name: words.tests[test],
        result,
        outcome: words.results[result],
        sentence: sentences[test],
      };
    }),
  };
}
