tsumego_test(gtp SOURCES explorer_test.cpp session_test.cpp LIBRARIES tsumego::gtp)
