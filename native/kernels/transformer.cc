// GELU and layer normalisation, each with its gradient.
#include <cmath>

#include "maths.h"
#include "op.h"

namespace {

constexpr int64_t kBlock = 1 << 14;

// The standard normal distribution function, from exp(-x * x / 2). Formula 7.1.26 of Abramowitz and Stegun, whose
// error is under 2e-7.
inline float normalBelow(float x, float bell) {
  const float t = 1 / (1 + 0.3275911f * 0.70710678f * std::fabs(x));
  const float tail = 0.5f * bell * t *
                     (0.254829592f + t * (-0.284496736f + t * (1.421413741f + t * (-1.453152027f + t * 1.061405429f))));
  return x < 0 ? tail : 1 - tail;
}

void gelu(Call& call) {
  const Floats x = call.floats();
  const Floats y = call.output({x.rows, x.columns});
  inBlocks(x.size(), kBlock, [&](int64_t from, int64_t to) {
    const float* in = x.data;
    float* out = y.data;
#pragma omp simd
    for (int64_t i = from; i < to; i++) out[i] = in[i] * normalBelow(in[i], exponential(-0.5f * in[i] * in[i]));
  });
}

void geluGradient(Call& call) {
  const Floats dy = call.floats(), x = call.floats();
  require(dy.size() == x.size(), "the gradient does not match its input");
  const Floats dx = call.output({x.rows, x.columns});
  inBlocks(x.size(), kBlock, [&](int64_t from, int64_t to) {
    const float *in = x.data, *above = dy.data;
    float* out = dx.data;
#pragma omp simd
    for (int64_t i = from; i < to; i++) {
      const float bell = exponential(-0.5f * in[i] * in[i]);
      out[i] = above[i] * (normalBelow(in[i], bell) + 0.39894228f * in[i] * bell);
    }
  });
}

// Writes a row less its mean, over its deviation, and returns one over that deviation.
float standardise(const float* x, int64_t width, float epsilon, float* out) {
  float sum = 0;
#pragma omp simd reduction(+ : sum)
  for (int64_t j = 0; j < width; j++) sum += x[j];
  const float mean = sum / width;
  for (int64_t j = 0; j < width; j++) out[j] = x[j] - mean;
  const float inverse = 1 / std::sqrt(dot(out, out, width) / width + epsilon);
  for (int64_t j = 0; j < width; j++) out[j] *= inverse;
  return inverse;
}

void layerNorm(Call& call) {
  const Floats x = call.floats(), scale = call.floats(), bias = call.floats();
  const float epsilon = call.floats()[0];
  const int64_t width = x.columns;
  require(scale.size() == width && bias.size() == width, "the norm does not match its input");
  const Floats y = call.output({x.rows, width});
  inBlocks(x.rows, 64, [&](int64_t from, int64_t to) {
    for (int64_t row = from; row < to; row++) {
      float* out = y.row(row);
      standardise(x.row(row), width, epsilon, out);
      for (int64_t j = 0; j < width; j++) out[j] = out[j] * scale[j] + bias[j];
    }
  });
}

void layerNormGradient(Call& call) {
  const Floats dy = call.floats(), x = call.floats(), scale = call.floats();
  const float epsilon = call.floats()[0];
  const int64_t width = x.columns;
  require(dy.size() == x.size() && scale.size() == width, "the gradient does not match its input");
  const Floats dx = call.output({x.rows, width}), dScale = call.zeros({width}), dBias = call.zeros({width});
  std::vector<float> unit(width);
  for (int64_t row = 0; row < x.rows; row++) {
    const float inverse = standardise(x.row(row), width, epsilon, unit.data());
    const float* above = dy.row(row);
    float* out = dx.row(row);
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int64_t j = 0; j < width; j++) {
      sum += out[j] = above[j] * scale[j];
      dScale[j] += above[j] * unit[j];
      dBias[j] += above[j];
    }
    const float mean = sum / width, along = dot(out, unit.data(), width) / width;
    for (int64_t j = 0; j < width; j++) out[j] = inverse * (out[j] - mean - unit[j] * along);
  }
}

Op<gelu> geluOp("Gelu", {"x: float"}, {"y: float"});
Op<geluGradient> geluGradientOp("GeluGradient", {"dy: float", "x: float"}, {"dx: float"});
Op<layerNorm> normOp("LayerNorm", {"x: float", "scale: float", "bias: float", "epsilon: float"}, {"y: float"});
Op<layerNormGradient> normGradientOp("LayerNormGradient", {"dy: float", "x: float", "scale: float", "epsilon: float"},
                                     {"dx: float", "dscale: float", "dbias: float"});

}  // namespace
