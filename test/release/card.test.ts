import { describe, expect, it } from 'vitest';
import { scoreEntities } from '../../src-main/evaluation/scores.ts';
import { decideGate, refusal } from '../../src-main/release/gate.ts';
import { renderReport } from '../../src-main/release/report/page.ts';
import { cardWith, cleanFindings, range } from './fixtures.ts';

const entities = (label, count) => range(count).map((start) => ({ label, start, end: start + 1 }));
const findingsWith = (test, changes) => {
  const findings = cleanFindings();
  return { ...findings, [test]: { ...findings[test], ...changes } };
};

describe('the card', () => {
  it('withholds a label with few examples, also from the figures that would give it away', () => {
    const gold = [...entities('Drug', 10), ...entities('__proto__', 3)];
    const scores = scoreEntities([{ gold, predicted: entities('Drug', 5) }]);
    const drug = { precision: 1, recall: 0.5, f1: 0.667 };
    const overall = { micro: { precision: 1, recall: 0.385, f1: 0.556 }, macro: drug };
    expect(cardWith({ scores, labels: ['Drug', '__proto__', 'constructor'] }).scores).toEqual({
      exact: overall,
      overlap: overall,
      labels: [{ label: 'Drug', examples: 10, exact: drug, overlap: drug }],
      withheld: ['__proto__', 'constructor'],
    });
  });

  it('has no scores from a handful of test entities', () => {
    expect(
      cardWith({ scores: scoreEntities([{ gold: entities('Drug', 9), predicted: [] }]) }).scores,
    ).toBeNull();
  });

  it('takes results from the findings, and no id, name or plot', () => {
    const { leakage, date } = cardWith({ leakage: findingsWith('fileScan', { toCheck: ['Northgate'] }) });
    expect(leakage.fileScan).toEqual({ result: 'passed' });
    expect(leakage.contamination).toEqual({ result: 'passed' });
    expect(Object.keys(leakage.membership)).toEqual([
      'result',
      'members',
      'nonMembers',
      'student',
      'teacher',
    ]);
    expect(date).toMatch(/^\d{4}-\d\d-\d\d$/);
  });

  it('says which tests the export went ahead despite', () => {
    expect(cardWith().exportedDespite).toEqual([]);
    expect(cardWith({ leakage: findingsWith('membership', { result: 'failed' }) }).exportedDespite).toEqual([
      'membership',
    ]);
  });
});

describe('the gate', () => {
  it('opens for a clean student, with or without the deep audit', () => {
    expect(decideGate(cleanFindings()).state).toBe('open');
    expect(decideGate(findingsWith('canaries', { result: 'passed' })).state).toBe('open');
  });

  it.each(['provenance', 'contamination', 'fileScan'])('takes no reason for a failed %s', (test) => {
    expect(refusal(findingsWith(test, { result: 'failed' }), 'Approved').code).toBe('export-blocked');
  });

  it.each(
    ['membership', 'canaries'].flatMap((test) => [
      [test, 'failed'],
      [test, 'inconclusive'],
    ]),
  )('needs a reason when %s is %s', (test, result) => {
    const findings = findingsWith(test, { result });
    for (const none of [undefined, ' ']) expect(refusal(findings, none).message).toContain('--reason');
    expect(refusal(findings, 'Approved')).toBeUndefined();
  });
});

describe('the report', () => {
  const render = (language, facts = {}) =>
    renderReport(
      {
        organisation: 'North',
        keyFingerprint: 'AB',
        student: 2,
        card: cardWith(),
        findings: cleanFindings(),
        exports: [],
        ...facts,
      },
      language,
    );

  it('plots both models, claims no more than was tested, and needs no other file', () => {
    const page = render('en');
    expect(page).toContain('No leakage detected by these tests');
    expect(page.match(/role="img"/g)).toHaveLength(2);
    expect(page).toContain('0.50 (0.36 – 0.64)');
    expect(page + render('fr')).not.toMatch(/[Aa]nonym|<script|src=|href=|NaN|undefined/);
  });

  it('does not say so of a student that failed', () => {
    expect(render('en', { findings: findingsWith('membership', { result: 'failed' }) })).not.toMatch(
      /no leakage/i,
    );
  });

  it('keeps what people typed as text', () => {
    const page = render('fr', {
      exports: [{ at: '2026-01-02', student: 1, recipient: '<img src=x>', sha256: 'ab' }],
    });
    expect(page).toContain('&#60;img src=x&#62;');
  });
});
