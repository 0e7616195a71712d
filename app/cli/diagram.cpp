#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>

#include "app/cli/teaching_flags.h"
#include "app/report/figures/file_study.h"
#include "app/report/figures/students_text.h"
#include "app/report/figures/study.h"
#include "app/report/json_report.h"
#include "app/run/catalogue.h"
#include "app/run/diagram_output.h"
#include "problems/text.h"

namespace tsumego::cli {
namespace {

using diagrams::Selection;

constexpr std::array<std::string_view, 3> paper_names{"a4", "letter", "a5"};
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

/// A position that is no problem has none, and comes last.
double difficulty(const Studied& studied) {
  return studied.difficulty.value_or(std::numeric_limits<double>::infinity());
}

class DiagramVerb : public Verb {
 public:
  void declare(Flags& flags) override {
    flags.option("--out", "PATH",
                 "Write .pdf, .html, .md, .tsv, .svg, .png or .txt (default: the terminal)",
                 options_.path);
    flags.option("--figures", "LIST",
                 "Some of problem, solution, variations, failures and map, or all (default: all "
                 "but the map)",
                 [this](const std::string& text) { parse_figures(text, selection_); });
    constexpr int most_lines = 1000;
    flags.whole_number("--variations", "N", "Draw at most this many variations (default: 1)", 0,
                       most_lines, [this](int count) { variations_ = count; });
    flags.whole_number("--failures", "N", "Draw at most this many failures (default: 1)", 0,
                       most_lines, [this](int count) { failures_ = count; });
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
    flags.option("--language", "NAME", "en, zh, ja, ko, ru, or a gettext catalogue (default: en)",
                 [this](const std::string& name) {
                   selection_.language = options_.language = read_catalogue(name);
                 });
    declare_syllabus(flags, commission_.syllabus);
    declare_drill(flags, drill_);
    flags.flag("--json", "With --out, also print one JSON object a problem, as solve does", json_);
    search_.declare_goal(flags);
    search_.declare(flags);
    input_.declare(flags, true);
    input_.declare_labels(flags, "How the file marks right and wrong lines");
  }

  ExitStatus run(Console& console) override {
    check_flags();
    // What follows a move of a game is no answer, and an answer is for one player.
    input_.options.answers = file_lines_ || (!input_.options.move && !input_.both_players);
    output_ = open_output(options_, input_.paths, console);
    commission_.exercise = output_->is_playable();
    selection_.whole_ladders = output_->has_many_numbers();
    const Selection usual = file_lines_ ? Selection() : selection_;
    selection_.most_variations = variations_.value_or(usual.most_variations);
    selection_.most_failures = failures_.value_or(usual.most_failures);
    renumbers_ = input_.both_players || drill_.count || !commission_.syllabus.is_empty();
    Picking picking;
    if (drill_.count) {
      picking = pick_problems(input_, drill_, std::exchange(commission_.syllabus, {}), search_,
                              search_.engine, console);
    }
    Batch batch = drill_.count ? Batch(std::move(picking.problems), search_.engine, console)
                               : Batch(input_, search_.engine, console);
    numbered_ = !batch.single() || input_.both_players;
    const ExitStatus status =
        picking.status | batch.run(
                             [&](Engine& engine, const Problem& problem) {
                               return work(engine, drill_.dealt(problem), console);
                             },
                             [&](const Failure& failure) {
                               if (json_) console.print(json_line(failure));
                             });

    std::ranges::stable_sort(held_, {}, difficulty);
    for (const Studied& studied : held_) draw(studied.study, drawn_ + 1);
    if (drawn_ > 0) output_->finish(batch.interrupted());
    if (drawn_ == 0 && left_out_ > 0) {
      throw CommandError(fmt::format(
          "none of the {} problems has the level, goal and technique that were asked for",
          left_out_));
    }
    const auto sum_up = [&](int count, std::string_view what, ExitStatus meaning) {
      if (count == 0) return ExitStatus::ok;
      const int all = drawn_ + left_out_;
      console.warn(
          fmt::format("note: {} {} of {} problem{}", what, count, all, all == 1 ? "" : "s"));
      return meaning;
    };
    const ExitStatus disputed =
        sum_up(disputed_, "the file and the solver disagree on", ExitStatus::fault);
    return status | disputed |
           sum_up(incomplete_, "the answer is missing or incomplete for", ExitStatus::unknown);
  }

 private:
  void check_flags() const {
    if (json_ && (options_.path.empty() || options_.path == "-")) {
      throw CommandError("--json needs --out, because the figures would share standard output");
    }
    if (file_lines_ && input_.both_players) {
      throw CommandError("--file-lines draws the file's own player, so --to-play can't be both");
    }
    const bool names_stones =
        !search_.targets.empty() || !search_.region.empty() || search_.defender;
    if (drill_.changes_problems() && (names_stones || input_.both_players)) {
      throw CommandError(
          "--turn and --black-plays move the stones, so they can't go with --target, --region, "
          "--defender or --to-play both. Mark the target in the file");
    }
    const bool only_solved_figures = selection_.map && !selection_.solution;
    if (file_lines_ &&
        (json_ || sorts_ || only_solved_figures || !commission_.syllabus.is_empty())) {
      throw CommandError(
          "--file-lines solves nothing, so it gives no --json or map, and can't sort or choose "
          "problems");
    }
  }

  Batch::Report work(Engine& engine, const Problem& problem, Console& console) {
    if (file_lines_) {
      Studied studied{study_from_file(problem)};
      if (studied.study.lines.empty()) studied.notes = {"note: the file gives no answer"};
      return report(engine, problem, std::move(studied), console);
    }
    Request request = search_.request(problem);
    std::vector<Batch::Report> reports;
    for (int turn = 0; turn < (input_.both_players ? 2 : 1); ++turn) {
      Studied studied = study_by_solving(engine, problem, request, commission_);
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
    prepare_for_students(studied.study);
    std::string json = json_ && studied.is_taken ? json_line(problem, studied.solution, {}) : "";
    return [this, &console, place = problem.place, studied = std::move(studied),
            json = std::move(json)] {
      console.print(json);
      for (const std::string& note : studied.notes) console.warn(place.describe(note));
      if (!studied.complete) ++incomplete_;
      if (studied.is_disputed) ++disputed_;
      if (!studied.is_taken) {
        ++left_out_;
      } else if (sorts_) {
        held_.push_back(studied);
      } else {
        draw(studied.study, renumbers_ ? drawn_ + 1 : place.number);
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
  Commission commission_;
  Drill drill_;
  Selection& selection_ = commission_.selection;
  std::optional<int> variations_;
  std::optional<int> failures_;
  bool file_lines_ = false;
  bool bare_ = false;
  bool sorts_ = false;
  bool json_ = false;

  std::unique_ptr<DiagramOutput> output_;
  bool numbered_ = false;
  bool renumbers_ = false;
  /// What waits to be sorted.
  std::vector<Studied> held_;
  int drawn_ = 0;
  int left_out_ = 0;
  int incomplete_ = 0;
  int disputed_ = 0;
};

}  // namespace

std::unique_ptr<Verb> make_diagram() { return std::make_unique<DiagramVerb>(); }

}  // namespace tsumego::cli
