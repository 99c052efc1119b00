// `npm run test:package [-- installed|npm]`, as root on a machine that may be changed, after `npm run dist`.
import { existsSync } from 'node:fs';
import { canIsolate, runPlaywright } from '../isolated.ts';

const [only, ...rest] = process.argv.slice(2);
const spec = (name, isolate) =>
  only && only !== name ? 0 : runPlaywright(['-c', import.meta.dirname, `${name}.spec.ts`, ...rest], isolate);

if (only !== 'npm' && (process.getuid() !== 0 || !canIsolate() || existsSync('/opt/Understudy'))) {
  console.error(
    'This test installs and removes the package. It needs root, network namespaces, strace and Xvfb, and no Understudy installed.',
  );
  process.exit(1);
}
// The npm installs need a registry, so they alone keep the network.
process.exit(spec('installed', true) || spec('npm', false));
