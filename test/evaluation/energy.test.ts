import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EnergyMeter, gramsOfCo2 } from '../../src-main/evaluation/energy.ts';
import { temporaryFolder } from '../vaults.ts';

test('it counts packages and not their parts, across a counter that goes round', () => {
  const root = temporaryFolder();
  const set = (zone, name, value) => {
    mkdirSync(join(root, zone), { recursive: true });
    for (const [file, text] of Object.entries({ name, energy_uj: value, max_energy_range_uj: 10e6 }))
      writeFileSync(join(root, zone, file), `${text}\n`);
  };
  set('intel-rapl:0', 'package-0', 9e6);
  set('intel-rapl:0:0', 'core', 0);
  using meter = new EnergyMeter(2, false, root);
  set('intel-rapl:0', 'package-0', 2e6);
  set('intel-rapl:0:0', 'core', 1e6);
  expect(meter.read()).toMatchObject({ joules: 3, measured: true });
});

test('with no counter it estimates, and says so', () => {
  using meter = new EnergyMeter(2, false, temporaryFolder());
  const { seconds, joules, measured } = meter.read();
  expect(measured).toBe(false);
  expect(joules / seconds).toBeCloseTo(24);
  expect(gramsOfCo2({ joules: 7.2e6 }, 56)).toBe(112);
});
