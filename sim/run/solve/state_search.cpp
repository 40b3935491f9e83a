#include <algorithm>
#include <bit>
#include <limits>
#include <unordered_map>

#include "sim/run/solve/search.hpp"
#include "sim/run/solve/trails.hpp"

namespace hazumi {
namespace {

/// Every set of the buttons; or only those without opposites, and with one action at most.
std::vector<Buttons> chords_of(const std::vector<Button>& buttons, bool all) {
  const Buttons arrows = Buttons::of(Button::left, Button::right, Button::up, Button::down);
  std::vector<Buttons> chords;
  for (unsigned set = 0; set < 1U << buttons.size(); ++set) {
    Buttons held;
    for (size_t i = 0; i < buttons.size(); ++i) {
      if ((set >> i & 1) != 0) held.add(buttons[i]);
    }
    const bool is_plain =
        std::popcount(held.bits & arrows.bits) == std::abs(across(held)) + std::abs(along(held)) &&
        std::popcount(held.without(arrows).bits) <= 1;
    if (all || is_plain) chords.push_back(held);
  }
  return chords;
}

/// One search from the beginning, at one grain: buttons change that many ticks apart, and states
/// that are so alike count as one. At a grain of 0 it tries every exact state, in order of time.
class Pass {
 public:
  /// If the pass `hurries`, it keeps the sooner of two ways to a state, and not the first that it
  /// finds.
  Pass(Search& search, int grain, bool hurries)
      : search_(search),
        query_(search.query),
        grain_(grain),
        hurries_(hurries),
        chords_(chords_of(query_.buttons, grain == 0)) {
    const double pace =
        query_.scene.params().actors[query_.scene.content->steered.front()].platformer().max_speed;
    if (grain > 0) greed_ = (hurries ? 1.3 : 4) / std::max(pace, 0.01);
  }

  /// The result `impossible` means only that this grain has run out of states.
  SearchResult run(int64_t allowance) {
    const int64_t end = search_.spent + allowance;
    begin();
    for (int64_t taken = 0; waiting() > 0;) {
      const int64_t per_chord = (end - search_.spent) / std::ssize(chords_);
      const auto patience = static_cast<int>(std::max<int64_t>(
          {grain_, query_.hold, grain_ > 0 ? std::min<int64_t>(per_chord, 1'200) : 1}));
      const auto count =
          std::min<int64_t>({waiting(), per_chord / patience, 8 + taken / 64, 4'096, room()});
      if (count <= 0) return SearchResult::unknown;
      taken += count;
      if (expand(take(count), patience)) return SearchResult::found;
    }
    return SearchResult::impossible;
  }

  bool ran_out_of_time() const { return ran_out_of_time_; }
  bool was_exact() const { return is_exact_; }

 private:
  struct Node {
    std::any saved;
    uint64_t key = 0;
    int tick = 0;
    int trail = Trails::root;
    std::optional<Buttons> held;  ///< for long enough that it may change
    double vy = 0;
    bool on_ground = false;
    double cost = 0;

    bool operator<(const Node& other) const {
      return std::pair(cost, trail) > std::pair(other.cost, other.trail);
    }
  };

  struct Child {
    Node node;  ///< with its parent's trail
    Stretch way;
    Vec2 at;
    double distance = 0;
    bool has_won = false;
  };

  /// The tick at which a leap came nearest to the goal. No search goes on from there, but it may be
  /// the best yet.
  struct Glimpse {
    int trail = Trails::root;
    Stretch way;
    Vec2 at;
    double distance = std::numeric_limits<double>::infinity();
  };

  /// The children of a batch of nodes.
  struct Brood {
    std::vector<Child> children;
    Glimpse nearest;
    int64_t ticks = 0;
    bool ran_out_of_time = false;
  };

  void begin() {
    RouteTester& tester = search_.testers[0];
    const int tick = tester.play(query_.beginning).tick;
    const int row = tester.rows().count() - 1;
    search_.is_record(search_.guide.distance(tester.rows(), row),
                      query_.position(tester.rows(), row));
    is_exact_ = tester.game().fingerprint(grain_).is_exact;
    put({tester.game().save(), key_of(tester, {}), tick});
  }

  int64_t waiting() const { return std::ssize(open_[0]) + std::ssize(open_[1]); }

  void put(Node node) {
    std::vector<Node>& heap = open_[grain_ > 0 && node.on_ground ? 1 : 0];
    heap.push_back(std::move(node));
    std::push_heap(heap.begin(), heap.end());
  }

  /// How many more nodes could have all their children, within the bound on memory.
  int64_t room() const {
    const int64_t saved = 600 + 600 * query_.game.about().tick_cost +
                          48 * static_cast<int64_t>(query_.scene.content->tree_nodes);
    const int64_t used = waiting() * saved + std::ssize(earliest_) * 56 + trails_.bytes();
    return (Search::most_bytes - used) / (2 * saved * std::ssize(chords_));
  }

  /// Nodes on the ground and in the air take turns. Otherwise all the ways to fall short of a ledge
  /// would come before a better run at it.
  std::vector<Node> take(int64_t count) {
    std::vector<Node> nodes;
    for (size_t turn = 0; std::ssize(nodes) < count; turn ^= 1) {
      std::vector<Node>& heap = open_[turn];
      if (heap.empty()) continue;
      std::pop_heap(heap.begin(), heap.end());
      nodes.push_back(std::move(heap.back()));
      heap.pop_back();
    }
    return nodes;
  }

  uint64_t key_of(RouteTester& tester, Buttons held) const {
    return tester.game().fingerprint(grain_).hash + (query_.hold > 1 ? held.bits : 0);
  }

  bool is_new(uint64_t key, int tick) const {
    const auto known = earliest_.find(key);
    return known == earliest_.end() || (hurries_ && tick + grain_ < known->second);
  }

  /// Finds the nodes' children, and returns whether one has won. The threads only read what is
  /// known, and their finds are taken in order, so the number of threads changes nothing.
  bool expand(const std::vector<Node>& nodes, int patience) {
    constexpr size_t share = 64;
    std::vector<Brood> broods((nodes.size() + share - 1) / share);
    search_.testers.share(broods.size(), [&](size_t index, RouteTester& tester) {
      for (size_t i = index * share; i < std::min(nodes.size(), (index + 1) * share); ++i) {
        for (const Buttons held : chords_) follow(nodes[i], held, patience, tester, broods[index]);
      }
    });
    std::optional<int> best;
    Vec2 best_end = search_.route_end;
    bool has_won = false;
    for (Brood& brood : broods) {
      search_.spend(brood.ticks);
      ran_out_of_time_ |= brood.ran_out_of_time;
      if (const auto& [trail, way, at, distance] = brood.nearest;
          !has_won && way.ticks > 0 && search_.is_record(distance, at)) {
        best = trails_.add(trail, way);
        best_end = at;
        search_.reached.add(at);
      }
      for (auto& [node, way, at, distance, wins] : brood.children) {
        if (has_won || (!wins && !is_new(node.key, node.tick))) continue;
        node.trail = trails_.add(node.trail, way);
        has_won = wins;
        if (wins || search_.is_record(distance, at)) {
          best = node.trail;
          best_end = at;
        }
        search_.reached.add(at);
        earliest_[node.key] = node.tick;
        put(std::move(node));
      }
    }
    if (best) search_.route = trails_.route_to(*best, query_.beginning);
    search_.route_end = best_end;
    search_.show_best();
    return has_won;
  }

  /// Holds some buttons until the state counts as another, which is also how a platform is waited
  /// for.
  void follow(const Node& from, Buttons held, int patience, RouteTester& tester,
              Brood& brood) const {
    const int most = std::min(patience, query_.ticks - from.tick);
    brood.ran_out_of_time |= most == 0;
    if (most == 0) return;
    tester.game().restore(from.saved);
    uint64_t key = from.key;
    int ticks = std::max(grain_, from.held == held ? 1 : query_.hold);
    uint64_t before = 0;
    Ending ending{.tick = from.tick};
    for (int rounds = 0; ending.tick < from.tick + most; ticks = grain_, ++rounds) {
      const Stretch stretch{std::min(ticks, from.tick + most - ending.tick), held};
      ending = tester.step(ending.tick, {&stretch, 1});
      brood.ticks += stretch.ticks;
      if (ending.status != RouteStatus::playing) break;
      key = key_of(tester, held);
      if (grain_ == 0 || key != from.key || (held.any() && rounds > 8)) break;
      if (const uint64_t now = tester.game().fingerprint(0).hash;
          std::exchange(before, now) == now) {
        break;
      }
    }
    if (ending.status == RouteStatus::lost) return;
    add_child(from, held, ending, key, tester, brood);

    // A leap is also followed to its end, so that it is not merged on the way with one that falls
    // just short.
    const auto now = [&](size_t place) { return tester.rows()[tester.rows().count() - 1][place]; };
    const Buttons pressed = held.without(from.held.value_or(Buttons{}));
    const bool leaps = pressed.has(Button::dash) ||
                       (pressed.has(Button::jump) && now(*query_.vy) < std::min(from.vy, 0.0));
    if (grain_ == 0 || !leaps || across(held) == 0) return;
    const int last = from.tick + std::min(most, 240);
    while (ending.status == RouteStatus::playing && now(*query_.on_ground) == 0 &&
           ending.tick < last) {
      const Stretch stretch{std::min(std::max(grain_, 2), last - ending.tick), held};
      ending = tester.step(ending.tick, {&stretch, 1});
      brood.ticks += stretch.ticks;
      const int row = tester.rows().count() - 1;
      const double distance = search_.guide.distance(tester.rows(), row);
      if (ending.status == RouteStatus::playing && distance < brood.nearest.distance) {
        brood.nearest = {from.trail,
                         {ending.tick - from.tick, held},
                         query_.position(tester.rows(), row),
                         distance};
      }
    }
    if (ending.status != RouteStatus::lost) {
      add_child(from, held, ending, key_of(tester, held), tester, brood);
    }
  }

  /// Adds the tester's current state as a child, if that state is new.
  void add_child(const Node& from, Buttons held, Ending ending, uint64_t key, RouteTester& tester,
                 Brood& brood) const {
    if (!ending.is_won() && !is_new(key, ending.tick)) return;
    const Rows& rows = tester.rows();
    const int row = ending.tick - rows.tick(0);
    const double distance = search_.guide.distance(rows, row);
    const double cost = ending.tick + greed_ * distance + (from.held == held ? 0 : grain_);
    brood.children.push_back({{tester.game().save(), key, ending.tick, from.trail, held,
                               rows[row][*query_.vy], rows[row][*query_.on_ground] == 1, cost},
                              {ending.tick - from.tick, held},
                              query_.position(rows, row),
                              distance,
                              ending.is_won()});
  }

  Search& search_;
  const RouteQuery& query_;
  int grain_;
  bool hurries_;
  std::vector<Buttons> chords_;
  double greed_ = 0;                       ///< ticks that a pixel of the guide's distance counts as
  std::array<std::vector<Node>, 2> open_;  ///< heaps, of the air and of the ground
  std::unordered_map<uint64_t, int> earliest_;
  Trails trails_;
  bool ran_out_of_time_ = false;
  bool is_exact_ = false;
};

}  // namespace

SearchResult search_states(Search& search) {
  bool hurries = false;
  for (const int grain : {8, 5, 3, 2, 1}) {
    Pass pass(search, grain, hurries);
    if (pass.run(search.left() / 2) == SearchResult::found) return SearchResult::found;
    hurries |= pass.ran_out_of_time();
  }
  Pass last(search, 0, true);
  const SearchResult result = last.run(search.left());
  // The end of a clip is an event of the picture, which is not part of a state.
  const bool is_proof = last.was_exact() && !search.query.awaits_clip;
  return result == SearchResult::impossible && !is_proof ? SearchResult::unknown : result;
}

}  // namespace hazumi
