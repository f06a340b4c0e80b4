#include "core/refusal.h"

#include "core/text.h"

namespace srps {

std::string reasonOf(const Verdict& verdict) {
  if (!verdict) return "";
  std::string reason(verdict->reason);
  replaceAll(reason, "{count}", std::to_string(verdict->count));
  replaceAll(reason, "{limit}", std::to_string(verdict->limit));
  return reason;
}

}  // namespace srps
