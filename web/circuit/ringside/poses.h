#pragma once

#include "circuit/content/content.h"
#include "gfx/art.h"
#include "platform/rect.h"

namespace srps::web::circuit {

using namespace srps::circuit;

/// The middle of each knuckle in a picture of a right hand. Empty where the pose hides it.
using KnuckleMap = std::array<std::optional<Point>, knuckleCount>;

/// What the art says about its hands.
class Poses {
 public:
  /// It refers to `art`.
  Poses(const Art& art, const Content& content);

  const KnuckleMap& knucklesOf(std::string_view pose) const { return knuckles_.find(pose)->second; }
  /// It counts round the tones that there are.
  std::string_view skin(int number) const { return skins_[number % skins_.size()]; }
  int skinCount() const { return sizeOf(skins_); }

 private:
  std::map<std::string, KnuckleMap, std::less<>> knuckles_;
  std::vector<std::string_view> skins_;
};

}  // namespace srps::web::circuit
