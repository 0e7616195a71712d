#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/run/console.h"
#include "diagrams/booklet.h"

namespace tsumego {

struct OutputOptions {
  /// Empty for the terminal.
  std::string path;
  /// Empty for the usual one.
  std::string title;
  diagrams::Paper paper = diagrams::Paper::a4;
  diagrams::Phrasebook language;

  std::string shown_title() const { return title.empty() ? language("Life and death") : title; }
};

/// Where lessons go, in one format.
class DiagramOutput {
 public:
  DiagramOutput() = default;
  DiagramOutput(const DiagramOutput&) = delete;
  DiagramOutput& operator=(const DiagramOutput&) = delete;
  virtual ~DiagramOutput() = default;

  /// Whether it plays a study's attempts.
  virtual bool is_playable() const { return false; }
  /// Whether a figure may have more than ten numbered moves.
  virtual bool has_many_numbers() const { return true; }
  virtual void add(const diagrams::Study& study, diagrams::Lesson lesson) = 0;
  /// After an interrupted run, a file of all lessons gets another name than the one asked for.
  virtual void finish(bool interrupted) = 0;
};

/// Chooses the format by the path's extension. Throws CommandError, before any work is done, for a
/// path that has no format or can't be written. The arguments must outlive the result.
std::unique_ptr<DiagramOutput> open_output(const OutputOptions& options,
                                           const std::vector<std::string>& inputs,
                                           Console& console);

}  // namespace tsumego
