// Multi-head attention within passages that lie end to end. A row of the input is its queries, keys and values.
#include <algorithm>
#include <cmath>

#include "maths.h"
#include "op.h"
#include "product.h"

namespace {

using Values = std::vector<float>;

Values product(const Matrix& a, const Matrix& b) {
  Values out(a.rows * b.columns);
  PackedMatrix(b).multiply(a, out.data());
  return out;
}

// One head on one passage.
struct Head {
  const Floats& input;
  int64_t start, length, column, width;

  float scale() const { return 1 / std::sqrt(static_cast<float>(width)); }
  // 0 is the queries, 1 the keys and 2 the values. In a tensor as wide as the output there is only 0.
  int64_t columnOf(int part) const { return part * input.columns / 3 + column; }
  Matrix read(const Floats& tensor, int part) const { return Matrix(tensor).part(start, length, columnOf(part), width); }
  Matrix square(const Values& values) const { return {values.data(), length, length, length}; }

  void write(const Floats& tensor, int part, const Values& values) const {
    for (int64_t i = 0; i < length; i++) std::copy_n(&values[i * width], width, tensor.row(start + i) + columnOf(part));
  }

  Values weights() const {
    Values scores = product(read(input, 0), read(input, 1).transposed());
    const int64_t count = length;
    const float factor = scale();
    for (int64_t i = 0; i < count; i++) {
      float* row = &scores[i * count];
      float top = row[0], sum = 0;
#pragma omp simd reduction(max : top)
      for (int64_t j = 0; j < count; j++) top = row[j] > top ? row[j] : top;
#pragma omp simd reduction(+ : sum)
      for (int64_t j = 0; j < count; j++) sum += row[j] = exponential((row[j] - top) * factor);
      const float inverse = 1 / sum;
      for (int64_t j = 0; j < count; j++) row[j] *= inverse;
    }
    return scores;
  }
};

template <typename Task>
void overHeads(const Floats& input, const Integers& lengths, int heads, const Task& task) {
  require(heads > 0 && input.columns % (3 * heads) == 0, "the heads do not divide the width");
  std::vector<int64_t> starts(1);
  for (int64_t i = 0; i < lengths.size(); i++) {
    require(lengths[i] > 0, "a passage is empty");
    starts.push_back(starts.back() + lengths[i]);
  }
  require(starts.back() == input.rows, "the passages do not match the pieces");
  const int64_t width = input.columns / 3 / heads;
  inParallel(lengths.size() * heads, [&](int64_t index) {
    task(Head{input, starts[index / heads], lengths[index / heads], index % heads * width, width});
  });
}

void selfAttention(Call& call) {
  const Floats input = call.floats();
  const Integers lengths = call.integers();
  const int heads = call.integers()[0];
  const Floats y = call.output({input.rows, input.columns / 3});
  overHeads(input, lengths, heads,
            [&](const Head& head) { head.write(y, 0, product(head.square(head.weights()), head.read(input, 2))); });
}

// The weights are computed again, which costs less than keeping them.
void selfAttentionGradient(Call& call) {
  const Floats dy = call.floats(), input = call.floats();
  const Integers lengths = call.integers();
  const int heads = call.integers()[0];
  require(dy.rows == input.rows && 3 * dy.columns == input.columns, "the gradient does not match its input");
  const Floats dInput = call.output({input.rows, input.columns});
  overHeads(input, lengths, heads, [&](const Head& head) {
    const Values weights = head.weights();
    const Matrix above = head.read(dy, 0);
    Values dScores = product(above, head.read(input, 2).transposed());
    const int64_t count = head.length;
    const float factor = head.scale();
    for (int64_t i = 0; i < count; i++) {
      float* row = &dScores[i * count];
      const float* weight = &weights[i * count];
      const float mean = dot(row, weight, count);
      for (int64_t j = 0; j < count; j++) row[j] = factor * weight[j] * (row[j] - mean);
    }
    head.write(dInput, 0, product(head.square(dScores), head.read(input, 1)));
    head.write(dInput, 1, product(head.square(dScores).transposed(), head.read(input, 0)));
    head.write(dInput, 2, product(head.square(weights).transposed(), above));
  });
}

Op<selfAttention> forward("SelfAttention", {"input: float", "lengths: int32", "heads: int32"}, {"y: float"});
Op<selfAttentionGradient> backward("SelfAttentionGradient",
                                   {"dy: float", "input: float", "lengths: int32", "heads: int32"}, {"dinput: float"});

}  // namespace
