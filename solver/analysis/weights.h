#pragma once

// Written by scripts/fit-weights. docs/framing.md says what it was fitted to.

#include "solver/clues.h"

namespace tsumego {

// clang-format off

inline constexpr Clue question_weights[] = {
    {"a chain lives", 0.85F},
    {"a part lives", -0.15F},
    {"allowed by the text", 2.48F},
    {"break out", -1.12F},
    {"capture", -1.40F},
    {"capture either", 0.86F},
    {"chance of life", 0.82F},
    {"chase: lead in outlook", 0.14F},
    {"chase: liberties", -2.01F},
    {"chase: outlook", 0.29F},
    {"chase: rival", -0.11F},
    {"chase: stake", 3.64F},
    {"chase: stones near", 2.20F},
    {"connect", -0.65F},
    {"cut", -0.93F},
    {"effort of a link", 0.21F},
    {"effort of a tactic", 0.89F},
    {"effort of life", 0.41F},
    {"guessed ko", -0.40F},
    {"idle life", -0.31F},
    {"kill", 2.65F},
    {"kill a chain", 1.21F},
    {"kill a part", 0.37F},
    {"kill without exits", -2.05F},
    {"life: fence", 0.34F},
    {"life: in the centre", -0.75F},
    {"life: lead in outlook", -0.42F},
    {"life: liberties", -1.06F},
    {"life: outlook", -0.27F},
    {"life: part of its colour", 1.71F},
    {"life: rival", -0.21F},
    {"life: room", -1.25F},
    {"life: stake", 1.21F},
    {"life: stones near", 1.85F},
    {"life: the plainest group", 0.20F},
    {"link: gap", -0.69F},
    {"link: outlook", 0.04F},
    {"link: stake", 0.66F},
    {"link: stones near", 4.14F},
    {"live", 2.75F},
    {"marked", 1.27F},
    {"one clear move", 2.43F},
    {"open life", -0.80F},
    {"open waiting in a chase", 0.28F},
    {"open waiting in a link", -3.27F},
    {"proved ko", -0.39F},
    {"save a chain", -2.29F},
    {"shut in", -0.89F},
    {"solutions of a tactic", -0.74F},
    {"solutions of life", -1.12F},
    {"the life of the text", 3.27F},
    {"the tactic of the text", 2.77F},
    {"unseen life", -0.94F},
    {"unseen tactic", -2.28F},
    {"walled race", -0.45F},
};

inline constexpr Clue answer_weights[] = {
    {"answer", 5}, {"lack of support", -0.6}, {"assumed", -0.5}, {"suspicion", -2},
};

inline constexpr Clue guess_weights[] = {
    {"guess", -1}, {"support", 0.4}, {"reader's odds", 0.5},
};

// clang-format on

}  // namespace tsumego
