#pragma once

#include <ostream>
#include <utility>

namespace srps {

/// A line on a terminal that counts what has been played, and is wiped when it goes out of scope.
class ProgressLine {
 public:
  ProgressLine(std::ostream& terminal, int total, const char* things)
      : terminal_(terminal), total_(total), things_(things) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { terminal_ << "\r\033[K" << std::flush; }

  /// Redraws at most a thousand times in all.
  void show(int done) {
    const auto thousandths = static_cast<int>(1000LL * done / total_);
    if (std::exchange(shown_, thousandths) == thousandths) return;
    terminal_ << '\r' << done << " of " << total_ << ' ' << things_ << " (" << thousandths / 10 << "%)"
              << std::flush;
  }

 private:
  std::ostream& terminal_;
  int total_;
  const char* things_;
  int shown_ = -1;
};

}  // namespace srps
