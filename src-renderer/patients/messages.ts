import { defineMessages } from '../app/i18n.ts';

export const m = defineMessages({
  en: {
    title: 'Patients',
    lead: 'Open a patient to see their notes and entities by date.',
    search: 'Search by patient id',
    none: 'No patient to show',
    noMatch: 'No patient id holds these characters.',
    noIds: 'Patients appear here when notes are imported with a patient id.',
    timelineLead: 'Notes and entities by date, the newest first. Choose an entity to follow it through time.',
    presentOnly: 'Only what is present',
    mentioning: (notes: string, term: string) => `${notes} with “${term}”`,
    showAll: 'Show all',
    undated: 'No date',
    noEntities: 'No entity to show.',
  },
  fr: {
    title: 'Patients',
    lead: 'Ouvrez un patient pour voir ses notes et ses entités par date.',
    search: 'Chercher par identifiant de patient',
    none: 'Aucun patient à afficher',
    noMatch: 'Aucun identifiant de patient ne contient ces caractères.',
    noIds: 'Les patients apparaissent ici quand des notes sont importées avec un identifiant de patient.',
    timelineLead:
      'Notes et entités par date, des plus récentes aux plus anciennes. Choisissez une entité pour la suivre dans le temps.',
    presentOnly: 'Seulement ce qui est présent',
    mentioning: (notes, term) => `${notes} avec « ${term} »`,
    showAll: 'Tout afficher',
    undated: 'Sans date',
    noEntities: 'Aucune entité à afficher.',
  },
});
