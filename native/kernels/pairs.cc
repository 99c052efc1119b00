// The dot products of chosen rows of two tables, without copying the rows.
#include "maths.h"
#include "op.h"

namespace {

struct Pairs {
  Floats left, right;
  Integers leftRows, rightRows;

  explicit Pairs(Call& call)
      : left(call.floats()), right(call.floats()), leftRows(call.integers()), rightRows(call.integers()) {
    require(left.columns == right.columns && leftRows.size() == rightRows.size(), "the pairs do not match");
    requireIndices(leftRows, left.rows);
    requireIndices(rightRows, right.rows);
  }
};

void pairProducts(Call& call) {
  const Pairs p(call);
  const Floats y = call.output({p.leftRows.size()});
  inBlocks(y.size(), 4096, [&](int64_t from, int64_t to) {
    for (int64_t i = from; i < to; i++) y[i] = dot(p.left.row(p.leftRows[i]), p.right.row(p.rightRows[i]), p.left.columns);
  });
}

void pairProductsGradient(Call& call) {
  const Floats dy = call.floats();
  const Pairs p(call);
  require(dy.size() == p.leftRows.size(), "the gradient does not match the pairs");
  const int64_t width = p.left.columns;
  const Floats dLeft = call.zeros({p.left.rows, width}), dRight = call.zeros({p.right.rows, width});
  inParallel(2, [&](int64_t side) {
    for (int64_t i = 0; i < dy.size(); i++) {
      if (side) addScaled(dRight.row(p.rightRows[i]), p.left.row(p.leftRows[i]), dy[i], width);
      else addScaled(dLeft.row(p.leftRows[i]), p.right.row(p.rightRows[i]), dy[i], width);
    }
  });
}

Op<pairProducts> forward("PairProducts", {"left: float", "right: float", "leftrows: int32", "rightrows: int32"},
                         {"y: float"});
Op<pairProductsGradient> backward("PairProductsGradient",
                                  {"dy: float", "left: float", "right: float", "leftrows: int32", "rightrows: int32"},
                                  {"dleft: float", "dright: float"});

}  // namespace
