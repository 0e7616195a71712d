#include <gmock/gmock.h>

#include "tests/cli/shell.h"

namespace tsumego {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Shell, SuperkoCountsThePositionsOfTheFileAndOfPlay) {
  const std::string wall = "(;AW[ea][fa][fb][ac][bc][ec][fc][bd:ed]AB[ba][da][ab:cb][cc][dc]MA[bb]";
  write("game.sgf", wall + "AW[db];B[eb];W[];B[])");
  write("no-past.sgf", wall + "AB[eb]PL[W])");
  const auto outcome = [&](const std::string& arguments) {
    return field(run("tsumego solve --json --threads 1 " + arguments), "/outcome");
  };
  EXPECT_THAT(outcome("game.sgf --move 3"), ElementsAre("ko"));
  EXPECT_THAT(outcome("game.sgf --move 3 --ko superko"), ElementsAre("alive"));
  EXPECT_THAT(outcome("no-past.sgf --ko superko"), ElementsAre("dead"));
  EXPECT_THAT(run("tsumego solve game.sgf --ko superko --play E18,D18").err,
              HasSubstr("move 2 of --play repeats an earlier position"));
}

}  // namespace
}  // namespace tsumego
