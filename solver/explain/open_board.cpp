#include "solver/explain/open_board.h"

#include "solver/analysis/analysis.h"
#include "solver/analysis/first_frame.h"

namespace tsumego {
namespace {

/// A way out that a student could be shown is found quickly.
constexpr std::uint64_t nodes_for_usual_frame = 10'000;
constexpr std::uint64_t nodes_for_doubt = 3000;

}  // namespace

std::optional<Decision> ask_open_board(Engine& engine, const Setting& setting, Value value,
                                       const Task* known, const Deadline& deadline,
                                       std::uint64_t& nodes) {
  const auto ask = [&](const Frame& frame, std::uint64_t most) -> std::optional<Decision> {
    if (known != nullptr && (frame.region() - known->region).empty() && frame.exits().empty())
      return std::nullopt;
    // The caller has a prover open, so each of these must be closed before the next.
    Analysis analysis(engine, setting, deadline);
    const ProbeResult result =
        analysis.ask({frame, Fence::attacker, setting.to_play, {}, value}, most);
    nodes += analysis.spent();
    if (!result.decision && analysis.is_late()) throw OutOfTime();
    return result.decision;
  };
  const Frame usual = first_frame(setting, hypotheses(setting).front(), Fit::usual);
  const std::optional<Decision> decision = ask(usual, nodes_for_usual_frame);
  if (decision ? decision->winner == Side::defender : known == nullptr) return decision;
  for (const WiderFrame& wider : doubts_of(setting, usual)) {
    const std::optional<Decision> outside = ask(wider.frame, nodes_for_doubt);
    if (outside && outside->winner == Side::defender) return outside;
  }
  return decision;
}

}  // namespace tsumego
