#include "solver/verify/verify.h"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

#include "app/cli/shared_flags.h"
#include "app/report/json_report.h"
#include "app/report/verify_report.h"
#include "app/run/batch.h"
#include "app/run/journal.h"
#include "app/run/output_file.h"
#include "problems/sgf_cleaner.h"
#include "problems/text.h"
#include "problems/tree_problems.h"
#include "solver/verify/correction.h"
#include "solver/verify/duplicates.h"

namespace tsumego::cli {
namespace {

using verify::Finding;
using verify::kind_names;
using verify::Severity;
using verify::Standing;

/// The findings that a flag names.
struct KindList {
  bool faults = true;
  bool warnings = false;
  bool advice = false;
  std::bitset<kind_names.size()> kinds;

  static KindList parse(std::string_view list) {
    KindList result{.faults = false, .kinds = {}};
    do {
      const std::string_view word = trimmed(take_until(list, ","));
      const auto* kind = std::ranges::find(kind_names, word);
      const bool is_group =
          word == "faults" || word == "warnings" || word == "advice" || word == "all";
      if (kind != kind_names.end()) {
        result.kinds.set(kind - kind_names.begin());
      } else if (!is_group && word != "none") {
        throw CommandError(
            fmt::format("'{}' is not a kind of finding, such as right-fails, nor faults, warnings, "
                        "advice, all or none",
                        word));
      }
      result.faults |= word == "faults" || word == "all";
      result.warnings |= word == "warnings" || word == "all";
      result.advice |= word == "advice" || word == "all";
    } while (!list.empty());
    return result;
  }

  bool covers(const Finding& finding) const {
    if (finding.severity == Severity::warning) return warnings;
    return kinds[static_cast<int>(finding.kind)] ||
           (finding.severity == Severity::fault ? faults : advice);
  }
};

/// Writes each game tree once, when all of its problems are mended.
class CorrectedBook {
 public:
  explicit CorrectedBook(OutputFile& file) : file_(file) {}

  SgfTree& copy_of(const std::shared_ptr<const SgfTree>& tree) {
    if (tree != original_) {
      flush();
      original_ = tree;
      copy_ = *tree;
    }
    return copy_;
  }

  void flush() {
    if (!std::exchange(original_, nullptr)) return;
    file_.write(valid_sgf(std::move(copy_)));
  }

 private:
  OutputFile& file_;
  std::shared_ptr<const SgfTree> original_;
  SgfTree copy_;
};

class Verify : public Verb {
 public:
  void declare(Flags& flags) override {
    flags.flag("--json", "Print one JSON object a problem", json_);
    flags.option("--out", "PATH", "Write the corrected book (.sgf) or a page of findings (.html)",
                 out_path_);
    flags.option("--fail-on", "KINDS",
                 "What gives status 1: kinds of finding, or faults, warnings, advice, all or none "
                 "(default: faults)",
                 [this](const std::string& text) { fail_on_ = KindList::parse(text); });
    flags.option("--mend", "KINDS",
                 "What a corrected book takes in, named as for --fail-on (default: faults)",
                 [this](const std::string& text) { mends_ = KindList::parse(text); });
    flags.option("--baseline", "FILE", "Accept the findings in this output of an earlier --json",
                 baseline_path_);
    declare_journal(flags, journal_path_);
    search_.declare(flags);
    search_.declare_goal(flags);
    input_.declare(flags);
    input_.declare_labels(flags, "How the files mark right and wrong lines (default: found out)");
  }

  ExitStatus run(Console& console) override {
    if (!baseline_path_.empty()) baseline_ = Baseline(baseline_path_);
    journal_.open(journal_path_, {"verify", input_, search_, {}, corrects()}, console);
    if (!out_path_.empty()) open_output();
    input_.options.answers = true;
    Batch batch(input_, search_.engine, console);
    const ExitStatus status = batch.run_planned(
        [&](const Problem& next) -> Batch::Work {
          return [&, likenesses = duplicates_.add(next, Instructions().request(next))](
                     Engine& engine, const Problem& problem) {
            return work(engine, problem, likenesses, console);
          };
        },
        [&](const Failure& failure) {
          journal_.record(failure);
          if (json_) console.print(json_line(failure));
          if (book_ && failure.tree) book_->copy_of(failure.tree);
        });

    if (!json_) console.print(text_.rest(batch.failures()));
    if (book_) book_->flush();
    if (page_) out_->write(page_->rest(batch.failures()));
    if (out_ && has_problem_) out_->commit(batch.interrupted(), "problems", console);
    if (out_ && !journal_path_.empty() && !batch.interrupted()) out_->remove_partials();
    journal_.finish();
    return status | status_;
  }

 private:
  bool corrects() const { return lowered(out_path_).ends_with(".sgf"); }

  void open_output() {
    const std::string name = lowered(out_path_);
    const bool is_page = name.ends_with(".html") || name.ends_with(".htm");
    if (!is_page && !corrects()) {
      throw CommandError(fmt::format("--out {}: the name must end in .sgf or .html", out_path_));
    }
    out_.emplace(out_path_, journal_.with(input_.paths));
    if (is_page) {
      page_.emplace(VerifyReport::Format::html);
    } else {
      book_.emplace(*out_);
    }
  }

  ExitStatus status_of(const Checked& checked) const {
    const auto fails = [&](const Finding& finding) {
      return fail_on_.covers(finding) && !checked.is_accepted(finding);
    };
    if (std::ranges::any_of(checked.verification.findings, fails)) return ExitStatus::fault;
    const bool is_unknown = checked.verification.standing == Standing::unknown;
    return is_unknown && !baseline_.accepts_unknown(checked.problem) ? ExitStatus::unknown
                                                                     : ExitStatus::ok;
  }

  Batch::Report work(Engine& engine, const Problem& problem,
                     const std::vector<verify::Likeness>& likenesses, Console& console) {
    Checked checked{problem, verify::Verification(), baseline_};
    try {
      const Request request = search_.request(problem);
      checked.verification = journal_.verification(engine, problem, request, baseline_, [&] {
        return verify::verify(engine, problem, request, book_.has_value());
      });
      // It depends on the other entries of the run, so no journal keeps it.
      if (std::optional<Finding> repeat = verify::find_repeat(engine, request, likenesses))
        checked.verification.findings.push_back(std::move(*repeat));
    } catch (const RequestError& error) {
      if (!book_) throw;
      // The corrected book must keep this problem too.
      return [this, &console, problem, failure = Failure{problem.place, error.what(), nullptr}] {
        book_->copy_of(problem.tree);
        journal_.record(failure);
        if (json_) console.print(json_line(failure));
        console.warn(failure.place.describe(failure.message));
        status_ = status_ | ExitStatus::bad_input;
      };
    }
    if (engine.interrupted()) return {};
    // Reports wait behind a hard problem, so they hold no more than they need.
    Batch::Report mend;
    if (book_) {
      std::vector<Finding> findings = checked.verification.findings;
      std::erase_if(findings, [&](const Finding& finding) { return !mends_.covers(finding); });
      mend = [this, problem, findings = std::move(findings)] {
        SgfTree& tree = book_->copy_of(problem.tree);
        if (input_.has_many_files()) note_origin(tree, problem);
        correct(tree, problem, findings);
      };
    }
    return [this, &console, status = status_of(checked), json = json_ ? json_line(checked) : "",
            text = json_ ? VerifyReport::Parts{} : text_.parts(checked),
            html = page_ ? page_->parts(checked) : VerifyReport::Parts{},
            standing = checked.verification.standing, labels = problem.answers.labels,
            mend = std::move(mend)] {
      has_problem_ = true;
      status_ = status_ | status;
      console.print(json_ ? json : text_.add(text, standing, labels));
      if (page_) page_->add(html, standing, labels);
      if (mend) mend();
    };
  }

  InputFlags input_;
  SearchFlags search_;
  std::string journal_path_;
  Journal journal_;
  bool json_ = false;
  std::string out_path_;
  std::string baseline_path_;
  KindList fail_on_;
  KindList mends_;

  Baseline baseline_;
  verify::Duplicates duplicates_;
  VerifyReport text_{VerifyReport::Format::text};
  std::optional<OutputFile> out_;
  std::optional<VerifyReport> page_;
  std::optional<CorrectedBook> book_;
  bool has_problem_ = false;
  ExitStatus status_ = ExitStatus::ok;
};

}  // namespace

std::unique_ptr<Verb> make_verify() { return std::make_unique<Verify>(); }

}  // namespace tsumego::cli
