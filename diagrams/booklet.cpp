#include "diagrams/booklet.h"

#include <array>
#include <iterator>
#include <utility>

#include "diagrams/text.h"

namespace tsumego::diagrams {
namespace {

/// In the order of the enum.
constexpr std::array<Xy, 3> papers{{{595.276, 841.89}, {612, 792}, {419.528, 595.276}}};
constexpr double side_margin = 36;
constexpr double top_margin = 56;
constexpr double bottom_margin = 40;
constexpr double header_height = 26;
constexpr TextStyle header_style{9, false, Ink::grey};

Strokes rule(double y, double width) {
  return {Ink::grey, 0.3, {{{side_margin, y}, {side_margin + width, y}}}};
}

}  // namespace

Booklet::Booklet(std::span<const Lesson> lessons, std::string_view title, Paper paper,
                 const Metrics& metrics)
    : title_(plain(title)),
      language_(lessons.empty() ? Phrasebook() : lessons.front().language()),
      paper_(papers[static_cast<int>(paper)]),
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
      layout_.add_footnote(
          panels.back(),
          language_("Answer on page " + std::to_string(front_length + answer_pages[i])));
    }
    pages_.clear();
    for (Row& row : rows_of(std::move(panels))) append(pages_, std::move(row), "Problems");
  }
  for (Page& page : back) pages_.push_back(std::move(page));
  set_credits(lessons);
}

std::vector<int> Booklet::set_answers(std::span<const Lesson> lessons,
                                      std::vector<Page>& pages) const {
  struct PageBlock {
    std::vector<Row> rows;
    std::vector<std::size_t> lessons;
  };
  std::vector<PageBlock> blocks;
  for (std::size_t i = 0; i < lessons.size(); ++i) {
    const Lesson& lesson = lessons[i];
    if (lesson.answers.empty()) continue;
    std::vector<Row> rows = rows_of(layout_.answer_panels(lesson.answers));
    layout_.set_title(rows.front().panels.front(), rows.front().span(), lesson.name(),
                      lesson.title);
    const bool shares = rows.size() == 1 && !blocks.empty() && blocks.back().rows.size() == 1 &&
                        blocks.back().rows.front().has_room_for(rows.front().span());
    if (shares) {
      std::ranges::move(rows.front().panels, std::back_inserter(blocks.back().rows.front().panels));
    } else {
      blocks.push_back({std::move(rows), {}});
    }
    blocks.back().lessons.push_back(i);
  }
  std::vector<int> first_pages(lessons.size());
  for (PageBlock& block : blocks) {
    double height = 0;
    for (const Row& row : block.rows) height += row.height();
    // An answer of several rows turns the page only where it would leave one half empty.
    if (!pages.empty() && pages.back().used + height > room_.y && 2 * pages.back().used > room_.y)
      start_page(pages, "Answers");
    for (Row& row : block.rows) {
      append(pages, std::move(row), "Answers");
      for (const std::size_t index : std::exchange(block.lessons, {}))
        first_pages[index] = static_cast<int>(pages.size());
    }
  }
  return first_pages;
}

void Booklet::set_credits(std::span<const Lesson> lessons) {
  Credits credits;
  for (const Lesson& lesson : lessons) credits.add(lesson);
  const std::vector<std::string> lines = credits.lines();
  if (!lines.empty())
    append(pages_, {layout_.heading(language_("Credits"), room_.x), {}}, "Credits");
  for (const std::string& line : lines) append(pages_, layout_.remark(line, room_.x), "Credits");
}

void Booklet::start_page(std::vector<Page>& pages, std::string_view part) const {
  pages.emplace_back().header.add(joined(language_(part), " · ", title_), header_style, room_.x,
                                  metrics_, header_height);
}

void Booklet::append(std::vector<Page>& pages, Row row, std::string_view part) const {
  if (pages.empty() || pages.back().used + row.height() > room_.y) start_page(pages, part);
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
    if (y == top_margin || (!row.panels.empty() && row.panels.front().title.height() > 0)) {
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
