import { resolveSettings } from '../../src-main/network/presets.ts';
import { makeTrial } from '../../src-main/training/trial.ts';

const SMALL = ['wordWidth=7', 'lstmWidth=5', 'secondWidth=6', 'spanWidth=9', 'wordDropout=0'];

/** Between them, every layer and both decoders. The widths are odd, so that the kernels' edges are used. */
export const NETWORKS = {
  fast: ['fast', 'gramRows=50', 'characterWidth=5'],
  xu2018: ['xu2018'],
  'xu2018 without its CRF, with characters': [
    'xu2018',
    'crf=false',
    'layers=1',
    'gramRows=50',
    'characterWidth=5',
  ],
  'fast with attention': ['fast', 'attention=true', 'layers=2', 'gramRows=50', 'characterWidth=5'],
};

export function trialOf(name, lengths, ...more) {
  const [preset, ...own] = NETWORKS[name];
  return makeTrial(resolveSettings(preset, 'teacher', [...SMALL, ...own, ...more]), lengths);
}

export function expectClose(actual, expected, tolerance) {
  if (actual.length !== expected.length)
    throw new Error(`${actual.length} values where ${expected.length} were expected.`);
  const at = Array.from(actual).findIndex((value, i) => !(Math.abs(value - expected[i]) <= tolerance));
  if (at >= 0) throw new Error(`Value ${at} is ${actual[at]}, and not ${expected[at]}.`);
}
