export const MODEL = {
  kind: 'teacher',
  preset: 'fast',
  settings: { epochs: 2 },
  seed: 1,
  labels: ['DISO'],
  corpora: [],
  createdBy: 'admin',
};
