#include "friend/screens/friend.h"

#include "app/screens.h"
#include "friend/content/load.h"
#include "friend/screens/match/sitting.h"
#include "friend/screens/screens.h"

namespace srps::web::versus {

Friend::Friend(App& host, const Content& content, const DataFiles& files)
    : Navigator(host.game()),
      app_(host),
      book_(loadRulebook(content, files)),
      poses_(game().ui().paint().art(), content),
      matches_(host.profiles(), matchesKind_, PlayerSave<Matches>::Start::AsTheGuest),
      people_(host.profiles(), peopleKind_, PlayerSave<People>::Start::AsTheGuest) {}

Friend::~Friend() = default;

Person Friend::personHere(const std::string& name) const {
  return {concat("here/", app_.profiles().readName(name).folded), name};
}

void Friend::sitDown(std::shared_ptr<Sitting> sitting) {
  show(matchScreen(*sitting), Transition::Iris);
  later([this, sitting = std::move(sitting)] {
    sitting_ = sitting;
    sitting_->update();
  });
  bridge::askToKeepStorage();
}

void Friend::getUp(bool goesToLobby) {
  app_.show(titleScreen());
  if (goesToLobby) visit(lobbyScreen());
  later([this] { sitting_.reset(); });
}

void Friend::update() {
  if (sitting_) sitting_->update();
}

}  // namespace srps::web::versus
