// What is found of the machine and the installation.
import { count, countFr, entry, type Message } from '../entry.ts';

const gigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`;
const comma = (figure: string): string => figure.replace('.', ',');
const gigabytesFr = (bytes: number): string => `${comma((bytes / 1e9).toFixed(1))} Go`;

/** A device that computes wrongly may give NaN, which would not survive JSON, so the figures come as text. */
interface Trial {
  device: 'gpu' | 'cpu';
  gradientDifference: string;
  lossBefore: string;
  lossAfter: string;
  wordsPerSecond: number;
}

export const DOCTOR = {
  doctor: entry<{ failed: string[] }>(
    ({ failed }) => `Checks that failed: ${failed.join(', ')}.`,
    ({ failed }) => `Contrôles en échec : ${failed.join(', ')}.`,
  ),
  'diagnosis/machine': entry<{ system: string; node: string; cores: number; memoryBytes: number }>(
    ({ system, node, cores, memoryBytes }) =>
      `${system}, Node ${node}, ${count(cores, 'core')}, ${gigabytes(memoryBytes)} of memory.`,
    ({ system, node, cores, memoryBytes }) =>
      `${system}, Node ${node}, ${countFr(cores, 'cœur')}, ${gigabytesFr(memoryBytes)} de mémoire.`,
  ),
  'diagnosis/disk': entry<{ folder: string; freeBytes: number }>(
    ({ folder, freeBytes }) => `${gigabytes(freeBytes)} free at ${folder}.`,
    ({ folder, freeBytes }) => `${gigabytesFr(freeBytes)} libres dans ${folder}.`,
  ),
  'diagnosis/too-little': entry<{ found: Message; advised: number }>(
    ({ found, advised }, words) => `${words(found)} Training may need ${gigabytes(advised)}.`,
    ({ found, advised }, words) => `${words(found)} Un entraînement peut demander ${gigabytesFr(advised)}.`,
  ),
  'diagnosis/policy': entry<{ file: string; present: boolean }>(
    ({ file, present }) => (present ? `${file} is in force.` : `There is no ${file}, so the defaults apply.`),
    ({ file, present }) =>
      present ? `${file} s’applique.` : `Il n’y a pas de ${file} : les valeurs par défaut s’appliquent.`,
  ),
  'diagnosis/database': entry<{ version: string }>(
    ({ version }) => `SQLite ${version}, with encryption.`,
    ({ version }) => `SQLite ${version}, avec chiffrement.`,
  ),
  'diagnosis/tagging': entry<{ version: string }>(
    ({ version }) => `ONNX Runtime ${version}, with telemetry off.`,
    ({ version }) => `ONNX Runtime ${version}, télémétrie coupée.`,
  ),
  'diagnosis/card': entry<{ reason: Message }>(
    ({ reason }, words) => `For protected teachers, labelling and tagging: ${words(reason)}`,
    ({ reason }, words) => `Pour les enseignants protégés et l’étiquetage : ${words(reason)}`,
  ),
  'diagnosis/device': entry<{ tensorflow: string; reason: Message; missing: string[] }>(
    ({ tensorflow, reason, missing }, words) =>
      `For other training, on TensorFlow ${tensorflow}: ${words(reason)}${missing.length > 0 ? ` Missing for a GPU: ${missing.join(', ')}.` : ''}`,
    ({ tensorflow, reason, missing }, words) =>
      `Pour les autres entraînements, sur TensorFlow ${tensorflow} : ${words(reason)}${missing.length > 0 ? ` Il manque pour une carte graphique : ${missing.join(', ')}.` : ''}`,
  ),
  'diagnosis/sample': entry('The synthetic sample is in place.', 'L’exemple synthétique est en place.'),
  'diagnosis/no-sample': entry(
    'The synthetic sample is missing; reinstall Understudy.',
    'L’exemple synthétique est absent. Réinstallez Understudy.',
  ),
  'diagnosis/corpus': entry<{ documents: number }>(
    ({ documents }) => `${count(documents, 'document')}, matching their digest.`,
    ({ documents }) => `${countFr(documents, 'document')}, conformes à leur empreinte.`,
  ),
  'diagnosis/encoders': entry('The bundled encoders are in place.', 'Les encodeurs fournis sont en place.'),
  'diagnosis/no-encoders': entry<{ missing: string[] }>(
    ({ missing }) =>
      `A protected or best teacher needs an encoder of its language, and these are missing: ${missing.join(', ')}. Reinstall Understudy.`,
    ({ missing }) =>
      `Un enseignant protégé ou optimal a besoin d’un encodeur de sa langue, et il manque : ${missing.join(', ')}. Réinstallez Understudy.`,
  ),
  'diagnosis/self-test': entry<Trial>(
    ({ device, gradientDifference, lossBefore, lossAfter, wordsPerSecond }) =>
      `On the ${device.toUpperCase()}, gradients differ from the reference by ${gradientDifference}, ` +
      `and a short training took the loss from ${lossBefore} to ${lossAfter} ` +
      `at ${count(Math.round(wordsPerSecond), 'word')} a second.`,
    ({ device, gradientDifference, lossBefore, lossAfter, wordsPerSecond }) =>
      `Sur ${device === 'gpu' ? 'la carte graphique' : 'le processeur'}, les gradients s’écartent de la référence de ${comma(gradientDifference)}, ` +
      `et un court entraînement a mené la perte de ${comma(lossBefore)} à ${comma(lossAfter)}, ` +
      `à ${countFr(Math.round(wordsPerSecond), 'mot')} par seconde.`,
  ),
  /** `cause` is in the words of the library that failed, which IT may need to look up. */
  'diagnosis/library': entry<{ cause: string }>(
    ({ cause }) => cause,
    ({ cause }) => `Ce contrôle a échoué. Message d’origine : ${cause}`,
  ),
};
