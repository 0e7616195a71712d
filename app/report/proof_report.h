#pragma once

#include <string>

#include "proof/format.h"

namespace tsumego {

/// What `check` made of one record of a file.
struct CheckedRecord {
  std::string file;
  /// Counted from 1 within the file.
  int index = 1;
  /// Null where the file could not be read.
  const proof::Record* record = nullptr;
  /// Empty unless the proof, or the file at this place, was refused.
  std::string refusal;
};

/// A confirmed proof's position, premises and claim, or why there is none.
std::string check_report(const CheckedRecord& checked);
std::string check_json_line(const CheckedRecord& checked);

}  // namespace tsumego
