find_package(Threads REQUIRED)
find_package(TBB 2021.8 REQUIRED)
find_package(HWY 1.0 REQUIRED CONFIG NAMES hwy)

tsumego_library(solver
  analysis/analysis.cpp
  analysis/arena.cpp
  analysis/candidates.cpp
  analysis/choice.cpp
  analysis/corridors.cpp
  analysis/doubts.cpp
  analysis/filler.cpp
  analysis/first_frame.cpp
  analysis/frame.cpp
  analysis/geometry.cpp
  analysis/horizon.cpp
  analysis/hunch.cpp
  analysis/hypothesis.cpp
  analysis/inquiry.cpp
  analysis/larger_kill.cpp
  analysis/life_inquiry.cpp
  analysis/odds.cpp
  analysis/predictor.cpp
  analysis/prior.cpp
  analysis/probe.cpp
  analysis/retelling.cpp
  analysis/scheduler.cpp
  analysis/tactical_inquiry.cpp
  analysis/tactical_questions.cpp
  analysis/vote.cpp
  analysis/widening.cpp
  deadline.cpp
  engine.cpp
  evaluate.cpp
  explanation.cpp
  goal.cpp
  guess.cpp
  instructions.cpp
  parallel.cpp
  reader/first_look.cpp
  reader/network.cpp
  reader/prediction.cpp
  reader/tree.cpp
  search/dispatch.cpp
  search/eyes/big_eye.cpp
  search/eyes/eye_table.cpp
  search/network/network.cpp
  search/network/tactics.cpp
  search/pages.cpp
  search/parallel_search.cpp
  search/superko/guided_task.cpp
  search/superko/search.cpp
  search/superko/strategy.cpp
  search/superko/zone.cpp
  search/table.cpp
  search/window.cpp
  solution.cpp
  solve.cpp
  status/anatomy.cpp
  status/dead_stones.cpp
  status/estimate.cpp
  status/fate.cpp
  status/firm_stones.cpp
  status/game_frame.cpp
  status/group.cpp
  status/inspection.cpp
  status/ownership.cpp
  status/playout_board.cpp
  status/playout_policy.cpp
  status/reinforcement.cpp
  status/survey.cpp
  superko.cpp
  task.cpp
  verdict.cpp
)
target_link_libraries(tsumego_solver PUBLIC tsumego::problems)
target_link_libraries(tsumego_solver PRIVATE fmt::fmt Threads::Threads TBB::tbb hwy::hwy)

function(tsumego_weights source file)
  set(weights ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  file(SIZE ${weights} weights_bytes)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
  file(MD5 ${weights} weights_hash)
  # The hash makes compiler caches see new weights.
  set_source_files_properties(${source} PROPERTIES COMPILE_DEFINITIONS
    "TSUMEGO_WEIGHTS_FILE=\"${weights}\";TSUMEGO_WEIGHTS_BYTES=${weights_bytes};TSUMEGO_WEIGHTS_HASH=${weights_hash}")
endfunction()
tsumego_weights(search/network/network.cpp search/network/weights.bin)
tsumego_weights(search/network/tactics.cpp search/network/tactics.bin)
tsumego_weights(search/eyes/eye_table.cpp search/eyes/table.bin)
tsumego_weights(reader/network.cpp reader/weights.bin)

# Without fused multiply-adds, the reader visits the same nodes on every machine.
set_source_files_properties(reader/tree.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off)

add_subdirectory(explain)
add_subdirectory(review)
include(search/vector/targets.cmake)
