tsumego_test(explain SOURCES explanation_test.cpp LIBRARIES tsumego::solver)
