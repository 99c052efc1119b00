// An ordinary user with nothing but the system on the path, whose every process is traced.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

const USER = 'understudy-test';
/** All that the launchers need, so that no Node, Python or compiler can be found. */
const TOOLS = ['dirname', 'readlink', 'bash'];
/** Any internet address, and the local service that would look a name up. */
const ATTEMPT = /sa_family=AF_INET6?\b|sun_path="\/run\/systemd\/resolve/;

export function createWorkstation() {
  const place = mkdtempSync(join(tmpdir(), 'understudy-package-'));
  const [home, temp, tools, traces] = ['home', 'temp', 'tools', 'traces'].map((name) => join(place, name));
  execFileSync('mkdir', [home, temp, tools, traces]);
  execFileSync('chmod', ['755', place]);
  execFileSync('useradd', ['--home-dir', home, USER]);
  execFileSync('chown', [USER, home, temp]);
  for (const name of TOOLS) symlinkSync(`/usr/bin/${name}`, join(tools, name));
  const environment = {
    HOME: home,
    TMPDIR: temp,
    PATH: tools,
    LANG: 'C.UTF-8',
    DISPLAY: process.env.DISPLAY,
    UNDERSTUDY_VAULT: join(home, 'vault'),
    UNDERSTUDY_PASSPHRASE: 'a passphrase for the test',
  };
  let started = 0;

  /** With `calls` empty it is not traced, for timing. */
  function start(command, calls = 'connect,sendto,sendmsg,sendmmsg') {
    const trace = join(traces, String(++started));
    const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, USER])));
    const options = { cwd: home, env: environment, stdio: ['ignore', 'pipe', 'pipe'] };
    const child = calls
      ? spawn(
          '/usr/bin/strace',
          ['-fqq', '-s0', '-u', USER, '-e', `trace=${calls}`, '-o', trace, ...command],
          options,
        )
      : spawn(command[0], command.slice(1), { ...options, uid, gid });
    return { child, trace };
  }

  async function run(command, calls) {
    const { child, trace } = start(command, calls);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'exit'),
    ]);
    if (status !== 0) throw new Error(`${command.join(' ')} ended with ${status}:\n${stderr}`);
    return { stdout, trace: calls === '' ? '' : readFileSync(trace, 'utf8') };
  }

  return {
    home,
    temp,
    user: USER,
    passphrase: environment.UNDERSTUDY_PASSPHRASE,
    start,
    run,
    attempts: () =>
      globSync(join(traces, '*')).flatMap((file) =>
        readFileSync(file, 'utf8')
          .split('\n')
          .filter((line) => ATTEMPT.test(line)),
      ),
    remove() {
      execFileSync('userdel', ['--force', USER], { stdio: 'ignore' });
      rmSync(place, { recursive: true, force: true });
    },
  };
}
