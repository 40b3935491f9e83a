// Runs a command as Godot is run, with a socket in place of its stdin and stdout. It sends what is
// on its own stdin, and copies as many bytes of the answer to its own stdout.
#include "sim/guest/process.hpp"
#include "sim/io/input_file.hpp"
#include "sim/io/output_file.hpp"
#include "sim/os/machine.hpp"

int main(int argc, char** argv) try {
  using namespace hazumi;
  const std::string sent = read_bytes("-");
  Process process({.command = os::arguments(argc, argv), .uses_socket = true});
  process.send(sent);
  std::string answer;
  while (answer.size() < sent.size()) {
    const Process::Output output = process.wait(1000);
    if (output.ended) return 1;
    answer += output.out;
  }
  write_file("-", answer);
} catch (const std::exception&) {
  return 2;
}
