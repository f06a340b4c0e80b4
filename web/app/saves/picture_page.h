#pragma once

#include "app/app.h"

namespace srps::web {

struct PicturePage {
  std::string title;
  std::string fileName;  ///< without its ending
  Point size;            ///< it must fit the least canvas, since the picture is copied from the screen
};

/// A page that shows one picture, and offers it as a file.
void drawPicturePage(App& app, Ui& ui, const PicturePage& page, const std::function<void(Rect)>& drawPicture);

}  // namespace srps::web
