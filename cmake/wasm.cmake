# logit.js (an ES module that exports a factory), logit.wasm and, where Emscripten can write it, logit.d.ts.
file(GLOB binding_sources CONFIGURE_DEPENDS wasm/bindings/*.cpp)
add_executable(logit ${binding_sources})
target_link_libraries(logit PRIVATE logit_core)

# Everything is built for the least size, but for the loops over rows and steps and the kernels beneath them.
target_compile_options(logit_core PUBLIC -msimd128 -fwasm-exceptions -Oz -fno-vectorize -fno-slp-vectorize)
file(GLOB loop_sources CONFIGURE_DEPENDS
  core/terms/*.cpp core/objective/*.cpp core/optimizers/*.cpp core/run/*.cpp core/scene/*.cpp)
set_source_files_properties(${loop_sources} PROPERTIES COMPILE_OPTIONS -Os)
file(GLOB kernel_sources CONFIGURE_DEPENDS core/kernel/*.cpp)
set_source_files_properties(${kernel_sources} PROPERTIES COMPILE_OPTIONS -O2)

target_link_options(logit PRIVATE
  -Os -msimd128 -fwasm-exceptions --bind --no-entry
  -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH=1
  # Eigen puts temporaries of up to 128 KB on the stack.
  -sTOTAL_STACK=1MB)

if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 3.1.60)
  target_link_options(logit PRIVATE -sEMBIND_AOT=1 --emit-tsd=logit.d.ts)
else()
  target_compile_definitions(logit PRIVATE LOGIT_UNTYPED_EMBIND)
  target_link_options(logit PRIVATE -sUSE_ES6_IMPORT_META=0)
endif()
