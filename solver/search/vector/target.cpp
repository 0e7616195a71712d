// Compiled once for each instruction set: the build names the set, and the VectorTarget to define.

#include "solver/search/vector/cursor.h"
#include "solver/search/vector/window_searcher.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

// Each size of window is the same template and slow to compile. So those that a target can't hold
// in its registers are left to wide_windows.cpp, and the sanitizers get one wide size alone.
template <class OnPlane, class Elsewhere>
decltype(auto) on_plane(const Task& task, const OnPlane& run, const Elsewhere& elsewhere) {
  const SearchWindow window(task.region);
  if (fits<Plane16x8>(window)) return run(Plane16x8());
  if (fits<Plane16x16>(window)) return run(Plane16x16());
#if defined(TSUMEGO_BOARD_IN_VECTORS) && !defined(TSUMEGO_SANITIZED)
  if (fits<BoardPlane>(window)) return run(BoardPlane());
#endif
  return elsewhere();
}

Searcher& start(SearchContext& context, Pages& scratch) {
  return on_plane(
      context.task,
      [&]<class Plane>(const Plane&) -> Searcher& { return start_on<Plane>(context, scratch); },
      [&]() -> Searcher& { return start_wide(context, scratch); });
}

std::optional<Situation> replay(const Task& task, std::span<const Move> moves, int repeats) {
  return on_plane(
      task, [&]<class Plane>(const Plane&) { return replay_on<Plane>(task, moves, repeats); },
      [&] { return replay_wide(task, moves, repeats); });
}

void infer(const Network& network, const Graph& graph, Opinion& opinion) {
  thread_local Inference inference;
  inference.run(network, graph, opinion);
}

std::unique_ptr<BoardCursor> cursor(const Task& task, Symmetry view) {
  return std::make_unique<WindowCursor<Bits<Plane16x16>>>(task, view);
}

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace tsumego {

extern const VectorTarget TSUMEGO_TARGET{TSUMEGO_TARGET_NAME, HWY_NAMESPACE::start,
                                         HWY_NAMESPACE::replay, HWY_NAMESPACE::cursor,
                                         HWY_NAMESPACE::infer};

}  // namespace tsumego
