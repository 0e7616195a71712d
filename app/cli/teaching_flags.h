#pragma once

#include "app/cli/shared_flags.h"
#include "app/run/drill.h"

// The flags with which a teacher chooses problems, and has them dealt out.
namespace tsumego::cli {

void declare_syllabus(Flags& flags, Syllabus& syllabus);
void declare_seed(Flags& flags, int& seed);
/// With the seed.
void declare_drill(Flags& flags, Drill& drill);

}  // namespace tsumego::cli
