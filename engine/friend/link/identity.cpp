#include "friend/link/identity.h"

namespace srps::versus {
namespace {

std::string wordsFor(const Invitation& room, const std::string& author) {
  return concat("srps voucher ", room.secret, " ", author);
}

}  // namespace

Identity identityOf(const Crypto& crypto, const Self& self, const Invitation& room,
                    const std::string& author) {
  return {self.name, crypto.publicKeyOf(self.deviceKey), crypto.sign(self.deviceKey, wordsFor(room, author))};
}

bool vouchesFor(const Crypto& crypto, const Identity& who, const Invitation& room,
                const std::string& author) {
  return crypto.verify(who.device, wordsFor(room, author), who.voucher);
}

}  // namespace srps::versus
