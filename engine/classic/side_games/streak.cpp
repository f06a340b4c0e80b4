#include "classic/side_games/streak.h"

#include "core/lists.h"

namespace srps {

bool Streak::has(int day) const {
  return std::ranges::any_of(runs, [&](const Run& run) { return run.first <= day && day <= run.last; });
}

int Streak::lengthOn(int today) const {
  for (const Run& run : runs) {
    if (run.first <= today && today <= run.last + 1) return std::min(today, run.last) - run.first + 1;
  }
  return 0;
}

void Streak::add(Run days) {
  std::erase_if(runs, [&](const Run& run) {
    const bool touches = run.first <= days.last + 1 && days.first <= run.last + 1;
    if (touches) days = {std::min(run.first, days.first), std::max(run.last, days.last)};
    return touches;
  });
  if (sizeOf(runs) >= maxRuns) runs.erase(runs.begin());
  runs.insert(std::ranges::upper_bound(runs, days.first, {}, &Run::first), days);
  best = std::max(best, days.last - days.first + 1);
}

}  // namespace srps
