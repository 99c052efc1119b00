// The recurrence of a BiLSTM over sentences that lie end to end, with no padding.
//   projected [words, 2 * 4H]   the input's share of the gates: input, forget, candidate, output; forward then backward
//   recurrent [2 * H, 4H]       the forward direction's weights, then the backward one's
#include <algorithm>
#include <numeric>

#include "maths.h"
#include "op.h"
#include "product.h"

namespace {

// Sentences from the longest down, so that those still running at a step are the first ones.
class Schedule {
 public:
  Schedule(const Integers& lengths, int64_t words) {
    int64_t start = 0;
    for (int64_t i = 0; i < lengths.size(); start += lengths[i++]) sentences_.push_back({start, lengths[i]});
    require(start == words && words > 0, "the sentence lengths do not add up to the words");
    std::stable_sort(sentences_.begin(), sentences_.end(), [](auto& a, auto& b) { return a.length > b.length; });
  }
  int64_t sentences() const { return sentences_.size(); }
  int64_t steps() const { return sentences_[0].length; }
  int64_t running(int64_t step) const {
    const auto runs = [step](auto& sentence) { return sentence.length > step; };
    return std::partition_point(sentences_.begin(), sentences_.end(), runs) - sentences_.begin();
  }
  int64_t word(int64_t sentence, int64_t step, bool backward) const {
    return sentences_[sentence].start + (backward ? sentences_[sentence].length - 1 - step : step);
  }

 private:
  struct Sentence {
    int64_t start, length;
  };
  std::vector<Sentence> sentences_;
};

void cell(int64_t width, const float* projected, const float* carried, const float* cellBefore, float* gates,
          float* cells, float* states) {
#pragma omp simd
  for (int64_t j = 0; j < width; j++) {
    const float input = sigmoid(projected[j] + carried[j]);
    const float forget = sigmoid(projected[width + j] + carried[width + j]);
    const float candidate = hyperbolicTangent(projected[2 * width + j] + carried[2 * width + j]);
    const float output = sigmoid(projected[3 * width + j] + carried[3 * width + j]);
    gates[j] = input, gates[width + j] = forget, gates[2 * width + j] = candidate, gates[3 * width + j] = output;
    cells[j] = forget * cellBefore[j] + input * candidate;
    states[j] = output * hyperbolicTangent(cells[j]);
  }
}

void cellGradient(int64_t width, const float* gates, const float* cells, const float* cellBefore, const float* dStates,
                  const float* dCarried, float* dCell, float* dGates) {
#pragma omp simd
  for (int64_t j = 0; j < width; j++) {
    const float input = gates[j], forget = gates[width + j];
    const float candidate = gates[2 * width + j], output = gates[3 * width + j];
    const float squashed = hyperbolicTangent(cells[j]);
    const float dState = dStates[j] + dCarried[j];
    const float d = dCell[j] + dState * output * (1 - squashed * squashed);
    dGates[j] = d * candidate * input * (1 - input);
    dGates[width + j] = d * cellBefore[j] * forget * (1 - forget);
    dGates[2 * width + j] = d * input * (1 - candidate * candidate);
    dGates[3 * width + j] = dState * squashed * output * (1 - output);
    dCell[j] = d * forget;
  }
}

void lstm(Call& call) {
  const Floats projected = call.floats(), recurrent = call.floats();
  const Schedule schedule(call.integers(), projected.rows);
  const int64_t words = projected.rows, width = recurrent.rows / 2;
  require(recurrent.columns == 4 * width && projected.columns == 8 * width, "the LSTM's shapes do not match");
  const Floats states = call.output({words, 2 * width}), cells = call.output({words, 2 * width});
  const Floats gates = call.output({words, 8 * width});

  inParallel(2, [&](int64_t side) {
    const PackedMatrix weights(Matrix(recurrent).part(side * width, width, 0, 4 * width));
    std::vector<float> latest(schedule.sentences() * width), carried(4 * latest.size()), zeros(width);
    for (int64_t step = 0; step < schedule.steps(); step++) {
      const int64_t running = schedule.running(step);
      if (step) weights.multiply({latest.data(), running, width, width}, carried.data());
      for (int64_t s = 0; s < running; s++) {
        const int64_t at = (2 * schedule.word(s, step, side) + side) * width;
        const float* before = step ? cells.row(schedule.word(s, step - 1, side)) + side * width : zeros.data();
        cell(width, &projected[4 * at], &carried[4 * s * width], before, &gates[4 * at], &cells[at], &states[at]);
        std::copy_n(&states[at], width, &latest[s * width]);
      }
    }
  });
}

void lstmGradient(Call& call) {
  const Floats dStates = call.floats(), states = call.floats(), cells = call.floats(), gates = call.floats();
  const Floats recurrent = call.floats();
  const Schedule schedule(call.integers(), states.rows);
  const int64_t words = states.rows, width = recurrent.rows / 2;
  const Floats dProjected = call.output({words, 8 * width}), dRecurrent = call.output({2 * width, 4 * width});
  std::vector<float> statesBefore(states.size());

  inParallel(2, [&](int64_t side) {
    const PackedMatrix weights(Matrix(recurrent).part(side * width, width, 0, 4 * width).transposed());
    std::vector<float> dCarried(schedule.sentences() * width), dCell(dCarried.size()), dLatest(4 * dCarried.size());
    const std::vector<float> zeros(width);
    for (int64_t step = schedule.steps() - 1; step >= 0; step--) {
      const int64_t running = schedule.running(step);
      for (int64_t s = 0; s < running; s++) {
        const int64_t at = (2 * schedule.word(s, step, side) + side) * width;
        const int64_t before = (2 * schedule.word(s, step - 1, side) + side) * width;
        cellGradient(width, &gates[4 * at], &cells[at], step ? &cells[before] : zeros.data(), &dStates[at],
                     &dCarried[s * width], &dCell[s * width], &dProjected[4 * at]);
        std::copy_n(&dProjected[4 * at], 4 * width, &dLatest[4 * s * width]);
        if (step) std::copy_n(&states[before], width, &statesBefore[at]);
      }
      if (step) weights.multiply({dLatest.data(), running, 4 * width, 4 * width}, dCarried.data());
    }
  });
  for (int64_t side = 0; side < 2; side++) {
    multiply(Matrix(&statesBefore[side * width], words, width, 2 * width).transposed(),
             Matrix(dProjected).part(0, words, side * 4 * width, 4 * width), nullptr, dRecurrent.row(side * width));
  }
}

Op<lstm> forward("Lstm", {"projected: float", "recurrent: float", "lengths: int32"},
                 {"states: float", "cells: float", "gates: float"});
Op<lstmGradient> backward("LstmGradient",
                          {"dstates: float", "states: float", "cells: float", "gates: float", "recurrent: float",
                           "lengths: int32"},
                          {"dprojected: float", "drecurrent: float"});

}  // namespace
