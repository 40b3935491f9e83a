#pragma once

/// The request to stop, as by Ctrl-C. Once it is made, no file is put in place.
namespace hazumi {

/// May be called from a signal handler. The first request is the one that is kept.
void interrupt(int signal);

/// The signal that asked, or 0.
int interruption();

/// Throws once the request is made, so that the stack unwinds and cleans up.
void stop_if_interrupted();

}  // namespace hazumi
