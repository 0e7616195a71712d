#include "app/run/catalogue.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gettext-po.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <set>

#include "app/run/exit_status.h"
#include "diagrams/text.h"
#include "problems/text.h"

namespace tsumego {
namespace {

/// The library's handlers take no context, and must not return from a fatal error.
void on_po_error(int severity, po_message_t /*message*/, const char* file, std::size_t line,
                 std::size_t /*column*/, int /*is_multiline*/, const char* text) {
  if (severity == PO_SEVERITY_WARNING) return;
  throw CommandError(file == nullptr ? text : fmt::format("{}:{}: {}", file, line, text));
}

void on_po_conflict(int severity, po_message_t message, const char* file, std::size_t line,
                    std::size_t column, int is_multiline, const char* text, po_message_t /*unused*/,
                    const char* /*unused*/, std::size_t /*unused*/, std::size_t /*unused*/,
                    int /*unused*/, const char* /*unused*/) {
  on_po_error(severity, message, file, line, column, is_multiline, text);
}

/// Beside the program in the build tree, and among its data when installed.
std::filesystem::path languages_folder() {
  const std::filesystem::path home = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  return exists(home / "languages") ? home / "languages" : home / TSUMEGO_LANGUAGES_FOLDER;
}

std::string catalogue_path(const std::string& name) {
  if (lowered(name).ends_with(".po")) return name;
  std::set<std::string> known{"en"};
  for (const auto& file : std::filesystem::directory_iterator(languages_folder())) {
    if (file.path().stem() == lowered(name)) return file.path();
    known.insert(file.path().stem());
  }
  throw CommandError(
      fmt::format("'{}' is not one of {}, nor a .po file", name, fmt::join(known, ", ")));
}

std::multiset<std::string_view> gaps_of(std::string_view text) {
  std::multiset<std::string_view> gaps;
  for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1))
    gaps.insert(text.substr(at, 3));
  return gaps;
}

}  // namespace

diagrams::Phrasebook read_catalogue(const std::string& name) {
  if (lowered(name) == "en") return {};
  const std::string path = catalogue_path(name);
  static constexpr po_xerror_handler handler{on_po_error, on_po_conflict};
  const std::unique_ptr<po_file, decltype(&po_file_free)> file(po_file_read(path.c_str(), &handler),
                                                               po_file_free);
  if (!file) throw CommandError(fmt::format("{} can't be read", path));
  const std::unique_ptr<struct po_message_iterator, decltype(&po_message_iterator_free)> messages(
      po_message_iterator(file.get(), nullptr), po_message_iterator_free);
  std::string tag = std::filesystem::path(path).stem();
  diagrams::Phrasebook::Phrases phrases;
  while (po_message_t message = po_next_message(messages.get())) {
    const std::string_view english = po_message_msgid(message);
    const char* const own = po_message_msgstr(message);
    if (english.empty()) {
      const std::unique_ptr<char, decltype(&std::free)> field(po_header_field(own, "Language"),
                                                              std::free);
      if (field && *field != '\0') tag = field.get();
      continue;
    }
    if (*own == '\0' || po_message_is_fuzzy(message) != 0 || po_message_is_obsolete(message) != 0)
      continue;
    if (!is_utf8(own)) throw CommandError(fmt::format("{} must be saved as UTF-8", path));
    if (gaps_of(own) != gaps_of(english)) {
      throw CommandError(fmt::format("{}: the translation of '{}' must have each of its gaps once",
                                     path, english));
    }
    phrases.emplace(english, diagrams::plain(own));
  }
  std::ranges::replace(tag, '_', '-');
  return {tag, std::move(phrases)};
}

}  // namespace tsumego
