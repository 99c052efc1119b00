// Optimiser steps that change the weights and their moments in place. `rows` names the rows that the gradient is for;
// when it is empty, the gradient is for the whole tensor. `scale` multiplies the gradient, to clip it.
#include <cmath>

#include "maths.h"
#include "op.h"

namespace {

// Calls update(offset in the weights, offset in the gradient, count) over everything that the gradient covers.
template <typename Update>
void overGradient(const Floats& weights, const Floats& gradient, const Integers& rows, const Update& update) {
  if (!rows.size()) {
    require(gradient.size() == weights.size(), "the gradient does not match the weights");
    return inBlocks(weights.size(), 1 << 15, [&](int64_t from, int64_t to) { update(from, from, to - from); });
  }
  require(gradient.rows == rows.size() && gradient.columns == weights.columns, "the gradient does not match its rows");
  requireIndices(rows, weights.rows);
  const int64_t width = weights.columns;
  inBlocks(rows.size(), 128, [&](int64_t from, int64_t to) {
    for (int64_t i = from; i < to; i++) update(rows[i] * width, i * width, width);
  });
}

void adam(Call& call) {
  const Floats weights = call.floats(), means = call.floats(), squares = call.floats(), gradient = call.floats();
  const Integers rows = call.integers();
  const float scale = call.floats()[0];
  const Floats settings = call.floats();
  const float rate = settings[0], keepMean = settings[1], keepSquare = settings[2], epsilon = settings[3];
  const float keepWeight = settings[4];
  overGradient(weights, gradient, rows, [&](int64_t at, int64_t from, int64_t count) {
    float *w = &weights[at], *m = &means[at], *v = &squares[at];
    const float* g = &gradient[from];
#pragma omp simd
    for (int64_t i = 0; i < count; i++) {
      const float d = scale * g[i];
      m[i] = keepMean * m[i] + (1 - keepMean) * d;
      v[i] = keepSquare * v[i] + (1 - keepSquare) * d * d;
      w[i] = keepWeight * w[i] - rate * m[i] / (std::sqrt(v[i]) + epsilon);
    }
  });
}

void momentum(Call& call) {
  const Floats weights = call.floats(), velocities = call.floats(), gradient = call.floats();
  const Integers rows = call.integers();
  const float scale = call.floats()[0];
  const Floats settings = call.floats();
  const float rate = settings[0], keep = settings[1];
  overGradient(weights, gradient, rows, [&](int64_t at, int64_t from, int64_t count) {
    float *w = &weights[at], *v = &velocities[at];
    const float* g = &gradient[from];
#pragma omp simd
    for (int64_t i = 0; i < count; i++) {
      v[i] = keep * v[i] + scale * g[i];
      w[i] -= rate * v[i];
    }
  });
}

void sumOfSquares(Call& call) {
  const Floats x = call.floats();
  constexpr int64_t kBlock = 1 << 15;
  std::vector<float> sums(x.size() / kBlock + 1);
  inBlocks(x.size(), kBlock, [&](int64_t from, int64_t to) { sums[from / kBlock] = dot(&x[from], &x[from], to - from); });
  const Floats total = call.zeros({});
  for (const float sum : sums) total[0] += sum;
}

Op<adam> adamOp("Adam",
                {"weights: float", "means: float", "squares: float", "gradient: float", "rows: int32", "scale: float",
                 "settings: float"},
                {});
Op<momentum> momentumOp("Momentum",
                        {"weights: float", "velocities: float", "gradient: float", "rows: int32", "scale: float",
                         "settings: float"},
                        {});
Op<sumOfSquares> sumOp("SumOfSquares", {"x: float"}, {"sum: float"});

}  // namespace
