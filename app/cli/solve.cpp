#include "solver/solve.h"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <optional>
#include <utility>

#include "app/cli/shared_flags.h"
#include "app/report/json_report.h"
#include "app/report/solved_sgf.h"
#include "app/report/text_report.h"
#include "app/run/batch.h"
#include "app/run/journal.h"
#include "app/run/output_file.h"
#include "app/run/proof_output.h"
#include "problems/game_record.h"
#include "problems/text.h"
#include "proof/format.h"

namespace tsumego::cli {
namespace {

void declare_proofs(Flags& flags, ProofOptions& proofs) {
  flags.option("--proof", "FILE", "Write a proof of each value, for `tsumego check`",
               [&proofs](const std::string& path) {
                 if (path.empty() || path == "-") throw CommandError("it needs a file's name");
                 proofs.path = path;
               });
  flags.whole_number(
      "--proof-nodes", "N",
      fmt::format("Give up a proof that needs more nodes (default: {})", ProofLimits().nodes), 1,
      proof::most_nodes, [&proofs](int nodes) { proofs.nodes = nodes; });
  flags.option("--proof-time", "SECONDS",
               "The limit for writing each proof; 0 for none (default: ten times --time)",
               [&proofs](const std::string& text) { proofs.seconds = parse_seconds(text); });
}

class Solve : public Verb {
 public:
  void declare(Flags& flags) override {
    flags.flag("--json", "Print one JSON object a problem", json_);
    flags.flag("--all-moves", "Grade every first move", all_moves_);
    flags.option("--play", "MOVES", "Solve after these moves, such as A19,C19 or pass",
                 [this](const std::string& text) { parse_move_names(text, play_); });
    flags.option("--out", "PATH", "Write the solution trees as SGF; - prints them", out_path_);
    flags.flag("--clues", "With --json: what the odds and the difficulty rest on", clues_);
    declare_proofs(flags, proofs_.options);
    declare_journal(flags, journal_path_);
    flags.choice("--ko", std::array<std::string_view, 2>{"threats", "superko"},
                 "Kos go by outside threats (default), or no position may recur",
                 [this](int index) { ko_ = static_cast<KoGame>(index); });
    search_.declare_goal(flags);
    search_.declare(flags);
    input_.declare(flags, true);
    input_.declare_labels(flags, "How --out marks right and wrong lines (default: right)");
  }

  ExitStatus run(Console& console) override {
    const auto start = std::chrono::steady_clock::now();
    if (prints_sgf() && json_) throw CommandError("--json and --out - can't share standard output");
    if (proofs_.options.path && ko_ == KoGame::superko) {
      throw CommandError("--proof is for the game with ko threats, not for --ko superko");
    }
    journal_.open(journal_path_, {"solve", input_, search_, own_options(), !out_path_.empty()},
                  console);
    if (!out_path_.empty() && !prints_sgf()) out_.emplace(out_path_, journal_.with(input_.paths));
    proofs_.open(journal_.with(input_.paths), out_path_, search_.engine);
    Batch batch(input_, search_.engine, console);
    table_ = !json_ && !prints_sgf() && !batch.single();
    if (table_) console.print(table_heading());

    const ExitStatus status = batch.run(
        [&](Engine& engine, const Problem& problem) { return work(engine, problem, console); },
        [&](const Failure& failure) {
          journal_.record(failure);
          proofs_.add(failure);
          if (json_) console.print(json_line(failure));
          if (table_) console.print(table_row(failure));
        });

    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    if (table_) console.print(summary_.text(batch.failures(), elapsed.count()));
    if (out_ && wrote_problem_) out_->commit(batch.interrupted(), "problems", console);
    if (out_ && !journal_path_.empty() && !batch.interrupted()) out_->remove_partials();
    const ExitStatus proved = proofs_.finish(batch.interrupted(), console);
    journal_.finish();
    return status | proved | (summary_.unknown() > 0 ? ExitStatus::unknown : ExitStatus::ok);
  }

 private:
  bool prints_sgf() const { return out_path_ == "-"; }

  std::vector<std::string> own_options() const {
    std::vector<std::string> words = play_;
    if (all_moves_) words.emplace_back("--all-moves");
    if (ko_ == KoGame::superko) words.emplace_back("--ko superko");
    return words;
  }

  Batch::Report work(Engine& engine, const Problem& problem, Console& console) {
    Request request = search_.request(problem);
    request.play = moves_on(problem.board, play_, "--play");
    request.ko = ko_;
    request.expects_problem = !input_.both_players;
    if (ko_ == KoGame::superko) request.earlier = game_before(problem).earlier_boards();
    request.detail = {.all_moves = all_moves_, .tree = !out_path_.empty(), .clues = clues_};
    const Solution solution = solved(engine, problem, request);
    if (solution.unknown == UnknownReason::time && engine.interrupted()) return {};
    Batch::Report first = report(engine, problem, request, solution, console);
    if (!input_.both_players) return first;

    hand_over(request, solution);
    return [this, &console, first = std::move(first),
            second = report(engine, problem, request, solved(engine, problem, request), console)] {
      first();
      if (!json_ && !table_) console.print("\n");
      second();
    };
  }

  Solution solved(Engine& engine, const Problem& problem, const Request& request) {
    return journal_.solution(engine, problem, request, [&] { return solve(engine, request); });
  }

  Batch::Report report(Engine& engine, const Problem& problem, const Request& request,
                       const Solution& solution, Console& console) {
    std::string sgf;
    if (request.detail.tree) {
      sgf = solved_sgf(problem, solution, input_.options.labels.value_or(Labels::right));
    }
    std::string text = prints_sgf() ? safe_for_output(sgf)
                       : json_      ? json_line(problem, solution, request.detail)
                       : table_     ? table_row(problem, solution)
                                    : full_report(problem, request, solution);
    std::optional<Outcome> outcome;
    if (!solution.unknown) outcome = solution.bounds.least.outcome();
    return [this, &console, outcome, text = std::move(text), sgf = std::move(sgf),
            write_proof = proofs_.prove(engine, problem, solution, request.seconds, console)] {
      summary_.add(outcome);
      console.print(text);
      if (out_) out_->write(sgf);
      write_proof();
      wrote_problem_ = true;
    };
  }

  InputFlags input_;
  SearchFlags search_;
  std::string journal_path_;
  Journal journal_;
  ProofOutput proofs_;
  bool json_ = false;
  bool all_moves_ = false;
  bool clues_ = false;
  std::vector<std::string> play_;
  std::string out_path_;
  KoGame ko_ = KoGame::threats;

  bool table_ = false;
  std::optional<OutputFile> out_;
  bool wrote_problem_ = false;
  Summary summary_;
};

}  // namespace

std::unique_ptr<Verb> make_solve() { return std::make_unique<Solve>(); }

}  // namespace tsumego::cli
