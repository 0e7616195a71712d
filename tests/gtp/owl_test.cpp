#include "app/gtp/owl.h"

#include <gtest/gtest.h>

#include "solver/training/shapes.h"
#include "tests/support/printers.h"
#include "tests/support/solving.h"

namespace tsumego::gtp {
namespace {

TEST(Owl, ADefenceSucceedsOnceItIsProvedToBeASekiAtLeast) {
  Engine engine(repeatable_engine());
  std::mt19937 random(1);
  int untold = 0;
  for (int drawn = 0; drawn < 3000 && untold < 2; ++drawn) {
    const Task task = random_enclosure(random);
    Request request;
    request.board = task.start.board;
    request.to_play = task.defender;
    request.goal = GoalKind::life;
    request.marked = task.start.targets;
    request.region = task.region;
    request.seconds = 0.0002 * (1 + drawn % 4);
    if (solve(engine, request).bounds != Bounds{Value::seki(), Value::alive()}) continue;
    // So that its proof has as many nodes.
    request.seconds /= 0.85;
    const std::optional<OwlResult> result =
        read_owl(engine, request, engine.deadline_in(request.seconds));
    ASSERT_TRUE(result) << task;
    EXPECT_EQ(result->success, Success::outright) << task;
    EXPECT_FALSE(result->is_guess) << task;
    const std::unique_ptr<Prover> prover = engine.open(task, Deadline::max());
    Situation start = task.start;
    start.mover = task.defender;
    EXPECT_EQ(prover->prove(task.after(start, result->move), Value::seki().question())->winner,
              Side::defender)
        << task;
    ++untold;
  }
  EXPECT_EQ(untold, 2);
}

}  // namespace
}  // namespace tsumego::gtp
