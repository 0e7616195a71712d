tsumego_test(oracle SOURCES oracle_test.cpp LIBRARIES tsumego::solver)
