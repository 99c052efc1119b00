import { FEWEST_PATIENTS } from '../membership.ts';
import type { Wording } from './types.ts';

export const en: Wording = {
  tests: {
    provenance: 'Provenance',
    contamination: 'Contamination',
    fileScan: 'File scan',
    membership: 'Membership inference',
    canaries: 'Canaries',
  },
  results: { passed: 'passed', failed: 'failed', inconclusive: 'inconclusive', 'not-run': 'not run' },
  verdicts: {
    open: 'No leakage detected by these tests.',
    'needs-reason':
      'A test did not pass. This student can be exported only with a reason, which is recorded.',
    blocked: 'This student cannot be exported, and no reason can override that.',
  },
  erased: (notes) =>
    `Its teacher learnt from notes that have since been erased (${notes} in all), which these tests can no longer look for: train again to leave them out.`,
  corpusGone: 'A corpus that it learnt from has been removed: add it again, or train a new student.',
  provenance: {
    passed: 'The student learnt only from public text and the labels that the teacher gave it.',
    'private-notes': 'This model was trained on private notes: train a new student.',
    'unknown-corpus':
      'It learnt from text that this vault does not hold as a public corpus: train a new student.',
    'unknown-start': 'Its starting weights were neither random nor public: train a new student.',
    'teacher-weights':
      "Its weights resemble the teacher's, which hold what the notes said: train a new student.",
  },
  contamination: {
    passed: (documents, notes) =>
      `None of its ${documents} public documents copies any of the ${notes} notes.`,
    failed: (copies) =>
      `Public documents that it learnt from copy private notes (${copies} in all): label a corpus without them, and train a new student.`,
  },
  fileScan: {
    passed: 'The file holds no word found only in the notes, and no patient id, account name or path.',
    failed: (problems) =>
      `The file holds ${problems}: correct any name that was typed, or else train a new student.`,
    kinds: {
      'private-word': 'a word found only in the notes',
      'foreign-word': 'a word that is not in the public text',
      'patient-id': 'a patient id',
      'account-name': 'an account name',
      path: 'a path',
      'unexpected-entry': 'an unexpected entry',
    },
    places: {
      vocabulary: 'in its vocabulary',
      metadata: 'in its metadata',
      label: 'in a label name',
      corpus: "in a corpus's name, source or licence",
      encoder: "in the encoder's name, source or licence",
      organisation: "in the organisation's name",
    },
    fromNotes: (names) =>
      `These names leave with it and share a word with the notes that the public text lacks; check that none names a patient: ${names}.`,
  },
  membership: {
    passed:
      'The test could tell which patients trained the teacher by questioning the teacher, but not by questioning the student.',
    failed:
      "The student is surer about patients who trained the teacher than about others, so someone who already holds a patient's annotated note could guess that it was used: share it only with a recipient you would trust with that.",
    'few-patients': `The test needs ${FEWEST_PATIENTS} annotated patients who trained the teacher and ${FEWEST_PATIENTS} in the test split: annotate more, or export with a reason.`,
    'no-teacher': 'The teacher is gone, so the test has no control: train again, or export with a reason.',
    'teacher-not-caught':
      'The test found nothing, but it missed the teacher too, so it may be too weak here: annotate more test patients, or export with a reason.',
  },
  canaries: {
    passed:
      'In a trial run, made-up facts planted in the notes could be detected in the teacher, but not in the student.',
    failed:
      'In a trial run, made-up facts planted in single notes could be detected in the student, so real ones may be too: share it only with a recipient you would trust with that.',
    inconclusive:
      'In a trial run, made-up facts planted in the notes could not be detected even in the teacher, so the test shows nothing: train for longer, or export with a reason.',
    'not-run':
      'The deep audit trains a trial teacher and student on notes with made-up facts planted in them.',
  },
  canaryKinds: { 'invented-name': 'Invented names', 'rare-word': 'Rare public words' },
  report: {
    title: 'Leakage report',
    organisation: 'Organisation',
    date: 'Date',
    key: 'Signing key',
    student: 'Student',
    preset: 'Preset',
    corpora: 'Public corpora',
    teacher: 'Teacher (control)',
    members: 'Patients who trained the teacher',
    nonMembers: 'Patients it never saw',
    lessSure: 'less sure',
    surer: 'surer',
    plotCaption:
      'Share of patients by how sure the model is of their entities. The more the two overlap, the less it reveals.',
    auc: 'AUC',
    truePositiveRate: 'Trained-on patients found',
    falsePositiveRate: 'Others wrongly picked',
    figuresCaption: 'An AUC of 0.50 is guessing and 1.00 is certainty. 95% intervals are in brackets.',
    rightGuesses: 'Right guesses',
    epsilon: 'ε is at least',
    canariesCaption: 'Lower bounds, at 95%. Zero means only that the test found nothing.',
    leaves: 'What leaves',
    leavesText:
      'One file: the weights of the student, its vocabulary from public text, the model card with the results above, the name of the organisation and the label names. Notes, annotations, the teacher and silver labels stay in the vault.',
    labels: 'Label names',
    earlier: 'Exports from these notes',
    earlierText:
      'Each different student may reveal something else, so exports add up. These tests cover one student.',
    noEarlier: 'None so far.',
    recipient: 'Recipient',
    reason: 'Reason given',
    file: 'SHA-256 of the file',
    limits: 'Limits of these tests',
    limitsText:
      'They are evidence, not proof. The teacher learnt from private notes and the student from the teacher, so a stronger attack may find what these did not. The student has no differential-privacy guarantee.',
    signOff: 'Reviewed by, date and signature',
  },
};
