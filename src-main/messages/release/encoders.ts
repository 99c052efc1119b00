// The vault's encoders, and which model may start from which.
import { count, countFr, entry } from '../entry.ts';

const KINDS_FR = { teacher: 'l’enseignant', student: 'l’élève' };

export const ENCODERS = {
  'usage/encoder-name': entry(
    `An encoder's name has up to 64 letters, digits and . _ - marks, with no space, and is not "none", "default" or "deepest".`,
    'Le nom d’un encodeur compte au plus 64 lettres, chiffres et signes . _ -, sans espace, et n’est ni « none », ni « default », ni « deepest ».',
  ),
  'encoder-exists': entry<{ name: string }>(
    ({ name }) => `The name ${name} is taken by another encoder.`,
    ({ name }) => `Il existe déjà un encodeur nommé ${name}.`,
  ),
  'encoder-is-private': entry<{ name: string }>(
    ({ name }) =>
      `These are the weights of ${name}, which is marked private, so they cannot be added as public.`,
    ({ name }) =>
      `Ces poids sont ceux de l’encodeur privé ${name} : ils ne peuvent pas être déclarés publics.`,
  ),
  'no-encoder': entry<{ name: string }>(
    ({ name }) => `The vault has no encoder named ${name}.`,
    ({ name }) => `Le coffre n’a pas d’encodeur nommé ${name}.`,
  ),
  'encoder-not-installed': entry<{ name: string }>(
    ({ name }) => `The encoder ${name} is not installed.`,
    ({ name }) => `L’encodeur ${name} n’est pas installé.`,
  ),
  'private-encoder/student': entry<{ name: string }>(
    ({ name }) =>
      `The encoder ${name} is private, so a student cannot start from it; give the student the fast preset, or a public encoder.`,
    ({ name }) =>
      `L’encodeur ${name} est privé : un élève ne peut pas en partir. Choisissez un encodeur public, ou un élève de type Rapide.`,
  ),
  'private-encoder/protected': entry<{ name: string }>(
    ({ name }) =>
      `The encoder ${name} is private, so no guarantee could cover a teacher that starts from it; choose a public encoder.`,
    ({ name }) =>
      `L’encodeur ${name} est privé : aucune garantie ne couvrirait un enseignant qui en part. Choisissez un encodeur public.`,
  ),
  'encoder-too-large': entry<{ name: string; megabytes: number; kind: keyof typeof KINDS_FR }>(
    ({ name, megabytes, kind }) =>
      `With ${count(megabytes)} MB of the encoder ${name}, the ${kind} would pass the 2 GB of an ONNX file; use a smaller encoder, or fewer of its layers.`,
    ({ name, megabytes, kind }) =>
      `Avec les ${countFr(megabytes)} Mo de l’encodeur ${name}, ${KINDS_FR[kind]} dépasserait les 2 Go d’un fichier ONNX ; prenez un encodeur plus petit, ou moins de couches.`,
  ),
};
