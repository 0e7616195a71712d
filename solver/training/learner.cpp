#include "solver/training/learner.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <stdexcept>
#include <utility>

namespace tsumego {
namespace {

constexpr const char* failure =
    "the learner failed. It needs python3 with PyTorch 2.9 or later: scripts/train sets that up";

}  // namespace

Learner::Learner(const std::filesystem::path& folder, std::vector<std::string> arguments) {
  const std::initializer_list<std::pair<const char*, const char*>> files{
#include "learner.inc"
  };
  for (const auto& [name, text] : files) std::ofstream(folder / name) << text;
  arguments.insert(arguments.begin(), {"python3", folder / "learn.py"});
  std::vector<char*> words(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();
  if (posix_spawnp(&process_, words[0], nullptr, nullptr, words.data(), environ) != 0)
    throw std::runtime_error(failure);
}

Learner::~Learner() {
  if (process_ == 0) return;
  kill(process_, SIGTERM);
  waitpid(process_, nullptr, 0);
}

void Learner::check() { wait(WNOHANG); }

void Learner::finish() { wait(0); }

void Learner::wait(int options) {
  int status = 0;
  if (process_ == 0 || waitpid(process_, &status, options) == 0) return;
  process_ = 0;
  if (status != 0) throw std::runtime_error(failure);
}

}  // namespace tsumego
