#pragma once

#include <array>

#include "classic/content/content.h"

namespace srps {

/// Different effects in some order, with room for them all and no allocation.
class EffectList {
 public:
  /// `id` is not in the list yet.
  void add(EffectId id) { ids_[size_++] = id; }

  bool empty() const { return size_ == 0; }
  int size() const { return size_; }
  EffectId operator[](int place) const { return ids_[place]; }
  const EffectId* begin() const { return ids_.data(); }
  const EffectId* end() const { return ids_.data() + size_; }

 private:
  std::array<EffectId, Content::maxEffects> ids_;  // left unset: clearing it costs more than filling it
  int size_ = 0;
};

}  // namespace srps
