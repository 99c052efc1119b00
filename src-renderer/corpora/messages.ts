import { count, defineMessages } from '../app/i18n.ts';

export const m = defineMessages({
  en: {
    title: 'Public corpora',
    lead: 'Published text that holds nothing of your patients. The teacher labels it, and the student learns from that alone.',
    none: 'No public corpus yet',
    noneText: 'This installation has no bundled corpus in the vault’s language. Add one below.',
    name: 'Name',
    credit: 'Source and licence',
    source: 'Source',
    licence: 'Licence',
    documents: 'Documents',
    words: 'Words',
    bundled: 'Bundled',
    excluded: (documents: number) => `${count(documents, 'document')} left out for copying a note.`,
    add: 'Add a public corpus',
    addText:
      'The more it reads like your notes, the better the student. It is compared with every note first, and refused if it copies one.',
    addButton: 'Add the corpus',
    attest: 'I confirm that this text is public',
    attestHint: 'Its words will be in the student file, and its name, source and licence in the model card.',
    added: (name: string, documents: number) => `Added ${name}, with ${count(documents, 'document')}.`,
    remove: 'Remove',
    removeQuestion: (name: string) => `Remove ${name}?`,
    removeWarning:
      'Its silver labels go too. A student that learnt from it can no longer be tested for leakage, or exported.',
  },
  fr: {
    title: 'Corpus publics',
    lead: 'Des textes publiés, sans rien de vos patients. L’enseignant les étiquette, et l’élève n’apprend que de cela.',
    none: 'Aucun corpus public',
    noneText:
      'Cette installation ne fournit aucun corpus dans la langue du coffre. Ajoutez-en un ci-dessous.',
    name: 'Nom',
    credit: 'Source et licence',
    source: 'Source',
    licence: 'Licence',
    documents: 'Documents',
    words: 'Mots',
    bundled: 'Fourni',
    excluded: (documents) =>
      `${count(documents, 'document écarté', 'documents écartés')} pour copie d’une note.`,
    add: 'Ajouter un corpus public',
    addText:
      'Plus il ressemble à vos notes, meilleur sera l’élève. Il est d’abord comparé à chaque note, et refusé s’il en copie une.',
    addButton: 'Ajouter le corpus',
    attest: 'Je confirme que ces textes sont publics',
    attestHint:
      'Ses mots figureront dans le fichier de l’élève ; son nom, sa source et sa licence, dans la fiche du modèle.',
    added: (name, documents) => `${name} est ajouté, avec ${count(documents, 'document')}.`,
    remove: 'Retirer',
    removeQuestion: (name) => `Retirer ${name} ?`,
    removeWarning:
      'Ses annotations automatiques partent aussi. Un élève qui en a appris ne pourra plus être testé ni exporté.',
  },
});
