#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "cli/shared_flags.h"
#include "problems/text.h"
#include "report/figures/file_study.h"
#include "report/figures/study.h"
#include "report/json_report.h"
#include "run/batch.h"
#include "run/diagram_output.h"

namespace tsumego::cli {
namespace {

using diagrams::Selection;

constexpr std::array<std::string_view, 2> paper_names{"a4", "letter"};
constexpr std::array<std::string_view, 2> order_names{"input", "difficulty"};

void parse_figures(std::string_view list, Selection& selection) {
  const std::array<std::pair<std::string_view, bool*>, 5> kinds{
      {{"problem", &selection.problem},
       {"solution", &selection.solution},
       {"variations", &selection.variations},
       {"failures", &selection.failures},
       {"map", &selection.map}}};
  for (const auto& [name, chosen] : kinds) *chosen = false;
  do {
    const std::string_view word = trimmed(take_until(list, ","));
    bool known = false;
    for (const auto& [name, chosen] : kinds) {
      if (word == name || word == "all") known = *chosen = true;
    }
    if (!known) {
      throw CommandError(
          fmt::format("'{}' is not problem, solution, variations, failures, map or all", word));
    }
  } while (!list.empty());
}

/// The positions that the search needed stand for difficulty. Unsolved problems come last.
auto difficulty(const Studied& studied) {
  const bool unsolved = studied.solution.unknown.has_value();
  return std::pair(unsolved, unsolved ? 0 : studied.solution.nodes);
}

class DiagramVerb : public Verb {
 public:
  void declare(Flags& flags) override {
    flags.option("--out", "PATH", "Write .pdf, .html, .svg, .png or .txt (default: the terminal)",
                 options_.path);
    flags.option("--figures", "LIST",
                 "Some of problem, solution, variations, failures and map, or all (default: all "
                 "but the map)",
                 [this](const std::string& text) { parse_figures(text, selection_); });
    flags.flag("--file-lines", "Draw the file's own lines, and solve nothing", file_lines_);
    flags.flag("--coordinates", "Name the rows and columns", selection_.coordinates);
    flags.flag("--bare",
               "Leave out the problems' titles, comments and marks, which may tell the answer",
               bare_);
    flags.option("--title", "TEXT", "The title of a booklet or page", options_.title);
    flags.choice("--paper", paper_names, "A booklet's paper (default: a4)",
                 [this](int index) { options_.paper = static_cast<diagrams::Paper>(index); });
    flags.choice("--sort", order_names, "The order of the problems (default: input)",
                 [this](int index) { sorts_ = index == 1; });
    flags.flag("--json", "With --out, also print one JSON object a problem, as solve does", json_);
    search_.declare_goal(flags);
    search_.declare(flags);
    input_.declare(flags, true);
    input_.declare_labels(flags, "How the file marks right and wrong lines, for --file-lines");
  }

  ExitStatus run(Console& console) override {
    check_flags();
    input_.options.answers = file_lines_;
    output_ = open_output(options_, input_.paths, console);
    Batch batch(input_, search_.engine, console);
    numbered_ = !batch.single() || input_.both_players;
    const ExitStatus status = batch.run(
        [&](Engine& engine, const Problem& problem) { return work(engine, problem, console); },
        [&](const Failure& failure) {
          if (json_) console.print(json_line(failure));
        });

    std::ranges::stable_sort(held_, {}, difficulty);
    for (const Studied& studied : held_) draw(studied.study, drawn_ + 1);
    if (drawn_ > 0) output_->finish(batch.interrupted());
    if (incomplete_ == 0) return status;
    console.warn(fmt::format("note: the answer is missing or incomplete for {} of {} problem{}",
                             incomplete_, drawn_, drawn_ == 1 ? "" : "s"));
    return status | ExitStatus::unknown;
  }

 private:
  void check_flags() const {
    if (json_ && (options_.path.empty() || options_.path == "-")) {
      throw CommandError("--json needs --out, because the figures would share standard output");
    }
    if (file_lines_ && input_.both_players) {
      throw CommandError("--file-lines draws the file's own player, so --to-play can't be both");
    }
    const bool only_solved_figures = selection_.map && !selection_.solution;
    if (file_lines_ && (json_ || sorts_ || only_solved_figures)) {
      throw CommandError(
          "--file-lines solves nothing, so it gives no --json, map or order by difficulty");
    }
  }

  Batch::Report work(Engine& engine, const Problem& problem, Console& console) {
    if (file_lines_)
      return report(engine, problem, {study_from_file(problem), true, Solution()}, console);
    Request request = search_.request(problem);
    std::vector<Batch::Report> reports;
    for (int turn = 0; turn < (input_.both_players ? 2 : 1); ++turn) {
      Studied studied =
          study_by_solving(engine, problem, request, selection_, output_->is_playable());
      hand_over(request, studied.solution);
      if (auto next = report(engine, problem, std::move(studied), console)) reports.push_back(next);
    }
    return [reports = std::move(reports)] {
      for (const Batch::Report& next : reports) next();
    };
  }

  Batch::Report report(const Engine& engine, const Problem& problem, Studied studied,
                       Console& console) {
    if (!studied.complete && engine.interrupted()) return {};
    if (bare_) {
      studied.study.title = studied.study.comment = "";
      studied.study.pointers.clear();
    }
    std::string json = json_ ? json_line(problem, studied.solution, {}) : "";
    return [this, &console, number = problem.place.number, studied = std::move(studied),
            json = std::move(json)] {
      console.print(json);
      if (!studied.complete) ++incomplete_;
      if (sorts_) {
        held_.push_back(studied);
      } else {
        draw(studied.study, input_.both_players ? drawn_ + 1 : number);
      }
    };
  }

  void draw(const diagrams::Study& study, int number) {
    output_->add(study,
                 illustrate(study, numbered_ ? std::optional(number) : std::nullopt, selection_));
    ++drawn_;
  }

  InputFlags input_;
  SearchFlags search_;
  OutputOptions options_;
  Selection selection_;
  bool file_lines_ = false;
  bool bare_ = false;
  bool sorts_ = false;
  bool json_ = false;

  std::unique_ptr<DiagramOutput> output_;
  bool numbered_ = false;
  /// What waits to be sorted.
  std::vector<Studied> held_;
  int drawn_ = 0;
  int incomplete_ = 0;
};

}  // namespace

std::unique_ptr<Verb> make_diagram() { return std::make_unique<DiagramVerb>(); }

}  // namespace tsumego::cli
