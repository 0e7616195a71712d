tsumego_test(problems
  SOURCES foreign_test.cpp game_record_test.cpp reader_test.cpp round_trip_test.cpp words_test.cpp
  LIBRARIES tsumego::problems)
