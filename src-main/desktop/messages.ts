/** The words of the menus and the system's dialogs. The page has catalogues of its own. */
const en = {
  file: '&File',
  lock: 'Lock',
  quit: 'Quit',
  edit: '&Edit',
  cut: 'Cut',
  copy: 'Copy',
  paste: 'Paste',
  view: '&View',
  larger: 'Larger',
  smaller: 'Smaller',
  actualSize: 'Actual size',
  fullScreen: 'Full screen',
  help: '&Help',
  about: 'About Understudy',
  stillRunning: 'Understudy is still working.',
  quitDetail:
    'Quitting stops that work. Training resumes later from its last finished epoch. To leave it running, lock the window instead.',
  keepRunning: 'Keep running',
};

const fr: typeof en = {
  file: '&Fichier',
  lock: 'Verrouiller',
  quit: 'Quitter',
  edit: 'É&dition',
  cut: 'Couper',
  copy: 'Copier',
  paste: 'Coller',
  view: '&Affichage',
  larger: 'Agrandir',
  smaller: 'Réduire',
  actualSize: 'Taille réelle',
  fullScreen: 'Plein écran',
  help: 'Aid&e',
  about: 'À propos d’Understudy',
  stillRunning: 'Understudy travaille encore.',
  quitDetail:
    'Quitter interrompt ce travail. L’entraînement reprendra à la dernière époque terminée. Pour le laisser tourner, verrouillez plutôt la fenêtre.',
  keepRunning: 'Laisser tourner',
};

export const MESSAGES = { en, fr };
