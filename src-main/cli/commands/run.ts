import type { Command } from 'commander';
import { describeRun } from '../describe-model.ts';
import { describeExport, withExportFlags, type ExportFlags } from '../exporting.ts';
import { report } from '../output.ts';
import { withSession } from '../session.ts';
import {
  corpusOption,
  trainingRequest,
  withEpochLines,
  withTrainingFlags,
  type TrainingFlags,
} from '../training.ts';

type Flags = TrainingFlags & ExportFlags & { corpus: string[]; out: string; studentPreset?: string };

export function registerRun(program: Command): void {
  const run = program
    .command('run')
    .summary('from annotated notes to a signed student, in one go')
    .description(
      'Train a teacher, label public text, train a student, test it for leakage, sign it and write it. If it is interrupted, or the export needs a reason, run it again: finished steps and epochs are kept.',
    )
    .addOption(corpusOption('public text, from "understudy corpus list"').makeOptionMandatory())
    .requiredOption('--out <file>', 'where to write the student')
    .option('--student-preset <name>', `the student's preset (default: the teacher's)`)
    .addHelpText('after', '\n--set changes both models; teacher.KEY=VALUE or student.KEY=VALUE changes one.');
  withExportFlags(withTrainingFlags(run)).action(async (flags: Flags, command: Command) => {
    const { runAndExport } = await import('../../workflows/run-and-export.ts');
    const { corpus: corpora, studentPreset, out: file, recipient, reason, replace } = flags;
    const result = await withSession(command, (session, controls) =>
      runAndExport(
        session,
        { ...trainingRequest(flags), corpora, studentPreset },
        { file, recipient, reason, replace },
        withEpochLines(controls),
      ),
    );
    report(flags, result, () => `${describeRun(result)}\n\n${describeExport(result)}`);
  });
}
