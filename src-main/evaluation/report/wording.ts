// The study's words. The terminal, the window and the printed page all use these.
const en = {
  title: 'Teacher and students: a study',
  aggregate: 'This page holds aggregate figures only.',
  synthetic: 'These notes are synthetic and easy. Their scores say nothing about real ones.',
  teacher: (id: number): string => `Teacher ${id}`,
  student: (id: number): string => `Student ${id}`,
  corrected: (documents: number): string => `${documents} corrected`,
  baselines: { public: 'Public model', dictionary: 'Dictionary' },
  all: 'All labels',
  scores: {
    title: 'Models compared',
    lead: (notes: number, patients: number): string =>
      `In per cent, on the test notes (${notes}; patients: ${patients}). Brackets hold the range that other patients like these could give, 95 times in 100. A difference from the teacher whose range includes 0 may be chance.`,
    columns: ['Model', 'Precision', 'Recall', 'Exact F1', 'Overlap F1', 'Against the teacher'],
    few: 'There are too few test patients to give ranges.',
    own: (name: string, f1: string): string => `${name} scores ${f1} on the labels that it can give.`,
  },
  labels: {
    title: 'By label',
    lead: 'F1 in per cent. Two ranges that overlap widely show no real difference.',
    columns: ['Label', 'Examples'],
    matches: { exact: 'exact', overlap: 'overlap' },
  },
  curves: {
    title: 'Learning curves',
    lead: 'Exact F1 after learning from a part. If the teacher’s curve still climbs at its right end, annotating more notes will help; if the student’s does, more public text will.',
    none: 'No curve has been measured for these models and test notes.',
    columns: ['Model', 'Learnt from', 'Exact F1'],
    across: { teacher: 'annotated notes', student: 'words of public text' },
  },
  statistics: {
    title: 'The texts',
    lead: 'The notes’ entities are gold; a corpus’s are the teacher’s silver. Likeness compares word frequencies with those of the notes, from 0 to 100. Coverage is the share of the words in the notes’ entities that the corpus holds.',
    columns: [
      'Text',
      'Documents',
      'Words',
      'Entities',
      'Distinct',
      'Nested, %',
      'Depth',
      'Likeness',
      'Coverage, %',
    ],
    notes: 'Training notes',
  },
  frequencies: {
    title: 'Gold beside silver',
    lead: 'Each label’s share of the entities, in per cent, and its count.',
    scarce: (corpus: string, labels: string, fewest: number): string =>
      `${corpus} holds under ${fewest} examples of ${labels}. A student will learn these poorly: add public text that has them.`,
  },
  corrections: {
    title: 'Corrected silver',
    lead: 'How well the teacher’s labels agree with their corrections, in per cent. Those who correct start from the teacher’s labels, so this flatters it.',
    none: 'No public document has been corrected. Clinicians can do so from the Annotate screen.',
    columns: ['Corpus', 'Documents', 'Precision', 'Recall', 'Exact F1', 'Overlap F1'],
  },
  energy: {
    title: 'Energy',
    lead: (grid: string): string =>
      `At ${grid} g of CO₂ for a kilowatt-hour. A counter measures the whole processor or card, other programs included. An estimate takes 12 W a core and 250 W a card.`,
    columns: ['Work', 'Minutes', 'Wh', 'CO₂, g', 'Source'],
    together: (id: number): string => `Teacher, labelling and student ${id}`,
    measured: 'counters',
    estimated: 'estimated',
  },
};

const fr: typeof en = {
  title: 'Enseignant et élèves : une étude',
  aggregate: 'Cette page ne contient que des chiffres agrégés.',
  synthetic: 'Ces notes sont synthétiques et faciles. Leurs scores ne disent rien des vraies.',
  teacher: (id) => `Enseignant ${id}`,
  student: (id) => `Élève ${id}`,
  corrected: (documents) => `corrigés : ${documents}`,
  baselines: { public: 'Modèle public', dictionary: 'Dictionnaire' },
  all: 'Toutes les étiquettes',
  scores: {
    title: 'Comparaison des modèles',
    lead: (notes, patients) =>
      `En pour cent, sur les notes de test (${notes} ; patients : ${patients}). Entre parenthèses, la plage que donneraient d’autres patients semblables, 95 fois sur 100. Un écart à l’enseignant dont la plage contient 0 peut tenir au hasard.`,
    columns: ['Modèle', 'Précision', 'Rappel', 'F1 exact', 'F1 chevauchant', 'Écart à l’enseignant'],
    few: 'Il y a trop peu de patients de test pour donner des plages.',
    own: (name, f1) => `${name} obtient ${f1} sur les étiquettes qu’il sait donner.`,
  },
  labels: {
    title: 'Par étiquette',
    lead: 'F1 en pour cent. Deux plages qui se recouvrent largement ne montrent pas de vraie différence.',
    columns: ['Étiquette', 'Exemples'],
    matches: { exact: 'exact', overlap: 'chevauchant' },
  },
  curves: {
    title: 'Courbes d’apprentissage',
    lead: 'F1 exact après apprentissage sur une partie. Si la courbe de l’enseignant monte encore à droite, annoter plus de notes aidera ; si c’est celle de l’élève, plus de texte public.',
    none: 'Aucune courbe n’a été mesurée pour ces modèles et ces notes de test.',
    columns: ['Modèle', 'A appris de', 'F1 exact'],
    across: { teacher: 'notes annotées', student: 'mots de texte public' },
  },
  statistics: {
    title: 'Les textes',
    lead: 'Les entités des notes sont celles de la référence ; celles d’un corpus viennent de l’enseignant. La ressemblance compare la fréquence des mots à celle des notes, de 0 à 100. La couverture est la part des mots des entités des notes que contient le corpus.',
    columns: [
      'Texte',
      'Documents',
      'Mots',
      'Entités',
      'Distinctes',
      'Imbriquées, %',
      'Niveaux',
      'Ressemblance',
      'Couverture, %',
    ],
    notes: 'Notes d’entraînement',
  },
  frequencies: {
    title: 'Référence et annotations automatiques',
    lead: 'La part de chaque étiquette parmi les entités, en pour cent, et son effectif.',
    scarce: (corpus, labels, fewest) =>
      `${corpus} contient moins de ${fewest} exemples de ${labels}. Un élève les apprendra mal : ajoutez du texte public qui en contient.`,
  },
  corrections: {
    title: 'Annotations automatiques corrigées',
    lead: 'L’accord entre les annotations de l’enseignant et leurs corrections, en pour cent. On corrige à partir des siennes, ce qui l’avantage.',
    none: 'Aucun document public n’a été corrigé. Les cliniciens peuvent le faire depuis l’écran Annoter.',
    columns: ['Corpus', 'Documents', 'Précision', 'Rappel', 'F1 exact', 'F1 chevauchant'],
  },
  energy: {
    title: 'Énergie',
    lead: (grid) =>
      `Pour ${grid} g de CO₂ par kilowattheure. Un compteur mesure tout le processeur ou toute la carte, autres programmes compris. Une estimation retient 12 W par cœur et 250 W par carte.`,
    columns: ['Travail', 'Minutes', 'Wh', 'CO₂, g', 'Source'],
    together: (id) => `Enseignant, étiquetage et élève ${id}`,
    measured: 'compteurs',
    estimated: 'estimation',
  },
};

export const WORDING = { en, fr };
