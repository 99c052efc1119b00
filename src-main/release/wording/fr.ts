import { FEWEST_PATIENTS } from '../membership.ts';
import type { Wording } from './types.ts';

export const fr: Wording = {
  tests: {
    provenance: 'Provenance',
    contamination: 'Contamination',
    fileScan: 'Analyse du fichier',
    membership: 'Inférence d’appartenance',
    canaries: 'Canaris',
  },
  results: { passed: 'réussi', failed: 'échec', inconclusive: 'non concluant', 'not-run': 'non exécuté' },
  verdicts: {
    open: 'Aucune fuite détectée par ces tests.',
    'needs-reason':
      'Un test n’a pas réussi. Cet élève ne peut être exporté qu’avec un motif, qui est consigné.',
    blocked: 'Cet élève ne peut pas être exporté, quel que soit le motif.',
  },
  erased: (notes) =>
    `Son enseignant a appris de notes effacées depuis (${notes} en tout), que ces tests ne peuvent plus rechercher : entraînez à nouveau pour les exclure.`,
  corpusGone:
    'Un corpus dont il a appris a été retiré : ajoutez-le de nouveau, ou entraînez un nouvel élève.',
  provenance: {
    passed: 'L’élève n’a appris que de textes publics et des étiquettes que l’enseignant y a posées.',
    'private-notes': 'Ce modèle a été entraîné sur des notes privées : entraînez un nouvel élève.',
    'unknown-corpus':
      'Il a appris de textes qui ne sont pas un corpus public de ce coffre : entraînez un nouvel élève.',
    'unknown-start': 'Ses poids de départ n’étaient ni aléatoires ni publics : entraînez un nouvel élève.',
    'teacher-weights':
      'Ses poids ressemblent à ceux de l’enseignant, qui a retenu les notes : entraînez un nouvel élève.',
  },
  contamination: {
    passed: (documents, notes) =>
      `Aucun de ses ${documents} documents publics ne copie l’une des ${notes} notes.`,
    failed: (copies) =>
      `Des documents publics dont il a appris copient des notes privées (${copies} en tout) : étiquetez un corpus sans eux et entraînez un nouvel élève.`,
  },
  fileScan: {
    passed:
      'Le fichier ne contient aucun mot propre aux notes, ni identifiant de patient, nom de compte ou chemin.',
    failed: (problems) =>
      `Le fichier contient ${problems} : corrigez le nom saisi ou, à défaut, entraînez un nouvel élève.`,
    kinds: {
      'private-word': 'un mot propre aux notes',
      'foreign-word': 'un mot absent des textes publics',
      'patient-id': 'un identifiant de patient',
      'account-name': 'un nom de compte',
      path: 'un chemin',
      'unexpected-entry': 'une entrée inattendue',
    },
    places: {
      vocabulary: 'dans son vocabulaire',
      metadata: 'dans ses métadonnées',
      label: 'dans un nom d’étiquette',
      corpus: 'dans le nom, la source ou la licence d’un corpus',
      encoder: 'dans le nom, la source ou la licence de l’encodeur',
      organisation: 'dans le nom de l’organisation',
    },
    fromNotes: (names) =>
      `Ces noms sortent avec lui et contiennent un mot des notes absent des textes publics ; vérifiez qu’aucun ne désigne un patient : ${names}.`,
  },
  membership: {
    passed:
      'Le test reconnaît les patients ayant servi à l’entraînement en interrogeant l’enseignant, mais pas en interrogeant l’élève.',
    failed:
      'L’élève est plus sûr de lui sur les patients ayant servi à l’entraînement que sur les autres ; qui détient déjà la note annotée d’un patient pourrait deviner qu’elle a servi : ne le remettez qu’à un destinataire à qui vous confieriez cette information.',
    'few-patients': `Le test demande ${FEWEST_PATIENTS} patients annotés ayant servi à l’entraînement et ${FEWEST_PATIENTS} dans le jeu de test : annotez-en davantage, ou exportez avec un motif.`,
    'no-teacher':
      'L’enseignant n’existe plus, le test n’a donc pas de témoin : entraînez à nouveau, ou exportez avec un motif.',
    'teacher-not-caught':
      'Le test n’a rien trouvé, pas même chez l’enseignant ; il est peut-être trop faible ici : annotez davantage de patients de test, ou exportez avec un motif.',
  },
  canaries: {
    passed:
      'Lors d’un essai, des faits inventés glissés dans les notes ont été détectés chez l’enseignant, mais pas chez l’élève.',
    failed:
      'Lors d’un essai, des faits inventés glissés dans une seule note ont été détectés chez l’élève ; des faits réels pourraient l’être aussi : ne le remettez qu’à un destinataire à qui vous confieriez cette information.',
    inconclusive:
      'Lors d’un essai, des faits inventés glissés dans les notes n’ont pas été détectés, même chez l’enseignant ; le test ne montre donc rien : entraînez plus longtemps, ou exportez avec un motif.',
    'not-run':
      'L’audit approfondi entraîne un enseignant et un élève d’essai sur des notes où sont glissés des faits inventés.',
  },
  canaryKinds: { 'invented-name': 'Noms inventés', 'rare-word': 'Mots publics rares' },
  report: {
    title: 'Rapport des tests de fuite',
    organisation: 'Organisation',
    date: 'Date',
    key: 'Clé de signature',
    student: 'Élève',
    preset: 'Préréglage',
    corpora: 'Corpus publics',
    teacher: 'Enseignant (témoin)',
    members: 'Patients ayant servi à l’entraînement',
    nonMembers: 'Patients jamais vus',
    lessSure: 'moins sûr',
    surer: 'plus sûr',
    plotCaption:
      'Part des patients selon la confiance du modèle dans leurs entités. Plus les deux se recouvrent, moins il en révèle.',
    auc: 'AUC',
    truePositiveRate: 'Patients d’entraînement reconnus',
    falsePositiveRate: 'Autres désignés à tort',
    figuresCaption:
      'Une AUC de 0,50 équivaut au hasard, 1,00 à la certitude. Intervalles à 95 % entre parenthèses.',
    rightGuesses: 'Bonnes réponses',
    epsilon: 'ε vaut au moins',
    canariesCaption: 'Bornes inférieures, à 95 %. Zéro signifie seulement que le test n’a rien trouvé.',
    leaves: 'Ce qui sort',
    leavesText:
      'Un seul fichier : les poids de l’élève, son vocabulaire tiré de textes publics, la fiche du modèle avec les résultats ci-dessus, le nom de l’organisation et les noms des étiquettes. Les notes, les annotations, l’enseignant et les étiquettes qu’il a posées restent dans le coffre.',
    labels: 'Noms des étiquettes',
    earlier: 'Exports issus de ces notes',
    earlierText:
      'Chaque élève différent peut révéler autre chose : les exports s’additionnent. Ces tests portent sur un seul élève.',
    noEarlier: 'Aucun à ce jour.',
    recipient: 'Destinataire',
    reason: 'Motif donné',
    file: 'SHA-256 du fichier',
    limits: 'Limites de ces tests',
    limitsText:
      'Ce sont des indices, non une preuve. L’enseignant a appris de notes privées et l’élève de l’enseignant ; une attaque plus forte pourrait trouver ce que ces tests ont manqué. L’élève n’offre aucune garantie de confidentialité différentielle.',
    signOff: 'Examiné par, date et signature',
  },
};
