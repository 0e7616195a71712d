tsumego_test(status SOURCES scoring_test.cpp seki_test.cpp status_test.cpp LIBRARIES tsumego::solver)
