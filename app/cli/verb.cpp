#include "app/cli/verb.h"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <array>
#include <csignal>
#include <new>
#include <optional>
#include <sstream>

#include "app/cli/usage.h"
#include "problems/text.h"

namespace tsumego::cli {
namespace {

Usage usage_of(const CLI::App& app) {
  Usage usage{app.get_name(), app.get_description(), {}, {}, {}};
  for (const CLI::Option* option : app.get_options()) {
    (option->get_positional() ? usage.arguments : usage.flags)
        .push_back({option->get_name(), option->get_type_name(), option->get_description()});
  }
  for (const CLI::App* verb : app.get_subcommands({})) usage.verbs.push_back(usage_of(*verb));
  return usage;
}

constexpr auto generated_kinds = std::to_array<std::string_view>({"man", "bash", "zsh", "fish"});

std::string generated_text(std::string_view kind, const Usage& usage) {
  if (kind == "man") return man_page(usage, TSUMEGO_VERSION);
  if (kind == "bash") return bash_completions(usage);
  return kind == "zsh" ? zsh_completions(usage) : fish_completions(usage);
}

ExitStatus parse_and_run(std::span<const VerbEntry> entries, int argc, const char* const* argv,
                         Console& console) {
  CLI::App app("Solves life-and-death problems of the game of Go.", "tsumego");
  app.set_version_flag("--version", "tsumego " TSUMEGO_VERSION);
  app.require_subcommand(0, 1);
  app.footer(
      "Exit status: 0 all answered, 1 a fault was found, 2 bad usage or unreadable input,\n"
      "3 some problem is unknown.");
  std::optional<std::string_view> generate;
  Flags(app).choice("--generate", generated_kinds, "Print the man page, or a shell's completions",
                    [&](int index) { generate = generated_kinds[index]; });
  std::vector<std::unique_ptr<Verb>> verbs;
  for (const VerbEntry& entry : entries) {
    Flags flags(*app.add_subcommand(entry.name, entry.summary));
    verbs.emplace_back(entry.make())->declare(flags);
  }
  if (argc > 1 && argv[1][0] != '-' &&
      std::ranges::count(entries, std::string_view(argv[1]), &VerbEntry::name) == 0) {
    throw CommandError(
        fmt::format("'{0}' is not a verb. Try 'tsumego solve {0}' or --help", argv[1]));
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    console.print(text.str());
    return ExitStatus::ok;
  } catch (const CLI::ParseError& error) {
    throw CommandError(fmt::format("{}. See --help", error.what()));
  }
  if (generate) {
    console.print(generated_text(*generate, usage_of(app)));
    return ExitStatus::ok;
  }
  for (std::size_t i = 0; i < verbs.size(); ++i) {
    if (app.got_subcommand(entries[i].name)) return verbs[i]->run(console);
  }
  console.warn(trimmed(app.help()));
  return ExitStatus::bad_input;
}

}  // namespace

void Flags::arguments(const std::string& name, const std::string& help,
                      std::vector<std::string>& into) {
  const auto take = [&into](const CLI::results_t& values) {
    into = values;
    return true;
  };
  app_.add_option(name, take, help)->required()->expected(1, -1)->allow_extra_args();
}

void Flags::flag(const std::string& name, const std::string& help, bool& into) {
  app_.add_flag_callback(
      name, [&into] { into = true; }, help);
}

void Flags::option(const std::string& name, const std::string& value, const std::string& help,
                   const Parse& parse) {
  const auto take = [name, parse](const CLI::results_t& values) {
    try {
      for (const std::string& text : values) parse(text);
    } catch (const CommandError& error) {
      throw CommandError(fmt::format("{}: {}", name, error.what()));
    }
    return true;
  };
  app_.add_option(name, take, help)->type_name(value)->take_all();
}

void Flags::option(const std::string& name, const std::string& value, const std::string& help,
                   std::string& into) {
  option(name, value, help, [&into](const std::string& text) {
    if (text.empty()) throw CommandError("the value is empty");
    into = text;
  });
}

void Flags::whole_number(const std::string& name, const std::string& value, const std::string& help,
                         int least, int most, const std::function<void(int)>& take) {
  option(name, value, help, [=](const std::string& text) {
    const std::optional<int> number = parse_number(text);
    if (!number || *number < least || *number > most) {
      throw CommandError(
          fmt::format("'{}' is not a whole number from {} to {}", text, least, most));
    }
    take(*number);
  });
}

void Flags::choice(const std::string& name, std::span<const std::string_view> words,
                   const std::string& help, const std::function<void(int)>& take) {
  std::string all;
  for (const std::string_view word : words) all.append(all.empty() ? "" : "|").append(word);
  const std::vector<std::string> choices(words.begin(), words.end());
  option(name, all, help, [=](const std::string& text) {
    const auto found = std::ranges::find(choices, lowered(text));
    if (found == choices.end()) throw CommandError(fmt::format("'{}' is not one of {}", text, all));
    take(static_cast<int>(found - choices.begin()));
  });
}

ExitStatus run_command(std::span<const VerbEntry> verbs, int argc, const char* const* argv) {
  // A file-size limit then fails the write, which can be reported.
  std::signal(SIGXFSZ, SIG_IGN);
  Console console;
  try {
    const ExitStatus status = parse_and_run(verbs, argc, argv, console);
    console.finish();
    return status;
  } catch (const std::bad_alloc&) {
    console.warn(lack_of_memory);
  } catch (const std::exception& error) {
    console.warn("tsumego: " + printable(error.what()));
  }
  return ExitStatus::bad_input;
}

}  // namespace tsumego::cli
