#pragma once

#include "proof/certificate.h"

namespace tsumego::proof {

/// Throws Refusal unless the game is well formed.
void check_game(const Setup& game);

/// Returns if the certificate proves that its game has its value. Otherwise throws Refusal.
void check(const Certificate& certificate);

}  // namespace tsumego::proof
