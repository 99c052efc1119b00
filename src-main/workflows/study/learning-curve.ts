import { byPatient, scoreWithIntervals } from '../../evaluation/intervals.ts';
import type { CurvePoint } from '../../evaluation/study.ts';
import { UnderstudyError } from '../../runtime/errors.ts';
import type { Controls } from '../../runtime/progress.ts';
import { underPresentLabels } from '../../vault/models/label-changes.ts';
import { readMeasurement, storeMeasurement } from '../../vault/models/measurements.ts';
import { heldCorpora } from '../models/candidate.ts';
import { chooseModel, chooseTeacher, type ModelChoice } from '../models/choose-model.ts';
import { writeWhenFree } from '../patience.ts';
import { parentsOf } from '../training/build-on.ts';
import { recipeOf } from '../training/recipe.ts';
import { audit, requireRole, type Session } from '../session.ts';
import { silverSource } from '../training/student-silver.ts';
import { presentNotes } from '../training/teacher-notes.ts';
import { tagTestSet, testSet } from '../models/test-set.ts';
import { studentPlanner } from '../training/train-student.ts';
import { planTeacher, requireGold } from '../training/train-teacher.ts';
import { unkeptTraining, type MachineChoices, type TrainingPlan } from '../training/training-job.ts';

const SHARES = [1 / 8, 1 / 4, 1 / 2, 1];

/** Trains a model again on growing parts of its text, and keeps only the scores. Asked again, it does what is left. */
export async function measureCurve(
  session: Session,
  request: MachineChoices & { model: ModelChoice },
  controls: Controls = {},
): Promise<CurvePoint[]> {
  requireRole(session, 'train');
  const { vault } = session;
  const model = chooseModel(session, request.model);
  const teacher = chooseTeacher(session, model.teacher ?? model.id);
  const test = testSet(session, teacher.id);
  const corpora = heldCorpora(vault, model).map(({ corpus }) => corpus);
  if (corpora.length < model.corpora.length) throw new UnderstudyError('corpus-removed', { id: model.id });
  if (model.kind === 'teacher') requireGold(session);
  const recipe = recipeOf(model);
  const planFor =
    model.kind === 'teacher'
      ? (share: number): TrainingPlan =>
          planTeacher(session, recipe, corpora, {
            notes: presentNotes(session, share),
            parents: parentsOf(session, teacher),
          })
      : await studentPlanner(
          session,
          recipe,
          silverSource(session, teacher, recipe.settings, corpora),
          request,
          controls,
        );
  const points: CurvePoint[] = [];
  for (const share of SHARES) {
    const plan = planFor(share);
    const key = [model.id, share];
    const source = plan.key;
    let point = readMeasurement(vault, 'curve', key);
    if (point?.test !== test.digest || point.source !== source) {
      const { onnx } = await plan.train(unkeptTraining(session, request, controls));
      const pairs = await tagTestSet(test, onnx, request.threads, controls);
      if (model.kind === 'student')
        for (const pair of pairs) pair.predicted = underPresentLabels(vault, model.id, pair.predicted);
      const { micro } = scoreWithIntervals(byPatient(pairs)).exact;
      const measured = (point = {
        model: model.id,
        test: test.digest,
        source,
        amount: plan.amount,
        exact: micro,
      });
      await writeWhenFree(vault, () => storeMeasurement(vault, 'curve', key, measured), controls);
    }
    points.push({ amount: point.amount, exact: point.exact });
  }
  audit(session, 'study.curve', { model: model.id });
  return points;
}
