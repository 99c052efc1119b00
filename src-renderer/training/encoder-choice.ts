// Which encoder a run takes, and for which of its models.

interface Offered {
  name: string;
  isDefault: boolean;
  isDeepest: boolean;
}

/** The deepest bundled encoder is for a `best` teacher: it would double a student's size and time. */
export function encoderChoice(
  offered: Offered[],
  preset: string,
  { picked, advised }: { picked?: string; advised?: string },
): { name: string; setting: string } {
  const usual = offered.find(({ isDefault }) => isDefault);
  const isDeeper = (wanted?: string): boolean =>
    offered.some(({ name, isDeepest, isDefault }) => name === wanted && isDeepest && !isDefault);
  const isBest = preset === 'best';
  const name =
    picked ??
    (isBest || !isDeeper(advised) ? advised : undefined) ??
    (usual ?? offered[0])?.name ??
    'default';
  return { name, setting: `${isBest && isDeeper(name) ? 'teacher.' : ''}encoder=${name}` };
}
