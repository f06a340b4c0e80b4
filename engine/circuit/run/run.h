#pragma once

#include "circuit/content/rule_pack.h"
#include "circuit/run/actions.h"
#include "core/random_stream.h"

namespace srps::circuit {

/// What a run's code holds.
struct RunSetup {
  std::uint64_t seed = 1;
  Terms terms{};

  bool operator==(const RunSetup&) const = default;
};

/// What is particular to one playing of a setup.
struct Occasion {
  std::uint64_t id = 0;
  std::optional<int> day{};  ///< whose daily run it counts as
  std::shared_ptr<const CustomRules> custom{};
};

/// The one door to a run. It is a plain value, with its random streams, and shows nothing but its view.
class Run {
 public:
  /// It starts in its first bout. `standard` must outlive it.
  Run(const Content& standard, const RunSetup& setup, Occasion occasion = {});
  /// One to be read into.
  Run() = default;

  const Content& content() const { return *content_; }
  /// Null under the game's own rules.
  const CustomRules* custom() const { return custom_.get(); }
  const RunView& view() const { return view_; }
  Sight sight() const { return {*content_, view_}; }
  /// Only during a bout.
  BoutView bout() const { return {*lineup_, view_.bout}; }
  std::uint64_t id() const { return id_; }
  /// For its code. No bot or foe may look at it.
  RunSetup setup() const { return {secrets_.seed, view_.terms}; }
  int actionsTaken() const { return actionsTaken_; }

  Verdict check(const Action& action) const { return circuit::check(sight(), lineup_.get(), action); }
  std::vector<Action> choices() const { return legalChoices(sight(), lineup_.get()); }
  std::vector<Action> edits() const { return legalEdits(sight()); }
  /// A refused action changes nothing.
  Verdict apply(const Action& action, RoundReport* report = nullptr);

  /// Writes it, or reads it and fails unless it can be played on. It is defined in circuit/save.
  void describe(Archive& archive, const Content& standard);

  bool operator==(const Run& other) const {
    return id_ == other.id_ && actionsTaken_ == other.actionsTaken_ && view_ == other.view_ &&
           secrets_ == other.secrets_;
  }

 private:
  struct Secrets {
    std::uint64_t seed = 0;
    Signs foeSigns;  ///< at Show
    RandomStream rolls;
    RandomStream foes;
    RandomStream loot;
    RandomStream world;
    RandomStream flux;

    bool operator==(const Secrets&) const = default;
  };

  // run.cpp
  void enterWorld(int world, bool isRich);
  void arriveAt(int stop);
  void offerDraft(int more);
  void stockForge();
  void moveOn();
  bool openPack();
  bool checkLevel();
  void heal(int amount);
  void restCrew();
  void gain(Gem gem, int count);
  /// Runs the perks' rules on something that happens between bouts. Returns the rings that they add to a
  /// draft.
  int react(Primitive event);

  // bouts.cpp
  void startBout();
  void lineUp();
  void beginRound();
  void show(Signs signs);
  void keep(Keep keep, RoundReport* report);
  void noteRound(BoutView before, const RoundReport& report);
  void endBout();

  // encounters.cpp
  void settle(int option);
  void give(const Spoils& spoils);
  void shiftLevels(int count, int by);

  // choices.cpp
  struct Performer;

  const Content* content_ = nullptr;
  std::shared_ptr<const CustomRules> custom_;
  std::uint64_t id_ = 0;
  int actionsTaken_ = 0;
  RunView view_;
  Secrets secrets_;
  std::shared_ptr<const Lineup> lineup_;  // worked out from the view
};

}  // namespace srps::circuit
