add_executable(hazumi_tests)
hazumi_sources(hazumi_tests *_test.cpp support/*.cpp)
# It asks Catch2 for more than the other files do, so it must be the first to include it.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(hazumi_tests hazumi)
target_link_libraries(hazumi_tests PRIVATE hazumi_golden Catch2::Catch2)
target_compile_definitions(hazumi_tests PRIVATE
  HAZUMI_BINARY="$<TARGET_FILE:hazumi>"
  HAZUMI_ROOT="${PROJECT_SOURCE_DIR}"
  CATCH2_MAJOR=${Catch2_VERSION_MAJOR})
# The time goes in the optimised libraries; optimising the tests themselves only slows the build.
target_compile_options(hazumi_tests PRIVATE -O0)

if(HAZUMI_SANITIZE MATCHES "fuzzer")
  add_executable(hazumi_fuzz fuzz/readers.cpp)
  target_link_libraries(hazumi_fuzz PRIVATE hazumi_golden)
  target_link_options(hazumi_fuzz PRIVATE -fsanitize=fuzzer)
endif()

list(APPEND CMAKE_MODULE_PATH "${Catch2_DIR}")
include(Catch)
catch_discover_tests(hazumi_tests PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT 600)
