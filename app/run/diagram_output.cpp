#include "app/run/diagram_output.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>

#include "app/run/exit_status.h"
#include "app/run/output_file.h"
#include "diagrams/practice_page.h"
#include "diagrams/press.h"
#include "diagrams/sensei.h"
#include "diagrams/svg.h"
#include "diagrams/terminal.h"
#include "problems/text.h"

namespace tsumego {
namespace {

using diagrams::Lesson;
using diagrams::Study;

struct Destination {
  const OutputOptions& options;
  const std::vector<std::string>& inputs;
  Console& console;
};

class TerminalOutput : public DiagramOutput {
 public:
  explicit TerminalOutput(Console& console) : console_(console) {
    if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
      terminal_.columns = size.ws_col;
    }
    terminal_.colour = Console::out_is_terminal() && std::getenv("NO_COLOR") == nullptr;
  }
  void add(const Study& /*study*/, Lesson lesson) override {
    console_.print(terminal_text(lesson, terminal_));
  }
  void finish(bool /*interrupted*/) override {}

 private:
  Console& console_;
  diagrams::Terminal terminal_;
};

/// One file for all lessons.
class Volume : public DiagramOutput {
 public:
  explicit Volume(const Destination& to) : to_(to), file_(to.options.path, to.inputs) {}

  void finish(bool interrupted) final {
    file_.write(ending());
    file_.commit(interrupted, "problems", to_.console);
  }

 protected:
  virtual std::string ending() { return {}; }
  void write(std::string_view bytes) { file_.write(bytes); }
  const Destination& to() const { return to_; }

 private:
  Destination to_;
  OutputFile file_;
};

class WikiText : public Volume {
 public:
  using Volume::Volume;
  bool has_many_numbers() const override { return false; }
  void add(const Study& /*study*/, Lesson lesson) override { write(sensei_text(lesson)); }
};

class PracticePage : public Volume {
 public:
  explicit PracticePage(const Destination& to) : Volume(to) {
    write(diagrams::practice_opening(to.options.title));
  }
  bool is_playable() const override { return true; }
  void add(const Study& study, Lesson lesson) override { write(practice_section(study, lesson)); }

 private:
  std::string ending() override { return diagrams::practice_closing(); }
};

void warn_of_missing_font(const diagrams::Press& press, Console& console) {
  const std::string text = press.text_without_font();
  if (text.empty()) return;
  console.warn(fmt::format(
      "note: no installed font has every character of '{}'. On Debian, try fonts-noto-cjk and "
      "fonts-noto-core",
      excerpt(text)));
}

class PdfBooklet : public Volume {
 public:
  using Volume::Volume;
  void add(const Study& /*study*/, Lesson lesson) override {
    lessons_.push_back(std::move(lesson));
  }

 private:
  std::string ending() override {
    const OutputOptions& options = to().options;
    std::string bytes = booklet_pdf(*press_, lessons_, options.title, options.paper);
    warn_of_missing_font(*press_, to().console);
    return bytes;
  }

  std::unique_ptr<diagrams::Press> press_ = diagrams::load_press();
  std::vector<Lesson> lessons_;
};

/// A file for each lesson: PNG with a press, and SVG without.
class Pictures : public DiagramOutput {
 public:
  Pictures(const Destination& to, std::unique_ptr<diagrams::Press> press)
      : to_(to), press_(std::move(press)) {
    const OutputFile trial(to.options.path, to.inputs);
  }

  void add(const Study& /*study*/, Lesson lesson) override {
    std::string path = to_.options.path;
    if (lesson.number) path.insert(path.rfind('.'), fmt::format("-{:03}", *lesson.number));
    OutputFile file(path, to_.inputs);
    const diagrams::Drawing drawing =
        sheet(lesson, press_ ? metrics_of(*press_) : diagrams::estimated_metrics);
    file.write(press_ ? press_->png(drawing) : svg(drawing, lesson.heading()));
    if (const double share = diagrams::png_share(drawing); press_ && share < 1) {
      to_.console.warn(fmt::format(
          "note: {} is shrunk to {:.0f}%, as a PNG can't be longer. PDF and SVG keep the full size",
          printable(path), 100 * share));
    }
    file.commit();
  }

  void finish(bool /*interrupted*/) override {
    if (press_) warn_of_missing_font(*press_, to_.console);
  }

 private:
  Destination to_;
  std::unique_ptr<diagrams::Press> press_;
};

}  // namespace

std::unique_ptr<DiagramOutput> open_output(const OutputOptions& options,
                                           const std::vector<std::string>& inputs,
                                           Console& console) {
  const Destination to{options, inputs, console};
  const std::string path = lowered(options.path);
  if (path.empty() || path == "-") return std::make_unique<TerminalOutput>(console);
  if (path.ends_with(".txt")) return std::make_unique<WikiText>(to);
  if (path.ends_with(".html") || path.ends_with(".htm")) return std::make_unique<PracticePage>(to);
  if (path.ends_with(".pdf")) return std::make_unique<PdfBooklet>(to);
  if (path.ends_with(".svg")) return std::make_unique<Pictures>(to, nullptr);
  if (path.ends_with(".png")) return std::make_unique<Pictures>(to, diagrams::load_press());
  throw CommandError(
      fmt::format("--out {}: the name must end in .pdf, .html, .svg, .png or .txt", options.path));
}

}  // namespace tsumego
