#include "cli/play/player.hpp"

#include "cli/play/live_run.hpp"

namespace hazumi::cli::play {

void play_orders(Session& session, std::shared_ptr<const LoadedGame> loaded,
                 const SceneRequest& request, GuestServices services) {
  std::optional<LiveRun> run;
  int64_t edition = -1;
  const auto load = [&] {
    run.reset();
    loaded = std::make_shared<const LoadedGame>(request, services);
    session.take_game(loaded);
  };
  const auto carry_out = [&](const Order& order) {
    if (order.kind == Order::Kind::load) return load();
    if (order.kind == Order::Kind::restart) {
      edition = order.edition;
      run.emplace(loaded, *order.script, order.values);
    } else if (order.script && !run->suits(*order.script)) {
      run.reset();
    } else {
      run->play(order.moves, order.names, order.draws);
      if (order.draws) session.take_picture(edition, run->tick(), run->picture());
    }
  };
  for (Order order;
       (order = session.next_order(run ? run->tick() : -1, edition)).kind != Order::Kind::stop;) {
    try {
      stepping_aside(services, [&](const GuestServices& chosen) {
        if (chosen.has_stepped_aside == services.has_stepped_aside) return carry_out(order);
        services = chosen;
        load();
      });
    } catch (const std::exception& error) {
      run.reset();
      session.fail(text_of(error));
    }
  }
}

}  // namespace hazumi::cli::play
