#pragma once

#include "circuit/content/content.h"
#include "json/codecs.h"

namespace srps::circuit {

/// A codec for a place in a list of records, as that record's id. It refers to the list, and is no template,
/// to keep the download small.
class IdIn {
 public:
  template <class Record>
  explicit IdIn(const std::vector<Record>& records)
      : count_(sizeOf(records)),
        records_(records.data()),
        idAt_([](const void* first, int index) -> std::string_view {
          return static_cast<const Record*>(first)[index].id;
        }) {}

  void operator()(Archive& archive, int& index) const;
  std::vector<std::string_view> ids() const;

 private:
  int count_;
  const void* records_;
  std::string_view (*idAt_)(const void*, int);
};

/// An object that has only the names whose values are not the default.
template <class Codec>
auto forSomeNames(Codec codec) {
  return [codec]<class E, class T>(Archive& archive, Per<E, T>& values) {
    for (const E key : every<E>()) archive.sparseField(nameOf(key), values[key], codec);
  };
}

// These only read.

/// Fails at a fact that `isKnown` refuses.
void readRequirement(Archive& archive, Requirement& requirement, bool (*isKnown)(Fact));
void readRunRequirement(Archive& archive, Requirement& requirement);
void readGrant(Archive& archive, Grant& grant);
void readTuning(Archive& archive, Tuning& tuning);

/// Reads a record, which may refer to those that the content has so far.
struct RecordReader {
  const Content& content;
  void (*wording)(Archive&, Message&) = codec::wording;

  /// The keys that every ability has. `list` starts its key.
  void ability(Archive& archive, Ability& ability, std::string_view list) const;
  void perk(Archive& archive, Perk& perk, std::string_view list) const;

  void operator()(Archive& archive, Condition& condition) const;
  void operator()(Archive& archive, RingKind& ring) const;
  void operator()(Archive& archive, Pair& pair) const;
  void operator()(Archive& archive, Stance& stance) const;
  void operator()(Archive& archive, Temper& temper) const;
  void operator()(Archive& archive, Foe& foe) const;
  void operator()(Archive& archive, Skill& skill) const;
  void operator()(Archive& archive, Mate& mate) const;
  void operator()(Archive& archive, School& school) const;
  void operator()(Archive& archive, World& world) const;
  void operator()(Archive& archive, Encounter& encounter) const;
  void operator()(Archive& archive, Lesson& lesson) const;
  void operator()(Archive& archive, Feat& feat) const;
  void operator()(Archive& archive, Garb& garb) const;
};

/// Works out what follows from the records, and throws DataError unless they can be played together. `place`
/// is what it blames.
void settle(Content& content, std::string_view place);

}  // namespace srps::circuit
