import type { Input, Output } from '../app/engine.ts';

/** How to read the files. Whatever is left out is worked out from them. */
export type Choices = Omit<Input<'import.preview'>, 'paths'>;
export type Found = Output<'import.preview'>;
