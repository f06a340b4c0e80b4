#include "friend/link/log.h"

#include "account/names.h"

namespace srps::versus {

void Entry::describe(Archive& archive, Entry& entry) {
  archive.field("choice", entry.choice, codec::anyText);
  archive.field("nonce", entry.nonce, Hex{nonceDigits});
  archive.field("state", entry.state, Hex{16});
}

void Log::describe(Archive& archive, Log& log) {
  archive.field("rules", log.rules, codec::count);
  archive.field("party", log.party, codec::name);
  archive.field("name", log.who.name, codec::storedName);
  archive.field("device", log.who.device, Hex{keyDigits});
  archive.field("voucher", log.who.voucher, Hex{2 * keyDigits});
  archive.field("terms", log.terms, MatchTerms::describe);
  archive.sparseField("seat", log.seat, Hex{keyDigits});
  archive.sparseField("game", log.game, codec::count);
  archive.field("entries", log.entries, codec::listOf(Entry::describe, 0, mostEntries));
  archive.sparseField("seal", log.seal, Hex{keyDigits});
  archive.sparseField("ending", log.ending, codec::orNull(Ending::describe));
  archive.sparseField("heard", log.heard, codec::count);
  archive.sparseField("wantsRematch", log.wantsRematch, codec::flag);
  archive.sparseField("taunts", log.taunts, codec::count);
  archive.sparseField("taunt", log.taunt, codec::Text{16});
}

std::string textOf(Log log) {
  return Archive::write([&](Archive& archive) { Log::describe(archive, log); });
}

Reading readLog(std::string_view text, int rules) {
  if (text.size() > Log::mostBytes) return {.fault = Ground::TooMuch};
  Log log{.rules = rules};
  try {
    Archive::read("message", text, [&](Archive& archive) { Log::describe(archive, log); });
  } catch (const DataError&) {
    return {.fault = log.rules == rules ? Ground::Nonsense : Ground::OtherRules};
  }
  return {std::move(log)};
}

}  // namespace srps::versus
