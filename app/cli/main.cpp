#include <array>

#include "app/cli/verb.h"

namespace tsumego::cli {

// Each is defined in the file of its name.
std::unique_ptr<Verb> make_solve();
std::unique_ptr<Verb> make_status();
std::unique_ptr<Verb> make_score();
std::unique_ptr<Verb> make_review();
std::unique_ptr<Verb> make_verify();
std::unique_ptr<Verb> make_diagram();
std::unique_ptr<Verb> make_compose();
std::unique_ptr<Verb> make_check();
std::unique_ptr<Verb> make_gtp();
std::unique_ptr<Verb> make_convert();
std::unique_ptr<Verb> make_merge();
std::unique_ptr<Verb> make_bench();
std::unique_ptr<Verb> make_train();

constexpr auto verbs = std::to_array<VerbEntry>({
    {"solve", "Prove the value, best move and main line of each problem", make_solve},
    {"status", "Tell whether a group is alive, dead, in seki or unsettled, and why", make_status},
    {"score", "Find the dead stones of a finished game, and count it", make_score},
    {"review", "Find the life and death that the players of a game missed", make_review},
    {"verify", "Check the answers that the files give, and correct them", make_verify},
    {"diagram", "Draw problems and answers as figures, a booklet or a practice page", make_diagram},
    {"compose", "Make new problems from given ones, or repair those that are faulty", make_compose},
    {"check", "Replay the proofs that solve --proof wrote, on the plain rules board", make_check},
    {"gtp", "Speak the Go Text Protocol, for Sabaki, GoGui and scripts", make_gtp},
    {"convert", "Write problems as clean SGF or text diagrams, joined or split", make_convert},
    {"merge", "Join the journals of shards, and name what is missing", make_merge},
    {"bench", "Count the nodes and the time of a fixed search", make_bench},
    {"train", "Learn a network's weights from the solver's own searches", make_train},
});

}  // namespace tsumego::cli

int main(int argc, char** argv) {
  return static_cast<int>(tsumego::cli::run_command(tsumego::cli::verbs, argc, argv));
}
