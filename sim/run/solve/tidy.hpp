#pragma once

#include "sim/run/solve/search.hpp"

namespace hazumi {

/// Makes the search's winning route shorter and plainer, for as long as some small edit helps and
/// the ticks that it may spend last.
void tidy(Search& search, int64_t allowance);

}  // namespace hazumi
