#include "solver/review/review.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "app/cli/shared_flags.h"
#include "app/report/review_json.h"
#include "app/report/review_problem.h"
#include "app/report/review_report.h"
#include "app/report/review_sgf.h"
#include "app/run/batch.h"
#include "app/run/diagram_output.h"
#include "app/run/journal.h"
#include "app/run/output_file.h"
#include "problems/point_names.h"
#include "problems/read_error.h"
#include "problems/text.h"

namespace tsumego::cli {
namespace {

class ReviewVerb : public Verb {
 public:
  void declare(Flags& flags) override {
    flags.option("--player", "NAME|b|w", "Judge only this player's moves", player_);
    flags.flag("--json", "Print one JSON object a mistake", json_);
    flags.option("--out", "PATH",
                 "Write the games with comments as .sgf, or the mistakes as problems in .pdf, "
                 ".html, .svg, .png or .txt; - prints SGF",
                 out_.path);
    flags.flag("--problems", "Write the mistakes as problems in SGF too", as_problems_);
    declare_journal(flags, journal_path_);
    search_.seconds = ReviewOptions().seconds;
    search_.declare_resources(flags, "game");
    input_.declare_files(flags);
    // The record says who plays each move, so the reader need not wonder.
    input_.options.to_play = Color::black;
    input_.options.allow_empty = true;
  }

  ExitStatus run(Console& console) override {
    open_outputs(console);
    Batch batch(input_, search_.engine, console, Batch::Pace::in_turn);
    table_ = !json_ && !prints_sgf() && !batch.single();
    if (table_) console.print(review_heading());
    const ExitStatus status = batch.run(
        [&](Engine& engine, const Problem& game) { return work(engine, game, batch, console); },
        [&](const Failure& failure) {
          journal_.record(failure);
          if (json_) console.print(json_line(failure));
        });

    if (written_ > 0 && sgf_) sgf_->commit(batch.interrupted(), "games", console);
    if (sgf_ && !journal_path_.empty() && !batch.interrupted()) sgf_->remove_partials();
    if (written_ > 0 && figures_) figures_->finish(batch.interrupted());
    journal_.finish();
    if (reviewed_ == 0 && passed_over_ > 0 && input_.options.shard.count == 1)
      throw CommandError(fmt::format("--player: no game has a player '{}'", player_));
    if (written_ == 0 && reviewed_ > 0 && !out_.path.empty())
      console.warn("note: no mistake makes a problem, so nothing is written");
    return status | (is_whole_ ? ExitStatus::ok : ExitStatus::unknown);
  }

 private:
  bool prints_sgf() const { return out_.path == "-"; }

  void open_outputs(Console& console) {
    if (prints_sgf() && json_) throw CommandError("--json and --out - can't share standard output");
    if (as_problems_ && out_.path.empty()) throw CommandError("--problems needs --out");
    journal_.open(journal_path_, {"review", input_, search_, {lowered(player_)}}, console);
    kept_paths_ = journal_.with(input_.paths);
    if (out_.path.empty() || prints_sgf()) return;
    if (lowered(out_.path).ends_with(".sgf")) {
      sgf_.emplace(out_.path, kept_paths_);
    } else {
      out_.title = "Missed life and death";
      figures_ = open_output(out_, kept_paths_, console);
    }
  }

  Batch::Report work(Engine& engine, const Problem& problem, Batch& batch, Console& console) {
    const PlayedGame game = played_game(problem);
    if (game.steps.empty())
      throw ReadError("there are no moves. `tsumego status` takes a position");
    ReviewOptions options{.seconds = search_.seconds,
                          .on_progress = [&](double part) { batch.advance(part); }};
    if (!player_.empty()) {
      options.black = plays(problem, player_, Color::black);
      options.white = plays(problem, player_, Color::white);
    }
    const Review found = journal_.review(engine, problem, game, options,
                                         [&] { return review(engine, game, options); });
    if (engine.interrupted()) return {};
    if (!options.black && !options.white) {
      ++passed_over_;
      return [this, &console, place = problem.place] {
        console.warn("note: " + place.describe(fmt::format("neither PB nor PW is '{}'", player_)));
      };
    }
    return [this, &engine, &console, problem, found] { report(engine, problem, found, console); };
  }

  void report(Engine& engine, const Problem& game, const Review& found, Console& console) {
    ++reviewed_;
    if (!prints_sgf()) {
      console.print(json_    ? review_json(game, found)
                    : table_ ? review_rows(game, found)
                             : review_report(game, found));
    }
    if (!found.is_whole) {
      is_whole_ = false;
      console.warn("note: " + game.place.describe("time ran out before every move was looked at"));
    }
    if (out_.path.empty()) return;
    if (!figures_ && !as_problems_) return write_sgf(review_sgf(game, found), console);
    for (const Misplay& mistake : found.mistakes) {
      if (mistake.kind == Misplay::Kind::wasted) continue;
      if (figures_) {
        const diagrams::Study study = study_of(engine, game, mistake, figures_->is_playable());
        figures_->add(study, illustrate(study, ++written_));
      } else {
        write_sgf(problem_sgf(engine, game, mistake), console);
      }
    }
  }

  void write_sgf(const std::string& text, Console& console) {
    ++written_;
    sgf_ ? sgf_->write(text) : console.print(safe_for_output(text));
  }

  InputFlags input_;
  SearchFlags search_;
  std::string player_;
  OutputOptions out_;
  std::string journal_path_;
  bool json_ = false;
  bool as_problems_ = false;

  Journal journal_;
  std::vector<std::string> kept_paths_;
  std::optional<OutputFile> sgf_;
  std::unique_ptr<DiagramOutput> figures_;
  bool table_ = false;
  bool is_whole_ = true;
  int reviewed_ = 0;
  int passed_over_ = 0;
  int written_ = 0;
};

}  // namespace

std::unique_ptr<Verb> make_review() { return std::make_unique<ReviewVerb>(); }

}  // namespace tsumego::cli
