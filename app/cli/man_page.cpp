#include <fmt/format.h>

#include "app/cli/usage.h"

namespace tsumego::cli {
namespace {

constexpr std::string_view description = R"(.SH DESCRIPTION
.B tsumego
reads problems as SGF or text diagrams, and proves each one's result:
alive, seki, ko with its threat count, or dead.
A problem that is not proved in time is unknown, never a guess.
.PP
Points are named as in B18: columns have no I, and rows count from the bottom.
Results go to standard output.
Errors, notes and progress go to standard error.
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
.TP
.B 0
Every problem is answered.
.TP
.B 1
A check found a fault.
.TP
.B 2
Bad usage, unreadable input, or output that can't be written.
.TP
.B 3
Some problem is unknown, or the run was interrupted.
.PP
The lowest status other than 0 wins.
.SH EXAMPLES
.TP
.B tsumego solve book.zip \-\-out solved.sgf
Solve a whole book, and write the solution trees.
.TP
.B tsumego diagram book.sgf \-\-out book.pdf
Make a booklet, with the answers at the back.
.SH SEE ALSO
Under the prefix of the installation, such as
.IR /usr ,
the manual is in
.I share/doc/tsumego
and problems to try are in
.IR share/tsumego/examples .
)";

std::string roff(std::string_view text) {
  // At the start of a line, these would make it a request.
  std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
  for (const char c : text) {
    if (c == '\\') {
      escaped += "\\e";
    } else if (c == '-') {
      escaped += "\\-";
    } else {
      escaped += c == '\n' ? ' ' : c;
    }
  }
  return escaped;
}

std::string synopsis(const Usage& verb) {
  std::string line = fmt::format(R"(\fBtsumego {}\fR [\fIFLAG\fR]...)", roff(verb.name));
  for (const FlagUsage& argument : verb.arguments) {
    line += fmt::format(R"( \fI{}\fR...)", roff(argument.name));
  }
  return line + "\n";
}

std::string flag_list(const Usage& usage) {
  std::string list;
  for (const FlagUsage& argument : usage.arguments) {
    list += fmt::format(".TP\n\\fI{}\\fR\n{}\n", roff(argument.name), roff(argument.help));
  }
  for (const FlagUsage& flag : usage.flags) {
    const std::string value = flag.value.empty() ? "" : " \\fI" + roff(flag.value) + "\\fR";
    list += fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", roff(flag.name), value, roff(flag.help));
  }
  return list;
}

}  // namespace

std::string man_page(const Usage& command, std::string_view version) {
  std::string page = fmt::format(
      ".TH TSUMEGO 1 \"\" \"tsumego {}\"\n.nh\n.ad l\n"
      ".SH NAME\ntsumego \\- solve life-and-death problems of the game of Go\n.SH SYNOPSIS\n.nf\n",
      version);
  for (const Usage& verb : command.verbs) page += synopsis(verb);
  page += fmt::format(".fi\n{}.SH OPTIONS\n{}.SH VERBS\n", description, flag_list(command));
  for (const Usage& verb : command.verbs) {
    page += fmt::format(".SS {}\n{}.\n{}", roff(verb.name), roff(verb.summary), flag_list(verb));
  }
  return page.append(closing);
}

}  // namespace tsumego::cli
