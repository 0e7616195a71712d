#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "proof/certificate.h"

// A file of proofs is a heading, a record for each problem, and a closing line.
namespace tsumego::proof {

inline constexpr int format_version = 2;
inline constexpr std::size_t most_record_bytes = std::size_t{256} << 20U;

/// Holds the place of a problem that has no proof.
struct Gap {
  std::string name;
  std::string reason;
};

using Record = std::variant<Certificate, Gap>;

/// SGF letters, or "-" for a pass.
std::string move_text(Move move);

std::string heading_text();
std::string record_text(const Certificate& certificate);
std::string record_text(const Gap& gap);
std::string closing_text(std::size_t records);

/// The input is no file of proofs, or one of a later version.
class WrongFormat : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Reads one record at a time. It checks the syntax alone.
class RecordReader {
 public:
  /// Throws WrongFormat.
  explicit RecordReader(std::istream& input);

  /// Empty after the closing line. Throws Refusal, after which nothing more can be read.
  std::optional<Record> next();
  /// The last line that was read, from 1.
  std::size_t line() const { return line_; }

 private:
  void read_line();
  /// Reads a line that starts with this word.
  void begin(std::string_view keyword);
  std::string_view word();
  /// The last word of the line.
  std::string_view last_word();
  PointSet points(std::string_view keyword, const Board& board);
  Setup game();
  Strategy strategy(std::string_view keyword, const Board& board);
  Node node(const Board& board);

  std::istream& input_;
  std::string buffer_;
  /// What is left of the line.
  std::string_view rest_;
  int version_ = 0;
  std::size_t line_ = 0;
  std::size_t records_ = 0;
  std::size_t record_bytes_ = 0;
};

}  // namespace tsumego::proof
