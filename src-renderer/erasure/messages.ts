import { count, defineMessages } from '../app/i18n.ts';

export const m = defineMessages({
  en: {
    title: 'Erasure',
    lead: 'Remove a note or a patient for good: text, annotations, predictions and search entries.',
    what: 'What to erase',
    kinds: { patient: 'All notes of a patient', note: 'One note' },
    ids: { patient: 'Patient id', note: 'Note id' },
    idHint: 'Exactly as it was imported. You will see what it covers before anything is erased.',
    find: 'Look it up',
    question: (notes: number) => `Erase ${count(notes, 'note')}?`,
    warning: 'This cannot be undone. Backups written earlier still hold what is erased.',
    understood: 'I understand that this cannot be undone',
    erase: 'Erase',
    erased: (notes: number) => `${count(notes, 'note was', 'notes were')} erased.`,
    backups: 'Earlier backups still hold them: write a new one, and destroy those.',
    notScrubbed:
      'Their remains could not be cleared from the vault’s files yet. Unlock the vault once while nobody else has it open.',
    untouched: 'No teacher or student has learnt from these notes.',
    lineage: 'Erasing does not untrain what has already learnt from these notes:',
    teacher: (id: number, time: string) => `Teacher ${id}, trained on them ${time}`,
    student: (id: number, time: string) => `Student ${id}, trained ${time} on such a teacher’s labels`,
    deleted: 'since deleted',
    exported: (id: number, time: string, recipient: string | null) =>
      `Student ${id}, exported ${time}${recipient ? ` to ${recipient}` : ''}`,
  },
  fr: {
    title: 'Effacement',
    lead: 'Supprimez définitivement une note ou un patient : texte, annotations, prédictions et index de recherche.',
    what: 'Quoi effacer',
    kinds: { patient: 'Toutes les notes d’un patient', note: 'Une seule note' },
    ids: { patient: 'Identifiant du patient', note: 'Identifiant de la note' },
    idHint: 'Tel qu’il a été importé. Vous verrez ce qu’il recouvre avant tout effacement.',
    find: 'Rechercher',
    question: (notes) => `Effacer ${count(notes, 'note')} ?`,
    warning: 'C’est irréversible. Les sauvegardes antérieures contiennent toujours ce qui est effacé.',
    understood: 'Je comprends que c’est irréversible',
    erase: 'Effacer',
    erased: (notes) => `${count(notes, 'note effacée', 'notes effacées')}.`,
    backups:
      'Les sauvegardes antérieures en gardent une copie : faites-en une nouvelle, et détruisez les anciennes.',
    notScrubbed:
      'Il en reste des traces dans les fichiers du coffre. Déverrouillez-le une fois pendant que personne d’autre ne l’utilise.',
    untouched: 'Aucun enseignant ni élève n’a appris de ces notes.',
    lineage: 'L’effacement ne fait rien oublier à ce qui a déjà appris de ces notes :',
    teacher: (id, time) => `Enseignant ${id}, entraîné sur elles le ${time}`,
    student: (id, time) => `Élève ${id}, entraîné le ${time} sur les étiquettes d’un tel enseignant`,
    deleted: 'supprimé depuis',
    exported: (id, time, recipient) =>
      `Élève ${id}, exporté le ${time}${recipient ? ` pour ${recipient}` : ''}`,
  },
});
