#pragma once

#include <string>

#include "classic/content/content.h"
#include "json/codecs.h"

namespace srps::codec {

inline constexpr Between elo{0, 99'999};

/// A playbook, as the keys primaryStrategy, secondaryStrategy and switchTrigger of the current object.
void playbookKeys(Archive& archive, Playbook& playbook);

/// The id of one of the content's portraits.
struct Portrait {
  const Content& content;
  bool isForRival = false;
  void operator()(Archive& archive, std::string& id) const;
};

template <class Record>
std::vector<std::string_view> idsOf(const std::vector<Record>& records) {
  std::vector<std::string_view> ids(records.size());
  std::ranges::transform(records, ids.begin(), &Record::id);
  return ids;
}

/// An index into `records`, stored as that record's id so that it survives a change of order.
template <class Record>
auto idIn(const std::vector<Record>& records) {
  return [&records]<class Index>(Archive& archive, Index& index) {
    std::string id = archive.isReading() ? "" : records[static_cast<std::size_t>(index)].id;
    archive.string(id);
    if (!archive.isReading()) return;
    if (archive.isHandwritten()) archive.respell(id, idsOf(records));
    const auto found = std::ranges::find(records, id, &Record::id);
    if (found == records.end()) archive.fail(msg(R"("{id}" is not a known id)", {{"id", excerptOf(id)}}));
    index = static_cast<Index>(found - records.begin());
  };
}

/// The id of a skill, or of a powerup.
struct EffectOfKind {
  const Content& content;
  bool isSkill;
  void operator()(Archive& archive, EffectId& id) const;
};

inline EffectOfKind skillIn(const Content& content) { return {content, true}; }
inline EffectOfKind powerupIn(const Content& content) { return {content, false}; }

}  // namespace srps::codec
