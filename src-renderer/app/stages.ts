import { defineMessages } from './i18n.ts';

const stages = defineMessages({
  en: {
    working: 'Working',
    import: 'Importing notes',
    vectors: 'Learning word vectors',
    encoder: 'Reading the text with the encoder',
    read: 'Reading the files',
    'language-model': 'Learning the language',
    'final-fit': 'Training once more, on all the notes',
    evaluate: 'Scoring on the test notes',
    tag: 'Tagging the notes',
    contamination: 'Looking for copies of notes',
    'file-scan': 'Scanning the file',
    membership: 'Testing membership',
    teacher: 'Training the teacher',
    label: 'Labelling the public corpus',
    vary: 'Labelling variations of the public corpus',
    statistics: 'Counting words and entities',
    student: 'Training the student',
    backup: 'Writing the backup',
    check: 'Checking the vault',
    rotation: 'Encrypting the vault under a new key',
  },
  fr: {
    working: 'Traitement en cours',
    import: 'Import des notes',
    vectors: 'Apprentissage des vecteurs de mots',
    encoder: 'Lecture des textes par l’encodeur',
    read: 'Lecture des fichiers',
    'language-model': 'Apprentissage de la langue',
    'final-fit': 'Dernier entraînement, sur toutes les notes',
    evaluate: 'Évaluation sur les notes de test',
    tag: 'Étiquetage des notes',
    contamination: 'Recherche de copies de notes',
    'file-scan': 'Examen du fichier',
    membership: 'Test d’appartenance',
    teacher: 'Entraînement de l’enseignant',
    label: 'Étiquetage du corpus public',
    vary: 'Étiquetage de variantes du corpus public',
    statistics: 'Comptage des mots et des entités',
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
