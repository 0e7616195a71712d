#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace tsumego {

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs the real command from a shell, in a folder of the test's own.
class Shell : public testing::Test {
 protected:
  Shell();
  ~Shell() override;

  /// `tsumego` is on the PATH, and $SOURCE is the top of the source tree.
  Ran run(const std::string& script) const;
  /// Makes the folders on the way too.
  void write(const std::string& name, const std::string& content) const;
  std::string read(const std::string& name) const;

  /// One field of each JSON line, such as "/ko/needs": a string as it is, anything else as JSON,
  /// and "-" where it is missing. Throws for a line that is not JSON.
  static std::vector<std::string> field(const Ran& ran, const std::string& pointer);

  /// Black lives with B19.
  static std::string straight_three(const std::string& more = "");

 private:
  std::string folder_;
};

}  // namespace tsumego
