#include "friend/screens/match/sitting.h"

#include "friend/match/draft.h"
#include "friend/screens/screens.h"

namespace srps::web::versus {
namespace {

std::optional<Choice> choiceOf(const Action& action) {
  if (const auto* show = std::get_if<Show>(&action)) return show->signs;
  if (const auto* keep = std::get_if<Keep>(&action)) return *keep;
  return std::nullopt;
}

/// Far enough apart to tell the two players' hands by.
constexpr Per<Party, int> skins{{1, 3}};

}  // namespace

Per<Party, std::string> Sitting::players() const {
  const Per<Party, Person> both = people();
  return {{both[Party::Host].name, both[Party::Guest].name}};
}

std::optional<Note> Sitting::tauntNote() const {
  if (!said_ || match().steps() > said_->step + 1 || match().steps() < said_->step) return std::nullopt;
  return Note{
      "icon/speech",
      tr("{name}: {line}", {{"name", players()[said_->by]}, {"line", mode_.book().taunts[said_->line].text}}),
      colour::gold4};
}

void Sitting::noteEnding() {
  const std::optional<Party> loser = ending() ? ending()->loser : std::nullopt;
  if (!loser || mode_.people().get().has(id())) return;
  const Per<Party, Person> both = people();
  if (both[Party::Host].key != both[Party::Guest].key)
    mode_.people().change([&](People& met) { met.add(id(), both[rivalOf(*loser)], both[*loser]); });
}

const Draft& Sitting::draft() const {
  if (const Moment now{id(), match().steps(), viewer()}; std::exchange(draftIsFor_, now) != now) {
    const std::optional<Choice> sketch = choiceIn(match().content(), books().sketch);
    const Draft* stored = sketch ? std::get_if<Draft>(&*sketch) : nullptr;
    draft_ = stored != nullptr && !checkSoFar(match(), viewer(), *stored) ? *stored
                                                                          : freshDraft(match(), viewer());
  }
  return draft_;
}

void Sitting::changeBuild(int fighter, std::function<Verdict(Build&)> edit) {
  mode_.later([this, fighter, edit = std::move(edit)] {
    draft();
    if (const Verdict refused = edit(draft_[fighter])) {
      mode_.game().ui().notify(tr(reasonOf(refused)));
      return;
    }
    keepBooks({books().roundsSeen, textOf(match().content(), draft_)});
  });
}

void Sitting::dress(int fighter) {
  fighter_ = fighter;
  beforeEdit_.reset();
}

void Sitting::play(const Action& action) {
  if (const auto* move = std::get_if<Move>(&action)) {
    changeBuild(fighter_, [this, move = *move](Build& build) mutable {
      const Jewellery before = build.jewellery;
      const Verdict refused = moveRing(match().content(), build.jewellery, move.from, move.to);
      if (!refused) beforeEdit_ = before;
      return refused;
    });
  } else if (const std::string refusal = whyNot(action); !refusal.empty()) {
    mode_.game().ui().notify(refusal);
  } else if (const std::optional<Choice> choice = choiceOf(action)) {
    mode_.later([this, choice = *choice] { choose(choice); });
  } else {
    changeBuild(fighter_, [this](Build& build) {
      build.jewellery = *std::exchange(beforeEdit_, std::nullopt);
      return Verdict();
    });
  }
}

std::string Sitting::whyNot(const Action& action) const {
  const std::optional<Choice> choice = choiceOf(action);
  const Verdict refused = choice ? match().check(viewer(), *choice)
                                 : require(beforeEdit_.has_value(), msg("There is nothing to undo."));
  return refused ? tr(reasonOf(refused)) : "";
}

const std::vector<PlayedRound>& Sitting::roundsInView() const {
  const int count = match().roundCount();
  if (const Moment now{id(), count, viewer()}; std::exchange(roundsAreFor_, now) != now) {
    rounds_.clear();
    for (int index = 0; index < count; ++index) {
      if (match().boutOfRound(index) == match().boutOfRound(count - 1))
        rounds_.push_back(match().roundSeenBy(index, viewer()));
    }
  }
  return rounds_;
}

const std::vector<PlayedRound>& Sitting::rounds() const {
  static const std::vector<PlayedRound> none;
  return bout().state.round > 1 ? roundsInView() : none;
}

std::string_view Sitting::world() const {
  const std::vector<World>& worlds = match().content().worlds;
  return worlds[id() % worlds.size()].id;
}

std::string_view Sitting::artOf(Party party, int fighter) const {
  return match().content().foes[mode_.book().looks[party][fighter]].art;
}

HandLook Sitting::ownHands() const { return {poses().skin(skins[viewer()])}; }

FoeLook Sitting::lookOf(const Lineup&, int fighter) const {
  const Party far = rivalOf(viewer());
  return {Message::verbatim(players()[far]), artOf(far, fighter), {poses().skin(skins[far])}};
}

void Sitting::openMenu() { mode_.openDialog(menuDialog(*this)); }

}  // namespace srps::web::versus
