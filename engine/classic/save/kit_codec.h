#pragma once

#include "json/archive.h"
#include "classic/kit/kit.h"

namespace srps::codec {

struct KitCodec {
  const Content& content;

  /// As keys of the current object.
  void operator()(Archive& archive, Kit& kit) const;
  /// As a list of ids.
  void operator()(Archive& archive, SkillSet& skills) const;
  void operator()(Archive& archive, Running& running) const;
};

}  // namespace srps::codec
