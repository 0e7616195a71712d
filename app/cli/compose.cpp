#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <utility>

#include "app/cli/teaching_flags.h"
#include "app/report/compose_report.h"
#include "app/report/json_report.h"
#include "app/report/solved_sgf.h"
#include "app/report/wording.h"
#include "app/run/output_file.h"
#include "problems/text.h"
#include "solver/compose/composer.h"
#include "solver/explain/difficulty.h"
#include "solver/verify/book.h"
#include "solver/verify/duplicates.h"

namespace tsumego::cli {
namespace {

constexpr int usual_problems = 10;
constexpr int usual_offers = 3;
/// Composing gives up after this many sources in a row have given nothing new.
constexpr int most_fruitless = 60;
constexpr double share_of_time_for_source = 0.3;

/// The first line that the book calls right.
std::vector<Move> authors_line(const Problem& problem) {
  const verify::Book book = verify::read_book(problem);
  std::vector<Move> line;
  for (const verify::Step* step = &book.start;;) {
    const auto next = std::ranges::find(step->next, Claim::right, &verify::Step::claim);
    if (next == step->next.end()) return line;
    step = &*next;
    line.push_back(step->move);
  }
}

class Compose : public Verb {
 public:
  void declare(Flags& flags) override {
    flags.option("--out", "PATH", "Write the problems as solved SGF; - prints it", out_path_);
    flags.flag("--repair", "Mend each problem by the fewest changes of stones", repairs_);
    flags.whole_number("--count", "N",
                       fmt::format("How many problems to make (default: {}), or with --repair the "
                                   "offers for each (default: {})",
                                   usual_problems, usual_offers),
                       1, 1'000'000, [this](int count) { count_ = count; });
    flags.flag("--json", "Print one JSON object for each", json_);
    declare_seed(flags, seed_);
    declare_syllabus(flags, syllabus_);
    search_.declare_goal(flags);
    search_.declare(flags);
    input_.declare(flags);
    input_.declare_labels(flags, "How the files mark the author's line");
  }

  ExitStatus run(Console& console) override {
    if (out_path_.empty() && !repairs_)
      throw CommandError("compose needs --out PATH for the problems");
    if (out_path_ == "-" && json_)
      throw CommandError("--json and --out - can't share standard output");
    if (repairs_ && !syllabus_.is_empty())
      throw CommandError("--repair takes each problem as it is, so it has no filter but --only");
    if (!out_path_.empty() && out_path_ != "-") out_.emplace(out_path_, input_.paths);
    input_.options.answers = repairs_;
    const ExitStatus status = repairs_ ? repair_all(console) : compose_all(console);
    if (out_ && has_output_) out_->commit(is_interrupted_, "problems", console);
    return status;
  }

 private:
  void emit(const std::string& report, const std::string& sgf, Console& console) {
    console.print(out_path_ == "-" ? safe_for_output(sgf) : report);
    if (out_) out_->write(sgf);
    has_output_ = has_output_ || !sgf.empty();
  }

  ExitStatus repair_all(Console& console) {
    int unrepaired = 0;
    Batch batch(input_, search_.engine, console);
    const ExitStatus status = batch.run(
        [&](Engine& engine, const Problem& problem) -> Batch::Report {
          const compose::Repair repair =
              compose::repair(engine, search_.request(problem), authors_line(problem),
                              count_.value_or(usual_offers));
          if (engine.interrupted()) return {};
          std::string sgf;
          for (const compose::Offer& offer : repair.offers) {
            Problem mended = derived_problem(
                problem, offer.solution, "tsumego: " + changes_text(offer.changes, problem.board));
            mended.name = problem.name;
            sgf += solved_sgf(mended, offer.solution, Labels::right);
          }
          return
              [&, sgf, report = json_ ? repair_json(problem, repair) : repair_text(problem, repair),
               fails = repair.is_needed() && repair.offers.empty()] {
                emit(report, sgf, console);
                unrepaired += fails ? 1 : 0;
              };
        },
        [&](const Failure& failure) {
          if (json_) console.print(json_line(failure));
        });
    is_interrupted_ = batch.interrupted();
    return status | (unrepaired > 0 ? ExitStatus::unknown : ExitStatus::ok);
  }

  /// Goes through the sources in rounds, each of which gives at most one problem from each.
  ExitStatus compose_all(Console& console) {
    search_.engine.no_clock = true;
    search_.seconds *= share_of_time_for_source;
    std::vector<Entry> entries = shuffled_entries(input_, seed_);
    for (const Entry& entry : entries) {
      if (const auto* source = std::get_if<Problem>(&entry))
        known_.add(*source, Instructions().request(*source));
    }
    const int count = count_.value_or(usual_problems);
    const int patience = std::max(most_fruitless, static_cast<int>(entries.size()));
    const auto is_over = [&] { return made_ == count || fruitless_ >= patience; };
    ExitStatus status = ExitStatus::ok;
    for (std::uint64_t round = 0; !entries.empty() && !is_over() && !is_interrupted_; ++round) {
      Batch batch(std::exchange(entries, {}), search_.engine, console);
      status = status | batch.run([&](Engine& engine, const Problem& source) -> Batch::Report {
        const std::uint64_t seed =
            (static_cast<std::uint64_t>(seed_) << 32U) + (round << 24U) + source.place.number;
        std::optional<Solution> found =
            compose::compose(engine, search_.request(source), seed, [&](const Solution& solution) {
              return syllabus_.takes(solution, difficulty_of(solution)).value_or(false);
            });
        if (engine.interrupted()) return {};
        return [&, source, found = std::move(found)] {
          if (is_over()) return;
          entries.emplace_back(source);
          fruitless_ = found && keep(source, *found, console) ? 0 : fruitless_ + 1;
          if (is_over()) batch.wind_up();
        };
      });
      is_interrupted_ = batch.interrupted();
    }
    if (made_ == count) return status;
    console.warn(fmt::format("note: these problems gave only {} of the {} new ones", made_, count));
    return status | ExitStatus::unknown;
  }

  /// False if it is like a source, or like one that was made before.
  bool keep(const Problem& source, const Solution& solution, Console& console) {
    const std::string origin =
        fmt::format("problem {} of {}", source.place.index,
                    std::filesystem::path(source.place.file).filename().string());
    Problem problem = derived_problem(source, solution, "tsumego: composed from " + origin);
    if (!known_.add(problem, compose::Draft::of(solution).setting).empty()) return false;
    problem.place.index = problem.place.number = ++made_;
    problem.place.file = out_path_;
    const std::string report =
        json_ ? json_line(problem, solution, {.all_moves = true})
              : fmt::format("{:>5}  {}  {}, from {}\n", made_, verdict_text(solution),
                            level_name(level_of(difficulty_of(solution).value_or(1))),
                            printable(origin));
    emit(report, solved_sgf(problem, solution, Labels::right), console);
    return true;
  }

  InputFlags input_;
  SearchFlags search_;
  Syllabus syllabus_;
  std::string out_path_;
  std::optional<int> count_;
  int seed_ = 1;
  bool repairs_ = false;
  bool json_ = false;

  std::optional<OutputFile> out_;
  bool has_output_ = false;
  bool is_interrupted_ = false;
  verify::Duplicates known_;
  int made_ = 0;
  int fruitless_ = 0;
};

}  // namespace

std::unique_ptr<Verb> make_compose() { return std::make_unique<Compose>(); }

}  // namespace tsumego::cli
