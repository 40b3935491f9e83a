cmake_minimum_required(VERSION 3.21)
file(READ "${CMAKE_CURRENT_LIST_DIR}/package.json" package)
string(JSON version GET "${package}" version)
set_property(DIRECTORY PROPERTY CMAKE_CONFIGURE_DEPENDS package.json)
project(hazumi VERSION ${version} LANGUAGES CXX
  DESCRIPTION "Headless simulator and frame renderer for 2D game feel")

option(HAZUMI_WERROR "Treat warnings as errors" "$ENV{HAZUMI_WERROR}")

option(HAZUMI_UNITY "Compile each folder as one unit" ON)
option(HAZUMI_ISAL "Read PNG files with ISA-L if it is there, which is faster than zlib" ON)

set(HAZUMI_SANITIZE "" CACHE STRING "What to give -fsanitize")
set(HAZUMI_ARCHIVES "" CACHE PATH "A folder of static libraries to link instead; scripts/package makes one")
set(HAZUMI_FP_CONTRACT off CACHE STRING "Anything but off changes traces; scripts/determinism shows that")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(GIF 5.2 REQUIRED)
find_package(PkgConfig REQUIRED)
if(HAZUMI_ISAL)
  pkg_check_modules(isal IMPORTED_TARGET libisal)
endif()
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_search_module(spng REQUIRED IMPORTED_TARGET spng libspng)
pkg_check_modules(freetype REQUIRED IMPORTED_TARGET freetype2)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp)
pkg_check_modules(jpeg REQUIRED IMPORTED_TARGET libturbojpeg>=2.1)
find_path(LIBERATION_DIR LiberationSans-Regular.ttf REQUIRED DOC "The folder of the Liberation fonts, version 2"
  PATHS /usr/share/fonts "$ENV{HOME}/Library/Fonts" PATH_SUFFIXES truetype/liberation2 truetype/liberation liberation
  NO_CMAKE_FIND_ROOT_PATH)
# Only the header: stb's pkg-config file links a prebuilt copy, which lacks our hooks.
find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)
# Only the header too, since the name of utfcpp's CMake target changes with its version.
find_path(UTF8_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

# CivetWeb's CMake package wants a program that Debian ships apart.
find_path(CIVETWEB_INCLUDE_DIR civetweb.h REQUIRED)
find_library(CIVETWEB_LIBRARY civetweb REQUIRED)

# Archives come first, so that nothing is left for the shared libraries, which are then dropped.
add_library(hazumi_dependencies INTERFACE)
if(HAZUMI_ARCHIVES)
  file(GLOB archives "${HAZUMI_ARCHIVES}/*.a")
  target_link_libraries(hazumi_dependencies INTERFACE -Wl,--start-group ${archives} -Wl,--end-group)
  target_link_options(hazumi_dependencies INTERFACE -static-libstdc++ -static-libgcc LINKER:--as-needed)
endif()
target_link_libraries(hazumi_dependencies INTERFACE
  fmt::fmt tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json pugixml::pugixml
  PkgConfig::spng PkgConfig::zstd PkgConfig::freetype PkgConfig::webp PkgConfig::jpeg GIF::GIF ZLIB::ZLIB
  "${CIVETWEB_LIBRARY}" Threads::Threads)

# Each choice is between two folders that have one interface.
set(inflater zlib)
if(TARGET PkgConfig::isal)
  set(inflater isal)
  target_link_libraries(hazumi_dependencies INTERFACE PkgConfig::isal)
endif()
set(system posix)
if(WIN32)
  set(system windows)
  enable_language(RC)
  target_compile_definitions(hazumi_dependencies INTERFACE SPNG_STATIC)
  target_link_libraries(hazumi_dependencies INTERFACE ws2_32)
  # One file, whose threads have stacks as deep as on Linux. win32.cpp explains the last.
  target_link_options(hazumi_dependencies INTERFACE -static LINKER:--stack,8388608 LINKER:--wrap=mbrtowc)
endif()

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_options(
  -ffp-contract=${HAZUMI_FP_CONTRACT} # a fused multiply-add rounds once, not twice, and only on some CPUs
  -fno-math-errno
  -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
  $<$<BOOL:${HAZUMI_WERROR}>:-Werror>)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC 12 raises it falsely on "text" + std::string
endif()

if(HAZUMI_SANITIZE)
  add_compile_options(-O1 -gline-tables-only -fsanitize=${HAZUMI_SANITIZE} -fno-sanitize-recover=all)
  add_compile_definitions(HAZUMI_SANITIZED _GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${HAZUMI_SANITIZE})
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  add_compile_definitions(HAZUMI_AVX2_COPIES) # only this loader can choose among them, and not under a sanitizer
endif()

# hazumi_sources(TARGET PATTERN...): adds the sources that match, at any depth. Each folder is compiled
# as one unit, which is three times as fast, so two of its files cannot have the same private name.
function(hazumi_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${HAZUMI_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# hazumi_embed(TARGET FUNCTION FOLDER PATTERN...): puts the files that match, at any depth, in the binary.
function(hazumi_embed target function folder)
  cmake_path(ABSOLUTE_PATH folder)
  list(TRANSFORM ARGN PREPEND "${folder}/")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(script "${PROJECT_SOURCE_DIR}/scripts/embed.cmake")
  set(source "${PROJECT_BINARY_DIR}/${function}.cpp")
  add_custom_command(OUTPUT "${source}" DEPENDS "${script}" ${files} VERBATIM
    COMMAND "${CMAKE_COMMAND}" -DFUNCTION=${function} "-DBASE=${folder}" "-DFILES=${files}" -P "${script}")
  set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(${target} PRIVATE "${source}")
endfunction()

# The core is always one unit, so that a whole tick can be inlined across its small files and folders.
add_library(hazumi_core STATIC)
hazumi_sources(hazumi_core sim/core/*.cpp)
set_target_properties(hazumi_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)

add_library(hazumi_sim STATIC)
hazumi_sources(hazumi_sim sim/base/*.cpp sim/os/${system}/*.cpp sim/io/*.cpp sim/load/*.cpp sim/guest/*.cpp
  sim/engines/*.cpp sim/run/*.cpp sim/inflate/${inflater}/*.cpp)
# Neither option changes a value. With them, GCC can vectorise the loops over lanes, branches and all.
set(lane_options -fno-trapping-math $<$<CXX_COMPILER_ID:GNU>:-fno-thread-jumps>)
target_compile_options(hazumi_core PRIVATE -fno-trapping-math)
set_source_files_properties(sim/run/actor_metrics.cpp sim/run/lanes/lanes.cpp
  PROPERTIES COMPILE_OPTIONS "${lane_options}")
target_include_directories(hazumi_sim SYSTEM PRIVATE "${UTF8_INCLUDE_DIR}")
hazumi_embed(hazumi_sim built_in_files sim/scenes *.toml *.png *.js *.html)
hazumi_embed(hazumi_sim engine_files sim/engines *.c *.h *.gd *.js *.lua)
target_link_libraries(hazumi_sim PUBLIC hazumi_core hazumi_dependencies)

add_library(hazumi_raster STATIC)
hazumi_sources(hazumi_raster raster/*.cpp)
target_compile_options(hazumi_raster PRIVATE -fno-trapping-math) # for gradients, likewise
target_include_directories(hazumi_raster SYSTEM PRIVATE "${STB_INCLUDE_DIR}")
hazumi_embed(hazumi_raster liberation_files "${LIBERATION_DIR}" LiberationSans-*.ttf LiberationSerif-*.ttf LiberationMono-*.ttf)
target_link_libraries(hazumi_raster PUBLIC hazumi_sim)

add_library(hazumi_golden STATIC)
hazumi_sources(hazumi_golden golden/*.cpp)
hazumi_embed(hazumi_golden report_page_files golden/page *)
target_link_libraries(hazumi_golden PUBLIC hazumi_raster)

add_executable(hazumi)
hazumi_sources(hazumi cli/*.cpp sim/os/${system}/*.rc)
hazumi_embed(hazumi play_page_files cli/play/page *)
target_include_directories(hazumi SYSTEM PRIVATE "${CIVETWEB_INCLUDE_DIR}")
target_link_libraries(hazumi PRIVATE hazumi_golden CLI11::CLI11)
target_compile_definitions(hazumi PRIVATE HAZUMI_VERSION="${PROJECT_VERSION}")
# Parsing arguments is never hot, and CLI11 takes twice as long to compile when optimised.
set_source_files_properties(cli/arguments.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

include(GNUInstallDirs)
install(TARGETS hazumi)
install(FILES README.md LICENSE TYPE DOC)
install(FILES sim/engines/c/hazumi.h TYPE INCLUDE)
install(DIRECTORY docs TYPE DOC)
find_file(LIBERATION_LICENCE copyright DOC "The licence of the Liberation fonts, to install"
  PATHS /usr/share/doc/fonts-liberation2 /usr/share/doc/fonts-liberation NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(LIBERATION_LICENCE)
  install(FILES "${LIBERATION_LICENCE}" RENAME liberation-fonts DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences")
endif()
foreach(libraries IN LISTS HAZUMI_ARCHIVES CMAKE_FIND_ROOT_PATH)
  install(DIRECTORY "${libraries}/licences" TYPE DOC OPTIONAL)
endforeach()
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(TARGET hazumi POST_BUILD BYPRODUCTS hazumi.1 hazumi.bash
    COMMAND hazumi manual man > hazumi.1
    COMMAND hazumi manual bash > hazumi.bash)
  install(FILES "${PROJECT_BINARY_DIR}/hazumi.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES "${PROJECT_BINARY_DIR}/hazumi.bash" RENAME hazumi
    DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
endif()

set(CPACK_GENERATOR DEB TGZ)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
endif()
set(CPACK_PACKAGE_CONTACT "The hazumi authors")
set(CPACK_SYSTEM_NAME "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)

find_package(Catch2 QUIET)
if(Catch2_FOUND)
  enable_testing()
  add_subdirectory(tests)
elseif(WIN32)
  add_executable(relay EXCLUDE_FROM_ALL tests/windows/relay.cpp)
  target_link_libraries(relay PRIVATE hazumi_sim)
endif()
