#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "app/cli/usage.h"
#include "problems/text.h"

namespace tsumego::cli {
namespace {

bool takes_path(const FlagUsage& flag) {
  constexpr auto names = std::to_array<std::string_view>({"PATH", "FILE", "DIR", "FOLDER"});
  return std::ranges::find(names, flag.value) != names.end();
}

/// "b w" for a value named "b|w". Empty if the value is free.
std::string choices(const FlagUsage& flag) {
  std::string words = contains(flag.value, "|") ? flag.value : "";
  std::ranges::replace(words, '|', ' ');
  return words;
}

std::string with_backslashes(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) escaped += '\\';
    escaped += c == '\n' ? ' ' : c;
  }
  return escaped;
}

/// One word for bash or zsh.
std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

std::string fish_word(std::string_view text) { return "'" + with_backslashes(text, "\\'") + "'"; }

std::string names_of(const auto& items) {
  std::string names;
  for (const auto& item : items) names += (names.empty() ? "" : " ") + item.name;
  return names;
}

/// The cases of `verb` for the word after a flag, and for any other word.
std::string bash_cases(const Usage& usage, const std::string& verb) {
  std::string cases;
  for (const FlagUsage& flag : usage.flags) {
    if (flag.value.empty()) continue;
    cases += fmt::format("    {}) {} ;;\n", shell_word(verb + " " + flag.name),
                         takes_path(flag) ? "files=1" : "words=" + shell_word(choices(flag)));
  }
  const std::string flags = "words=" + shell_word(names_of(usage.flags));
  const std::string other = !usage.verbs.empty() ? "words=" + shell_word(names_of(usage.verbs))
                            : !usage.arguments.empty() ? "files=1"
                                                       : flags;
  return cases + fmt::format("    {}*) if [[ $word == -* ]]; then {}; else {}; fi ;;\n",
                             shell_word(verb + " "), flags, other);
}

/// The words for _arguments, one to a line.
std::string zsh_specifications(const Usage& usage) {
  constexpr std::string_view special = "\\[]:$`";
  std::string lines;
  const auto add = [&](const std::string& word) { lines += " \\\n      " + shell_word(word); };
  for (const FlagUsage& flag : usage.flags) {
    const std::string help = with_backslashes(flag.help, special);
    if (flag.value.empty()) {
      add(fmt::format("{}[{}]", flag.name, help));
      continue;
    }
    const std::string words = choices(flag);
    const std::string action = takes_path(flag) ? "_files"
                               : words.empty()  ? " "
                                                : "(" + words + ")";
    add(fmt::format("*{}=[{}]:{}:{}", flag.name, help, with_backslashes(flag.value, special),
                    action));
  }
  if (!usage.arguments.empty()) add(fmt::format("*:{}:_files", usage.arguments.front().name));
  return lines;
}

std::string fish_lines(const Usage& usage, const std::string& condition) {
  const std::string start = "complete -c tsumego -n " + fish_word(condition);
  std::string lines = usage.arguments.empty() ? start + " -f\n" : "";
  for (const Usage& verb : usage.verbs) {
    lines += fmt::format("{} -a {} -d {}\n", start, verb.name, fish_word(verb.summary));
  }
  for (const FlagUsage& flag : usage.flags) {
    const std::string value = flag.value.empty() ? ""
                              : takes_path(flag) ? " -r -F"
                                                 : " -x -a " + fish_word(choices(flag));
    lines +=
        fmt::format("{} -l {}{} -d {}\n", start, flag.name.substr(2), value, fish_word(flag.help));
  }
  return lines;
}

}  // namespace

std::string bash_completions(const Usage& command) {
  std::string cases = bash_cases(command, "");
  for (const Usage& verb : command.verbs) cases += bash_cases(verb, verb.name);
  return R"(_tsumego() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} verb='' words='' files=''
  # Bash splits --flag=value into three words.
  if [[ $word == = ]]; then word=''; elif [[ $before == = ]]; then before=${COMP_WORDS[COMP_CWORD - 2]}; fi
  if ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} != -* ]]; then verb=${COMP_WORDS[1]}; fi
  case "$verb $before" in
)" + cases +
         R"(  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
  if [[ $files ]]; then compopt -o default; fi
}
complete -F _tsumego tsumego
)";
}

std::string zsh_completions(const Usage& command) {
  std::string verbs;
  std::string cases;
  for (const Usage& verb : command.verbs) {
    verbs += "    " + shell_word(verb.name + ":" + verb.summary) + "\n";
    cases += fmt::format("    {}) _arguments -S{} ;;\n", verb.name, zsh_specifications(verb));
  }
  return fmt::format(R"(#compdef tsumego

_tsumego() {{
  local -a verbs=(
{}  )
  if ((CURRENT == 2)) && [[ $words[2] != -* ]]; then
    _describe verb verbs
    return
  elif [[ $words[2] == -* ]]; then
    _arguments{}
    return
  fi
  shift words
  ((CURRENT--))
  case $words[1] in
{}  esac
}}

# The file may be loaded from $fpath, or be sourced.
if [[ $funcstack[1] == _tsumego ]]; then _tsumego "$@"; else compdef _tsumego tsumego; fi
)",
                     verbs, zsh_specifications(command), cases);
}

std::string fish_completions(const Usage& command) {
  std::string lines = fish_lines(command, "__fish_use_subcommand");
  for (const Usage& verb : command.verbs) {
    lines += fish_lines(verb, "contains -- " + verb.name + " (commandline -opc)[2]");
  }
  return lines;
}

}  // namespace tsumego::cli
