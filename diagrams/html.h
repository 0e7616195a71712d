#pragma once

#include <string>
#include <string_view>

#include "diagrams/figure.h"

namespace tsumego::diagrams {

/// The board alone, as SVG in the size for a screen.
std::string board_svg(const Figure& figure);

/// A `<figure>` with the board, its heading, its notes and its caption.
std::string html_figure(const Figure& figure);

/// A page that needs no other file and may load none. `title` is text, and the rest is markup.
std::string html_document(std::string_view title, std::string_view body,
                          std::string_view script = {});

/// What stands before the body of that page, and what after it.
std::string html_opening(std::string_view title, std::string_view language = "en");
std::string html_closing(std::string_view script = {});

}  // namespace tsumego::diagrams
