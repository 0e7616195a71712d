#include "solver/training/train.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <memory>
#include <nlohmann/json.hpp>

#include "app/cli/teaching_flags.h"
#include "app/report/json_report.h"
#include "app/run/output_file.h"
#include "problems/reader.h"
#include "solver/analysis/choice.h"
#include "solver/training/eye_tables.h"

namespace tsumego::cli {
namespace {

/// A line of JSON for each, for scripts/fit-weights.
std::string question_lines(const std::vector<TaughtProblem>& problems, int threads) {
  EngineOptions options;
  options.threads = threads;
  Engine engine(options);
  std::vector<std::string> lines(problems.size());
  engine.run(jobs_for(problems.size(), [&](std::size_t index) {
    Analysis analysis(engine, problems[index].setting, {});
    Json all = Json::array();
    for (const WeighedQuestion& question : weigh_questions(analysis)) {
      all.push_back({{"target", points_json(question.hypothesis.targets)},
                     {"clues", clues_json(question.clues)},
                     {"moves", moves_json(question.moves)},
                     {"dismissed", question.is_dismissed}});
    }
    Json hunch = Json::array();
    for (const Hunch::Notion& idea : analysis.hunch().ideas())
      hunch.push_back({{"moves", moves_json(std::array{idea.move})}, {"share", idea.share}});
    lines[index] = json_line(Json{{"questions", all}, {"hunch", hunch}});
  }));
  return fmt::format("{}", fmt::join(lines, ""));
}

class Train : public Verb {
 public:
  void declare(Flags& flags) override {
    flags.option("--problems", "FILE",
                 "Real problems and their lines, besides made-up ones. May be repeated",
                 [this](const std::string& path) { paths_.push_back(path); });
    flags.flag("--reader", "Train the reader, and not the network that orders moves", reader_);
    flags.flag("--tactics", "Train the network that orders moves in captures and connections",
               tactics_);
    flags.flag("--eyes", "Solve the table of eye spaces, and train nothing", eyes_);
    flags.flag("--questions", "Write each problem's candidates with their clues, and train nothing",
               questions_);
    flags.option("--lessons", "FOLDER", "Keep the positions here, and use those of earlier runs",
                 [this](const std::string& path) { options_.folder = path; });
    flags.option("--out", "PATH", "Where the weights go, after each round", out_path_);
    flags.whole_number("--seconds", "N", "How long to train (default: 1800)", 1, 1'000'000,
                       [this](int seconds) { options_.seconds = seconds; });
    flags.whole_number("--rounds", "N", "How often the weights are saved (default: 6)", 1, 1000,
                       [this](int rounds) { options_.rounds = rounds; });
    flags.whole_number("--threads", "N", "One learns, and the others search (default: all cores)",
                       1, 1024, [this](int threads) { options_.threads = threads; });
    flags.whole_number("--blocks", "N", "The reader's depth (default: that of the built-in one)", 1,
                       64, [this](int blocks) { options_.blocks = blocks; });
    declare_seed(flags, options_.seed);
    flags.flag("--resume", "Go on from the built-in weights, instead of from noise",
               options_.resumes);
  }

  ExitStatus run(Console& console) override {
    if (out_path_.empty()) throw CommandError("train needs --out PATH for the weights");
    if (std::ranges::count(std::array{reader_, tactics_, eyes_, questions_}, true) > 1)
      throw CommandError("give only one of --reader, --tactics, --eyes and --questions");
    auto out = std::make_unique<OutputFile>(out_path_, paths_);
    if (eyes_) {
      out->write({reinterpret_cast<const char*>(make_eye_table().get()), sizeof(EyeTable)});
      out->commit();
      return ExitStatus::ok;
    }
    const ExitStatus status = read_problems(console);
    if (questions_) {
      out->write(question_lines(options_.problems, options_.threads));
      out->commit();
      return status;
    }
    if (tactics_) options_.pupil = Pupil::tactics;
    if (reader_) options_.pupil = Pupil::reader;
    options_.report = [&](std::string_view weights, std::string_view line) {
      if (!out) out = std::make_unique<OutputFile>(out_path_, paths_);
      out->write(weights);
      out->commit();
      out.reset();
      console.warn(line);
    };
    train(options_);
    return status;
  }

 private:
  ExitStatus read_problems(Console& console) {
    ExitStatus status = ExitStatus::ok;
    ReadOptions reading;
    reading.answers = true;
    ProblemReader reader(paths_, reading);
    while (const std::optional<Entry> entry = reader.next()) {
      if (const auto* problem = std::get_if<Problem>(&*entry)) {
        options_.problems.push_back({SearchFlags().request(*problem), verify::read_book(*problem)});
      } else if (const auto* failure = std::get_if<Failure>(&*entry)) {
        console.warn(failure->place.describe(failure->message));
        status = ExitStatus::bad_input;
      }
    }
    return status;
  }

  std::vector<std::string> paths_;
  std::string out_path_;
  bool reader_ = false;
  bool tactics_ = false;
  bool eyes_ = false;
  bool questions_ = false;
  TrainingOptions options_;
};

}  // namespace

std::unique_ptr<Verb> make_train() { return std::make_unique<Train>(); }

}  // namespace tsumego::cli
