#include "app/cli/reporting_verb.h"

#include <fmt/format.h>

#include <optional>
#include <utility>

#include "app/report/json_report.h"
#include "app/run/batch.h"
#include "app/run/output_file.h"
#include "problems/text.h"

namespace tsumego::cli {

void ReportingVerb::declare_output(Flags& flags, const std::string& out_help) {
  flags.flag("--json", "Print one JSON object for each", json_);
  flags.option("--out", "PATH", out_help + "; - prints it", out_path_);
}

ExitStatus ReportingVerb::run(Console& console) {
  const bool prints_sgf = out_path_ == "-";
  if (prints_sgf && json_) throw CommandError("--json and --out - can't share standard output");
  std::optional<OutputFile> out;
  if (wants_sgf() && !prints_sgf) out.emplace(out_path_, input_.paths);
  input_.options.allow_empty = true;
  Batch batch(input_, search_.engine, console);
  const Form form = json_ ? Form::json : batch.single() || prints_sgf ? Form::full : Form::row;
  if (form == Form::row) console.print(heading());

  bool wrote = false;
  bool unknown = false;
  const ExitStatus status = batch.run(
      [&](Engine& engine, const Problem& problem) -> Batch::Report {
        Printout printout = report(engine, problem, form);
        if (engine.interrupted()) return {};
        if (!printout.note.empty())
          printout.note = "note: " + problem.place.describe(printout.note);
        return [&, printout = std::move(printout)] {
          if (!printout.note.empty()) console.warn(printout.note);
          console.print(prints_sgf ? safe_for_output(printout.sgf) : printout.text);
          if (out) out->write(printout.sgf);
          wrote = true;
          unknown = unknown || printout.unknown;
        };
      },
      [&](const Failure& failure) {
        if (form == Form::json) console.print(json_line(failure));
        if (form == Form::row) {
          console.print(fmt::format("{:>5}  error      {}\n", failure.place.number,
                                    printable(failure.place.file)));
        }
      });

  if (out && wrote) out->commit(batch.interrupted(), "positions", console);
  return status | (unknown ? ExitStatus::unknown : ExitStatus::ok);
}

}  // namespace tsumego::cli
