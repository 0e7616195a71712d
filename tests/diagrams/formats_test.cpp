#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "diagrams/booklet.h"
#include "diagrams/practice_page.h"
#include "diagrams/press.h"
#include "diagrams/sensei.h"
#include "diagrams/svg.h"
#include "diagrams/terminal.h"
#include "diagrams/text.h"
#include "tests/diagrams/samples.h"

namespace tsumego::diagrams {
namespace {

bool has(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

std::vector<Label> labels_of(const Drawing& drawing) {
  std::vector<Label> labels;
  for (const Shape& shape : drawing.shapes) {
    if (const auto* label = std::get_if<Label>(&shape)) labels.push_back(*label);
  }
  return labels;
}

bool says(const Drawing& drawing, std::string_view text) {
  return std::ranges::count(labels_of(drawing), text, &Label::text) > 0;
}

/// No text leaves the page, or touches other text or a stone other than its own.
void expect_tidy(const Drawing& drawing, const Metrics& metrics) {
  struct InkExtent {
    Xy centre;
    Xy half;
  };
  std::vector<InkExtent> taken;
  for (const Shape& shape : drawing.shapes) {
    const auto* discs = std::get_if<Discs>(&shape);
    if (discs == nullptr) continue;
    for (const Xy centre : discs->centres)
      taken.push_back({centre, {discs->radius, discs->radius}});
  }
  for (const Label& label : labels_of(drawing)) {
    const InkExtent own{{label.at.x, label.at.y - 0.365 * label.size},
                        {metrics(label.text, label.bold) * label.size / 2, label.size / 2}};
    for (const InkExtent& other : taken) {
      const Xy apart{std::abs(own.centre.x - other.centre.x),
                     std::abs(own.centre.y - other.centre.y)};
      ASSERT_TRUE(apart.x + apart.y < 1 || apart.x > own.half.x + other.half.x ||
                  apart.y > own.half.y + other.half.y)
          << label.text;
    }
    taken.push_back(own);
  }
  for (const auto& [centre, half] : taken) {
    ASSERT_TRUE(centre.x > half.x && centre.x + half.x < drawing.size.x);
    ASSERT_TRUE(centre.y > half.y && centre.y + half.y < drawing.size.y);
  }
}

TEST(Text, PlainReplacesControlsAndBadBytes) {
  EXPECT_EQ(plain(" a\x1b[2J\r\n b "), "a\uFFFD[2J b");
  EXPECT_EQ(plain("\xff\xc0\xaf黑\xe9\xbb"), "\uFFFD\uFFFD\uFFFD黑\uFFFD");
}

TEST(Text, WrapsAtSpacesBetweenAsianCharactersAndInsideLongWords) {
  using Lines = std::vector<std::string>;
  EXPECT_EQ(wrapped("to kill it", 7, columns_of), (Lines{"to kill", "it"}));
  EXPECT_EQ(wrapped("黑先白死。", 8, columns_of), (Lines{"黑先白", "死。"}));
  EXPECT_EQ(wrapped("abcdefg", 3, columns_of), (Lines{"abc", "def", "g"}));
}

TEST(Sensei, WritesProblemAndMap) {
  EXPECT_EQ(sensei_text(illustrate(straight_three(), 2,
                                   {.solution = false, .failures = false, .map = true})),
            "$$B Problem 2. Black to kill.\n"
            "$$ +------------\n"
            "$$ | . . . Q X .\n"
            "$$ | Q Q Q Q X .\n"
            "$$ | X X X X X .\n"
            "$$ | . . . , . .\n\n"
            "$$B First moves. a:\u00A0White dies. ×:\u00A0White lives.\n"
            "$$ +------------\n"
            "$$ | M a M O X .\n"
            "$$ | O O O O X .\n"
            "$$ | X X X X X .\n"
            "$$ | . . . , . .\n\n");
}

TEST(Terminal, SetsFiguresSideBySide) {
  const Lesson lesson = illustrate(straight_three(), {}, {.failures = false, .coordinates = true});
  EXPECT_EQ('\n' + terminal_text(lesson, {}), R"(
     A  B  C  D  E  F            A  B  C  D  E  F
   ┏━━━━━━━━━━━━━━━━━━         ┏━━━━━━━━━━━━━━━━━━
19 ┃ .  .  . (O) X  .       19 ┃ .  1  .  O  X  .
18 ┃(O)(O)(O)(O) X  .       18 ┃ O  O  O  O  X  .
17 ┃ X  X  X  X  X  .       17 ┃ X  X  X  X  X  .
16 ┃ .  .  .  +  .  .       16 ┃ .  .  .  +  .  .
Problem                     Solution (Black)"
                                              "\u00A0"
                                              R"(1)
Black to kill.              White dies.

)");
}

TEST(Formats, KeepAFilesTextAsText) {
  Study study = straight_three();
  study.title = hostile_title;
  study.comment = "</svg></p>\n$$ X\x1b[2J[/go]";
  study.source = hostile_title;
  study.exercise.attempts = {{Move::pass(), Judgement::wrong, "</script>\""}};
  const Lesson lesson = illustrate(study, 1);
  for (const std::string& markup :
       {svg(sheet(lesson, estimated_metrics), lesson.title),
        practice_opening(study.title) + practice_section(study, lesson) + practice_closing()}) {
    EXPECT_TRUE(has(markup, "&#60;script&#62;alert(1)&#60;/script&#62; &#38; 黑先活"));
    for (const char* live : {"<script>", "</svg></p>", "</script>\"", "\x1b"}) {
      EXPECT_FALSE(has(markup, live)) << live;
    }
  }
  const std::string wiki = sensei_text(lesson);
  EXPECT_TRUE(has(wiki, hostile_title));
  EXPECT_FALSE(has(wiki, "\n$$ X") || has(wiki, "[/go]"));
  EXPECT_TRUE(has(terminal_text(lesson, {}), hostile_title));
  EXPECT_FALSE(has(terminal_text(lesson, {}), "\x1b"));
}

TEST(Booklet, HasProblemsInFrontThatPointToTheirAnswers) {
  std::vector<Lesson> lessons;
  for (int number = 1; number <= 40; ++number)
    lessons.push_back(illustrate(straight_three(), number));
  const Booklet booklet(lessons, "Eyes", Paper::letter, estimated_metrics);
  const int last = booklet.page_count() - 1;
  EXPECT_EQ(booklet.page(0).size.x, 612);
  EXPECT_TRUE(says(booklet.page(0), "Problems · Eyes"));
  EXPECT_FALSE(says(booklet.page(0), "Solution"));
  EXPECT_TRUE(says(booklet.page(last), "Answers · Eyes"));
  EXPECT_TRUE(says(booklet.page(last), "Problem 40"));
  EXPECT_TRUE(says(booklet.page(last), std::to_string(last + 1)));

  int front = 0;
  while (!says(booklet.page(front), "Problem 40")) ++front;
  EXPECT_TRUE(says(booklet.page(front), "Answer on page " + std::to_string(last + 1)));
}

TEST(Layout, NothingOverlapsOrLeavesThePage) {
  const std::unique_ptr<Press> press = load_press(TSUMEGO_PRESS);
  const Metrics metrics = metrics_of(*press);
  std::vector<Lesson> lessons;
  for (const auto& [width, height] : {std::pair{5, 5}, {13, 9}, {19, 19}, {4, 52}, {52, 52}}) {
    Study study;
    study.board = Board(width, height);
    study.title = std::string(hostile_title) + std::string(std::size_t{4} * width, 'W');
    for (int i = 0; i < width * height; ++i) study.comment += "Ход белых, 白先コウ ";
    study.lines = {
        {LineKind::solution, random_line(study.board, width == 5 ? 110 : 12, 1), "", {}}};
    lessons.push_back(illustrate(study, 1, {.coordinates = width < 52}));
    expect_tidy(sheet(lessons.back(), metrics), metrics);
    expect_tidy(sheet(lessons.back(), estimated_metrics), metrics);
  }
  const Booklet booklet(lessons, lessons.back().title, Paper::a4, metrics);
  for (int page = 0; page < booklet.page_count(); ++page) expect_tidy(booklet.page(page), metrics);
}

TEST(Press, ReportsAMissingModule) {
  EXPECT_THROW(load_press("no-such-module.so"), std::runtime_error);
}

TEST(Press, ReportsACharacterThatNoFontHas) {
  const std::unique_ptr<Press> press = load_press(TSUMEGO_PRESS);
  press->ems("黑 コ 흑 Ход שחור □ ○ ×", false);
  EXPECT_EQ(press->text_without_font(), "");
  press->ems("\U0010FFF0", false);
  EXPECT_EQ(press->text_without_font(), "\U0010FFF0");
}

}  // namespace
}  // namespace tsumego::diagrams
