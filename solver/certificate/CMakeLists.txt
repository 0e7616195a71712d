tsumego_library(certificate
  builder.cpp certify.cpp contest_rules.cpp leaves.cpp library.cpp replies.cpp zones.cpp)
target_link_libraries(tsumego_certificate PUBLIC tsumego::proof tsumego::solver PRIVATE fmt::fmt)
