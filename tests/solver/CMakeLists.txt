tsumego_test(solver SOURCES oracle_test.cpp search_test.cpp LIBRARIES tsumego::solver)
tsumego_test(threads SOURCES threads_test.cpp LIBRARIES tsumego::solver)
