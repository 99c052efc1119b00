/** Settings with which any preset trains on the synthetic sample in seconds. */
export const TINY = [
  'wordWidth=16',
  'gramRows=512',
  'vectorEpochs=2',
  'characterWidth=16',
  'lstmWidth=16',
  'secondWidth=16',
  'spanWidth=32',
  'languageModelEpochs=1',
  'optimiser=adam',
  'rate=0.02',
  'dropout=0.1',
  'epochs=4',
  'variedWords=0',
  'companions=0',
];
