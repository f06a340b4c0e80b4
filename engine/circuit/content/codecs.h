#pragma once

#include "circuit/content/content.h"
#include "json/codecs.h"

namespace srps::circuit {

/// A codec for a place in `records`, as that record's id.
template <class Record>
auto idIn(const std::vector<Record>& records) {
  return [&records](Archive& archive, int& index) {
    std::string id = archive.isReading() ? "" : records[index].id;
    archive.string(id);
    if (!archive.isReading()) return;
    const std::optional<int> found = indexOf(records, id);
    if (!found) archive.fail(msg(R"("{id}" is not known)", {{"id", excerptOf(id)}}));
    index = *found;
  };
}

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
void readGrant(Archive& archive, Grant& grant);
/// The keys that every ability has. The content's conditions must have their ids.
void readAbility(Archive& archive, Ability& ability, const Content& content);
void readTuning(Archive& archive, Tuning& tuning);

}  // namespace srps::circuit
