#pragma once

#include "account/profiles.h"

namespace srps {

/// The kind of a save that each player has one of. A `Value` compares, and has a `merge` that takes whatever
/// another has and loses nothing.
template <class Value>
class PlayerSaveKind final : public SaveKind {
 public:
  using Codec = std::function<void(Archive&, Value&)>;

  PlayerSaveKind(std::string name, Phrase subject, int version, Codec codec)
      : SaveKind({Scope::Player, std::move(name), subject}), version_(version), codec_(std::move(codec)) {}

  Value decode(const BucketSource& source, const std::string& id) const {
    Value value;
    readBucket(source, keyPrefix() + id, version_, [&](Archive& archive) { codec_(archive, value); });
    return value;
  }

  Save encode(Value value, const std::string& id) const {
    return {this, id, {writeBucket(version_, [&](Archive& archive) { codec_(archive, value); })}, {}};
  }

  Save read(const BucketSource& source, const std::string& id) const override {
    return encode(decode(source, id), id);
  }

  Save merge(const Save& here, const Save& incoming) const override {
    Value value = decode(sourceOf(here.buckets()), here.id);
    value.merge(decode(sourceOf(incoming.buckets()), incoming.id));
    return encode(std::move(value), here.id);
  }

 private:
  int version_;
  Codec codec_;
};

/// The signed-in account's save of that kind, or else the guest's. It follows whoever signs in.
template <class Value>
class PlayerSave final : public SaveHolder {
 public:
  /// How a device's only account starts, if it has no such save.
  enum class Start : std::uint8_t { Afresh, AsTheGuest };

  PlayerSave(Profiles& profiles, const PlayerSaveKind<Value>& kind, Start start = Start::Afresh)
      : profiles_(profiles), kind_(kind), start_(start) {
    profiles_.add(*this);
  }

  const Value& get() const { return value_; }

  /// While it does not open, no change can be stored.
  bool isAtFault() const { return profiles_.vault().faultOf(kind_.unitOf(id())) != nullptr; }

  void change(const std::function<void(Value&)>& edit) {
    edit(value_);
    const Save save = kind_.encode(value_, id());
    inHand_ = save.buckets();
    profiles_.store(save.changes());
    profiles_.keepCopy(save.unit(), inHand_);
  }

  const SaveKind& kind() const override { return kind_; }
  Buckets inHand() const override { return inHand_; }

  void reopen() override {
    value_ = {};
    inHand_.clear();
    if (!profiles_.vault().bytesOf(kind_.unitOf(id())).empty()) {
      profiles_.open(kind_, id(), [&](const BucketSource& source, bool isTrial) {
        Value value = kind_.decode(source, id());
        if (isTrial) return;
        inHand_ = kind_.encode(value, id()).buckets();
        value_ = std::move(value);
      });
    } else if (start_ == Start::AsTheGuest && profiles_.accountCount() == 1) {
      const std::string guest = playerSaveId(std::nullopt);
      profiles_.vault().peek(kind_.unitOf(guest),
                             [&](const BucketSource& source, bool) { value_ = kind_.decode(source, guest); });
      if (value_ != Value()) change([](Value&) {});
    }
  }

 private:
  std::string id() const { return playerSaveId(profiles_.session().account); }

  Profiles& profiles_;
  const PlayerSaveKind<Value>& kind_;
  Start start_;
  Value value_;
  Buckets inHand_;
};

}  // namespace srps
