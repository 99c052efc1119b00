import { Option, type Command } from 'commander';
import { UsageError } from '../../runtime/errors.ts';
import { plural } from '../../text/plural.ts';
import type { Erasure, ErasureTarget } from '../../workflows/erase.ts';
import { jsonOption } from '../options.ts';
import { printable, report, warn } from '../output.ts';
import { confirm } from '../prompts.ts';
import { withSession } from '../session.ts';

interface Flags {
  note?: string;
  patient?: string;
  dryRun?: boolean;
  yes?: boolean;
  json?: boolean;
}

const pronoun = ({ notes }: Erasure): string => (notes === 1 ? 'it' : 'them');

function describeLineage(erasure: Erasure): string {
  const { teachers, students, exports } = erasure;
  if (teachers.length === 0) return `No model learnt from ${pronoun(erasure)}.`;
  const models = (kind: string, list: Erasure['teachers']): string[] =>
    list.map(({ id, deletedAt }) => `  ${kind} ${id}${deletedAt ? ' (deleted)' : ''}`);
  return [
    `Erasure does not untrain what learnt from ${pronoun(erasure)}:`,
    ...models('teacher', teachers),
    ...models('student', students),
    ...exports.map(({ student, digest, recipient, exportedAt }) => {
      const to = recipient ? ` to ${printable(recipient)}` : '';
      return `  export of student ${student}${to} on ${exportedAt.slice(0, 10)}, SHA-256 ${digest}`;
    }),
    'A teacher holds words of its notes: remove it with "understudy models delete ID", and train again.',
  ].join('\n');
}

function targetOf({ note, patient }: Flags): ErasureTarget {
  if (note !== undefined) return { note };
  if (patient !== undefined) return { patient };
  throw new UsageError('Say what to erase, with --note or --patient.');
}

export function registerErase(program: Command): void {
  program
    .command('erase')
    .summary('erase a note or a patient for good')
    .description(
      "Erase a note, or all of a patient's, with all that the vault derived from them. Names what learnt from them.",
    )
    .addOption(new Option('--note <id>', 'the note to erase').conflicts('patient'))
    .option('--patient <id>', 'the patient whose notes to erase')
    .option('--dry-run', 'only show what would be erased')
    .option('--yes', 'do not ask first')
    .addOption(jsonOption())
    .action(async (flags: Flags, command: Command) => {
      const target = targetOf(flags);
      const { erase, previewErasure } = await import('../../workflows/erase.ts');
      const erasure = await withSession(command, async (session, controls) => {
        const preview = previewErasure(session, target);
        if (flags.dryRun) return preview;
        await confirm(`Erase ${plural(preview.notes, 'note')} for good?`, flags);
        return erase(session, target, controls);
      });
      const done = flags.dryRun ? 'Would erase' : 'Erased';
      report(flags, erasure, () => `${done} ${plural(erasure.notes, 'note')}. ${describeLineage(erasure)}`);
      if (!flags.dryRun) warn(`Backups written before now still hold ${pronoun(erasure)}.`);
    });
}
