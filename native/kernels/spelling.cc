// Fused forms of `meanOfRows` and `strongestWindow` in src-main/network/spelling.ts.
#include <algorithm>

#include "maths.h"
#include "op.h"

namespace {

void meanOfRows(Call& call) {
  const Floats table = call.floats();
  const Integers ids = call.integers();
  requireIndices(ids, table.rows);
  const Floats means = call.zeros({ids.rows, table.columns});
  inBlocks(ids.rows, 64, [&](int64_t from, int64_t to) {
    for (int64_t word = from; word < to; word++) {
      const int32_t* row = ids.row(word);
      const int64_t count = ids.columns - std::count(row, row + ids.columns, 0);
      for (int64_t i = 0; i < ids.columns; i++) {
        if (row[i]) addScaled(means.row(word), table.row(row[i]), 1.f / count, table.columns);
      }
    }
  });
}

// table [characters, window, filters]: what each character adds to each filter from each place in the window.
void strongestWindow(Call& call) {
  const Floats table = call.floats();
  const Integers ids = call.integers();
  const int64_t window = call.integers()[0], filters = table.columns / window;
  requireIndices(ids, table.rows);
  const Floats best = call.output({ids.rows, filters}), places = call.zeros({ids.rows, filters});
  inBlocks(ids.rows, 64, [&](int64_t from, int64_t to) {
    std::vector<float> sum(filters);
    for (int64_t word = from; word < to; word++) {
      const int32_t* characters = ids.row(word);
      float *strongest = best.row(word), *where = places.row(word);
      std::fill_n(strongest, filters, -1e30f);
      for (int64_t place = 0; place + window <= ids.columns; place++) {
        std::copy_n(table.row(characters[place]), filters, sum.data());
        for (int64_t k = 1; k < window; k++) addScaled(sum.data(), table.row(characters[place + k]) + k * filters, 1, filters);
        const float here = place;
#pragma omp simd
        for (int64_t f = 0; f < filters; f++) {
          where[f] = sum[f] > strongest[f] ? here : where[f];
          strongest[f] = sum[f] > strongest[f] ? sum[f] : strongest[f];
        }
        // Every later window is padding too, and gives the same.
        if (!characters[place]) break;
      }
    }
  });
}

void strongestWindowGradient(Call& call) {
  const Floats dBest = call.floats(), places = call.floats(), table = call.floats();
  const Integers ids = call.integers();
  const int64_t filters = dBest.columns, window = table.columns / filters;
  const Floats dTable = call.zeros({table.rows, table.columns});
  inParallel(window, [&](int64_t k) {
    for (int64_t word = 0; word < ids.rows; word++) {
      for (int64_t f = 0; f < filters; f++) {
        dTable.row(ids.row(word)[static_cast<int64_t>(places.row(word)[f]) + k])[k * filters + f] += dBest.row(word)[f];
      }
    }
  });
}

Op<meanOfRows> mean("MeanOfRows", {"table: float", "ids: int32"}, {"means: float"});
Op<strongestWindow> forward("StrongestWindow", {"table: float", "ids: int32", "window: int32"},
                            {"best: float", "places: float"});
Op<strongestWindowGradient> backward("StrongestWindowGradient",
                                     {"dbest: float", "places: float", "table: float", "ids: int32"}, {"dtable: float"});

}  // namespace
