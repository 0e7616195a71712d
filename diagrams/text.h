#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tsumego::diagrams {

/// Valid UTF-8 on one line, with single spaces and no control characters.
std::string plain(std::string_view text);

/// Plain, and safe in the content and the quoted attributes of XML and HTML.
std::string escaped(std::string_view text);

/// Joins those of two texts that are not empty.
std::string joined(std::string first, std::string_view separator, std::string_view second);

/// Each ends with its line, or with a stop before a blank.
std::vector<std::string_view> sentences_of(std::string_view text);

/// The width of plain text, in a unit of the caller's choice.
using TextWidth = std::function<double(std::string_view)>;

/// In a terminal's columns.
double columns_of(std::string_view text);

/// In ems, and no less than in the usual sans-serif fonts. For output whose font is unknown.
double estimated_ems(std::string_view text);

/// Breaks plain text at spaces and around Asian characters, and inside a word that is too long.
std::vector<std::string> wrapped(std::string_view text, double limit, const TextWidth& width);

}  // namespace tsumego::diagrams
