#include "classic/kit/build.h"
#include "classic/records/codex.h"
#include "classic/screens/career.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/words.h"
#include "classic/screens/training/node_graph.h"
#include "classic/screens/training/radar.h"
#include "classic/screens/training/screens.h"
#include "ui/scroll.h"

namespace srps::web::classic {
namespace {

constexpr int radarHeight = 84;

std::string pointsLeftIn(const CareerView& career) {
  return tr("{count, plural, one {# point} other {# points}} left", {{"count", career.pointsLeft()}});
}

/// What it stops and what stops it, a line for each relation.
void counterRows(Classic& mode, Ui& ui, Rect& flow, EffectId id) {
  const Codex codex(mode.content(), mode.hiddenTree());
  const std::vector<CodexLink> links = codex.countersOf(id);
  const Effect& skill = mode.content()[id];
  for (auto first = links.begin(); first != links.end();) {
    std::vector<Message> names;
    const Message relation = first->relation;
    for (; first != links.end() && first->relation == relation; ++first)
      names.push_back(codex.titleOf(first->topic));
    // Its description already says that it meets any active skill, or any item.
    const bool meetsAll = (skill.blocks >= Tag::Active || skill.turns >= Tag::Active) && names.size() > 4;
    if (!meetsAll)
      textRow(ui, flow, tr("{relation}: {skills}.", {{"relation", relation}, {"skills", listed(names)}}),
              {Font::Small, colour::violet4});
  }
}

void describeSkill(Classic& mode, Ui& ui, Rect& flow, EffectId id) {
  const Effect& skill = mode.content()[id];
  const TextStyle note{Font::Small, ink::quiet};
  effectHeading(
      ui, flow, skill,
      tr("{role}. {kind}, {cost, plural, one {# pt} other {# pts}}",
         {{"role", branchName(skill)}, {"kind", kindOf(skill)}, {"cost", mode.career().costOf(id)}}));
  textRow(ui, flow, tr(skill.text));
  if (skill.replaces)
    textRow(ui, flow, tr("Replaces {skill}.", {{"skill", mode.content()[*skill.replaces].name}}), note);
  // The tree that was not chosen stays hidden, even from its partner's notes.
  const std::vector<Tree> trees = mode.career().treesOf(playerId);
  if (skill.synergy && (trees.size() == 1 || contains(trees, skill.synergy->partner)))
    textRow(ui, flow, tr(skill.synergy->text), {Font::Small, ink::good});
  if (skill.bonus && (trees.size() == 1 || contains(trees, skill.bonus->partner)))
    textRow(ui, flow, tr(skill.bonus->text), {Font::Small, ink::good});
  counterRows(mode, ui, flow, id);
  if (!skill.npcText.empty())
    textRow(ui, flow, tr("* When a rival has it: {text}", {{"text", skill.npcText}}),
            {Font::Small, colour::orange2});
  if (skill.tag && skill.parent)
    textRow(ui, flow, tr("Kind: {kind}.", {{"kind", tagName(*skill.tag)}}), note);
}

Screen radarDialog() {
  return [](Classic& mode, Ui& ui) {
    ui.nameScreen("radar");
    const auto draw = [&](Rect& flow) {
      headingRow(ui, flow, tr("Your build"), Align::Centre);
      drawRadar(ui, flow.cutTop(104), mode.career().radar());
    };
    if (button(ui, dialogBox(ui, {draw}),
               {.id = "close", .label = tr("Close"), .flow = Flow::Next, .actions = {InputAction::Back}}))
      mode.back();
  };
}

bool canAffordASkill(const Classic& mode) {
  return std::ranges::any_of(mode.career().treesOf(playerId), [&](Tree tree) {
    const SkillSet skills = skillsOf(mode.content(), tree);
    return std::ranges::any_of(skills, [&](EffectId id) { return !mode.career().judge(AddSkill{id}); });
  });
}

void drawPointsLeftDialog(Classic& mode, Ui& ui) {
  ui.nameScreen("points-left");
  const auto draw = [&](Rect& flow) {
    headingRow(ui, flow, pointsLeftIn(mode.career()));
    textRow(ui, flow,
            tr("That is enough for another skill. Lock in now, and they wait for your next training."));
  };
  const Rect buttons = dialogBox(ui, {draw});
  if (button(ui, buttons.column(0, 2, 4),
             {.id = "keep-training", .label = tr("Go back"), .actions = {InputAction::Back}}))
    mode.back();
  if (button(ui, buttons.column(1, 2, 4),
             {.id = "confirm-lock-in", .label = tr("Lock In"), .flow = Flow::Next}))
    advance(mode, LockIn{});
}

/// The second tree in the season that it was chosen, and otherwise the first.
Tree treeToOpenOn(const Classic& mode) {
  const CareerView career = mode.career();
  const bool isNew = career.progress().season == 2 && career.progress().phase == CareerPhase::Training;
  return isNew ? career.treesOf(playerId).back() : career.treesOf(playerId).front();
}

class SkillTree {
 public:
  void operator()(Classic& mode, Ui& ui) {
    ui.nameScreen("skill-tree");
    ui.speaker().setMusic("menus");
    const CareerView career = mode.career();
    if (!selected_) open(mode, treeToOpenOn(mode));
    drawMenuBackdrop(ui);
    Rect body = ui.bounds();
    drawPoints(ui, menuBar(mode, ui, body), career, *mode.content()[*selected_].tree);
    body = body.inset(3, 2).atMostWide(ui.isPortrait() ? 260 : 480);

    const int buttonHeight = std::max(ui.tap(), 22);
    const int graphHeight = graphRows * nodeSize(ui) + 4 * (body.h > 400 ? 8 : 2) + 10;
    const Rect graph =
        ui.isPortrait() ? body.cutTop(graphHeight, 2) : body.cutLeft(std::max(178, body.w * 2 / 5), 3);
    ui.grouped("tree", graph, [&] { drawGraph(mode, ui, panel(ui.paint(), graph).inset(-2)); });
    const Rect lockRow = body.cutBottom(buttonHeight, 2);
    const Rect buyRow = body.cutBottom(buttonHeight, 2);
    if (body.h >= radarHeight + 110)
      drawRadar(ui, panel(ui.paint(), body.cutBottom(radarHeight + 8, 2)).inset(-3), career.radar());
    scrollPanel(ui, concat("about-", indexOf(*selected_)), panel(ui.paint(), body).inset(-2),
                [&](Rect& flow) { describeSkill(mode, ui, flow, *selected_); });
    ui.grouped("buttons", {buyRow.x, buyRow.y, buyRow.w, lockRow.bottom() - buyRow.y},
               [&] { drawButtons(mode, ui, buyRow, lockRow); });
  }

 private:
  /// Selects the first skill of the tree that can be added, or else its root.
  void open(const Classic& mode, Tree tree) {
    const SkillSet nodes = skillsOf(mode.content(), tree);
    const auto first =
        std::ranges::find_if(nodes, [&](EffectId id) { return !mode.career().judge(AddSkill{id}); });
    selected_ = *(first != SkillSet::end() ? first : nodes.begin());
  }

  static void drawPoints(Ui& ui, Rect bar, const CareerView& career, Tree shown) {
    const std::string points = pointsLeftIn(career);
    Rect counter = bar.cutRight(textWidth(ui, Font::Body, points) + 15, 2);
    label(ui, bar, tr(treeName(shown)), {Font::Heading, hueOf(shown).light});
    ui.paint().sprite("icon/point", counter.cutLeft(12, 3));
    label(ui, counter, points, {.colour = ink::gold});
  }

  void drawGraph(Classic& mode, Ui& ui, Rect area) {
    const Tree shown = *mode.content()[*selected_].tree;
    Rect rootRow = Rect(area).cutTop(nodeSize(ui));
    for (const Tree tree : mode.career().treesOf(playerId)) {
      const Control spec{.id = concat("tab-", nameOf(tree)),
                         .label = tr(treeName(tree)),
                         .selected = tree == shown,
                         .isIcon = true};
      const ButtonFace face = blankButton(ui, rootRow.cutLeft(nodeSize(ui), 1), spec,
                                          tree == shown ? &hueOf(tree) : &shades::grey);
      ui.paint().sprite(concat("tree/", nameOf(tree), "/small"), face.content);
      if (tree == shown) ui.paint().outline(face.content.inset(-2, -1), hueOf(tree).light);
      if (face.activated) open(mode, tree);
    }
    const Rect radar = rootRow.cutRight(nodeSize(ui) + 4);
    if (ui.control({.id = "radar", .label = tr("Build radar"), .isIcon = true}, radar).activated)
      mode.openDialog(radarDialog());
    drawRadar(ui, radar, mode.career().radar());
    drawNodeGraph(mode, ui, area, shown, *selected_);
  }

  void drawButtons(Classic& mode, Ui& ui, Rect buyRow, Rect lockRow) const {
    const auto action = [&](Rect area, Control spec, const TrainingAction& what,
                            const Shades* hue = nullptr) {
      spec.whyDisabled = tr(reasonOf(mode.career().judge(what)));
      const bool activated = button(ui, area, spec, hue);
      if (activated) mode.play(what);
      return activated;
    };
    action(buyRow.column(0, 2, 3), {.id = "remove", .label = tr("Remove")}, RemoveSkill{*selected_});
    if (action(buyRow.column(1, 2, 3),
               {.id = "add", .label = tr("Add"), .flow = Flow::Choice, .actions = {InputAction::AddSkill}},
               AddSkill{*selected_}, &shades::green)) {
      ui.speaker().play("skill");
    }
    const bool isRespec = mode.career().progress().phase == CareerPhase::Training;
    if (mode.career().progress().lockedIn.empty()) {
      paragraph(ui, lockRow.column(0, 2, 3).centred(lockRow.w / 2 - 2, 20),
                tr("Add skills, then lock them in."), {Font::Small, ink::plain, Align::Centre});
    } else {
      action(lockRow.column(0, 2, 3),
             {.id = "last-build", .label = isRespec ? tr("Last build") : tr("Undo all")}, RestoreBuild{});
    }
    const bool addsNothing =
        !isRespec && mode.career().progress().kit.skills == mode.career().progress().lockedIn;
    const Control lockIn{.id = "lock-in",
                         .label = addsNothing ? tr("Add nothing") : tr("Lock In"),
                         .flow = Flow::Next,
                         .whyDisabled = tr(reasonOf(mode.career().judge(LockIn{})))};
    if (!button(ui, lockRow.column(1, 2, 3), lockIn)) return;
    if (canAffordASkill(mode)) {
      mode.openDialog(drawPointsLeftDialog);
    } else {
      advance(mode, LockIn{});
    }
  }

  std::optional<EffectId> selected_;
};

}  // namespace

Screen skillTreeScreen() { return SkillTree(); }

}  // namespace srps::web::classic
