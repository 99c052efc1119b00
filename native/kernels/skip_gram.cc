// One epoch of skip-gram with negative sampling. A word is its own row plus the mean of its n-grams' rows. Its context
// words share their noise words, weighted to count as kNegatives each. One thread, so that a seed repeats.
#include <algorithm>

#include "maths.h"
#include "op.h"

namespace {

constexpr int kWindow = 5, kNegatives = 5, kMostTargets = 2 * kWindow + 4 * kWindow;

Floats copyOut(Call& call, const Floats& table) {
  const Floats copy = call.output({table.rows, table.columns});
  std::copy_n(table.data, table.size(), copy.data);
  return copy;
}

void skipGram(Call& call) {
  const Floats words = copyOut(call, call.floats()), grams = copyOut(call, call.floats());
  const Floats contexts = copyOut(call, call.floats());
  const Integers text = call.integers(), lengths = call.integers();
  const Integers gramStarts = call.integers(), gramIds = call.integers(), noise = call.integers();
  const Floats keep = call.floats(), rates = call.floats();
  uint32_t counter = scramble(call.integers()[0]);
  requireIndices(text, words.rows);
  requireIndices(noise, words.rows);
  requireIndices(gramIds, grams.rows);
  const auto below = [&](uint64_t limit) -> int64_t { return scramble(counter += 0x9e3779b9u) * limit >> 32; };

  const int64_t width = words.columns;
  std::vector<float> vector(width), change(width);
  std::vector<int32_t> kept;
  float* targets[kMostTargets];
  float steps[32] = {};
  for (int64_t sentence = 0, read = 0; sentence < lengths.size(); sentence++) {
    const float rate = rates[0] + (rates[1] - rates[0]) * read / text.size();
    kept.clear();
    for (const int64_t end = read + lengths[sentence]; read < end; read++) {
      if (below(1 << 24) < keep[text[read]] * (1 << 24)) kept.push_back(text[read]);
    }
    const int64_t length = kept.size();
    for (int64_t centre = 0; length > 1 && centre < length; centre++) {
      const int64_t reach = 1 + below(kWindow), word = kept[centre];
      int count = 0;
      for (int64_t i = std::max<int64_t>(0, centre - reach); i <= std::min(length - 1, centre + reach); i++) {
        if (i != centre) targets[count++] = contexts.row(kept[i]);
      }
      const int positives = count, negatives = std::max(kNegatives, 2 * positives);
      while (count < positives + negatives) targets[count++] = contexts.row(noise[below(noise.size())]);
      const float noiseWeight = static_cast<float>(kNegatives * positives) / negatives;

      const int32_t *firstGram = gramIds.data + gramStarts[word], *endGram = gramIds.data + gramStarts[word + 1];
      std::copy_n(words.row(word), width, vector.data());
      for (const int32_t* gram = firstGram; gram < endGram; gram++) {
        addScaled(vector.data(), grams.row(*gram), 1.f / (endGram - firstGram), width);
      }
      for (int i = 0; i < count; i++) steps[i] = dot(vector.data(), targets[i], width);
      for (int i = 0; i < 32; i++) steps[i] = sigmoid(steps[i]);
      std::fill(change.begin(), change.end(), 0.f);
      for (int i = 0; i < count; i++) {
        const float step = rate * (i < positives ? 1 - steps[i] : -noiseWeight * steps[i]);
        float *target = targets[i], *sum = change.data();
        const float* input = vector.data();
#pragma omp simd
        for (int64_t j = 0; j < width; j++) {
          sum[j] += step * target[j];
          target[j] += step * input[j];
        }
      }
      // As in fastText, every row takes the same step, and the word's own row counts as much as one n-gram.
      addScaled(words.row(word), change.data(), 1.f / (1 + (endGram - firstGram)), width);
      for (const int32_t* gram = firstGram; gram < endGram; gram++) addScaled(grams.row(*gram), change.data(), 1, width);
    }
  }
}

Op<skipGram> op("SkipGram",
                {"words: float", "grams: float", "contexts: float", "text: int32", "lengths: int32", "gram_starts: int32",
                 "gram_ids: int32", "noise: int32", "keep: float", "rates: float", "seed: int32"},
                {"new_words: float", "new_grams: float", "new_contexts: float"});

}  // namespace
