#include "diagrams/booklet.h"

#include "diagrams/text.h"

namespace tsumego::diagrams {
namespace {

constexpr Xy a4{595.276, 841.89};
constexpr Xy letter{612, 792};
constexpr double side_margin = 42;
constexpr double top_margin = 72;
constexpr double bottom_margin = 44;
constexpr double header_height = 26;
constexpr TextStyle header_style{9, false, Ink::grey};

Strokes rule(double y, double width) {
  return {Ink::grey, 0.3, {{{side_margin, y}, {side_margin + width, y}}}};
}

}  // namespace

Booklet::Booklet(std::span<const Lesson> lessons, std::string_view title, Paper paper,
                 const Metrics& metrics)
    : title_(plain(title)),
      paper_(paper == Paper::a4 ? a4 : letter),
      room_{paper_.x - 2 * side_margin, paper_.y - top_margin - bottom_margin},
      metrics_(metrics),
      layout_(room_, metrics) {
  std::vector<Page> back;
  const std::vector<int> answer_pages = set_answers(lessons, back);

  // The page numbers in the front depend on its length, and its length doesn't depend on them.
  for (int pass = 0; pass < 2; ++pass) {
    const int front_length = page_count();
    std::vector<Panel> panels;
    for (std::size_t i = 0; i < lessons.size(); ++i) {
      if (!lessons[i].shows_problem) continue;
      panels.push_back(layout_.panel(lessons[i].problem, lessons[i].title));
      if (answer_pages[i] == 0) continue;
      layout_.add_footnote(panels.back(),
                           "Answer on page " + std::to_string(front_length + answer_pages[i]));
    }
    pages_.clear();
    for (Row& row : rows_of(std::move(panels))) append(pages_, std::move(row), "Problems");
  }
  for (Page& page : back) pages_.push_back(std::move(page));
}

std::vector<int> Booklet::set_answers(std::span<const Lesson> lessons,
                                      std::vector<Page>& pages) const {
  std::vector<Panel> panels;
  std::vector<std::size_t> owners;
  for (std::size_t i = 0; i < lessons.size(); ++i) {
    const Lesson& lesson = lessons[i];
    for (const Figure& answer : lesson.answers) {
      panels.push_back(layout_.panel(answer, {}, FigureSize::small));
      owners.push_back(i);
    }
  }
  std::vector<int> first_pages(lessons.size());
  auto owner = owners.begin();
  for (Row& row : rows_of(std::move(panels))) {
    std::vector<std::size_t> started;
    for (auto panel = row.panels.begin(); panel != row.panels.end();) {
      const std::size_t index = *owner;
      const Lesson& lesson = lessons[index];
      Panel& first = *panel;
      int span = 0;
      for (; panel != row.panels.end() && *owner == index; ++panel, ++owner) span += panel->span;
      if (first_pages[index] == 0) {
        layout_.set_title(first, span, lesson.name(), joined(lesson.title, " · ", lesson.source));
        started.push_back(index);
      } else {
        layout_.set_title(first, span, "", lesson.name() + ", continued");
      }
    }
    append(pages, std::move(row), "Answers");
    for (const std::size_t index : started) first_pages[index] = static_cast<int>(pages.size());
  }
  return first_pages;
}

bool Booklet::fits(const std::vector<Page>& pages, const Row& row) const {
  return !pages.empty() && pages.back().used + row.height() <= room_.y;
}

void Booklet::append(std::vector<Page>& pages, Row row, std::string_view part) const {
  if (!fits(pages, row)) {
    pages.emplace_back().header.add(joined(std::string(part), " · ", title_), header_style, room_.x,
                                    metrics_, header_height);
  }
  pages.back().used += row.height();
  pages.back().rows.push_back(std::move(row));
}

Drawing Booklet::page(int index) const {
  const Page& page = pages_.at(index);
  Drawing drawing{paper_, {}};
  constexpr double rule_gap = 8;
  page.header.draw(drawing, {paper_.x / 2, top_margin - rule_gap - 3 - page.header.height()});
  double y = top_margin;
  for (const Row& row : page.rows) {
    if (y == top_margin || row.panels.front().title.height() > 0) {
      drawing.shapes.emplace_back(rule(y - rule_gap, room_.x));
    }
    layout_.draw(drawing, row, {side_margin, y}, room_.x);
    y += row.height();
  }
  drawing.shapes.emplace_back(Label{Ink::black,
                                    {paper_.x / 2, paper_.y - bottom_margin + 10},
                                    header_style.size,
                                    false,
                                    std::to_string(index + 1)});
  return drawing;
}

std::string booklet_pdf(Press& press, std::span<const Lesson> lessons, std::string_view title,
                        Paper paper) {
  const Booklet booklet(lessons, title, paper, metrics_of(press));
  return press.pdf(plain(title), booklet.page_count(),
                   [&](int index) { return booklet.page(index); });
}

}  // namespace tsumego::diagrams
