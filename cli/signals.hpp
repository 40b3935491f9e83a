#pragma once

namespace hazumi::cli {

/// Makes a closed pipe or a file-size limit fail the write, and Ctrl-C, SIGTERM and SIGHUP an
/// `interruption`, so that the stack unwinds and cleans up. Work that has not stopped 0.3 s after
/// one of those is ended where it stands.
void handle_signals();

}  // namespace hazumi::cli
