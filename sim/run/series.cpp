#include "sim/run/series.hpp"

namespace hazumi {

void Series::Bucket::merge(const Bucket& other) {
  if (std::isnan(low.y) || other.low.y < low.y) low = other.low;
  if (std::isnan(high.y) || other.high.y > high.y) high = other.high;
}

void Series::add(double x, double y) {
  constexpr size_t most_buckets = 1024;
  const Bucket point{{x, y}, {x, y}};
  if (!buckets_.empty() && in_last_++ < bucket_size_) return buckets_.back().merge(point);
  if (buckets_.size() == most_buckets) {
    for (size_t i = 0; i < most_buckets / 2; ++i) {
      buckets_[i] = buckets_[2 * i];
      buckets_[i].merge(buckets_[2 * i + 1]);
    }
    buckets_.resize(most_buckets / 2);
    bucket_size_ *= 2;
  }
  buckets_.push_back(point);
  in_last_ = 1;
}

std::vector<Vec2> Series::points() const {
  std::vector<Vec2> points;
  for (const Bucket& bucket : buckets_) {
    points.push_back(bucket.low.x < bucket.high.x ? bucket.low : bucket.high);
    if (bucket.low.x != bucket.high.x) {
      points.push_back(bucket.low.x < bucket.high.x ? bucket.high : bucket.low);
    }
  }
  return points;
}

}  // namespace hazumi
