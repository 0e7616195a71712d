#include "app/run/progress.h"

#include <fmt/format.h>

namespace tsumego {

Progress::Progress(const Input& input) {
  if (!input.can_be_read_twice()) return;
  ReadOptions options = input.options;
  options.answers = false;
  counter_ = std::make_unique<ProblemReader>(input.paths, options);
}

std::string Progress::line(int done, double part) {
  constexpr int width = 30;
  const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
  if (seconds < 0.3) return {};
  count_on();
  if (counter_ || total_ <= done) return fmt::format("{} done, {:.0f} s", done, seconds);
  if (total_ == 1 && part == 0) return fmt::format("Searching, {:.0f} s", seconds);
  const std::string bar(static_cast<std::size_t>((done + part) * width / total_), '#');
  if (total_ == 1) return fmt::format("[{:-<{}}] {:.0f} s", bar, width, seconds);
  return fmt::format("[{:-<{}}] {} of {}, {:.0f} s", bar, width, done, total_, seconds);
}

void Progress::count_on() {
  const Clock::time_point stop = Clock::now() + std::chrono::milliseconds(50);
  while (counter_ && Clock::now() < stop) {
    const std::optional<Entry> entry = counter_->next();
    if (!entry) {
      counter_.reset();
    } else if (!std::holds_alternative<Notice>(*entry)) {
      ++total_;
    }
  }
}

}  // namespace tsumego
