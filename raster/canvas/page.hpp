#pragma once

#include "sim/guest/host.hpp"

namespace hazumi {

/// Gives a host the means to take drawing calls, and to draw them `scale` times their size.
void lend_canvas(Host& host, int scale = 1);

}  // namespace hazumi
