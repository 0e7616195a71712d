// The windows that are held in plain words. Compiled once, for the plainest instruction set.

#include "solver/search/vector/window_searcher.h"

HWY_BEFORE_NAMESPACE();
namespace tsumego::HWY_NAMESPACE {

template <class OnPlane>
decltype(auto) on_wide_plane([[maybe_unused]] const Task& task, const OnPlane& run) {
#if !defined(TSUMEGO_BOARD_IN_VECTORS) && !defined(TSUMEGO_SANITIZED)
  if (fits<BoardPlane>(SearchWindow(task.region))) return run(BoardPlane());
#endif
  return run(WidePlane());
}

Searcher& start_in_words(SearchContext& context, Pages& scratch) {
  return on_wide_plane(context.task, [&]<class Plane>(const Plane&) -> Searcher& {
    return start_on<Plane>(context, scratch);
  });
}

std::optional<Situation> replay_in_words(const Task& task, std::span<const Move> moves,
                                         int repeats) {
  return on_wide_plane(
      task, [&]<class Plane>(const Plane&) { return replay_on<Plane>(task, moves, repeats); });
}

}  // namespace tsumego::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

namespace tsumego {

Searcher& start_wide(SearchContext& context, Pages& scratch) {
  return HWY_NAMESPACE::start_in_words(context, scratch);
}

std::optional<Situation> replay_wide(const Task& task, std::span<const Move> moves, int repeats) {
  return HWY_NAMESPACE::replay_in_words(task, moves, repeats);
}

}  // namespace tsumego
