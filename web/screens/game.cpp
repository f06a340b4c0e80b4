#include "screens/game.h"

#include "ui/frames.h"
#include "ui/text.h"

namespace srps::web {

Game::Game(const Content& content, Profiles& profiles, Ui& ui, Screen first)
    : content_(content), profiles_(profiles), ui_(ui), layers_{{std::move(first), false, 0}} {}

void Game::later(std::function<void(Profiles&)> change) {
  changes_.push_back(std::move(change));
  ui_.needAnotherPass();
}

void Game::play(const CareerAction& action) {
  later([this, action](Profiles& profiles) {
    CareerEvents events;
    if (const Verdict refused = profiles.play(action, events)) ui_.notify(std::string(refused->reason));
  });
}

void Game::show(Screen screen, Transition transition) {
  later([this, transition](Profiles&) {
    layers_.clear();
    ui_.speaker().forgetMoments();
    transition_ = transition;
    transitionAt_ = ui_.clock().now();
  });
  push(std::move(screen), false);
}

void Game::visit(Screen screen) { push(std::move(screen), false); }

void Game::openDialog(Screen dialog) { push(std::move(dialog), true); }

void Game::push(Screen screen, bool isDialog) {
  later([this, screen = std::move(screen), isDialog](Profiles&) {
    layers_.push_back({screen, isDialog, ui_.clock().now()});
    if (isDialog) {
      ui_.resetFocus();
      ui_.scrollState("dialog") = {};
    } else {
      ui_.reset();
    }
  });
}

void Game::back() {
  later([this](Profiles&) {
    if (layers_.size() > 1) layers_.pop_back();
    ui_.resetFocus();
  });
}

void Game::draw() {
  jessieHeld_ = false;
  drawNotSavedNotice();
  auto layer = std::prev(layers_.end());
  while (layer->isDialog) --layer;
  for (; layer != layers_.end(); ++layer) {
    shownAt_ = layer->shownAt;
    if (&*layer == &layers_.back()) {
      layer->screen(*this, ui_);
    } else {
      ui_.covered([&] { layer->screen(*this, ui_); });
    }
  }
  drawTransition(ui_, transition_, transitionAt_);
}

void Game::applyChanges() {
  while (!changes_.empty()) {
    for (const auto& change : std::exchange(changes_, {})) change(profiles_);
  }
}

void Game::drawNotSavedNotice() {
  const Complaint cause = profiles_.whyNotSaved();
  if (!cause) return;
  const std::string notice = "Not saved. " + *cause;
  const Rect strip = ui_.reserveTop(paragraphHeight(ui_, Font::Small, notice, ui_.bounds().w - 4) + 2);
  ui_.paint().fill(strip, colour::red1);
  paragraph(ui_, strip.inset(2, 1), notice, {.font = Font::Small, .align = Align::Centre});
}

}  // namespace srps::web
