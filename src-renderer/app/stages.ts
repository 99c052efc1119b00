import { defineMessages } from './i18n.ts';

const stages = defineMessages({
  en: {
    working: 'Working',
    import: 'Importing notes',
    vectors: 'Learning word vectors',
    teacher: 'Training the teacher',
    label: 'Labelling the public corpus',
    student: 'Training the student',
    backup: 'Writing the backup',
    check: 'Checking the vault',
    rotation: 'Encrypting the vault under a new key',
  },
  fr: {
    working: 'Traitement en cours',
    import: 'Import des notes',
    vectors: 'Apprentissage des vecteurs de mots',
    teacher: 'Entraînement de l’enseignant',
    label: 'Étiquetage du corpus public',
    student: 'Entraînement de l’élève',
    backup: 'Écriture de la sauvegarde',
    check: 'Vérification du coffre',
    rotation: 'Chiffrement du coffre avec une nouvelle clé',
  },
});

/** What to call the `stage` of a job's progress. */
export function stageName(stage = 'working'): string {
  return Object.hasOwn(stages, stage) ? stages[stage as keyof typeof stages] : stages.working;
}
