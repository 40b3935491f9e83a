#pragma once

#include <vector>

#include "cli/command.hpp"

/// Each is defined in the file or the folder of its name.
namespace hazumi::cli {

Command play_command();
Command render_command();
Command trace_command();
Command measure_command();
Command sweep_command();
Command fit_command();
Command solve_command();
Command diff_command();
Command check_command();
Command scenes_command();
Command params_command();
Command inspect_command();
Command init_command();
Command manual_command();

/// In the order in which help lists them.
inline std::vector<Command> all_commands() {
  return {play_command(),   render_command(),  trace_command(), measure_command(), sweep_command(),
          fit_command(),    solve_command(),   diff_command(),  check_command(),   scenes_command(),
          params_command(), inspect_command(), init_command(),  manual_command()};
}

}  // namespace hazumi::cli
