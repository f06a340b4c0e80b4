#include "app/modes.h"

#include "app/screens.h"

namespace srps::web {

Mode* Modes::running(const ModeListing& listing) const {
  const auto found = running_.find(listing.name);
  return found != running_.end() ? found->second.get() : nullptr;
}

const ModeListing& Modes::named(std::string_view name) const {
  return *std::ranges::find(table_, name, &ModeListing::name);
}

void Modes::update() const {
  for (const auto& [name, mode] : running_) mode->update();
}

void Modes::enter(const ModeListing& listing, std::string_view entry) {
  whenRunning(listing, [entry = std::string(entry)](Mode& mode) { mode.enter(entry); });
}

void Modes::whenRunning(const ModeListing& listing, std::function<void(Mode&)> then) {
  std::vector wanted{&listing};
  if (!listing.builtOn.empty()) wanted.insert(wanted.begin(), &named(listing.builtOn));
  startThen(std::move(wanted), [this, &listing, then = std::move(then)] { then(*running(listing)); });
}

void Modes::whenAllAreRunning(std::function<void()> then) {
  std::vector<const ModeListing*> all;
  all.reserve(table_.size());
  for (const ModeListing& listing : table_) all.push_back(&listing);
  startThen(std::move(all), std::move(then));
}

void Modes::startThen(std::vector<const ModeListing*> wanted, std::function<void()> then) {
  std::vector<std::string> awaited;
  for (const ModeListing* listing : wanted) {
    if (!bridge::stateOfBundle(listing->name).isHere) awaited.push_back(listing->name);
  }
  auto proceed = [this, wanted = std::move(wanted), then = std::move(then)] {
    for (const ModeListing* listing : wanted) start(*listing);
    then();
  };
  if (awaited.empty()) {
    app_.later(std::move(proceed));
  } else {
    app_.visit(loadingScreen(std::move(awaited), std::move(proceed)));
  }
}

void Modes::start(const ModeListing& listing) {
  if (running(listing) != nullptr) return;
  bridge::BundleFiles files = bridge::openBundle(listing.name);
  art_.add(files);
  running_[listing.name] = listing.start(app_, std::move(files));
}

}  // namespace srps::web
