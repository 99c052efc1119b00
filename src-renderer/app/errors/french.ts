import type { ErrorDetails } from '../../../src-main/runtime/errors.ts';

export type Translations = Record<string, string | ((details: ErrorDetails) => string)>;

export const FRENCH: Translations = {
  unexpected: ({ cause }) => `Une erreur inattendue s’est produite (${cause}).`,
};
