# Writes OUTPUT, a C++ source that holds the scenes and images of this folder.
file(GLOB files RELATIVE "${CMAKE_CURRENT_LIST_DIR}"
  "${CMAKE_CURRENT_LIST_DIR}/*.toml" "${CMAKE_CURRENT_LIST_DIR}/*.png")
set(rows "")
foreach(name IN LISTS files)
  file(READ "${CMAKE_CURRENT_LIST_DIR}/${name}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND rows "      {\"${name}\", \"${escaped}\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"sim/load/built_in.hpp\"

std::span<const hazumi::BuiltInFile> hazumi::built_in_files() {
  using namespace std::string_view_literals;
  static constexpr BuiltInFile files[] = {
${rows}  };
  return files;
}
")
