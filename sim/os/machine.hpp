#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

/// What this process was given to work with.
namespace hazumi::os {

/// Those after the program's name, in UTF-8.
std::vector<std::string> arguments(int argc, char** argv);

/// The value of an environment variable in UTF-8, or nothing.
std::string variable(const char* name);

/// Whether programs draw their windows on an X server, as they do everywhere but on Windows and
/// macOS.
bool uses_x11();

/// Asks the desktop to show a page. The browser outlives this process, and a failure goes unsaid.
void open_in_browser(const std::string& address);

int process_id();
int cores();

/// How many bytes of address space it may use.
int64_t addresses();

/// Keeps the heaps that the allocator gives to threads within so many bytes of address space.
void limit_thread_heaps(int64_t bytes);

/// Has the allocator ask the system for memory in large steps, and keep what is freed.
void grow_heaps_seldom();

/// Only advice, which may be turned down.
void ask_for_huge_pages(std::span<std::byte> memory);

}  // namespace hazumi::os
