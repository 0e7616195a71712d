#include "diagrams/html.h"

#include <fmt/format.h>

#include "diagrams/board_drawing.h"
#include "diagrams/svg.h"
#include "diagrams/text.h"

namespace tsumego::diagrams {
namespace {

constexpr std::string_view style =
#include "board.css.inc"
#include "page.css.inc"
    ;

}  // namespace

std::string board_svg(const Figure& figure) {
  constexpr double cell = 20;
  return svg(board_drawing(figure, cell), figure.heading);
}

std::string html_figure(const Figure& figure) {
  return fmt::format(
      "<figure>{}<figcaption><b>{}</b><div>{}</div><div dir=\"auto\">{}</div>"
      "</figcaption></figure>\n",
      board_svg(figure), escaped(figure.heading), escaped(notes_text(figure)),
      escaped(figure.caption));
}

std::string html_document(std::string_view title, std::string_view body, std::string_view script) {
  return html_opening(title).append(body) + html_closing(script);
}

std::string html_opening(std::string_view title, std::string_view language) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{2}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<h1 dir="auto">{0}</h1>
)",
                     escaped(title), style, escaped(language));
}

std::string html_closing(std::string_view script) {
  return fmt::format("<script type=\"module\">{}</script>\n</body>\n</html>\n", script);
}

}  // namespace tsumego::diagrams
