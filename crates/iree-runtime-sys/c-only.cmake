# IREE's CMake project enables C++, but the runtime holds none. With CXX naming the C compiler, this
# toolchain file stops CMake from testing it, so that a C compiler is enough to build the runner.
set(CMAKE_CXX_COMPILER_ID_RUN TRUE)
set(CMAKE_CXX_COMPILER_FORCED TRUE)
set(CMAKE_CXX_COMPILER_WORKS TRUE)
set(CMAKE_CXX_COMPILE_FEATURES cxx_std_17)

# IREE picks the flags for C, too, by the make of the C++ compiler.
execute_process(COMMAND sh -c "$ENV{CC} --version" OUTPUT_VARIABLE banner)
if(banner MATCHES "clang")
  set(CMAKE_CXX_COMPILER_ID Clang)
else()
  set(CMAKE_CXX_COMPILER_ID GNU)
endif()
set(CMAKE_CXX_COMPILER_VERSION 0)
set(CMAKE_CXX_STANDARD_COMPUTED_DEFAULT 17)
set(CMAKE_CXX_EXTENSIONS_COMPUTED_DEFAULT ON)

# A newer compiler's new warning must not stop a user's build.
set(IREE_ENABLE_WERROR_FLAG OFF CACHE BOOL "")

# `eerie-sys` offers no other way into its CMake project than this file.
set(CMAKE_PROJECT_eerie_runtime_INCLUDE "${CMAKE_CURRENT_LIST_DIR}/quick-build.cmake")
