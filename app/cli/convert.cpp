#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>

#include "app/cli/teaching_flags.h"
#include "app/run/output_file.h"
#include "problems/point_names.h"
#include "problems/reader.h"
#include "problems/sgf_cleaner.h"
#include "problems/sgf_writer.h"
#include "problems/text.h"
#include "problems/text_diagram.h"
#include "problems/tree_problems.h"
#include "solver/verify/duplicates.h"

namespace tsumego::cli {
namespace {

constexpr std::array<std::string_view, 2> format_names{"sgf", "text"};

/// The position that --move picked, as a problem of its own.
std::string position_sgf(const Problem& problem) {
  SgfTree tree = position_tree(problem.board, problem.to_play);
  add_points(tree[0], "MA", problem.marked);
  add_points(tree[0], "TR", problem.hinted);
  if (!problem.name.empty()) tree[0].add("GN", problem.name);
  if (!problem.comment.empty()) tree[0].add("C", problem.comment);
  return valid_sgf(std::move(tree));
}

class Convert : public Verb {
 public:
  void declare(Flags& flags) override {
    flags.option("--out", "PATH", "The file, or with --split the folder (default: print)",
                 out_path_);
    flags.choice("--format", format_names, "What to write (default: text for .txt, else sgf)",
                 [this](int index) { as_text_ = index == 1; });
    flags.flag("--split", "Write a numbered file for each problem", split_);
    flags.flag("--unique", "Leave out each problem that repeats an earlier one", is_unique_);
    declare_syllabus(flags, syllabus_);
    declare_drill(flags, drill_);
    input_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    const std::string type = lowered(std::filesystem::path(out_path_).extension().string());
    if (!as_text_ && !split_ && !type.empty() && !contains(" .sgf .sgfs .txt ", ' ' + type + ' ')) {
      throw CommandError(
          fmt::format("--out {}: convert writes SGF (.sgf) and text diagrams (.txt). --format "
                      "chooses for another name",
                      out_path_));
    }
    if (!as_text_) as_text_ = type == ".txt";
    if (split_ && out_path_ == "-") throw CommandError("--split needs a folder as --out");
    if (!split_ && out_path_ != "-") out_.emplace(out_path_, input_.paths);
    input_.options.allow_empty = true;
    // A book that is joined or thinned out says how each problem marks its lines.
    input_.options.answers = !*as_text_ && !split_ && (input_.has_many_files() || picks());

    if (picks()) {
      const Picking picking = pick_problems(input_, drill_, syllabus_, {}, {}, console);
      status_ = picking.status;
      for (const Entry& entry : picking.problems) take(entry, console);
    } else {
      ProblemReader reader(input_.paths, input_.options);
      for (std::optional<Entry> entry; !console.is_closed() && (entry = reader.next());)
        take(*entry, console);
    }
    if (out_ && wrote_problem_) out_->commit();
    return status_;
  }

 private:
  bool picks() const { return drill_.count || !syllabus_.is_empty(); }

  void take(const Entry& entry, Console& console) {
    if (const auto* note = std::get_if<Notice>(&entry))
      return console.warn("note: " + note->message);
    if (const auto* failure = std::get_if<Failure>(&entry)) {
      console.warn(failure->place.describe(failure->message));
      status_ = ExitStatus::bad_input;
      // An impossible position is still the user's work, and can be mended in the copy.
      if (failure->tree && keeps_trees() && is_new(failure->tree))
        write(valid_sgf(*failure->tree), failure->place, console);
      return;
    }
    const auto& problem = std::get<Problem>(entry);
    const bool is_empty = problem.board.empty_points() == problem.board.points();
    const bool is_game = is_empty && std::ranges::any_of(own_tree(problem).nodes, &SgfNode::move);
    if (is_game && *as_text_) {
      console.warn(problem.place.describe(
          "this is a game with no set-up stones. Pick a position with --move N"));
      status_ = ExitStatus::bad_input;
      return;
    }
    if (is_empty && !is_game)
      console.warn("note: " +
                   problem.place.describe("it has no stones, and only keeps its number"));
    if (is_unique_ && is_repeat(problem, console)) return;
    write(converted(drill_.dealt(problem)), problem.place, console);
  }

  bool is_repeat(const Problem& problem, Console& console) {
    if (!engine_) engine_.emplace(EngineOptions{.threads = 1, .techniques = {}, .no_clock = true});
    const Request request = Instructions().request(problem);
    const std::optional<verify::Finding> finding =
        verify::find_repeat(*engine_, request, duplicates_.add(problem, request));
    if (finding) console.warn("note: " + problem.place.describe("left out. " + finding->message));
    return finding.has_value();
  }

  /// Whether a game tree that holds many problems stays in one piece.
  bool keeps_trees() const {
    const ReadOptions& options = input_.options;
    return !*as_text_ && !split_ && options.only.empty() && options.shard.count == 1 &&
           !options.to_play && !options.move && !is_unique_ && !picks() &&
           !drill_.changes_problems();
  }

  bool is_new(const std::shared_ptr<const SgfTree>& tree) {
    return std::exchange(last_tree_, tree) != tree;
  }

  std::string converted(const Problem& problem) {
    if (*as_text_)
      return std::string(wrote_problem_ && !split_ ? 1 : 0, '\n') + write_diagram(problem);
    if (input_.options.move) return position_sgf(problem);
    const bool is_whole = keeps_trees() && problem.tree_is_sound;
    if (is_whole && !is_new(problem.tree)) return {};
    SgfTree tree = is_whole ? *problem.tree : own_tree(problem);
    if (input_.options.answers) note_origin(tree, problem);
    if (input_.options.to_play) tree[own_start(problem)].set("PL", color_letter(problem.to_play));
    return valid_sgf(std::move(tree));
  }

  void write(const std::string& text, const Place& place, Console& console) {
    if (split_) {
      if (!wrote_problem_) make_folder(out_path_);
      // Nothing that a file or an archive says has a part in this name.
      OutputFile file(
          fmt::format("{}/{:04}.{}", out_path_, place.number, *as_text_ ? "txt" : "sgf"),
          input_.paths);
      file.write(text);
      file.commit();
    } else if (out_) {
      out_->write(text);
    } else {
      console.print(safe_for_output(text));
    }
    wrote_problem_ = true;
  }

  InputFlags input_;
  std::string out_path_ = "-";
  std::optional<bool> as_text_;
  bool split_ = false;
  bool is_unique_ = false;
  Syllabus syllabus_;
  Drill drill_;

  std::optional<OutputFile> out_;
  std::shared_ptr<const SgfTree> last_tree_;
  bool wrote_problem_ = false;
  ExitStatus status_ = ExitStatus::ok;
  verify::Duplicates duplicates_;
  std::optional<Engine> engine_;
};

}  // namespace

std::unique_ptr<Verb> make_convert() { return std::make_unique<Convert>(); }

}  // namespace tsumego::cli
