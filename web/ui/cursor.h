#pragma once

#include <optional>
#include <string>

#include "platform/input.h"
#include "ui/control.h"

namespace srps::web {

/// Which control the keyboard or gamepad is on. ImGui finds the neighbour that an arrow leads to.
class Cursor {
 public:
  const std::string& id() const { return id_; }
  /// The empty id means the screen's default control.
  void moveTo(std::string id) { id_ = std::move(id); }
  /// It shows from the first key until the next tap.
  bool isShown() const { return isShown_; }
  /// The visible part of its control, if that has been drawn in this pass.
  std::optional<Rect> area() const { return area_; }
  /// The whole of its control, if it has only just arrived there.
  std::optional<Rect> arrival() const { return arrival_; }

  void notice(const InputEvent& event);
  void startPass(bool hasKey);
  /// Call for each control, straight after giving it to ImGui. Returns whether an arrow has just led here.
  bool visit(const Control& spec, Rect whole, Rect shown);
  void noteUse(const Control& spec);
  /// If its control has gone, it moves to the default one and returns true.
  bool endPass(const Page& page);

 private:
  std::string id_;
  std::string defaultId_;
  std::string lastUsed_;
  std::optional<Rect> area_;
  std::optional<Rect> arrival_;
  bool isShown_ = false;
  bool isArriving_ = false;
  bool lastPassHadKey_ = false;
  bool mayMove_ = false;
};

}  // namespace srps::web
