#include "classic/screens/training/radar.h"

#include "classic/screens/common/words.h"
#include "ui/radar.h"

namespace srps::web::classic {

void drawRadar(Ui& ui, Rect area, const Per<Axis, int>& percents) {
  Radar radar{{}, percents.values};
  std::ranges::transform(every<Axis>(), radar.names.begin(), [](Axis axis) { return tr(axisName(axis)); });
  web::drawRadar(ui, area, radar);
}

}  // namespace srps::web::classic
