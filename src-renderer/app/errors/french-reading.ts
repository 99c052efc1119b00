// What follows a file's name and line.
import type { Wording } from './wording.ts';

export const READING: Wording = {
  'missing-path': 'ce fichier ou dossier n’existe pas',
  'not-a-file': 'c’est un dossier, et non un fichier',
  'missing-text': 'aucun fichier .txt du même nom ne l’accompagne',
  'no-notes': 'le fichier ne contient aucune note',
  'not-a-note': 'laissé de côté, car un fichier de ce nom n’est pas une note',
  scanned: 'c’est une image ou un document numérisé, sans texte : passez-le d’abord à l’OCR',
  'password-protected': 'le fichier est protégé par un mot de passe : enregistrez-en une copie sans',
  damaged: 'le fichier est endommagé ou tronqué',
  'url-only': 'la pièce jointe n’est donnée que par une adresse, et rien n’est jamais téléchargé',
  'ambiguous-date':
    'la date peut commencer par le jour ou par le mois, et aucune autre ne tranche : choisissez l’ordre des dates',
  'bad-date': 'la date est illisible, ou dans un autre ordre que les autres : écrivez-la comme 2024-01-31',
  'bad-map': 'une table d’étiquettes est un fichier JSON tel que {"Ancienne": "Nouvelle"}',
  'empty-span': 'une entité a une largeur nulle',
  'span-outside': 'une entité dépasse la fin du texte, ou tombe à l’intérieur d’un caractère',
  'quote-mismatch': 'le texte cité ne se trouve pas à la position indiquée',
  predictions: 'les prédictions d’un modèle ne sont pas une référence, et sont laissées de côté',
};

/** Codes that cover many causes: the reader's own reason follows. */
export const READING_IN_GENERAL: Wording = {
  policy: 'le fichier de politique contient une erreur',
  unreadable: 'le fichier ne peut pas être lu',
  unsupported: 'ce format n’est pas pris en charge',
  'bad-record': 'l’enregistrement est mal formé',
  'bad-span': 'la position d’une entité est incorrecte',
  'no-text': 'aucun texte n’a été trouvé',
  'no-such-column': 'une colonne est introuvable',
  'too-large': 'une limite de taille est dépassée',
  'too-deep': 'la limite d’imbrication est dépassée',
  'over-expanded': 'l’archive décompressée dépasse la limite',
};
