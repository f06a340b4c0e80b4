#include "classic/screens/training/node_graph.h"

#include "classic/kit/build.h"
#include "classic/screens/common/effects.h"
#include "core/text.h"

namespace srps::web::classic {
namespace {

/// After the root, each step of an id such as MIND.1.2.1 takes the left (1) or the right (2) half.
Rect placeOf(const Effect& skill, Rect area, int size) {
  const std::vector<std::string_view> steps = split(skill.id, '.');
  int row = skill.level - 1;
  for (int level = 2; level <= skill.level; ++level) {
    const int branch = steps[level] == "1" ? 0 : 1;
    if (level < 4) area = area.column(branch, 2);
    row += level < 4 ? 0 : branch;
  }
  const int pitch = (area.h - size) / (graphRows - 1);
  return {area.centre().x - size / 2 + (skill.level == 4 ? 4 : 0), area.y + row * pitch, size, size};
}

void drawConnector(Painter& paint, Rect parent, Rect child, int level, Colour colour) {
  const int childMiddle = child.centre().y;
  if (level == 4) {
    const int x = parent.x - 3;
    paint.fill({x, parent.centre().y, 3, 2}, colour);
    paint.fill({x, parent.centre().y, 2, childMiddle - parent.centre().y}, colour);
    paint.fill({x, childMiddle, child.x - x, 2}, colour);
    return;
  }
  // The root's branches leave from below and arrive high; the next level's leave low, so the two do not read
  // as one.
  const bool leavesBelow = level == 2;
  const Point from = leavesBelow ? parent.centre() : Point{parent.centre().x, parent.bottom() - 6};
  const Point to = leavesBelow ? Point{child.centre().x, child.y + 6} : child.centre();
  const Point elbow = leavesBelow ? Point{from.x, to.y} : Point{to.x, from.y};
  for (const Point end : {from, to}) {
    paint.fill({std::min(elbow.x, end.x) - 1, std::min(elbow.y, end.y) - 1, std::abs(elbow.x - end.x) + 2,
                std::abs(elbow.y - end.y) + 2},
               colour);
  }
}

bool drawNode(Classic& mode, Ui& ui, Rect place, EffectId id, bool isSelected) {
  const Effect& skill = mode.content()[id];
  const SkillSet owned = mode.career().progress().kit.skills;
  const bool isOwned = owned.has(id);
  const bool isLocked = skill.parent && !owned.has(*skill.parent);
  const bool canAdd = !mode.career().judge(AddSkill{id});
  Message state = skill.name;
  if (isLocked) state = msg("{skill}, locked", {{"skill", skill.name}});
  if (isOwned) state = msg("{skill}, owned", {{"skill", skill.name}});
  const Control spec{.id = "node-" + skill.id,
                     .label = tr(state),
                     .flow = canAdd && !isSelected ? Flow::Choice : Flow::None,
                     .selected = isSelected,
                     .isIcon = true};
  const bool activated = ui.control(spec, place).activated;

  if (isOwned) {
    socket(ui.paint(), place, hueOf(*skill.tree));
  } else {
    well(ui.paint(), place, isLocked ? colour::slate0 : colour::slate2);
  }
  drawEffectIcon(ui, place, skill, isLocked);
  if (!skill.npcText.empty())
    ui.paint().glyphs(Font::Small, "*", {place.x + 2, place.y + 1}, colour::orange2);
  if (isOwned) ui.paint().sprite("icon/check", Point{place.right() - 10, place.bottom() - 11});
  if (!isOwned)
    cornerBadge(ui, place.inset(1), concat(mode.career().costOf(id)), canAdd ? ink::good : ink::faint);
  if (isSelected) {
    ui.paint().outline(place, colour::gold4);
    ui.paint().outline(place.inset(-1), colour::gold2);
  }
  return activated;
}

}  // namespace

int nodeSize(const Ui& ui) { return std::max(ui.tap(), 28); }

void drawNodeGraph(Classic& mode, Ui& ui, Rect area, Tree tree, EffectId& selected) {
  const Content& content = mode.content();
  const SkillSet nodes = skillsOf(content, tree);
  const SkillSet owned = mode.career().progress().kit.skills;
  const auto place = [&](EffectId id) { return placeOf(content[id], area, nodeSize(ui)); };
  // Lit connectors go on last, since siblings share a stretch.
  for (const bool isLit : {false, true}) {
    for (const EffectId id : nodes) {
      if (!content[id].parent || owned.has(id) != isLit) continue;
      drawConnector(ui.paint(), place(*content[id].parent), place(id), content[id].level,
                    isLit ? hueOf(tree).light : colour::slate1);
    }
  }
  for (const EffectId id : nodes) {
    if (drawNode(mode, ui, place(id), id, id == selected)) selected = id;
  }
}

}  // namespace srps::web::classic
