import { BadInput } from '../problems.ts';
import type { Draft } from '../reader.ts';

/** How much text may pass with no entity before a file is taken to have none. */
const PATIENCE = 5_000_000;

/**
 * PubTator and BioC also carry text that nobody has annotated, and look the same then as when nothing was found. Taken
 * as gold, it would teach that there is nothing to find, so notes count as annotated only in a file that has an entity.
 */
export async function* annotatedIfAny(
  drafts: AsyncIterable<Draft | BadInput>,
): AsyncGenerator<Draft | BadInput> {
  const waiting: (Draft | BadInput)[] = [];
  let [annotated, length] = [false, 0];
  const release = () =>
    waiting
      .splice(0)
      .map((each) => (annotated || each instanceof BadInput ? each : { ...each, marks: undefined }));
  try {
    for await (const draft of drafts) {
      waiting.push(draft);
      if (!(draft instanceof BadInput)) annotated ||= Boolean(draft.marks?.length);
      length += 100 + (draft instanceof BadInput ? 0 : draft.text.length);
      if (annotated || length > PATIENCE) yield* release();
    }
  } finally {
    yield* release();
  }
}
