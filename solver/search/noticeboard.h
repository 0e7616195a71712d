#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <mutex>
#include <span>
#include <vector>

namespace tsumego {

/// Where the threads of one search pass their new proofs on to each other. Each files them in a
/// cache of its own, as an index that all wrote to would never stay in a core's cache.
class Noticeboard {
 public:
  /// Puts the notices up, and hands those of others to `take`. `seen` is the caller's own count of
  /// notices. One that is left unread for long is lost. All callers must use the same `Notice`.
  template <class Notice, class Take>
  void exchange(std::span<const Notice> notices, std::uint64_t& seen, const Take& take) {
    const std::lock_guard lock(mutex_);
    bytes_.resize(capacity * sizeof(Notice));
    for (seen = std::max(seen, count_ - std::min(count_, capacity)); seen < count_; ++seen) {
      Notice notice;
      std::memcpy(&notice, &bytes_[seen % capacity * sizeof(Notice)], sizeof(Notice));
      take(notice);
    }
    for (const Notice& notice : notices)
      std::memcpy(&bytes_[count_++ % capacity * sizeof(Notice)], &notice, sizeof(Notice));
    seen = count_;
  }

 private:
  static constexpr std::uint64_t capacity = 512;

  std::mutex mutex_;
  std::vector<std::byte> bytes_;
  std::uint64_t count_ = 0;
};

}  // namespace tsumego
