#pragma once

#include <memory>

#include "circuit/run/actions.h"
#include "core/random_stream.h"

namespace srps {
class Archive;
}

namespace srps::circuit {

struct RunSetup {
  std::uint64_t seed = 1;
  int school = 0;
  int step = 0;
  bool knowsEsoterics = false;
};

/// What came of a Keep.
struct RoundReport {
  Per<Seat, Keep> keeps;
  Events events;
};

/// The one door to a run. It is a plain value, with its random streams, and shows nothing but its view.
class Run {
 public:
  /// It starts in its first bout. `content` must outlive it.
  Run(const Content& content, const RunSetup& setup);
  /// One to be read into.
  Run() = default;

  const Content& content() const { return *content_; }
  const RunView& view() const { return view_; }
  /// Only during a bout.
  BoutView bout() const { return {*lineup_, view_.bout}; }
  /// It tells runs apart, and nothing of what is to come.
  std::uint64_t id() const { return id_; }
  int actionsTaken() const { return actionsTaken_; }

  Verdict check(const Action& action) const {
    return circuit::check(*content_, view_, lineup_.get(), action);
  }
  std::vector<Action> choices() const { return legalChoices(*content_, view_, lineup_.get()); }
  std::vector<Action> edits() const { return legalEdits(*content_, view_); }
  /// A refused action changes nothing.
  Verdict apply(const Action& action, RoundReport* report = nullptr);

  /// Writes it, or reads it and fails unless it can be played on. It is defined in circuit/save.
  void describe(Archive& archive, const Content& content);

  bool operator==(const Run& other) const {
    return id_ == other.id_ && actionsTaken_ == other.actionsTaken_ && view_ == other.view_ &&
           secrets_ == other.secrets_;
  }

 private:
  struct Secrets {
    Signs foeSigns;  ///< at Show
    RandomStream rolls;
    RandomStream foes;
    RandomStream loot;
    RandomStream world;

    bool operator==(const Secrets&) const = default;
  };

  // run.cpp
  void enterWorld(int world, bool isRich);
  void arriveAt(int stop);
  void lineUp();
  void beginRound();
  void show(Signs signs);
  void keep(Keep keep, RoundReport* report);
  void endBout();
  void offerDraft(int more);
  void stockForge();
  void leaveStop();
  void heal(int amount);
  /// Runs the relic's rules on something that happens between bouts. Returns the rings that it adds to a
  /// draft.
  int react(Primitive event);

  // choices.cpp
  void perform(const Action& action, RoundReport* report);
  void gain(Gem gem, int count);
  Jewellery& edit();

  const Content* content_ = nullptr;
  std::uint64_t id_ = 0;
  int actionsTaken_ = 0;
  RunView view_;
  Secrets secrets_;
  std::shared_ptr<const Lineup> lineup_;  // worked out from the view
};

}  // namespace srps::circuit
