import { BUNDLED_ENCODERS } from '../formats/encoder/bundled.ts';
import { PRESETS } from '../network/presets.ts';
import { metadata } from '../onnx/export.ts';
import { LANGUAGES } from '../text/document.ts';

/** What Understudy writes into a model that has learnt nothing. A note may use any of these words by chance. */
export function productTexts(): string[] {
  const encoder = { shape: BUNDLED_ENCODERS[0]!.shape, tokenizer: '' };
  const written = Object.values(PRESETS).flatMap(({ student: settings }) =>
    LANGUAGES.flatMap((language) =>
      Object.values(metadata({ settings, labels: [], vocabulary: [], encoder }, language)),
    ),
  );
  return ['Understudy', ...written];
}
