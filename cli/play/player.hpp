#pragma once

#include "cli/play/session.hpp"

namespace hazumi::cli::play {

/// Carries out the session's orders on a live run, until it is told to stop.
void play_orders(Session& session, std::shared_ptr<const LoadedGame> loaded,
                 const SceneRequest& request, GuestServices services);

}  // namespace hazumi::cli::play
