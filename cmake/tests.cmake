# The native GoogleTest program. `-DLOGIT_TESTS=run` builds only the files whose names start with "run".
set(LOGIT_TESTS "" CACHE STRING "The start of the names of the test files to build")
find_package(GTest REQUIRED)

if(LOGIT_SANITIZE)
  target_compile_options(logit_options INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_link_options(logit_options INTERFACE -fsanitize=address,undefined)
endif()

file(GLOB test_sources CONFIGURE_DEPENDS tests/core/${LOGIT_TESTS}*.cpp)
add_executable(logit_tests ${test_sources})
target_link_libraries(logit_tests PRIVATE ${core_parts} GTest::gtest_main)
add_test(NAME core COMMAND logit_tests)
