#include "maths.h"
#include "op.h"
#include "product.h"

namespace {

void linear(Call& call) {
  const Floats x = call.floats(), weights = call.floats(), bias = call.floats();
  require(bias.size() == weights.columns, "the bias does not match the weights");
  multiply(x, weights, bias.data, call.output({x.rows, weights.columns}).data);
}

void linearGradient(Call& call) {
  const Floats dy = call.floats(), x = call.floats(), weights = call.floats();
  multiply(dy, Matrix(weights).transposed(), nullptr, call.output({x.rows, x.columns}).data);
  multiply(Matrix(x).transposed(), dy, nullptr, call.output({weights.rows, weights.columns}).data);
  const Floats dBias = call.zeros({dy.columns});
  for (int64_t row = 0; row < dy.rows; row++) addScaled(dBias.data, dy.row(row), 1, dy.columns);
}

Op<linear> forward("Linear", {"x: float", "weights: float", "bias: float"}, {"y: float"});
Op<linearGradient> backward("LinearGradient", {"dy: float", "x: float", "weights: float"},
                            {"dx: float", "dweights: float", "dbias: float"});

}  // namespace
