import { UnderstudyError } from '../runtime/errors.ts';
import { type LeakageResults, type Test, TESTS } from './results.ts';
import { en } from './wording/en.ts';

const NO_OVERRIDE: Test[] = ['provenance', 'contamination', 'fileScan'];

export interface Gate {
  state: 'open' | 'needs-reason' | 'blocked';
  /** The tests that hold the export back. */
  tests: Test[];
}

export function decideGate(results: LeakageResults): Gate {
  const unpassed = TESTS.filter((test) => results[test] && results[test].result !== 'passed');
  const blocking = unpassed.filter((test) => NO_OVERRIDE.includes(test));
  if (blocking.length > 0) return { state: 'blocked', tests: blocking };
  return { state: unpassed.length > 0 ? 'needs-reason' : 'open', tests: unpassed };
}

/** Why these results, with this reason, do not let a student leave. Nothing if they do. */
export function refusal(results: LeakageResults, reason: string | undefined): UnderstudyError | undefined {
  const { state, tests } = decideGate(results);
  const outcomes = tests
    .map((test) => `${en.tests[test].toLowerCase()}: ${results[test]!.result}`)
    .join(', ');
  const details = { tests: tests.join(',') };
  if (state === 'blocked') {
    return new UnderstudyError(
      'export-blocked',
      `The export is blocked (${outcomes}) and no reason can override that; "understudy audit" says what to fix.`,
      details,
    );
  }
  if (state === 'needs-reason' && !reason?.trim()) {
    return new UnderstudyError(
      'export-needs-reason',
      `A leakage test did not pass (${outcomes}); to export all the same, say why with --reason.`,
      details,
    );
  }
  return undefined;
}
