import type { Command } from 'commander';
import type { EncoderListing, EncoderRequest } from '../../../workflows/sources/encoders.ts';
import { jsonOption } from '../../options.ts';
import { report, table, warn } from '../../output.ts';
import { withSession } from '../../session.ts';

const workflows = () => import('../../../workflows/sources/encoders.ts');

type Json = { json?: boolean };

function describeEncoders(encoders: EncoderListing[]): string {
  if (encoders.length === 0)
    return 'There is no encoder; install Understudy again (in a checkout, run "npm run encoders"), or run "understudy encoder add".';
  return table(
    ['name', 'use', 'layers', 'width', 'licence', 'source'],
    encoders.map(({ name, origin, isDefault, shape, licence, source }) => [
      name,
      isDefault ? 'default' : origin === 'private' ? 'teachers only' : 'public',
      shape.layers,
      shape.width,
      licence,
      source,
    ]),
  );
}

export function registerEncoder(program: Command): void {
  const encoder = program.command('encoder').description('add, list and remove pretrained encoders');

  encoder
    .command('add')
    .summary('add a Hugging Face model folder')
    .description(
      'Copy a BERT, DistilBERT, RoBERTa, XLM-RoBERTa or CamemBERT model into the vault. Adding it attests that it is public, unless --private is given: a student holds its encoder, and leaves the hospital.',
    )
    .argument('<name>', 'what --set encoder=NAME will call it')
    .argument('<folder>', 'with config.json, tokenizer.json and model.safetensors')
    .option('--source <text>', 'where it comes from, for the model card')
    .option('--licence <text>', 'its licence, for the model card')
    .option('--private', `it has learnt from the hospital's notes, so only teachers may use it`)
    .addOption(jsonOption())
    .action(async (name: string, folder: string, flags: Partial<EncoderRequest> & Json, command: Command) => {
      const { addEncoder } = await workflows();
      const added = await withSession(command, (session) => addEncoder(session, { ...flags, name, folder }));
      if (!flags.private && !(flags.source && flags.licence))
        warn('Without --source and --licence, the card of a student that holds it says "not stated".');
      report(
        flags,
        added,
        () => `Added the ${added.origin} encoder ${added.name}; use it with --set encoder=${added.name}.`,
      );
    });

  encoder
    .command('list')
    .description(`list the bundled encoders and the vault's own`)
    .addOption(jsonOption())
    .action(async (flags: Json, command: Command) => {
      const { listEncoders } = await workflows();
      report(flags, await withSession(command, listEncoders), describeEncoders);
    });

  encoder
    .command('remove')
    .summary('remove an encoder from the vault')
    .description('Remove an encoder. Models that hold it keep working.')
    .argument('<name>', 'from "understudy encoder list"')
    .addOption(jsonOption())
    .action(async (name: string, flags: Json, command: Command) => {
      const { removeEncoder } = await workflows();
      const removed = await withSession(command, (session) => removeEncoder(session, { name }));
      if (removed.students.length > 0)
        warn(`These students cannot be exported until it is added again: ${removed.students.join(', ')}.`);
      report(flags, removed, () => `Removed the encoder ${removed.name}.`);
    });
}
