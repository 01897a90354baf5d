# Shortens the build of IREE's runtime, which every user waits for once.

# Plumbline compiles its CPU code to embedded ELF, or to a system library if a --compile-flag asks for one.
# The other loaders, VMVX's kernels among them, are never used.
set(IREE_HAL_EXECUTABLE_LOADER_DEFAULTS OFF CACHE BOOL "")
set(IREE_HAL_EXECUTABLE_LOADER_EMBEDDED_ELF ON CACHE BOOL "")
set(IREE_HAL_EXECUTABLE_LOADER_SYSTEM_LIBRARY ON CACHE BOOL "")
set(IREE_HAL_EXECUTABLE_PLUGIN_DEFAULTS OFF CACHE BOOL "")

# The runtime only schedules work. What computes is in the compiled modules.
set(CMAKE_C_FLAGS_RELEASE "-O1 -DNDEBUG")

# Nothing is installed, so the rules for it need not be written.
set(CMAKE_SKIP_INSTALL_RULES ON)

# IREE lists what goes into an archive by expressions that refer to those of each dependency. CMake follows
# every path through the graph of dependencies anew, which takes half a minute. This visits each library once.
function(plumbline_flatten target property)
  get_property(pending TARGET ${target} PROPERTY ${property})
  set(seen "")
  set(flat "")
  while(NOT "${pending}" STREQUAL "")
    list(POP_FRONT pending entry)
    if(entry IN_LIST seen)
      continue()
    endif()
    list(APPEND seen "${entry}")
    if(entry MATCHES "^\\$<GENEX_EVAL:\\$<TARGET_PROPERTY:([^,]+),${property}>>$")
      get_property(inherited TARGET ${CMAKE_MATCH_1} PROPERTY ${property})
      list(PREPEND pending ${inherited})
    else()
      list(APPEND flat "${entry}")
    endif()
  endwhile()
  set_property(TARGET ${target} PROPERTY ${property} "${flat}")
endfunction()

function(plumbline_adjust_targets)
  foreach(archive_root iree_runtime_impl eerie_runtime_impl)
    plumbline_flatten(${archive_root} INTERFACE_IREE_TRANSITIVE_OBJECTS)
    plumbline_flatten(${archive_root} INTERFACE_IREE_TRANSITIVE_OBJECT_LIBS)
  endforeach()

  # These libraries run for every dispatch of every token, so they are optimised further.
  get_property(libraries TARGET eerie_runtime_impl PROPERTY INTERFACE_IREE_TRANSITIVE_OBJECTS)
  foreach(library IN LISTS libraries)
    if(library MATCHES ":(iree_(vm|task|modules_hal_hal|hal_local|hal_drivers_(local_task|cuda))[^>]*)>$")
      target_compile_options(${CMAKE_MATCH_1} PRIVATE -O2)
    elseif(library MATCHES ":(iree_hal_drivers_vulkan[^>]*)>$")
      # Most users never run this driver, and it only hands work to the card's own.
      target_compile_options(${CMAKE_MATCH_1} PRIVATE -O0)
    endif()
  endforeach()

  # A tool of the build and the disassembler never run with a model, and both are slow to optimise.
  target_compile_options(iree-flatcc-cli PRIVATE -O0)
  set(bytecode "${CMAKE_SOURCE_DIR}/iree/runtime/src/iree/vm/bytecode")
  set_source_files_properties("${bytecode}/disassembler.c" DIRECTORY "${bytecode}" PROPERTIES COMPILE_OPTIONS -O0)
  # The verifier runs once for each module.
  set_source_files_properties("${bytecode}/verifier.c" DIRECTORY "${bytecode}" PROPERTIES COMPILE_OPTIONS -O0)
endfunction()

# The targets exist only once the whole project has been read.
cmake_language(DEFER CALL plumbline_adjust_targets)
