#pragma once

#include <cstdint>
#include <functional>

namespace hazumi {

/// The three stages of each piece of a parallel loop. A piece lives in a numbered slot, which the
/// caller maps to its own storage, from `take` until `deliver` returns.
struct Stages {
  /// Puts the next piece in the slot, or returns false. One at a time, in order.
  std::function<bool(int slot)> take;
  /// Runs beside other pieces. No two running calls have the same `worker`.
  std::function<void(int slot, int worker)> work;
  /// One at a time, in the order taken.
  std::function<void(int slot)> deliver;
};

/// How many slots a loop with this many workers uses, which bounds its memory.
constexpr int slots_for(int workers) { return workers == 1 ? 1 : 2 * workers; }

/// Runs the loop on `workers` threads, the caller's among them. If stages throw, the error of the
/// earliest piece is rethrown, so neither results nor failures depend on the number of threads.
void run_in_order(int workers, const Stages& stages);

/// The same loop over the indices up to `count`, for a caller that has a place for each result.
void for_each_in_order(size_t count, int jobs,
                       const std::function<void(size_t index, int worker)>& work,
                       const std::function<void(size_t index)>& deliver = {});

/// How many cores this process may use.
int available_cores();

/// How many bytes of address space it may use, as `ulimit -v` or a cluster's scheduler caps it.
int64_t available_addresses();

}  // namespace hazumi
