#include "classic/screens/game.h"

#include "platform/bridge.h"
#include "classic/screens/saves/exports.h"

namespace srps::web {

Game::Game(Rulebooks& rulebooks, Profiles& profiles, Ui& ui, Screen first)
    : rulebooks_(rulebooks), profiles_(profiles), ui_(ui), layers_{{std::move(first), false, 0}} {}

const Content& Game::content() const {
  if (sideGame_) return sideGame_->contest->content();
  return profiles_.chosen() != nullptr ? profiles_.chosen()->content() : rulebooks_.standard();
}

void Game::later(std::function<void(Profiles&)> change) {
  changes_.push_back(std::move(change));
  ui_.needAnotherPass();
}

void Game::setSideGame(std::optional<SideGame> game) {
  later([this, game = std::move(game)](Profiles&) { sideGame_ = game; });
}

void Game::play(const CareerAction& action) {
  later([this, action](Profiles&) { bridge::timed("action", [&] { apply(action); }); });
}

void Game::apply(const CareerAction& action) {
  CareerEvents events;
  const Verdict refused =
      sideGame_ ? sideGame_->contest->apply(std::get<MatchAction>(action)) : profiles_.play(action, events);
  if (refused) ui_.notify(std::string(refused->reason));
  if (sideGame_) profiles_.changeSideGames(sideGame_->note);
}

void Game::show(Screen screen, Transition transition) {
  later([this, transition](Profiles&) {
    layers_.clear();
    ui_.reset();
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
  later([this](Profiles&) {
    if (layers_.size() == 1) return;
    ui_.returnTo(layers_.back().below);
    if (layers_.back().isDialog) ui_.resetFocus();
    layers_.pop_back();
  });
}

void Game::draw() {
  jessieHeld_ = false;
  if (!profiles_.isSaved()) drawNotSavedNotice(profiles_, ui_);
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

}  // namespace srps::web
