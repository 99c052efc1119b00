import { defineMessages } from '../app/i18n.ts';

export const m = defineMessages({
  en: {
    choose: 'Choose…',
    change: 'Change…',
    nothingChosen: 'Nothing chosen yet',
    showPassphrase: 'Show what is typed',
    filledIn: 'Filled in for you, because this is the sample.',
    newPassphrase: 'New passphrase',
    passphraseHint: (minimum: number) =>
      `At least ${minimum} characters. A few unrelated words make a good one.`,
    tooShort: (minimum: number) => `Too short: it needs at least ${minimum} characters.`,
    again: 'Type it again',
    differ: 'The two passphrases differ.',
    stop: 'Stop',
    stopping: 'Stopping…',
    stopped: 'Stopped before the end.',
    starting: 'Starting…',
    left: (time: string) => `about ${time} left`,
  },
  fr: {
    choose: 'Choisir…',
    change: 'Modifier…',
    nothingChosen: 'Aucun choix pour l’instant',
    showPassphrase: 'Afficher la saisie',
    filledIn: 'Déjà remplie, puisqu’il s’agit de l’exemple.',
    newPassphrase: 'Nouvelle phrase secrète',
    passphraseHint: (minimum) => `Au moins ${minimum} caractères : quelques mots sans rapport, par exemple.`,
    tooShort: (minimum) => `Trop courte : il faut au moins ${minimum} caractères.`,
    again: 'Saisissez-la de nouveau',
    differ: 'Les deux phrases secrètes diffèrent.',
    stop: 'Arrêter',
    stopping: 'Arrêt en cours…',
    stopped: 'Arrêté avant la fin.',
    starting: 'Démarrage…',
    left: (time) => `encore ${time} environ`,
  },
});
