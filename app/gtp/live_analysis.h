#pragma once

#include "app/gtp/state.h"

// Leela Zero's lz-analyze, whose reply goes on until the client speaks again.
namespace tsumego::gtp {

/// Only reads the arguments into SessionState::analysis_order.
std::string order_analysis(SessionState& state, Arguments arguments);

/// Gives `send` the lines of the reply.
void analyse_live(SessionState& state, const AnalysisOrder& order,
                  const std::function<void(const std::string&)>& send);

}  // namespace tsumego::gtp
