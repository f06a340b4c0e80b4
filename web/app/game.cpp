#include "app/game.h"

#include <utility>

namespace srps::web {

void Game::later(std::function<void()> change) {
  changes_.push_back(std::move(change));
  ui_.needAnotherPass();
}

void Game::show(Drawing screen, Transition transition) {
  later([this, transition] {
    layers_.clear();
    ui_.reset();
    ui_.speaker().forgetMoments();
    transition_ = transition;
    transitionAt_ = ui_.clock().now();
  });
  push(std::move(screen), false);
}

void Game::push(Drawing screen, bool isDialog) {
  later([this, screen = std::move(screen), isDialog] {
    layers_.push_back({screen, isDialog, ui_.clock().now(), ui_.bookmark()});
    if (isDialog) {
      ui_.resetFocus();
      ui_.scrollState("dialog") = {};
    } else {
      ui_.reset();
    }
  });
}

void Game::back() {
  later([this] {
    if (layers_.size() == 1) return;
    ui_.returnTo(layers_.back().below);
    if (layers_.back().isDialog && !layers_.back().below.isInGroup) ui_.resetFocus();
    layers_.pop_back();
  });
}

void Game::draw() {
  auto layer = std::prev(layers_.end());
  while (layer->isDialog) --layer;
  for (; layer != layers_.end(); ++layer) {
    shownAt_ = layer->shownAt;
    if (&*layer == &layers_.back()) {
      layer->screen(ui_);
    } else {
      ui_.covered([&] { layer->screen(ui_); });
    }
  }
  drawTransition(ui_, transition_, transitionAt_);
}

void Game::applyChanges() {
  while (!changes_.empty()) {
    for (const auto& change : std::exchange(changes_, {})) change();
  }
}

}  // namespace srps::web
