# Writes FUNCTION.cpp, in which hazumi::FUNCTION() returns the FILES in order, named from BASE.
set(rows "")
foreach(path IN LISTS FILES)
  cmake_path(RELATIVE_PATH path BASE_DIRECTORY "${BASE}" OUTPUT_VARIABLE name)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND rows "      {\"${name}\", \"${escaped}\"sv},\n")
endforeach()
file(WRITE "${FUNCTION}.cpp" "#include \"sim/base/embedded.hpp\"

namespace hazumi {
std::span<const EmbeddedFile> ${FUNCTION}() {
  using namespace std::string_view_literals;
  static constexpr EmbeddedFile files[] = {
${rows}  };
  return files;
}
}
")
