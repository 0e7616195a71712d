tsumego_test(proof SOURCES differential_test.cpp proof_test.cpp
  LIBRARIES tsumego::certificate tsumego::training)
