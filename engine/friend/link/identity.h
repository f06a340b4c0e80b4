#pragma once

#include "friend/link/crypto.h"
#include "friend/link/log.h"

// A player signs each room's messages with a throwaway key, so that relays cannot follow them from match to
// match. Inside the encryption, their device's lasting key vouches for it.
namespace srps::versus {

struct Self {
  std::string name;
  std::string deviceKey;  ///< secret
};

Identity identityOf(const Crypto& crypto, const Self& self, const Invitation& room,
                    const std::string& author);
bool vouchesFor(const Crypto& crypto, const Identity& who, const Invitation& room, const std::string& author);

}  // namespace srps::versus
