// Works without end, printing each step's number once it is acknowledged.
import { writeSync } from 'node:fs';
import { open, WORK } from './kill-work.ts';

const [folder, kind, done] = process.argv.slice(2);
const session = await open(folder, kind, Number(done));
for (let step = Number(done); ; await WORK[kind].step(session, ++step)) writeSync(1, `${step}\n`);
