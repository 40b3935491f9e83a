#include "sim/io/parallel.hpp"

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "sim/os/machine.hpp"

namespace hazumi {
namespace {

template <class Action>
std::exception_ptr failure_of(const Action& action) {
  try {
    action();
    return nullptr;
  } catch (...) {
    return std::current_exception();
  }
}

/// Slots form a ring. Each worker takes a piece, works on it, and marks it ready; whoever then
/// finds the oldest piece ready, with nobody else delivering, delivers all that it can.
class OrderedLoop {
 public:
  OrderedLoop(int workers, const Stages& stages) : stages_(stages), slots_(slots_for(workers)) {}

  void serve(int worker) {
    std::exception_ptr failure;
    for (int slot = take(failure); slot >= 0; slot = take(failure)) {
      if (!failure) failure = failure_of([&] { stages_.work(slot, worker); });
      finish(slot, failure);
    }
  }

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  struct Slot {
    bool ready = false;
    std::exception_ptr failure;
  };

  /// The slot of the next piece, or -1 if there is none.
  int take(std::exception_ptr& failure) {
    const std::lock_guard turn(taking_);
    std::unique_lock lock(state_);
    freed_.wait(lock, [&] { return stopped_ || taken_ - delivered_ < slots_.size(); });
    if (stopped_) return -1;
    const int slot = static_cast<int>(taken_ % slots_.size());
    lock.unlock();
    bool exhausted = false;
    failure = failure_of([&] { exhausted = !stages_.take(slot); });
    lock.lock();
    if (exhausted || failure) stopped_ = true;
    if (exhausted) return -1;
    ++taken_;
    return slot;
  }

  void finish(int slot, const std::exception_ptr& failure) {
    std::unique_lock lock(state_);
    slots_[slot] = {true, failure};
    if (delivering_) return;
    delivering_ = true;
    while (!failure_ && slots_[delivered_ % slots_.size()].ready) {
      const int oldest = static_cast<int>(delivered_ % slots_.size());
      std::exception_ptr problem = slots_[oldest].failure;
      lock.unlock();
      if (!problem) problem = failure_of([&] { stages_.deliver(oldest); });
      lock.lock();
      slots_[oldest] = {};
      ++delivered_;
      failure_ = problem;
      if (problem) stopped_ = true;
      freed_.notify_all();
    }
    delivering_ = false;
  }

  const Stages& stages_;
  std::mutex taking_;
  std::mutex state_;  ///< guards all below
  std::condition_variable freed_;
  std::vector<Slot> slots_;
  uint64_t taken_ = 0;
  uint64_t delivered_ = 0;
  bool delivering_ = false;
  bool stopped_ = false;
  std::exception_ptr failure_;
};

/// Threads take far more addresses than memory: each a stack, and perhaps a heap. So
/// stacks get an eighth of what there is, and heaps are shared once they take as much.
int64_t make_room_for_threads() {
  constexpr int64_t stack_bytes = 8 << 20;
  const int64_t share = available_addresses() / 8;
  os::limit_thread_heaps(share);
  return share / stack_bytes;
}

}  // namespace

void run_in_order(int workers, const Stages& stages) {
  static const int64_t most_threads = make_room_for_threads();
  OrderedLoop loop(workers, stages);
  std::vector<std::thread> threads;
  threads.reserve(workers);
  try {
    for (int worker = 1; worker < workers && worker < most_threads; ++worker) {
      threads.emplace_back([&loop, worker] { loop.serve(worker); });
    }
  } catch (const std::system_error&) {
    // The system has no more threads to give. Those that started do all the work.
  }
  loop.serve(0);
  for (std::thread& thread : threads) thread.join();
  loop.rethrow();
}

void for_each_in_order(size_t count, int jobs,
                       const std::function<void(size_t index, int worker)>& work,
                       const std::function<void(size_t index)>& deliver) {
  const int workers = static_cast<int>(std::clamp<size_t>(count, 1, jobs));
  std::vector<size_t> indices(slots_for(workers));
  size_t next = 0;
  run_in_order(workers, {[&](int slot) { return (indices[slot] = next++) < count; },
                         [&](int slot, int worker) { work(indices[slot], worker); },
                         [&](int slot) { return deliver ? deliver(indices[slot]) : void(); }});
}

int available_cores() { return os::cores(); }

int64_t available_addresses() { return os::addresses(); }

}  // namespace hazumi
