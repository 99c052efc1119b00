import { en } from '../../src-main/release/wording/en.ts';
import { fr } from '../../src-main/release/wording/fr.ts';
import { defineMessages } from '../app/i18n.ts';

/** The words of the printable report, so that the screen and the page agree. */
export const wording = defineMessages({ en, fr });
