tsumego_library(proof checker.cpp endings.cpp format.cpp pattern.cpp tactics.cpp)
target_link_libraries(tsumego_proof PUBLIC tsumego::board PRIVATE fmt::fmt)
