// Stands in for solver/parallel.cpp: the page has one thread.

#include "solver/parallel.h"

#include <utility>

namespace tsumego {

int core_count() { return 1; }

void run_jobs(int /*threads*/, const JobSource& next) {
  while (const Job job = next()) {
    if (const JobReport report = job()) report();
  }
}

struct Helpers::Waiting {
  std::function<void()> work;
};

Helpers::Helpers(int /*threads*/, std::function<void()> work)
    : waiting_(std::make_unique<Waiting>(Waiting{std::move(work)})) {}

Helpers::~Helpers() = default;

void Helpers::send() { waiting_->work(); }

}  // namespace tsumego
