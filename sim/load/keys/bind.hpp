#pragma once

#include "sim/load/document.hpp"
#include "sim/load/settings.hpp"

namespace hazumi {

/// Gives each entry of the document to its parameter. An entry that no parameter takes is an error.
Settings bind(const Document& document);

/// Adds an actor with the defaults of its kind.
void add_actor(Settings& settings, const std::string& name, ActorKind kind);

}  // namespace hazumi
