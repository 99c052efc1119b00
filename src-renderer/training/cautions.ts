import type { Caution } from '../../src-main/evaluation/readiness.ts';
import { sentence, type Wording } from '../app/errors/wording.ts';
import { preferences } from '../app/preferences.svelte.ts';

const FRENCH: Wording = {
  'too-few-notes': ({ count, needed }) =>
    `Trop peu de notes annotées : le lot d’entraînement en compte ${count}, il en faut au moins ${needed}.`,
  'no-entities':
    'Les notes d’entraînement annotées ne contiennent aucune entité : il n’y a rien à apprendre.',
  'few-training-notes': ({ count, advised }) =>
    `Le lot d’entraînement ne compte que ${count} notes annotées ; en dessous de ${advised}, l’enseignant sera faible.`,
  'no-dev-notes':
    'Le lot de développement ne compte aucune note annotée : les progrès de l’enseignant ne pourront pas être suivis.',
  'no-test-notes': 'Le lot de test ne compte aucune note annotée : les modèles ne pourront pas être évalués.',
  'few-test-notes': ({ count, advised }) =>
    `Le lot de test ne compte que ${count} des ${advised} notes annotées conseillées : les scores seront approximatifs.`,
  'few-examples': ({ advised, labels }) =>
    `Les étiquettes qui ont moins de ${advised} exemples d’entraînement seront souvent manquées : ${labels}`,
};

export function caution({ code, message, details }: Caution): string {
  return (preferences.language === 'fr' && sentence(FRENCH, code, details)) || message;
}
