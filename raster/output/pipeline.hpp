#pragma once

#include <span>

#include "raster/output/film.hpp"
#include "raster/output/sink.hpp"
#include "sim/io/progress.hpp"

namespace hazumi {

/// Plays the film once and sends the chosen ticks to the sinks, on up to `jobs` threads and in
/// bounded memory. It does not finish the sinks.
void send_frames(const Film& film, const Ticks& ticks, std::span<Sink* const> sinks, int jobs,
                 const Progress& progress);

}  // namespace hazumi
