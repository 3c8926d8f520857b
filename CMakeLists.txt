cmake_minimum_required(VERSION 3.20)
project(logit LANGUAGES CXX)

option(LOGIT_SANITIZE "Build the native tests with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Eigen is only headers, so the host's copy serves the WebAssembly build too.
find_path(EIGEN_INCLUDE_DIR Eigen/Core
  HINTS "${Eigen3_DIR}/../../../include" ${CMAKE_PREFIX_PATH}
  PATHS /usr/include /usr/local/include /opt/homebrew/include
  PATH_SUFFIXES eigen3 include/eigen3
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_library(logit_core OBJECT ${core_sources})
target_include_directories(logit_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(logit_core SYSTEM PUBLIC ${EIGEN_INCLUDE_DIR})
# Without fused multiply-adds or Eigen's own vector code, sums are taken in one order on every machine.
target_compile_definitions(logit_core PUBLIC EIGEN_NO_IO EIGEN_DONT_VECTORIZE)
target_compile_options(logit_core PUBLIC -ffp-contract=off -fno-math-errno -Wall -Wextra)

if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
else()
  enable_testing()
  include(cmake/tests.cmake)
endif()
