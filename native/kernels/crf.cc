// A chain CRF's summed negative log-likelihood and its gradients, by the scaled forward-backward algorithm.
//   transitions [K + 2, K]   from tag (row) to tag (column); then a row of start scores and a row of end scores
#include <algorithm>
#include <cmath>
#include <numeric>

#include "op.h"

namespace {

double normalise(double* values, int64_t count) {
  const double sum = std::accumulate(values, values + count, 0.0);
  for (int64_t i = 0; i < count; i++) values[i] /= sum;
  return sum;
}

void crfLoss(Call& call) {
  const Floats emissions = call.floats(), transitions = call.floats();
  const Integers tags = call.integers(), lengths = call.integers();
  const int64_t count = emissions.columns, start = count, end = count + 1;
  require(transitions.rows == count + 2 && transitions.columns == count && tags.size() == emissions.rows &&
              std::accumulate(lengths.data, lengths.data + lengths.size(), int64_t{0}) == emissions.rows,
          "the CRF's shapes do not match");
  requireIndices(tags, count);
  const Floats loss = call.output({}), dEmissions = call.output({emissions.rows, count});
  const Floats dTransitions = call.zeros({count + 2, count});

  std::vector<double> odds(transitions.size()), local(emissions.size()), alpha(emissions.size()), scales(emissions.rows);
  std::vector<double> beta(count), ahead(count), pairs(count * count);
  for (int64_t i = 0; i < transitions.size(); i++) odds[i] = std::exp(static_cast<double>(transitions[i]));
  double total = 0;
  const auto creditGold = [&](int64_t row, int64_t tag) {
    total -= transitions.row(row)[tag];
    dTransitions.row(row)[tag] -= 1;
  };

  for (int64_t sentence = 0, first = 0; sentence < lengths.size(); first += lengths[sentence++]) {
    const int64_t last = first + lengths[sentence] - 1;
    for (int64_t word = first; word <= last; word++) {
      const float* scores = emissions.row(word);
      const float top = *std::max_element(scores, scores + count);
      double* here = &alpha[word * count];
      if (word == first) std::copy_n(&odds[start * count], count, here);
      for (int64_t i = 0; word > first && i < count; i++) {
        const double before = here[i - count];
        for (int64_t j = 0; j < count; j++) here[j] += before * odds[i * count + j];
      }
      for (int64_t j = 0; j < count; j++) {
        local[word * count + j] = std::exp(static_cast<double>(scores[j] - top)) * (word == last ? odds[end * count + j] : 1);
        here[j] *= local[word * count + j];
      }
      scales[word] = normalise(here, count);
      total += std::log(scales[word]) + top - scores[tags[word]];
      creditGold(word == first ? start : tags[word - 1], tags[word]);
    }
    creditGold(end, tags[last]);

    std::fill(beta.begin(), beta.end(), 1.0);
    for (int64_t word = last; word >= first; word--) {
      for (int64_t j = 0; j < count; j++) {
        const float marginal = alpha[word * count + j] * beta[j];
        dEmissions.row(word)[j] = marginal - (j == tags[word]);
        if (word == first) dTransitions.row(start)[j] += marginal;
        if (word == last) dTransitions.row(end)[j] += marginal;
        ahead[j] = beta[j] * local[word * count + j] / scales[word];
      }
      for (int64_t i = 0; word > first && i < count; i++) {
        const double before = alpha[(word - 1) * count + i];
        double sum = 0;
#pragma omp simd reduction(+ : sum)
        for (int64_t j = 0; j < count; j++) {
          sum += odds[i * count + j] * ahead[j];
          pairs[i * count + j] += before * ahead[j];
        }
        beta[i] = sum;
      }
    }
  }
  for (int64_t i = 0; i < count * count; i++) dTransitions[i] += pairs[i] * odds[i];
  loss[0] = total;
}

Op<crfLoss> op("CrfLoss", {"emissions: float", "transitions: float", "tags: int32", "lengths: int32"},
               {"loss: float", "demissions: float", "dtransitions: float"});

}  // namespace
