#include <cstdint>
#include <string>

#include "app/gtp/session.h"
#include "problems/read_error.h"
#include "problems/text.h"
#include "tests/fuzz/require.h"
#include "tests/gtp/plain_adviser.h"

namespace tsumego::gtp {
namespace {

/// No real file is opened.
std::string read_file(const std::string& path) {
  if (path == "game") return "(;SZ[5]KM[2.5]HA[2]RU[NZ]AB[ba][ab]MA[ba];W[ca];B[];W[bb];B[ee])";
  if (path == "broken") return "(;SZ[5];B[zz])";
  throw ReadError("there is no such file");
}

void check(Session& session, const Command& command) {
  const Game before = session.game();
  const Reply reply = session.answer(command);
  const bool failed = !reply.complaint.empty();
  require(reply.text.starts_with((failed ? '?' : '=') + command.id + ' '), "a reply has its id");
  require(reply.text.find("\n\n") == reply.text.size() - 2, "one empty line ends a reply");
  require(is_utf8(reply.text) && printable(reply.complaint) == reply.complaint, "text is safe");
  if (!failed) return;
  const Game& after = session.game();
  require(after.board() == before.board() && after.rules() == before.rules() &&
              after.turns().size() == before.turns().size(),
          "a failure changes nothing");
}

void fuzz(const std::string& bytes) {
  PlainAdviser adviser;
  Session session(adviser, {std::nullopt, 1, read_file});
  Parser parser;
  for (const char byte : bytes) {
    if (const std::optional<Command> command = parser.take(byte)) check(session, *command);
  }
  if (const std::optional<Command> command = parser.finish()) check(session, *command);
}

}  // namespace
}  // namespace tsumego::gtp

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tsumego::gtp::fuzz(std::string(data, data + size));
  return 0;
}
