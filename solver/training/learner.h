#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace tsumego {

/// The Python program of the folder learner/, as a process of its own.
class Learner {
 public:
  /// Puts the program into the folder, and starts it with the `python3` of the search path.
  Learner(const std::filesystem::path& folder, std::vector<std::string> arguments);
  Learner(const Learner&) = delete;
  Learner& operator=(const Learner&) = delete;
  ~Learner();

  /// Both throw std::runtime_error if it has failed.
  void check();
  void finish();

 private:
  void wait(int options);

  pid_t process_ = 0;
};

}  // namespace tsumego
