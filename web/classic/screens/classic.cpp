#include "classic/screens/classic.h"

#include "classic/effects/behaviours.h"

namespace srps::web::classic {

Classic::Classic(App& host, DataFiles data)
    : Navigator(host.game()),
      app_(host),
      rulebooks_(std::move(data), loadContent),
      standard_(rulebooks_.standard()),
      careers_(rulebooks_, host.profiles()),
      sideGames_(host.profiles(), sideGamesKind(), SideGamesSave::Start::AsTheGuest) {}

void Classic::setSource(std::shared_ptr<MatchSource> source) {
  later([this, source = std::move(source)] { source_ = source; });
}

void Classic::playInMatch(const MatchAction& action) {
  attempt([this, action] {
    const Verdict refused = source_->apply(action);
    const bool hasPicked = std::holds_alternative<Pick>(action) || std::holds_alternative<PickSecond>(action);
    if (refused || !hasPicked || profiles().settings().waitsInGutCheck ||
        isGutCheckEventful(source_->match().match))
      return refused;
    return source_->apply(Ready{});
  });
}

void Classic::play(const CareerAction& action) {
  attempt([this, action] {
    CareerEvents events;
    return careers_.play(action, events);
  });
}

void Classic::attempt(std::function<Verdict()> action) {
  later([this, action = std::move(action)] {
    bridge::timed("action", [&] {
      if (const Verdict refused = action()) game().ui().notify(tr(reasonOf(refused)));
    });
  });
}

}  // namespace srps::web::classic
