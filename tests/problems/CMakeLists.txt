tsumego_test(problems
  SOURCES reader_test.cpp round_trip_test.cpp words_test.cpp
  LIBRARIES tsumego::problems)
