#include "circuit/ringside/poses.h"

#include "core/text.h"

namespace srps::web::circuit {
namespace {

/// assets/circuit/art/hands/index.js gives the note's form.
KnuckleMap knucklesIn(const Art& art, std::string_view pose) {
  const std::vector<std::string_view> numbers = split(art.note(concat("knuckles/", pose)), ' ');
  KnuckleMap knuckles;
  for (std::size_t index = 0; index < knuckles.size(); ++index) {
    const Point at{*parseInt(numbers[2 * index]), *parseInt(numbers[2 * index + 1])};
    if (at.x >= 0) knuckles[index] = at;
  }
  return knuckles;
}

}  // namespace

Poses::Poses(const Art& art, const Content& content) : skins_(split(art.note("grip/skins"), ' ')) {
  for (const Stance& stance : content.stances) knuckles_[stance.pose] = knucklesIn(art, stance.pose);
  knuckles_["big"] = knucklesIn(art, "big");
}

}  // namespace srps::web::circuit
