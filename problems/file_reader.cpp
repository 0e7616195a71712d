#include "problems/file_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "problems/foreign/foreign.h"
#include "problems/label_census.h"
#include "problems/pages.h"
#include "problems/read_error.h"
#include "problems/text.h"

namespace tsumego {

FileReader::FileReader(std::string name, std::string text, const ReadOptions& options)
    : name_(std::move(name)),
      text_(std::move(text)),
      options_(options),
      parser_(choose_parser()),
      labels_(options.labels.value_or(Labels::main_line)) {
  if (options.answers && !options.labels) find_labels();
}

FileReader::TreeSource FileReader::choose_parser() {
  for (const auto read : {read_puzzle_json, read_server_game}) {
    std::vector<ParsedTree> trees = read(text_);
    std::ranges::reverse(trees);
    if (!trees.empty()) return {SgfParser({}), std::move(trees)};
  }
  // Whichever comes first: a comment may quote a diagram, and a title may quote SGF.
  const std::size_t sgf = find_game_tree(text_);
  if (sgf != std::string_view::npos && !has_diagram(text().substr(0, sgf)))
    return {SgfParser(text_)};
  text_ = with_plain_blanks(std::move(text_));
  return {DiagramParser(text_)};
}

std::optional<ParsedTree> FileReader::TreeSource::next() {
  try {
    if (ready.empty()) {
      std::optional<ParsedTree> parsed = std::visit([](auto& from) { return from.next(); }, source);
      if (parsed) ready = pages_of(*parsed);
      if (ready.empty()) return parsed;
      std::ranges::reverse(ready);
    }
    ParsedTree parsed = std::move(ready.back());
    ready.pop_back();
    return parsed;
  } catch (const ReadError& error) {
    ParsedTree refused;
    refused.tree[refused.tree.add_node()].offset = error.offset();
    refused.flaws.push_back({0, error.offset(), error.what()});
    return refused;
  }
}

void FileReader::find_labels() {
  LabelCensus census;
  TreeSource parser = parser_;
  while (const std::optional<ParsedTree> parsed = parser.next()) census.count(parsed->tree);
  labels_ = census.result();
  if (const std::optional<Labels> rival = census.rival()) {
    doubt_ = fmt::format(
        "its lines are marked both as '{}' and as '{}', and only the first counts. --labels "
        "chooses",
        labels_name(labels_), labels_name(*rival));
  }
}

bool FileReader::advance() {
  if (!tree_ || ++site_ == tree_->size()) {
    tree_.reset();
    std::optional<ParsedTree> parsed = parser_.next();
    if (!parsed) return false;
    omission_ = std::move(parsed->omission);
    if (!omission_.empty()) omission_ = fmt::format("problem {}: {}", index_ + 1, omission_);
    tree_.emplace(std::move(*parsed));
    site_ = 0;
  }
  ++index_;
  return true;
}

Entry FileReader::read(int number) {
  cursor_.move_to(text_, tree_->offset(site_));
  Entry entry;
  Problem& problem = std::get<Problem>(entry);
  problem.place = {name_, index_, number, cursor_.line, cursor_.column};
  try {
    tree_->read(site_, options_, labels_, problem);
  } catch (const ReadError& error) {
    Cursor fault = cursor_;
    fault.move_to(text_, error.offset());
    entry = Failure{
        {name_, index_, number, fault.line, fault.column}, error.what(), tree_->sound_tree()};
  }
  return entry;
}

void FileReader::Cursor::move_to(std::string_view text, std::size_t target) {
  if (target <= offset) return;
  const std::string_view passed = text.substr(offset, target - offset);
  offset = target;
  std::size_t line_start = 0;
  for (const char end : {'\n', '\r'}) {
    for (std::size_t at = passed.find(end); at != std::string_view::npos;
         at = passed.find(end, at + 1)) {
      if (end == '\r' && passed.substr(at).starts_with("\r\n")) continue;
      ++line;
      line_start = std::max(line_start, at + 1);
    }
  }
  if (line_start > 0) column = 1;
  for (const char c : passed.substr(line_start)) column += (c & 0xC0) != 0x80 ? 1 : 0;
}

}  // namespace tsumego
