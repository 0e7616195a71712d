#pragma once

#include <cstdint>
#include <string>

#include "app/cli/shared_flags.h"

namespace tsumego::cli {

/// A verb that reports on each position or game by itself: in full if it is the only one, and else
/// as a row of a table, or as JSON.
class ReportingVerb : public Verb {
 public:
  ExitStatus run(Console& console) final;

 protected:
  enum class Form : std::uint8_t { full, row, json };
  struct Printout {
    std::string text;
    std::string sgf;
    /// For standard error.
    std::string note;
    bool unknown = false;
  };

  /// --json, and --out with this help.
  void declare_output(Flags& flags, const std::string& out_help);
  bool wants_sgf() const { return !out_path_.empty(); }

  virtual std::string heading() const = 0;
  /// Called on any thread. What it throws becomes that problem's failure.
  virtual Printout report(Engine& engine, const Problem& problem, Form form) const = 0;

  InputFlags input_;
  SearchFlags search_;

 private:
  bool json_ = false;
  std::string out_path_;
};

}  // namespace tsumego::cli
