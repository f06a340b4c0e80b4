#include "classic/side_games/exhibition.h"

#include "classic/npc/offstage.h"
#include "classic/screens/codex/screens.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/links.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/words.h"
#include "classic/screens/side_games/screens.h"
#include "classic/screens/side_games/side_game.h"
#include "platform/bridge.h"
#include "ui/scroll.h"

namespace srps::web::classic {
namespace {

/// Shared by the screen and its pickers.
using Setup = std::shared_ptr<ExhibitionSetup>;

/// It ends any match that was being played from the set-up as it was.
void store(Classic& mode, const Setup& setup) {
  mode.later([&mode, setup] {
    mode.sideGames().change([&](SideGames& games) { games.exhibition = recordOf(mode.standard(), *setup); });
  });
}

Screen opponentPicker(const Setup& setup) {
  return [setup](Classic& mode, Ui& ui) {
    ui.nameScreen("exhibition-opponent");
    drawMenuBackdrop(ui);
    const Content& content = mode.standard();
    const auto drawRoster = [&](Rect& flow) {
      for (int index = 0; index < sizeOf(content.roster); ++index) {
        const Rival& rival = content.roster[index];
        const std::string emblem = concat("tree/", nameOf(rival.primaryTree), "/small");
        if (index == 0 || rival.level != content.roster[index - 1].level)
          headingRow(ui, flow, tr(shortNameOf(content.tournament(rival.level))));
        if (!listRow(ui, flow,
                     {.spec = {.id = rival.id, .label = rival.persona.name},
                      .detail = tr("Elo {elo}", {{"elo", rival.startingElo}}),
                      .portrait = rival.persona.portrait,
                      .mark = index == setup->opponent ? "icon/check" : std::string_view(emblem)}))
          continue;
        setup->opponent = index;
        store(mode, setup);
        mode.back();
      }
    };
    drawCards(ui, "roster", pageWithBack(mode, ui, tr("Opponent")), {{drawRoster}});
  };
}

/// Every skill or every item as a grid. A tap only shows what one does, and a button adds or drops it.
class KitPicker {
 public:
  KitPicker(Setup setup, bool picksSkills) : setup_(std::move(setup)), picksSkills_(picksSkills) {}

  void operator()(Classic& mode, Ui& ui) {
    ui.nameScreen("exhibition-kit");
    drawMenuBackdrop(ui);
    const Content& content = mode.standard();
    Rect body = pageWithBack(mode, ui, picksSkills_ ? tr("Skills") : tr("Items")).atMostWide(480);
    Rect side = ui.isPortrait() ? body.cutBottom(110 + ui.tap(), 3) : body.cutRight(170, 3);
    scrollPanel(ui, "kit", panel(ui.paint(), body).inset(-3),
                [&](Rect& flow) { drawGrids(ui, flow, content); });
    drawChange(mode, ui, side.cutBottom(ui.tap(), 3));
    const Rect about = panel(ui.paint(), side);
    const auto describe = [&](Rect& flow) {
      if (latest_) {
        effectRows(ui, flow, content[*latest_]);
      } else {
        textRow(
            ui, flow,
            picksSkills_
                ? tr("Tap a skill to read it. It is added with those above it, and dropped with those below.")
                : tr("Tap an item to read it. If you add one with no room, the oldest goes."));
      }
    };
    scrollPanel(ui, "about", about, describe, {.takesKeys = false});
  }

 private:
  void drawChange(Classic& mode, Ui& ui, Rect area) {
    const bool drops = heldSlot_ || (latest_ && contains(setup_->skills, *latest_));
    const Control spec{.id = "change",
                       .label = drops ? tr("Drop") : tr("Add"),
                       .whyDisabled = latest_ ? "" : tr("Tap an icon first."),
                       .actions = {InputAction::AddSkill}};
    if (!button(ui, area, spec, drops ? &shades::red : &shades::green)) return;
    if (heldSlot_) {
      setup_->items.erase(setup_->items.begin() + *std::exchange(heldSlot_, std::nullopt));
    } else {
      choose(mode.standard(), *setup_, *latest_);
    }
    store(mode, setup_);
  }

  void drawGrids(Ui& ui, Rect& flow, const Content& content) {
    if (!picksSkills_) {
      // Room for every slot, so that the grids below stay still as they fill.
      const int cell = std::max(ui.tap(), iconCellSize + 2);
      Rect held = flow.cutTop(14 + (slotsFor(content, *setup_) * cell > flow.w ? 2 : 1) * (cell + 1));
      headingRow(ui, held,
                 tr("Yours: {count} of {slots}",
                    {{"count", setup_->items.size()}, {"slots", slotsFor(content, *setup_)}}));
      if (const std::optional<int> slot = effectGrid(ui, held, content, "held-", setup_->items)) {
        heldSlot_ = slot;
        latest_ = setup_->items[*slot];
      }
    }
    for (const std::optional<Tree> tree : {std::optional(Tree::Mind), {Tree::Mystic}, {Tree::Fortune}, {}}) {
      std::vector<EffectId> options;
      for (std::size_t index = 0; index < content.effects.size(); ++index) {
        if (content.effects[index].isSkill() == picksSkills_ && content.effects[index].tree == tree)
          options.push_back(static_cast<EffectId>(index));
      }
      if (tree) {
        treesRow(ui, flow.cutTop(15, 1), {*tree});
      } else if (!options.empty()) {
        label(ui, flow.cutTop(15, 1), tr("ANY TREE"), {Font::Small, ink::quiet});
      }
      const std::optional<int> tapped =
          effectGrid(ui, flow, content, concat(tree ? nameOf(*tree) : "other", "-"), options, setup_->skills);
      if (!tapped) continue;
      latest_ = options[*tapped];
      heldSlot_.reset();
    }
  }

  Setup setup_;
  bool picksSkills_;
  std::optional<EffectId> latest_;
  std::optional<int> heldSlot_;  // if that is one of the items held
};

void drawOpponent(Classic& mode, Ui& ui, Rect& flow, const Setup& setup) {
  const Content& content = mode.standard();
  const Rival& rival = content.roster[setup->opponent];
  personRow(ui, flow, rival.persona,
            {cityOf(rival.persona),
             tr("{tournament} level", {{"tournament", shortNameOf(content.tournament(rival.level))}})},
            Side::Rival);
  treesRow(ui, flow.cutTop(13, 2), treesOf(rival));
  if (button(ui, flow.cutTop(ui.tap()), {.id = "opponent", .label = tr("Change opponent")}))
    mode.visit(opponentPicker(setup));
}

void drawKit(Classic& mode, Ui& ui, Rect& flow, const Setup& setup) {
  std::vector<EffectId> effects = setup->skills;
  effects.insert(effects.end(), setup->items.begin(), setup->items.end());
  headingRow(ui, flow, tr("Your build"));
  const Rect buttons = flow.cutTop(ui.tap(), 3);
  if (button(ui, buttons.column(0, 2, 3), {.id = "skills", .label = tr("Skills")}))
    mode.visit(KitPicker(setup, true));
  if (button(ui, buttons.column(1, 2, 3), {.id = "items", .label = tr("Items")}))
    mode.visit(KitPicker(setup, false));
  if (const std::optional<int> tapped = effectGrid(ui, flow, mode.standard(), "build-", effects))
    mode.visit(codexEntryScreen(mode, effects[*tapped]));
}

void play(Classic& mode, const Setup& setup, const ExhibitionMatch& match) {
  const Content& content = mode.standard();
  const auto contest = std::make_shared<Contest>(
      Contest::resumed(content, exhibitionPlan(content, *setup, match.seed), match.moves));
  const auto note = [contest, record = recordOf(content, *setup), seed = match.seed](SideGames& games) {
    games.exhibition = record;
    if (!contest->isOver()) games.exhibition->match = {seed, contest->moves()};
  };
  showSideGame(
      mode, {contest, tr("Exhibition"), [](Classic& after) { after.visit(exhibitionScreen(after)); }, note});
}

void drawPlayButtons(Classic& mode, Ui& ui, Rect footer, const Setup& setup) {
  const std::optional<ExhibitionRecord>& stored = mode.sideGames().get().exhibition;
  const std::optional<ExhibitionMatch> match = stored ? stored->match : std::nullopt;
  const bool startsAgain =
      match && button(ui, footer.cutLeft(footer.w / 2 - 2, 4), {.id = "new-match", .label = tr("New match")});
  const bool goesOn = button(
      ui, footer, {.id = "play", .label = match ? tr("Carry on") : tr("Play match"), .flow = Flow::Next});
  if (goesOn && match) {
    play(mode, setup, *match);
  } else if (goesOn || startsAgain) {
    play(mode, setup, {bridge::randomWord(), {}});
  }
}

Screen setupScreen(const Setup& setup) {
  return [setup](Classic& mode, Ui& ui) {
    ui.nameScreen("exhibition");
    const Content& content = mode.standard();
    drawVenueBackdrop(ui, content.roster[setup->opponent].level);
    Rect body = pageWithBack(mode, ui, tr("Exhibition"), Flow::None);
    drawPlayButtons(mode, ui, footerOf(ui, body), setup);
    drawCards(ui, "setup", body,
              {{[&](Rect& flow) { drawOpponent(mode, ui, flow, setup); }, Trim::Gold},
               {[&](Rect& flow) { drawKit(mode, ui, flow, setup); }}});
  };
}

}  // namespace

Screen exhibitionScreen(const Classic& mode) {
  const Content& content = mode.standard();
  const std::optional<ExhibitionRecord>& stored = mode.sideGames().get().exhibition;
  return setupScreen(
      std::make_shared<ExhibitionSetup>(stored ? setupOf(content, *stored) : content.exhibition));
}

}  // namespace srps::web::classic
