#pragma once

#include "classic/save/career_file.h"

namespace srps {

/// Careers, as accounts see them. One is further on than another by season, then matches played, then the
/// step within those.
class CareerKind final : public SaveKind {
 public:
  explicit CareerKind(Rulebooks& rulebooks) : SaveKind(CareerFile::layout()), rulebooks_(rulebooks) {}

  Save read(const BucketSource& source, const std::string& id) const override;
  Message recognise(std::string_view text) const override;

  CareerFile open(const Save& save) const {
    return CareerFile::load(rulebooks_, sourceOf(save.buckets()), save.id);
  }

 private:
  Rulebooks& rulebooks_;
};

std::vector<int> reachOf(const Career& career);

}  // namespace srps
