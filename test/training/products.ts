// Run by products.slow.test.ts, in a process of its own: the instruction set is chosen as the kernels load.
import { Random } from '../../src-main/runtime/random.ts';
import { floats, kernel, read } from '../../src-main/training/tensorflow/binding.ts';

const random = new Random('products');
const indexes = (length) => Array.from({ length }, (_, index) => index);

function matrix(rows, columns, values = random.uniform(rows * columns, 1)) {
  return { rows, columns, values, tensor: floats(values, [rows, columns]) };
}
const rowOf = ({ columns, values }, row) => values.subarray(row * columns, (row + 1) * columns);
const columnOf = ({ rows, columns, values }, column) =>
  indexes(rows).map((row) => values[row * columns + column]);

/** The largest error on the last row, the last column and a diagonal, as a share of the two lines' lengths. */
function errorOf(result, left, right, added = () => 0) {
  const [rows, columns] = result.shape;
  const values = read(result);
  const cells = [
    ...indexes(rows).flatMap((row) => [row % columns, columns - 1].map((column) => [row, column])),
    ...indexes(columns).map((column) => [rows - 1, column]),
  ];
  const errors = cells.map(([row, column]) => {
    const a = left(row);
    const b = right(column);
    const exact = a.reduce((sum, value, k) => sum + value * b[k], added(column));
    return Math.abs(values[row * columns + column] - exact) / (Math.hypot(...a) * Math.hypot(...b) || 1);
  });
  return Math.max(...errors);
}

const linear = (x, weights, bias = new Float32Array(weights.columns)) =>
  kernel('Linear', [x.tensor, weights.tensor, floats(bias)])[0];

function forwardError(x, weights, bias) {
  return errorOf(
    linear(x, weights, bias),
    (row) => rowOf(x, row),
    (column) => columnOf(weights, column),
    (column) => bias?.[column] ?? 0,
  );
}

function errorsAt([rows, depth, columns]) {
  const x = matrix(rows, depth);
  const weights = matrix(depth, columns);
  const dy = matrix(rows, columns);
  const [dx, dWeights] = kernel('LinearGradient', [dy.tensor, x.tensor, weights.tensor], 3);
  return [
    forwardError(x, weights, random.uniform(columns, 1)),
    errorOf(
      dx,
      (row) => rowOf(dy, row),
      (column) => rowOf(weights, column),
    ),
    errorOf(
      dWeights,
      (row) => columnOf(x, row),
      (column) => columnOf(dy, column),
    ),
  ];
}

const shapes = [
  [1201, 97, 129],
  [96, 1025, 513],
  ...indexes(12).map(() => indexes(3).map(() => 90 + random.below(200))),
];
const ones = (rows, columns) => matrix(rows, columns, new Float32Array(rows * columns).fill(1));
const uneven = random
  .uniform(100 * 100, 1)
  .map((value, at) => (at < 100 ? 0 : value * 10 ** ((Math.floor(at / 100) % 25) - 12)));
const spoilt = random.uniform(100 * 100, 1).with(7, NaN);

console.log(
  JSON.stringify({
    shapes: shapes.flatMap(errorsAt),
    largestSums: forwardError(ones(96, 1024), ones(1024, 96)),
    unevenRows: forwardError(matrix(100, 100, uneven), matrix(100, 100)),
    notNumbers: read(linear(matrix(100, 100, spoilt), matrix(100, 100))).filter(Number.isNaN).length,
  }),
);
