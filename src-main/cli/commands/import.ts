import type { Command } from 'commander';
import { SPLITS, type Split } from '../../text/document.ts';
import { plural } from '../../text/plural.ts';
import type { ImportResult } from '../../workflows/import.ts';
import { choiceOption, jsonOption } from '../options.ts';
import { report } from '../output.ts';
import { readChoices, withReadingFlags, type ReadingFlags } from '../reading.ts';
import { withSession } from '../session.ts';

interface Flags extends ReadingFlags {
  split?: Split;
  replaceAnnotations?: boolean;
  keepBoth?: boolean;
  json?: boolean;
}

function describe({
  added,
  updated,
  unchanged,
  kept,
  skipped,
  adjusted,
  entities,
  splits,
}: ImportResult): string {
  const lines = [
    `${plural(added, 'note')} added, ${updated} updated, ${unchanged} unchanged, ${skipped} skipped, ${adjusted} adjusted.`,
  ];
  const dealt = SPLITS.map((split) => `${splits[split]} ${split}`).join(', ');
  if (added > 0) lines.push(`Added: ${dealt}, with ${plural(entities, 'entity', 'entities')}.`);
  if (kept > 0) lines.push(`${plural(kept, 'note')} kept the annotations made in the app.`);
  return lines.join('\n');
}

export function registerImport(program: Command): void {
  const command = program
    .command('import')
    .summary('take notes and their annotations into the vault')
    .description(
      'Take notes and their annotations into the vault, all or nothing. Importing again adds no duplicate. ' +
        'Without --split, new notes are dealt 70/15/15 to train, dev and test, by patient where one is known.',
    )
    .argument('<path...>', 'files, folders and archives')
    .addOption(choiceOption('--split <split>', 'put the new notes in this split', SPLITS))
    .option('--replace-annotations', "let the files' entities replace annotations made in the app")
    .option('--keep-both', 'take a note whose id is that of a different note, under a longer id')
    .addOption(jsonOption());
  withReadingFlags(command).action(async (paths: string[], flags: Flags) => {
    const { split, replaceAnnotations, keepBoth } = flags;
    const request = { ...(await readChoices(flags)), paths, split, replaceAnnotations, keepBoth };
    const { importNotes } = await import('../../workflows/import.ts');
    report(
      flags,
      await withSession(command, (session, controls) => importNotes(session, request, controls)),
      describe,
    );
  });
}
