// The fused form of `spanVectors` in src-main/network/spans.ts.
//   parts [words, 3S]   what a word gives as a span's first word, as its last, and from inside it
//   spans [spans, 2]    first word and last word
#include <algorithm>

#include "maths.h"
#include "op.h"

namespace {

void spanVectors(Call& call) {
  const Floats parts = call.floats(), byLength = call.floats();
  const Integers spans = call.integers();
  const int64_t width = byLength.columns;
  requireIndices(spans, parts.rows);
  for (int64_t s = 0; s < spans.rows; s++) {
    const int64_t extent = spans.row(s)[1] - spans.row(s)[0];
    require(extent >= 0 && extent < byLength.rows, "a span is longer than the longest");
  }
  const Floats vectors = call.output({spans.rows, width});
  inBlocks(spans.rows, 512, [&](int64_t from, int64_t to) {
    std::vector<float> inside(width);
    int64_t summedFrom = -1, summedTo = 0;
    for (int64_t s = from; s < to; s++) {
      const int64_t first = spans.row(s)[0], last = spans.row(s)[1];
      // Spans come in order, so one sum usually continues the one before.
      if (first != summedFrom || last < summedTo) {
        std::fill(inside.begin(), inside.end(), 0.f);
        summedFrom = summedTo = first;
      }
      for (; summedTo <= last; summedTo++) addScaled(inside.data(), parts.row(summedTo) + 2 * width, 1, width);
      const float *start = parts.row(first), *end = parts.row(last) + width, *length = byLength.row(last - first);
      const float share = 1.f / (last - first + 1);
      float* vector = vectors.row(s);
#pragma omp simd
      for (int64_t j = 0; j < width; j++) {
        const float sum = start[j] + end[j] + share * inside[j] + length[j];
        vector[j] = sum > 0 ? sum : 0;
      }
    }
  });
}

void spanVectorsGradient(Call& call) {
  const Floats dVectors = call.floats(), vectors = call.floats(), parts = call.floats(), byLength = call.floats();
  const Integers spans = call.integers();
  const int64_t width = byLength.columns;
  const Floats dParts = call.zeros({parts.rows, parts.columns}), dByLength = call.zeros({byLength.rows, width});
  constexpr int64_t kColumns = 64;
  inBlocks(width, kColumns, [&](int64_t from, int64_t to) {
    const int64_t count = to - from;
    float d[kColumns];
    for (int64_t s = 0; s < spans.rows; s++) {
      const int64_t first = spans.row(s)[0], last = spans.row(s)[1];
      const float *vector = vectors.row(s) + from, *dVector = dVectors.row(s) + from;
#pragma omp simd
      for (int64_t j = 0; j < count; j++) d[j] = dVector[j] * (vector[j] > 0 ? 1.f : 0.f);
      addScaled(dParts.row(first) + from, d, 1, count);
      addScaled(dParts.row(last) + width + from, d, 1, count);
      addScaled(dByLength.row(last - first) + from, d, 1, count);
      const float share = 1.f / (last - first + 1);
      for (int64_t word = first; word <= last; word++) addScaled(dParts.row(word) + 2 * width + from, d, share, count);
    }
  });
}

Op<spanVectors> forward("SpanVectors", {"parts: float", "by_length: float", "spans: int32"}, {"vectors: float"});
Op<spanVectorsGradient> backward("SpanVectorsGradient",
                                 {"dvectors: float", "vectors: float", "parts: float", "by_length: float", "spans: int32"},
                                 {"dparts: float", "dby_length: float"});

}  // namespace
