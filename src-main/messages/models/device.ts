// Which device trains, and what goes wrong in the processes that train and tag.
import { entry, type Message } from '../entry.ts';

/** Signals by which a process ends when the machine has no memory left. */
const starved = (signal: string): boolean => signal === 'SIGKILL' || signal === 'SIGABRT';

const ratio = (times: number, locale: string): string =>
  times.toLocaleString(locale, { maximumSignificantDigits: 2 });

export const DEVICE = {
  'device/gpu': entry<{ times: number }>(
    ({ times }) =>
      `Using the GPU, which agreed with the CPU in a trial, at ${ratio(times, 'en')} times its speed.`,
    ({ times }) =>
      `Le calcul se fait sur la carte graphique, qui a donné lors d’un essai les résultats du processeur, à ${ratio(times, 'fr')} fois sa vitesse.`,
  ),
  'device/as-asked': entry('Using the CPU, as asked.', 'Le calcul se fait sur le processeur, comme demandé.'),
  'device/no-gpu': entry<{ fault: Message }>(
    ({ fault }, words) => `Using the CPU, since ${words(fault)}.`,
    ({ fault }, words) => `Le calcul se fait sur le processeur, car ${words(fault)}.`,
  ),
  'device/student-on-cpu': entry<{ fault: Message }>(
    ({ fault }, words) => `The student trains on the CPU, since ${words(fault)}.`,
    ({ fault }, words) => `L’élève s’entraîne sur le processeur, car ${words(fault)}.`,
  ),
  'device/lost': entry<{ failure: Message }>(
    ({ failure }, words) =>
      `The work failed on the GPU, so the CPU goes on from what was saved. ${words(failure)}`,
    ({ failure }, words) =>
      `Le calcul a échoué sur la carte graphique ; le processeur reprend à partir de ce qui était enregistré. ${words(failure)}`,
  ),
  'gpu-wrong': entry('The GPU gave a wrong result.', 'La carte graphique a donné un résultat faux.'),
  'no-gpu': entry<{ fault: Message }>(
    ({ fault }, words) => `No GPU can be used: ${words(fault)}.`,
    ({ fault }, words) => `Aucune carte graphique n’est utilisable : ${words(fault)}.`,
  ),

  // Clauses, for `no-gpu` and `device/no-gpu`.
  'gpu-fault/none': entry('no graphics card was found', 'aucune carte graphique n’a été trouvée'),
  'gpu-fault/no-adapter': entry(
    "no graphics card answers through Vulkan or DirectX, which need the card's driver, and on Linux libvulkan1 and libegl1",
    'aucune carte graphique ne répond par Vulkan ou DirectX, qui demandent son pilote et, sous Linux, libvulkan1 et libegl1',
  ),
  'gpu-fault/disagrees': entry(
    "the GPU's results differed from the CPU's in a trial",
    'lors d’un essai, les résultats de la carte graphique différaient de ceux du processeur',
  ),
  'gpu-fault/slower': entry<{ times: number }>(
    ({ times }) => `the GPU took ${ratio(times, 'en')} times as long in a trial`,
    ({ times }) => `la carte graphique a mis ${ratio(times, 'fr')} fois plus de temps lors d’un essai`,
  ),
  'gpu-fault/hung': entry('the GPU did not finish its trial', 'la carte graphique n’a pas terminé son essai'),
  'gpu-fault/windows': entry(
    'TensorFlow cannot use a graphics card on Windows',
    'TensorFlow ne peut pas utiliser de carte graphique sous Windows',
  ),
  'gpu-fault/driver': entry('no NVIDIA driver is installed', 'aucun pilote NVIDIA n’est installé'),
  'gpu-fault/libraries': entry<{ missing: string[] }>(
    ({ missing }) => `NVIDIA's libraries are missing (${missing.join(', ')}); the GPU pack has them`,
    ({ missing }) =>
      `des bibliothèques de NVIDIA manquent (${missing.join(', ')}) ; le paquet GPU les contient`,
  ),
  'gpu-fault/card': entry(
    'TensorFlow found no card that it supports',
    'TensorFlow n’a trouvé aucune carte qu’il prenne en charge',
  ),
  'gpu-fault/trial': entry<{ failure: Message }>(
    ({ failure }, words) => `a trial on the GPU failed (${words(failure)})`,
    ({ failure }, words) => `un essai sur la carte graphique a échoué (${words(failure)})`,
  ),

  'no-tensorflow': entry<{ cause: string }>(
    ({ cause }) => `TensorFlow could not be loaded (${cause}).`,
    ({ cause }) => `TensorFlow n’a pas pu être chargé (${cause}).`,
  ),
  'out-of-memory': entry(
    'The device has too little free memory to train this model. The job can resume from its last finished epoch.',
    'La mémoire libre ne suffit pas pour entraîner ce modèle. L’entraînement peut reprendre à son dernier passage terminé.',
  ),
  crashed: entry<{ cause: string }>(
    ({ cause }) => `A worker process failed (${cause}).`,
    ({ cause }) => `Un processus de calcul a échoué (${cause}).`,
  ),
  'crashed/signal': entry<{ signal: string }>(
    ({ signal }) =>
      `A worker process stopped unexpectedly (${signal}).${starved(signal) ? ' The machine may have run out of memory.' : ''}`,
    ({ signal }) =>
      `Un processus de calcul s’est arrêté de façon inattendue (${signal}).${starved(signal) ? ' La machine a peut-être manqué de mémoire.' : ''}`,
  ),
  'crashed/exit': entry<{ status: number }>(
    ({ status }) => `A worker process stopped unexpectedly (exit code ${status}).`,
    ({ status }) => `Un processus de calcul s’est arrêté de façon inattendue (code de sortie ${status}).`,
  ),
};
