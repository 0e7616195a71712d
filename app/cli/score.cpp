#include <fmt/format.h>

#include "app/cli/reporting_verb.h"
#include "app/report/score_sheet.h"
#include "app/report/status_json.h"
#include "problems/game_record.h"
#include "problems/point_names.h"
#include "problems/read_error.h"
#include "problems/text.h"

namespace tsumego::cli {
namespace {

class ScoreVerb : public ReportingVerb {
 public:
  void declare(Flags& flags) override {
    declare_output(flags, "Write the game with its territories as SGF");
    flags.option("--rules", "NAME", fmt::format("Count by {}, whatever RU says", rules_names),
                 [this](const std::string& text) {
                   rules_ = find_rules(text);
                   if (!rules_)
                     throw CommandError(fmt::format("'{}' is not {}", text, rules_names));
                 });
    flags.option("--komi", "NUMBER", "White's extra points, whatever KM says",
                 [this](const std::string& text) {
                   komi_ = parse_komi(text);
                   if (!komi_)
                     throw CommandError(fmt::format("'{}' is not a komi, such as 6.5", text));
                 });
    flags.option("--dead", "POINTS", "A stone of each chain that is dead, such as C3,R17",
                 [this](const std::string& text) { parse_move_names(text, dead_); });
    flags.option("--alive", "POINTS", "A stone of each group that is not dead",
                 [this](const std::string& text) { parse_move_names(text, alive_); });
    search_.declare_resources(flags, "game");
    input_.declare(flags);
    // A count doesn't depend on who is to play, so the reader need not wonder.
    input_.options.to_play = Color::black;
  }

 private:
  std::string heading() const override { return score_heading(); }

  SurveyOptions survey_options(const Board& board) const {
    const SurveyOptions options{.seconds = search_.seconds,
                                .for_count = true,
                                .dead = chains_named(board, dead_, "--dead"),
                                .alive = chains_named(board, alive_, "--alive")};
    if (const PointSet both = options.dead & options.alive; !both.empty()) {
      throw RequestError(fmt::format("--dead and --alive both name the chain at {}",
                                     move_name(*both.begin(), board)));
    }
    return options;
  }

  /// What was taken for granted, where neither the file nor the user says it.
  std::string note_on(const GameRecord& record) const {
    std::string note;
    if (!rules_ && !record.names_rules && !record.rules_name.empty()) {
      note = fmt::format("RU[{}] is not known, so territory is counted. --rules chooses",
                         excerpt(record.rules_name));
    }
    if (!komi_ && !record.names_komi) {
      note += note.empty() ? "there is no KM" : ". There is no KM";
      note += ", so the komi is 0. --komi sets it";
    }
    return note;
  }

  Printout report(Engine& engine, const Problem& problem, Form form) const override {
    const GameRecord record = read_game(problem, input_.options.move);
    ScoreSheet sheet{record.game, std::string(trimmed((*problem.tree)[0].text("RE"))), {}, {}, {}};
    Rules rules = rules_.value_or(sheet.game.rules());
    rules.komi = komi_.value_or(sheet.game.rules().komi);
    sheet.game.set_rules(rules);
    const Board& board = sheet.game.board();
    if (board.empty_points() == board.points() && sheet.game.turns().empty()) {
      throw ReadError("there are no stones on the board");
    }

    sheet.fill_in(survey(engine, board, survey_options(board)));
    return {.text = form == Form::json  ? score_json(problem, sheet)
                    : form == Form::row ? score_row(problem, sheet)
                                        : score_report(problem, sheet),
            .sgf = wants_sgf() ? score_sgf(problem, sheet) : "",
            .note = note_on(record)};
  }

  std::optional<Rules> rules_;
  std::optional<double> komi_;
  std::vector<std::string> dead_;
  std::vector<std::string> alive_;
};

}  // namespace

std::unique_ptr<Verb> make_score() { return std::make_unique<ScoreVerb>(); }

}  // namespace tsumego::cli
