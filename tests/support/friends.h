#pragma once

#include "friend/content/load.h"
#include "friend/link/link_match.h"

// Matches between friends, with stand-ins for the people and for the page's cryptography.
namespace srps::test::friends {

using namespace versus;

const Rulebook& book();

/// It keeps the promises that the protocol leans on, against anyone who is not trying.
class ToyCrypto final : public Crypto {
 public:
  explicit ToyCrypto(std::uint64_t seed) : dice_(seed) {}

  std::string nonce() const override { return toHexOf(2); }
  std::string digest(const std::string& text) const override;
  std::string newSecretKey() const override { return toHexOf(4); }
  std::string publicKeyOf(const std::string& secretKey) const override { return digest(secretKey); }
  std::string sign(const std::string& secretKey, const std::string& text) const override;
  bool verify(const std::string& publicKey, const std::string& text,
              const std::string& signature) const override;

 private:
  std::string toHexOf(int words) const;

  mutable RandomStream dice_;
};

/// Any legal one, with each new ring on any knuckle that will take it.
Choice randomChoice(const Match& match, Party party, Dice& dice);

/// One person's game. Its clock may be wrong.
class Player {
 public:
  /// The first invites, and the second joins by the host's latest letter.
  Player(const std::string& name, MatchTerms terms, std::uint64_t seed);
  Player(const std::string& name, Player& host, std::uint64_t seed);

  LinkMatch* operator->() { return &*link_; }
  const LinkRecord& record() const { return link_->record(); }
  /// Its latest letter, which a relay has taken.
  const Letter& post();
  void receive(const Letter& letter) { link_->receive(letter, now); }
  /// If it is their move.
  bool move();
  /// From the bytes of its save.
  void reload() { restore(record()); }
  void restore(const LinkRecord& stored, const Rulebook& rules = book());
  /// A letter by this player that their game would never write.
  Letter forge(const std::function<void(Log&)>& edit) const;
  /// One that opens that choice for the next step, as whoever chooses second does.
  Letter forgeEntry(const std::string& choice) const;

  double now = 1'800'000'000;

 private:
  std::shared_ptr<ToyCrypto> crypto_;
  RandomStream dice_;
  std::optional<LinkMatch> link_;
  Letter latest_;
};

struct Couple {
  explicit Couple(MatchTerms terms = {1, 2}, std::uint64_t seed = 1);

  /// Until neither has more to say.
  void talk();
  void playSteps(int count);
  void playOut() { playSteps(1000); }

  Player host;
  Player guest;
};

}  // namespace srps::test::friends
