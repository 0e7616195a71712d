#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "app/run/input.h"
#include "problems/reader.h"

namespace tsumego {

/// The line that shows how far a batch has come.
class Progress {
 public:
  explicit Progress(const Input& input);

  /// Empty at first, so that a quick run shows none. Each call also counts some more of the
  /// input, as the batch itself streams it and doesn't know the total.
  /// `part` is how much of the next one is done, where that is known.
  std::string line(int done, double part);

 private:
  using Clock = std::chrono::steady_clock;

  void count_on();

  Clock::time_point start_ = Clock::now();
  /// Null once all is counted, and for input that can be read only once.
  std::unique_ptr<ProblemReader> counter_;
  int total_ = 0;
};

}  // namespace tsumego
