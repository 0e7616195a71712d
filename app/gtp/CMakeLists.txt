tsumego_library(gtp
  advice_commands.cpp
  arguments.cpp
  game_commands.cpp
  kept_problem.cpp
  live_analysis.cpp
  loading.cpp
  local_move.cpp
  owl.cpp
  protocol.cpp
  session.cpp
  solver_adviser.cpp
)
target_compile_definitions(tsumego_gtp PRIVATE TSUMEGO_VERSION="${PROJECT_VERSION}")
target_link_libraries(tsumego_gtp PUBLIC tsumego::solver PRIVATE fmt::fmt)
tsumego_optimise_lightly(gtp)
