#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "app/run/console.h"
#include "app/run/exit_status.h"

namespace CLI {
class App;
}

namespace tsumego::cli {

/// Declares a verb's flags. It keeps CLI11, which is slow to compile, in one file.
class Flags {
 public:
  /// Throws CommandError for a bad value. The flag's name is put before the message.
  using Parse = std::function<void(const std::string&)>;

  explicit Flags(CLI::App& app) : app_(app) {}

  /// One or more plain arguments.
  void arguments(const std::string& name, const std::string& help, std::vector<std::string>& into);
  void flag(const std::string& name, const std::string& help, bool& into);
  /// `value` is the value's name in the help, such as PATH.
  void option(const std::string& name, const std::string& value, const std::string& help,
              const Parse& parse);
  void option(const std::string& name, const std::string& value, const std::string& help,
              std::string& into);
  void whole_number(const std::string& name, const std::string& value, const std::string& help,
                    int least, int most, const std::function<void(int)>& take);
  /// Gives the index of the word that was chosen.
  void choice(const std::string& name, std::span<const std::string_view> words,
              const std::string& help, const std::function<void(int)>& take);

 private:
  CLI::App& app_;
};

/// One of the things that the command does, such as `solve`.
class Verb {
 public:
  Verb() = default;
  Verb(const Verb&) = delete;
  Verb& operator=(const Verb&) = delete;
  virtual ~Verb() = default;

  virtual void declare(Flags& flags) = 0;
  virtual ExitStatus run(Console& console) = 0;
};

struct VerbEntry {
  const char* name;
  const char* summary;
  std::unique_ptr<Verb> (*make)();
};

/// Parses the command line, runs the verb that it names, and reports what that throws.
ExitStatus run_command(std::span<const VerbEntry> verbs, int argc, const char* const* argv);

}  // namespace tsumego::cli
