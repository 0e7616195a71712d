#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "problems/problem.h"
#include "problems/read_options.h"

namespace tsumego {

/// A problem or a file that can't be read.
struct Failure {
  Place place;
  /// The cause alone. Place::describe adds the place.
  std::string message;
  /// The game tree, if only its meaning is at fault.
  std::shared_ptr<const SgfTree> tree;
};

/// Something the user should know, such as that a file was passed over.
struct Notice {
  /// With its place, and safe for a terminal.
  std::string message;
};

using Entry = std::variant<Problem, Failure, Notice>;

/// Streams the problems of files, folders, archives and "-", in order. It holds one file or
/// archive in memory at a time. Bad input gives a Failure, and reading goes on.
class ProblemReader {
 public:
  explicit ProblemReader(const std::vector<std::string>& paths, const ReadOptions& options = {});
  /// Reads bytes that are in memory, as if they were the file `name`.
  ProblemReader(std::string name, std::string bytes, const ReadOptions& options);
  ~ProblemReader();

  /// Nothing at the end of the input.
  std::optional<Entry> next();
  /// How many problems it has reached, with those that were not wanted.
  int count() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// The last Place::number of the whole input, whatever `only` and `shard` pick.
int count_problems(const std::vector<std::string>& paths, const ReadOptions& options);

/// All problems of a file's content, as SGF or text diagrams. Throws ReadError at a Failure.
std::vector<Problem> parse_problems(std::string_view bytes, const ReadOptions& options = {});
/// All problems of a file, folder or archive. Throws ReadError at a Failure.
std::vector<Problem> read_problems(const std::string& path, const ReadOptions& options = {});

}  // namespace tsumego
