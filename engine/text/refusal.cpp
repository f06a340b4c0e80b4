#include "text/refusal.h"

namespace srps {

Message reasonOf(const Verdict& verdict) {
  if (!verdict) return {};
  return Message(verdict->reason).with({{"count", verdict->count}, {"limit", verdict->limit}});
}

}  // namespace srps
