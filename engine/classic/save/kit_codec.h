#pragma once

#include "classic/kit/kit.h"
#include "json/archive.h"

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
