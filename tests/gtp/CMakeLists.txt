tsumego_test(gtp SOURCES explorer_test.cpp owl_test.cpp session_test.cpp LIBRARIES tsumego::gtp tsumego::training)
