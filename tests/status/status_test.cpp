#include <gmock/gmock.h>

#include "board/scoring.h"
#include "board/territory.h"
#include "solver/status/anatomy.h"
#include "tests/support/drawing.h"
#include "tests/support/printers.h"

namespace tsumego {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

EngineOptions small_engine() {
  EngineOptions options;
  options.threads = 1;
  options.memory_bytes = std::size_t{32} << 20U;
  return options;
}

auto is_eye(EyeKind kind) { return Field(&EyeSpace::kind, kind); }

class OneGroup : public testing::Test {
 protected:
  void look_at(Point target, std::string_view drawing) {
    Request request;
    request.board = board_from(drawing);
    request.named = {target};
    request.seconds = 0;
    found = group_status(engine, request, {});
    ASSERT_TRUE(found.status);
    scenes = explain_status(engine, found, Deadline::max());
  }
  const Anatomy& anatomy(std::size_t scene = 0) const { return scenes.at(scene).anatomy; }

  Engine engine{small_engine()};
  GroupStatus found;
  std::vector<Tableau> scenes;
};

TEST(StatusOf, ComparesTheTwoValues) {
  const auto exactly = [](Value attacked, Value defended) {
    return status_of({attacked, attacked}, {defended, defended});
  };
  const Value ko = Value::ko(Side::attacker, 1);
  EXPECT_EQ(exactly(Value::dead(), Value::dead()), Status::dead);
  EXPECT_EQ(exactly(Value::dead(), Value::seki()), Status::unsettled);
  EXPECT_EQ(exactly(ko, ko), Status::unsettled);
  EXPECT_EQ(exactly(ko, Value::alive()), Status::unsettled);
  EXPECT_EQ(exactly(Value::seki(), Value::alive()), Status::seki);
  EXPECT_EQ(exactly(Value::alive(), Value::alive()), Status::alive);
  EXPECT_EQ(status_of({Value::dead(), Value::dead()}, {}), std::nullopt);
}

TEST_F(OneGroup, ABulkyFiveHasOneAttackAndThreeDefences) {
  look_at("E19"_point, R"(
      ------------------
      O X . . . X O .
      O X . . X X O .
      O X X X X O O .
      O O O O O O . .)");
  EXPECT_EQ(found.status, Status::unsettled);
  EXPECT_THAT(found.attack.vital, ElementsAre("G19"_point));
  EXPECT_THAT(found.defence.vital, UnorderedElementsAre("G19"_point, "F19"_point, "G18"_point));
  EXPECT_THAT(anatomy().eyes, ElementsAre(is_eye(EyeKind::vital_point)));
  EXPECT_THAT(scenes.at(1).line, ElementsAre("G19"_point));
  EXPECT_THAT(anatomy(1).eyes, ElementsAre(is_eye(EyeKind::dead_shape)));
}

TEST_F(OneGroup, AFalseEyeInTheCentreHasTwoCuts) {
  look_at("E15"_point, R"(
      O O O O O O .
      O X X X O O O
      O X . X X X O
      O X X X . X O
      O O O O X O O
      . . O O O O .)");
  EXPECT_EQ(found.status, Status::dead);
  ASSERT_THAT(anatomy().eyes, ElementsAre(is_eye(EyeKind::real), is_eye(EyeKind::false_eye)));
  EXPECT_EQ(anatomy().eyes[1].cuts, (PointSet{"G12"_point, "J12"_point}));
  EXPECT_THAT(found.defence.vital, IsEmpty());
}

TEST_F(OneGroup, ATwoHeadedDragonHasRealEyesAndNoneInTheGroupThatItRings) {
  look_at("B19"_point, R"(
      +----------------
      | . O O O O O X .
      | O X X X X O X .
      | O X . X X O X .
      | O X X . X O X X
      | O X X X X O O X
      | O O O O O . O X
      | X X X X O O X X
      | . . . X X X X .)");
  EXPECT_EQ(found.status, Status::alive);
  EXPECT_THAT(anatomy().eyes, ElementsAre(is_eye(EyeKind::real), is_eye(EyeKind::real)));
}

TEST_F(OneGroup, ASekiThatCanBeAvoidedIsShownOnlyAfterTheAttack) {
  look_at("A18"_point, R"(
      +-----------------
      | . X . X . O X .
      | O O O O O O X .
      | X X X X X X X .)");
  EXPECT_EQ(found.status, Status::seki);
  EXPECT_THAT(found.defence.vital, testing::Contains("C19"_point));
  EXPECT_EQ(anatomy().shared, PointSet{});
  EXPECT_EQ(anatomy(1).shared, (PointSet{"A19"_point, "E19"_point}));
}

TEST_F(OneGroup, TheWallRoundASekiIsNoEye) {
  look_at({3, 0}, R"(
      +-------------------+
      | X O . X . X . O X |
      | X O O X X O O O X |
      | X X O O O O X X X |
      | . X X X X X X . . |
      | X X . . . X X X X |
      | O O X X X O O O O |
      | . O O O O O . . . |
      | . O . . . . . O . |
      | . . . . . . . . . |
      +-------------------+)");
  EXPECT_EQ(found.status, Status::seki);
  EXPECT_THAT(anatomy().eyes, ElementsAre(is_eye(EyeKind::false_eye)));
  EXPECT_THAT(anatomy().rival_eyes, IsEmpty());
  EXPECT_EQ(anatomy().unfillable, PointSet{});
}

class WholeBoard : public testing::Test {
 protected:
  void look_at(std::string_view drawing, SurveyOptions options = {}) {
    board = board_from(drawing);
    options.seconds = 0;
    found = survey(engine, board, options);
  }
  /// A point of a board of 9 lines is named as in the top left corner of one of 19.
  const Group& group(Point stone) const { return *found.group_at(stone); }
  std::string result(std::string_view rules) const {
    return count(Game(board, find_rules(rules).value()), found.dead(), found.seki,
                 found.to_fill.inside)
        .result();
  }

  Engine engine{small_engine()};
  Board board;
  Survey found;
};

constexpr std::string_view two_dead_groups = R"(
    +-------------------+
    | O O . X O . O . O |
    | O X X X O O O O O |
    | . X O O O O O O O |
    | X X O O O O O O O |
    | O O O O O X X X X |
    | X X X X X X . X . |
    | O O O O X X X X X |
    | . X . O X X X X X |
    | . . O O X X X X X |
    +-------------------+)";

TEST_F(WholeBoard, StonesInsideADeadGroupStay) {
  look_at(two_dead_groups);
  EXPECT_EQ(found.dead(), board.chain("B18"_point) | board.chain("A13"_point));
  for (const Group& each : found.groups) EXPECT_EQ(each.basis, Basis::proved) << each.stones;
  EXPECT_EQ(group("A19"_point).status, Status::alive);
  EXPECT_EQ(group("B12"_point).status, Status::alive);
}

TEST_F(WholeBoard, TheUserOverrulesAProof) {
  look_at(two_dead_groups, {.dead = {"A19"_point}, .alive = {"B18"_point}});
  EXPECT_EQ(found.dead(), board.chain("A19"_point) | board.chain("A13"_point));
  EXPECT_EQ(group("A19"_point).basis, Basis::given);
  EXPECT_EQ(group("B18"_point).basis, Basis::given);
}

TEST_F(WholeBoard, AnEyeInSekiCountsByAreaButNotByTerritory) {
  look_at(R"(
      +-------------------+
      | . X . O . O X . X |
      | X X O O O O X X X |
      | O O O X X X X . X |
      | X X X X X X X X X |
      | O O O O O O O O O |
      | . O . O . O O O O |
      +-------------------+)");
  EXPECT_EQ(found.seki, board.chain("B19"_point) | board.chain("D19"_point));
  const Game game(board);
  EXPECT_EQ(count_territory(game, {}, found.seki).in_seki, (PointSet{"A19"_point, "E19"_point}));
  EXPECT_EQ(count_territory(game, {}, found.seki).of(Color::black).total(), 2);
  EXPECT_EQ(count_area(game, {}).of(Color::black).territory.size(), 3);
  EXPECT_THAT(open_borders(board, {}, found.seki), IsEmpty());
}

TEST_F(WholeBoard, ADoubleKoThatHoldsBothSidesIsASeki) {
  look_at(R"(
      +-------------------+
      | . X . X O . O X . |
      | X X X O O O O X X |
      | O X O O X X X X . |
      | . O O X X X X X X |
      | O O X X X X X X X |
      | X X X X X X X X X |
      | O O O O O O O O O |
      | . O O O O O O O . |
      +-------------------+)");
  EXPECT_EQ(found.dead(), PointSet{});
  EXPECT_TRUE(found.seki.contains("B19"_point) && found.seki.contains("E19"_point));
  EXPECT_EQ(result("japanese"), "0");
}

TEST_F(WholeBoard, ALargeGroupInSekiIsNotAssumedToLive) {
  look_at(R"(
      +-------------------+
      | . O . O . O . O . |
      | O O O O O O O O O |
      | X X X X X X O . . |
      | O . X X X X O . . |
      | X X X . . X O . . |
      | . X X O . X O . . |
      | O O . O . X O O O |
      | . O O O O O X X X |
      | O O O . X X X . X |
      | X X X X X . X X X |
      +-------------------+)");
  EXPECT_EQ(found.dead(), PointSet{"A16"_point});
  EXPECT_EQ(found.seki, board.chain("A17"_point) | board.chain("B12"_point));
}

TEST_F(WholeBoard, AFalseEyeThatMustBeFilledIsNoTerritory) {
  look_at(R"(
      +---------------+
      | . X . X . O . |
      | . X X O O O O |
      | . . X O . . . |
      | . . X O . . . |
      | X . X O . O . |
      +---------------+)",
          {.for_count = true});
  EXPECT_EQ(found.to_fill.inside, PointSet{"C19"_point});
  EXPECT_EQ(found.to_fill.contested, PointSet{});
}

TEST_F(WholeBoard, OfTwoLinksTheOwnerGetsOnlyOne) {
  look_at(R"(
      +-----------------+
      | . X X X O O O . |
      | X X X . O O O O |
      | . X X O . O O . |
      | X X X X O O O O |
      | X X X O . O O O |
      | X X X . O O O O |
      | X X X X O O O O |
      +-----------------+)",
          {.for_count = true});
  EXPECT_EQ(found.to_fill.inside.size(), 1);
  EXPECT_NE(found.to_fill.contested, PointSet{});
  EXPECT_EQ(result("japanese"), "W+1");
}

TEST_F(WholeBoard, SixInTheCornerNeedAMoveOnceTheirLibertiesAreFilled) {
  look_at(R"(
      +-----------------+
      | . . . X . O O . |
      | . . . X . O O O |
      | X X X X O O O . |
      | O O O O O O O O |
      +-----------------+)",
          {.for_count = true});
  EXPECT_EQ(found.to_fill.inside.size(), 1);
  EXPECT_EQ(result("japanese"), "B+3");
}

TEST_F(WholeBoard, ACutThatWorksOnceTheLibertiesAreFilledMustBeGuarded) {
  look_at(R"(
      +-------------------+
      | . . . . X . O O . |
      | . . . . X . O O O |
      | X X X X O O O O . |
      | . X . X O O O O O |
      +-------------------+)",
          {.for_count = true});
  EXPECT_EQ(found.to_fill.inside.size(), 1);
}

TEST_F(WholeBoard, DeadStonesMustBeTakenOffBeforeTheyWinARace) {
  look_at(R"(
      +-------------------+
      | . O O X . O O O . |
      | . O O X . O O O O |
      | X X O X . O O O . |
      | . X X O O O O O O |
      | X X X O O O O O O |
      | . X X O O O O O O |
      +-------------------+)",
          {.for_count = true});
  EXPECT_EQ(found.dead(), board.chain("B19"_point));
  EXPECT_EQ(found.to_fill.inside, (PointSet{"A19"_point, "A18"_point}));
}

TEST_F(WholeBoard, AGroupThatIsTooLargeToProveIsOneAssumedGroup) {
  look_at(R"(
      +-------------------+
      | . X X X X X X X . |
      | X X X X X X X X X |
      | O O O O O O O O O |
      | . . . . . . . . . |
      | . O . . X . . O . |
      | . . . . . . . . . |
      | . . . . . . . . . |
      | . . . . . . . . . |
      +-------------------+)");
  ASSERT_EQ(found.groups.size(), 3);
  EXPECT_EQ(group("B19"_point).basis, Basis::proved);
  EXPECT_EQ(group("A17"_point).stones, board.stones(Color::white));
  EXPECT_EQ(group("A17"_point).basis, Basis::assumed);
  EXPECT_EQ(found.dead(), PointSet{"E15"_point});
}

TEST_F(WholeBoard, AGroupThatAloneSpoilsAWholeBoardWasTakenToBeDead) {
  look_at(R"(
      +-------------------+
      | . . . . . . . . . |
      | . . . . . . . . . |
      | . . X . O . X . . |
      | . . X O X X . X . |
      | . . . X . . O X . |
      | . . . . X X O X . |
      | . . X . O O O O X |
      | . . X O . O O X . |
      | . . . . O . X . X |
      +-------------------+)");
  EXPECT_EQ(found.dead(), board.stones(Color::white));
}

}  // namespace
}  // namespace tsumego
