import { judgeMembership, type MembershipFindings, type PatientScores } from '../release/membership.ts';
import { confidences, type ScoringControls, type Subject } from '../release/model-scores.ts';
import { Random } from '../runtime/random.ts';
import { membershipGroups } from '../vault/leakage.ts';
import { readNote } from '../vault/notes.ts';
import { type Candidate, underModelLabels } from './candidate.ts';
import type { Session } from './session.ts';

/** Enough on each side to show a false-positive rate of 1%, and a bound on the time that the test takes. */
const MOST = { patients: 1000, notesEach: 5 };

/** Runs one attack on the student and on its teacher, over the same patients. */
export async function testMembership(
  { vault }: Session,
  { student, bytes, teacher, teacherBytes }: Candidate,
  controls: ScoringControls,
): Promise<MembershipFindings> {
  const groups = teacher ? membershipGroups(vault, teacher.id) : { members: [], nonMembers: [] };
  // The same sample every time, so that asking again cannot turn a failure into a pass.
  const random = new Random(student.digest);
  const rename = underModelLabels(vault, student);
  const read = (number: number): Subject[number] => {
    const { text, gold } = readNote(vault, number);
    return { text, entities: rename(gold).filter(({ label }) => student.labels.includes(label)) };
  };
  const sample = (patients: number[][]): Subject[] =>
    random
      .sample(patients, MOST.patients)
      .map((notes) => random.sample(notes, MOST.notesEach).map(read))
      .filter((notes) => notes.some(({ entities }) => entities.length > 0));
  const [members, nonMembers] = [sample(groups.members), sample(groups.nonMembers)];

  const score = async (model: Uint8Array): Promise<PatientScores> => {
    const scores = await confidences(model, [...members, ...nonMembers], 'membership', controls);
    return { members: scores.slice(0, members.length), nonMembers: scores.slice(members.length) };
  };
  return judgeMembership(await score(bytes), teacherBytes && (await score(teacherBytes)));
}
