#include "app/cli/reporting_verb.h"
#include "app/report/status_json.h"
#include "app/report/status_report.h"
#include "app/report/status_survey.h"
#include "problems/game_record.h"
#include "problems/read_error.h"
#include "solver/status/inspection.h"

namespace tsumego::cli {
namespace {

class StatusVerb : public ReportingVerb {
 public:
  void declare(Flags& flags) override {
    declare_output(flags, "Write the marked position and its explanation as SGF");
    flags.flag("--all", "Report every group, as on a whole board", all_);
    search_.declare(flags);
    input_.declare(flags);
  }

 private:
  std::string heading() const override { return status_heading(); }

  Printout report(Engine& engine, const Problem& given, Form form) const override {
    const bool is_game = is_start_of_game(given) && !input_.options.move;
    const Problem problem = is_game ? end_of_game(given, input_.options.to_play) : given;
    if (problem.board.empty_points() == problem.board.points()) {
      throw ReadError("there are no stones on the board");
    }
    const Request request = search_.request(problem);
    const bool picked = !request.named.empty() || !request.region.empty() || request.defender;
    if (all_ && picked)
      throw RequestError("--all goes with none of --target, --defender and --region");
    const Deadline deadline = engine.deadline_in(request.seconds);
    const Inspection found =
        all_ ? inspect_every_group(engine, request) : inspect(engine, request, is_game);
    if (found.framed) return framed_page(engine, problem, *found.framed, deadline, form);
    if (!found.stone) return every_group(problem, found.survey, form);
    const Group& group = *found.survey.group_at(*found.stone);
    return {.text = form == Form::json  ? group_json(problem, found.survey, group)
                    : form == Form::row ? status_rows(problem, std::span(&group, 1))
                                        : group_report(problem, found.survey, group),
            .sgf = wants_sgf() ? survey_sgf(problem, found.survey) : "",
            .note = {}};
  }

  Printout framed_page(Engine& engine, const Problem& problem, const GroupStatus& status,
                       const Deadline& deadline, Form form) const {
    std::vector<Tableau> scenes;
    if (status.status && (form != Form::row || wants_sgf())) {
      scenes = explain_status(engine, status, deadline);
    }
    return {.text = form == Form::json  ? status_json(problem, status, scenes)
                    : form == Form::row ? status_row(problem, status)
                                        : status_report(problem, status, scenes),
            .sgf = wants_sgf() ? status_sgf(problem, status, scenes) : "",
            .note = {},
            .unknown = !status.status};
  }

  Printout every_group(const Problem& problem, const Survey& found, Form form) const {
    return {.text = form == Form::json  ? survey_json(problem, found)
                    : form == Form::row ? status_rows(problem, found.groups)
                                        : survey_report(problem, found),
            .sgf = wants_sgf() ? survey_sgf(problem, found) : "",
            .note = {}};
  }

  bool all_ = false;
};

}  // namespace

std::unique_ptr<Verb> make_status() { return std::make_unique<StatusVerb>(); }

}  // namespace tsumego::cli
