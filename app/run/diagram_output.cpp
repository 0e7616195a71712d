#include "app/run/diagram_output.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "app/run/exit_status.h"
#include "app/run/output_file.h"
#include "diagrams/deck.h"
#include "diagrams/markdown.h"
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
    write(diagrams::practice_opening(to.options.shown_title(), to.options.language));
  }
  bool is_playable() const override { return true; }
  void add(const Study& study, Lesson lesson) override {
    write(practice_section(study, lesson));
    credits_.add(lesson);
  }

 private:
  std::string ending() override { return practice_closing(credits_, to().options.language); }

  diagrams::Credits credits_;
};

class Deck : public Volume {
 public:
  explicit Deck(const Destination& to) : Volume(to) {
    write(diagrams::deck_header(to.options.shown_title()));
  }
  void add(const Study& study, Lesson lesson) override { write(deck_card(study, lesson)); }
};

/// The pictures of "book.md" go into the folder "book-figures".
class Markdown : public Volume {
 public:
  using Volume::Volume;
  void add(const Study& /*study*/, Lesson lesson) override { book_.add(lesson); }

 private:
  std::string ending() override {
    return book_.text(to().options.shown_title(), to().options.language);
  }

  std::string store(const std::string& name, const std::string& svg) const {
    const std::filesystem::path folder =
        std::filesystem::path(to().options.path).replace_extension().concat("-figures");
    make_folder(folder);
    OutputFile file(folder / name, to().inputs);
    file.write(svg);
    file.commit();
    return folder.filename() / name;
  }

  diagrams::MarkdownBook book_{
      [this](const std::string& name, const std::string& svg) { return store(name, svg); }};
};

std::unique_ptr<diagrams::Press> press_for(const OutputOptions& options) {
  std::unique_ptr<diagrams::Press> press = diagrams::load_press();
  press->use_language(options.language.tag());
  return press;
}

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
    std::string bytes = booklet_pdf(*press_, lessons_, options.shown_title(), options.paper);
    warn_of_missing_font(*press_, to().console);
    return bytes;
  }

  std::unique_ptr<diagrams::Press> press_ = press_for(to().options);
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
  if (path.ends_with(".md")) return std::make_unique<Markdown>(to);
  if (path.ends_with(".tsv")) return std::make_unique<Deck>(to);
  if (path.ends_with(".svg")) return std::make_unique<Pictures>(to, nullptr);
  if (path.ends_with(".png")) return std::make_unique<Pictures>(to, press_for(options));
  throw CommandError(fmt::format(
      "--out {}: the name must end in .pdf, .html, .md, .tsv, .svg, .png or .txt", options.path));
}

}  // namespace tsumego
