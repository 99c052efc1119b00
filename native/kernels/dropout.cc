#include "maths.h"
#include "op.h"

namespace {

// The mask is a function of the key, so the same call on the gradient is the backward pass.
// settings: the key, and the share to drop in 65536ths.
void dropout(Call& call) {
  const Floats x = call.floats();
  const Integers settings = call.integers();
  const uint32_t key = scramble(settings[0]), dropped = settings[1], size = x.size();
  const float scale = 65536.f / (65536 - dropped);
  const Floats y = call.output({x.rows, x.columns});
#pragma omp simd
  for (uint32_t i = 0; i < size; i++) y.data[i] = x.data[i] * (scramble(i * 0x9e3779b9u + key) >> 16 < dropped ? 0 : scale);
}

Op<dropout> op("Dropout", {"x: float", "settings: int32"}, {"y: float"});

}  // namespace
