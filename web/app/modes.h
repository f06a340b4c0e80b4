#pragma once

#include <functional>

#include "app/mode.h"
#include "gfx/art.h"

namespace srps::web {

/// Starts each mode when it is first wanted. Until its bundle is here, the player sees the loading screen.
class Modes {
 public:
  Modes(App& app, Art& art, std::vector<ModeListing> table)
      : app_(app), art_(art), table_(std::move(table)) {}

  const std::vector<ModeListing>& table() const { return table_; }
  const ModeListing& home() const { return table_.front(); }
  /// Null until it has been started.
  Mode* running(const ModeListing& listing) const;

  /// Of one that is in the table.
  const ModeListing& named(std::string_view name) const;
  void update() const;

  /// These three act after the pass.
  void enter(const ModeListing& listing, std::string_view entry);
  void whenRunning(const ModeListing& listing, std::function<void(Mode&)> then);
  /// For whatever needs every kind of save.
  void whenAllAreRunning(std::function<void()> then);

 private:
  void startThen(std::vector<const ModeListing*> wanted, std::function<void()> then);
  void start(const ModeListing& listing);

  App& app_;
  Art& art_;
  std::vector<ModeListing> table_;
  std::map<std::string, std::unique_ptr<Mode>> running_;
};

}  // namespace srps::web
