#pragma once

#include <string>
#include <vector>

#include "sim/base/geometry.hpp"

namespace hazumi {

/// Points for a plot, in bounded memory however many are added. When it is full, it keeps only
/// the lowest and highest of each four, and from then on of twice as many, so peaks survive.
/// A y that is NaN is a gap.
class Series {
 public:
  void add(double x, double y);
  std::vector<Vec2> points() const;

 private:
  struct Bucket {
    Vec2 low;
    Vec2 high;

    void merge(const Bucket& other);
  };

  std::vector<Bucket> buckets_;
  size_t bucket_size_ = 1;
  size_t in_last_ = 0;
};

}  // namespace hazumi
