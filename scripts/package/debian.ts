// What a Debian package adds to the unpacked app. It has no maintainer script, so nothing in it can touch a vault.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, globSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { productPath } from '../../src-main/runtime/paths.ts';
import { INSTALLED } from './archives.ts';
import { readManifest } from './packages.ts';

const FILES = {
  'scripts/package/files/understudy.desktop': 'usr/share/applications/understudy.desktop',
  'scripts/package/files/policy.json': 'etc/understudy/policy.json',
  'assets/icon.svg': 'usr/share/icons/hicolor/scalable/apps/understudy.svg',
  LICENSE: 'usr/share/doc/understudy/copyright',
};

/** What TensorFlow and the kernels link to. Their symbol tables would keep dpkg-shlibdeps busy for many minutes. */
const FOR_TRAINING = 'libgomp1, libstdc++6 (>= 12)';

/** For `gdbus`, through which the window hears from logind that the desktop has locked. */
const FOR_LOCKING = 'libglib2.0-bin';

/** From the libraries that the binaries really link to. */
function dependencies(root: string): string {
  const app = join(root, INSTALLED);
  const binaries = globSync(['understudy-window', 'resources/product/node_modules/**/*.{node,so.1}'], {
    cwd: app,
  });
  const work = join(dirname(root), 'shlibdeps');
  mkdirSync(join(work, 'debian'), { recursive: true });
  writeFileSync(join(work, 'debian/control'), '');
  const own = [...new Set(binaries.map((file) => `-l${join(app, dirname(file))}`))];
  const found = execFileSync(
    'dpkg-shlibdeps',
    ['-O', '--warnings=0', '--ignore-missing-info', ...own, ...binaries.map((file) => join(app, file))],
    { cwd: work, encoding: 'utf8' },
  );
  rmSync(work, { recursive: true });
  return `${found.trim().replace('shlibs:Depends=', '')}, ${FOR_TRAINING}, ${FOR_LOCKING}`;
}

/** Completes `root`, which holds the app, and gives the package's control fields. */
export function layOutPackage(root: string, version: string): Record<string, string> {
  for (const [source, target] of Object.entries(FILES)) cpSync(productPath(source), join(root, target));
  mkdirSync(join(root, 'usr/bin'));
  for (const name of ['understudy', 'understudy-desktop'])
    symlinkSync(`/${INSTALLED}/${name}`, join(root, 'usr/bin', name));
  // Chromium's sandbox needs this where ordinary users may not make namespaces.
  chmodSync(join(root, INSTALLED, 'chrome-sandbox'), 0o4755);
  mkdirSync(join(root, 'DEBIAN'));
  writeFileSync(join(root, 'DEBIAN/conffiles'), '/etc/understudy/policy.json\n');
  return {
    Package: 'understudy',
    Version: version,
    Depends: dependencies(root),
    // Without the first, ONNX Runtime finds no graphics card. NVIDIA's Vulkan driver does not start without the second.
    Recommends: 'libvulkan1, libegl1',
    // An earlier release had the encoders in a package of their own.
    Conflicts: 'understudy-encoders',
    Replaces: 'understudy-encoders',
    Suggests: 'understudy-gpu',
    Description: readManifest('.').description!,
  };
}
