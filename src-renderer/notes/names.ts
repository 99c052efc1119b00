import { count, defineMessages } from '../app/i18n.ts';

/** Words that the clinicians' screens share. */
export const names = defineMessages({
  en: {
    label: 'Label',
    anyLabel: 'Any label',
    assertion: 'Assertion',
    assertions: { present: 'Present', absent: 'Absent', possible: 'Possible', family: 'Family' },
    statuses: { unannotated: 'Not annotated', draft: 'In progress', done: 'Done' },
    entitiesFrom: 'Entities from',
    received: 'Received student',
    patient: (id: string) => `Patient ${id}`,
    notes: (amount: number) => count(amount, 'note'),
    patients: (amount: number) => count(amount, 'patient'),
  },
  fr: {
    label: 'Étiquette',
    anyLabel: 'Toutes les étiquettes',
    assertion: 'Assertion',
    assertions: { present: 'Présent', absent: 'Absent', possible: 'Possible', family: 'Familial' },
    statuses: { unannotated: 'Non annotée', draft: 'En cours', done: 'Terminée' },
    entitiesFrom: 'Source des entités',
    received: 'Élève reçu',
    patient: (id) => `Patient ${id}`,
    notes: (amount) => count(amount, 'note'),
    patients: (amount) => count(amount, 'patient'),
  },
});
