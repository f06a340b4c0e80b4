#include "classic/screens/match/statuses.h"

#include "classic/screens/common/effects.h"
#include "classic/screens/common/words.h"

namespace srps::web::classic {
namespace {

Scope scopeOf(const Effect& effect) { return effect.isSkill() ? Scope::Round : effect.scope; }

constexpr int chipPitch = iconCellSize + 1;
constexpr int ticksATurn = 20;

struct Chip {
  Seat seat;
  Status status;
  int nameWidth = 0;  ///< none while it is not named
};

/// On two lines, with no word broken.
int widthOfName(Ui& ui, const std::string& name) {
  int width = textWidth(ui, Font::Small, name) / 2;
  for (const std::string_view word : split(name, ' '))
    width = std::max(width, textWidth(ui, Font::Small, word));
  while (paragraphHeight(ui, Font::Small, name, width) > iconCellSize) width += 4;
  return width + 5;
}

/// Names as many as fit, and always one. Returns the room that is left for the icons.
int nameChips(Ui& ui, std::vector<Chip>& chips, int room, const Content& content) {
  const int count = sizeOf(chips);
  const int first = ui.clock().tick() / ticksATurn;
  for (int step = 0; step < count; ++step) {
    Chip& chip = chips[(first + step) % count];
    const int width = widthOfName(ui, tr(content[chip.status.effect].name));
    if (step > 0 && room - width < count * chipPitch) break;
    chip.nameWidth = width;
    room -= width;
  }
  return room;
}

void drawChip(Ui& ui, Rect place, const Chip& chip, const Scene& scene) {
  const Effect& effect = scene.content[chip.status.effect];
  const std::string name = tr(effect.name);
  ui.paint().fill(place, colour::ink0);
  ui.paint().fill({place.x, place.bottom(), place.w, 2},
                  chip.seat == scene.own() ? colour::blue4 : colour::red2);
  const Rect words = place.cutLeft(chip.nameWidth).inset(2, 0);
  if (chip.nameWidth > 0)
    paragraph(ui, words.centred(words.w, paragraphHeight(ui, Font::Small, name, words.w)), name,
              {.font = Font::Small, .align = Align::Right, .spoken = false});
  well(ui.paint(), place, effect.isSkill() ? hueOf(*effect.tree).light : colour::ink0);
  drawEffectIcon(ui, place, effect);
  cornerBadge(ui, place, badgeOf(effect, chip.status));
  ui.nameOnHover(name, place);
}

}  // namespace

void drawStatuses(Ui& ui, Rect strip, const Scene& scene) {
  std::vector<Chip> chips;
  for (const Seat seat : {scene.own(), scene.rival()}) {
    for (const Status& status : scene.match.statuses[seat]) {
      const Effect& effect = scene.content[status.effect];
      chips.push_back({seat, status});
      ui.mirror(tr("{name} has {effect}. {whatIsLeft}.", {{"name", scene.people[seat].name},
                                                          {"effect", effect.name},
                                                          {"whatIsLeft", whatIsLeft(effect, status)}}),
                strip);
    }
  }
  if (chips.empty()) return;
  // More than fit overlap like a hand of cards, each over the one to its right so that its corner stays in
  // view.
  const int room = nameChips(ui, chips, strip.w - 2, scene.content);
  const int pitch = std::min(chipPitch, (room - 3 * chipPitch) / std::max(sizeOf(chips) - 3, 1));
  const auto advanceOf = [&](int index) {
    const bool isWhole = chips.size() <= 3 || chips[index].nameWidth > 0 || index == 0 ||
                         chips[index - 1].seat != chips[index].seat;
    return chips[index].nameWidth + (isWhole ? chipPitch : pitch);
  };
  int ownEnd = strip.x;
  for (int index = 0; index < sizeOf(chips) && chips[index].seat == scene.own(); ++index)
    ownEnd += advanceOf(index);
  Per<Seat, int> right;
  right[scene.own()] = ownEnd;
  right[scene.rival()] = strip.right() - 1;
  for (int index = sizeOf(chips) - 1; index >= 0; --index) {
    const Chip& chip = chips[index];
    const int width = iconCellSize + chip.nameWidth;
    drawChip(ui, {right[chip.seat] - width, strip.y, width, iconCellSize}, chip, scene);
    right[chip.seat] -= advanceOf(index);
  }
}

std::string badgeOf(const Effect& effect, const Status& status) {
  constexpr Per<Scope, Phrase> initials{{msgIn("initial of round", "R"), msgIn("initial of match", "M"),
                                         msgIn("initial of tournament", "T"),
                                         msgIn("initial of season", "S")}};
  const std::string left = status.throwsLeft ? concat(*status.throwsLeft) : tr(initials[scopeOf(effect)]);
  return concat(status.copies > 1 ? concat(status.copies, "×") : "", left);
}

std::string whatIsLeft(const Effect& effect, const Status& status) {
  if (status.throwsLeft)
    return tr("{count, plural, one {# throw} other {# throws}} left", {{"count", *status.throwsLeft}});
  constexpr Per<Scope, Phrase> spans{
      {msg("For this round"), msg("For this match"), msg("For this tournament"), msg("For this season")}};
  const Phrase span = spans[scopeOf(effect)];
  return status.copies > 1 ? tr("{span}, {count, plural, one {# copy} other {# copies}}",
                                {{"span", span}, {"count", status.copies}})
                           : tr(span);
}

}  // namespace srps::web::classic
