tsumego_library(compose composer.cpp draft.cpp repair.cpp)
target_link_libraries(tsumego_compose PUBLIC tsumego::solver)
tsumego_optimise_lightly(compose)
