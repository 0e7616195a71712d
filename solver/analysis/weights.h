#pragma once

// Written by scripts/fit-weights. docs/framing.md says what it was fitted to.

#include "solver/clues.h"

namespace tsumego {

// clang-format off

inline constexpr Clue question_weights[] = {
    {"a chain lives", -0.13F},
    {"a part lives", -0.38F},
    {"allowed by the text", 1.06F},
    {"an eye's corner", 0.77F},
    {"break out", -0.54F},
    {"capture", -1.60F},
    {"capture either", 0.17F},
    {"chance of it outside", 0.62F},
    {"chance of life", 0.72F},
    {"chase: lead in outlook", 0.05F},
    {"chase: liberties", -1.60F},
    {"chase: outlook", -0.03F},
    {"chase: rival", 0.29F},
    {"chase: stake", 3.54F},
    {"chase: stones near", 1.66F},
    {"connect", -0.66F},
    {"cut", -1.01F},
    {"effort of a link", 0.41F},
    {"effort of a tactic", 0.88F},
    {"effort of life", 0.57F},
    {"guessed ko", -0.65F},
    {"idle life", -0.93F},
    {"kill", 2.73F},
    {"kill a chain", 1.72F},
    {"kill a part", 0.44F},
    {"kill without exits", -1.95F},
    {"life: fence", 0.12F},
    {"life: in the centre", -0.66F},
    {"life: lead in outlook", -0.34F},
    {"life: liberties", -1.07F},
    {"life: outlook", 0.04F},
    {"life: part of its colour", 1.93F},
    {"life: rival", -0.11F},
    {"life: room", -1.10F},
    {"life: stake", 1.10F},
    {"life: stones near", 1.85F},
    {"life: the plainest group", 0.39F},
    {"link: gap", -0.82F},
    {"link: outlook", 0.25F},
    {"link: stake", 0.77F},
    {"link: stones near", 4.23F},
    {"live", 2.63F},
    {"marked", 0.86F},
    {"one clear move", 2.93F},
    {"open life", -1.23F},
    {"open waiting in a chase", -0.13F},
    {"open waiting in a link", -3.30F},
    {"proved ko", -0.29F},
    {"save a chain", -2.71F},
    {"shut in", -0.57F},
    {"solutions of a tactic", -0.55F},
    {"solutions of life", -0.81F},
    {"the life of the text", 2.31F},
    {"the tactic of the text", 5.59F},
    {"unseen life", -1.15F},
    {"unseen tactic", -2.28F},
    {"walled race", -1.46F},
};

inline constexpr Clue answer_weights[] = {
    {"a few solutions", -0.49F},
    {"a race", 0.23F},
    {"answer", 4.40F},
    {"assumed", -0.84F},
    {"capture", 0.21F},
    {"doubts", 0.31F},
    {"escape", -0.04F},
    {"exits", -0.56F},
    {"ko", 0.33F},
    {"lack of support", -0.89F},
    {"link", -1.07F},
    {"many solutions", -2.49F},
    {"question chosen", 1.39F},
    {"suspicion", -1.29F},
};

inline constexpr Clue guess_weights[] = {
    {"from the reader", -0.01F},
    {"guess", -0.58F},
    {"reader's odds", 0.71F},
    {"support", 0.11F},
    {"suspect", -1.27F},
};

// clang-format on

}  // namespace tsumego
