tsumego_test(solver SOURCES analysis_test.cpp eye_table_test.cpp hunch_test.cpp links_test.cpp oracle_test.cpp question_test.cpp race_test.cpp reader_test.cpp search_test.cpp verdict_test.cpp LIBRARIES tsumego::training)
tsumego_test(threads SOURCES threads_test.cpp LIBRARIES tsumego::training)
