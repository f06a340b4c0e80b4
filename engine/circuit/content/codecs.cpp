#include "circuit/content/codecs.h"

namespace srps::circuit {

std::vector<std::string_view> IdIn::ids() const {
  std::vector<std::string_view> all(count_);
  for (int index = 0; index < count_; ++index) all[index] = idAt_(records_, index);
  return all;
}

void IdIn::operator()(Archive& archive, int& index) const {
  std::string id(archive.isReading() ? "" : idAt_(records_, index));
  archive.string(id);
  if (!archive.isReading()) return;
  for (index = 0; index < count_; ++index) {
    if (idAt_(records_, index) == id) return;
  }
  const std::vector<std::string_view> all = ids();
  archive.respell(id, all);
  index = static_cast<int>(std::ranges::find(all, id) - all.begin());
  if (index == count_) archive.fail(msg(R"("{id}" is not known)", {{"id", excerptOf(id)}}));
}

}  // namespace srps::circuit
