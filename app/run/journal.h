#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/report/verify_json.h"
#include "app/run/console.h"
#include "app/run/input.h"
#include "problems/reader.h"
#include "solver/instructions.h"
#include "solver/review/review.h"

namespace tsumego {

/// `--journal`: gives the results of earlier runs, and keeps each new one as soon as it is found.
/// Without a file it only calls the search. Any thread may use it.
class Journal {
 public:
  struct Run {
    std::string_view verb;
    const Input& input;
    const Instructions& search;
    /// The verb's own options. They tell runs apart for `merge`; reuse goes by the key alone.
    std::vector<std::string> options;
    /// The results must hold what `--out` needs.
    bool for_out = false;
  };

  Journal();
  ~Journal();

  /// An empty path is no journal. Throws CommandError.
  void open(const std::string& path, const Run& run, Console& console);
  /// These paths and the journal's, which no output may replace.
  std::vector<std::string> with(std::vector<std::string> paths) const;

  /// If the journal can't be written, these return the result all the same and interrupt the
  /// engine.
  Solution solution(Engine& engine, const Problem& problem, const Request& request,
                    const std::function<Solution()>& search);
  verify::Verification verification(Engine& engine, const Problem& problem, const Request& request,
                                    const Baseline& baseline,
                                    const std::function<verify::Verification()>& search);
  Review review(Engine& engine, const Problem& problem, const PlayedGame& game,
                const ReviewOptions& options, const std::function<Review()>& search);
  void record(const Failure& failure);

  /// Says how much was reused. Throws CommandError if anything could not be written.
  void finish();

 private:
  class Open;

  std::string path_;
  std::unique_ptr<Open> open_;
};

}  // namespace tsumego
