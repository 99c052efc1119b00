// Matrix products whose factors are rounded to bfloat16 while the sums stay in single precision, much as on a recent
// GPU: on the tile registers (AMX) of Intel's processors, or the vector registers of AMD's.
#pragma once

#include <cstdint>
#include <memory>

struct Matrix;

// Whether this processor has either, UNDERSTUDY_FULL_PRECISION is unset, and `b` is large enough to gain by them.
bool suitsTiles(const Matrix& b);

// As `multiply`.
void multiplyOnTiles(const Matrix& a, const Matrix& b, const float* bias, float* out);

// A factor, rounded and cut into tiles.
class Tiles {
 public:
  static Tiles left(const Matrix& a);
  static Tiles right(const Matrix& b);
  // out = this * right + bias, where the rows of out are `stride` apart.
  void multiply(const Tiles& right, const float* bias, float* out, int64_t stride) const;

 private:
  struct alignas(64) Tile {
    uint32_t pairs[16][16];
  };
  // The columns of `x` are the dimension that the product sums over.
  Tiles(const Matrix& x, bool isLeft);

  int64_t length_, depth_;
  std::unique_ptr<Tile[]> tiles_;
};
