#pragma once

#include <string>
#include <vector>

#include "sim/io/markup.hpp"
#include "sim/load/sheet/sheet.hpp"

namespace hazumi {

/// Where Aseprite has exported each layer by itself, links every cell to the one that lies on it.
/// `names` are those of all the sheet's frames.
void stack_split_layers(Sheet& sheet, const Markup& meta, const std::vector<std::string>& names);

}  // namespace hazumi
