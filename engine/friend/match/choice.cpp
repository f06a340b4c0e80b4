#include "friend/match/choice.h"

#include "circuit/content/codecs.h"

namespace srps::versus {
namespace {

using codec::listOf;

auto ringIn(const Content& content) {
  return [&content](Archive& archive, Ring& ring) {
    archive.field("ring", ring.kind, IdIn(content.rings));
    archive.field("level", ring.level, codec::Between{1, topLevel});
  };
}

/// As far as its last ring.
void describe(Archive& archive, Hand& hand, const Content& content) {
  std::vector<std::optional<Ring>> worn(hand.begin(), hand.end());
  while (!worn.empty() && !worn.back()) worn.pop_back();
  listOf(codec::orNull(ringIn(content)), 0, knuckleCount)(archive, worn);
  std::ranges::copy(worn, hand.begin());
}

void describe(Archive& archive, Build& build, const Content& content) {
  archive.sparseField("school", build.school, codec::orNull(IdIn(content.schools)));
  archive.sparseField("picks", build.picks, listOf(IdIn(content.rings), 0, knuckleCount));
  archive.sparseField("pouch", build.jewellery.pouch, listOf(ringIn(content), 0, content.tuning.pouch));
  for (const Side side : every<Side>()) {
    archive.field(nameOf(side), build.jewellery.hands[side],
                  [&](Archive& place, Hand& hand) { describe(place, hand, content); });
  }
}

/// Null unless the choice is of that kind, which its key says when it is being read.
template <class Kind>
Kind* kindAt(const Archive& archive, std::string_view key, Choice& choice) {
  if (archive.isReading() && archive.has(key)) choice = Kind();
  return std::get_if<Kind>(&choice);
}

void describe(Archive& archive, Choice& choice, const Content& content) {
  if (auto* draft = kindAt<Draft>(archive, "draft", choice)) {
    const auto build = [&](Archive& place, Build& each) { describe(place, each, content); };
    archive.field("draft", *draft, listOf(build, 1, MatchTerms::mostInCrew));
  } else if (auto* signs = kindAt<Signs>(archive, "show", choice)) {
    archive.field("show", signs->values, codec::arrayOf(codec::name));
  } else if (auto* keep = kindAt<Keep>(archive, "keep", choice)) {
    archive.field("keep", keep->hand, codec::name);
    archive.sparseField("dash", keep->dashes, codec::flag);
  } else {
    archive.put("toss", true, codec::flag);
  }
}

}  // namespace

std::string textOf(const Content& content, Choice choice) {
  return Archive::write([&](Archive& archive) { describe(archive, choice, content); });
}

std::optional<Choice> choiceIn(const Content& content, std::string_view text) {
  Choice choice;
  try {
    Archive::read("choice", text, [&](Archive& archive) { describe(archive, choice, content); });
  } catch (const DataError&) {
    return std::nullopt;
  }
  return choice;
}

}  // namespace srps::versus
