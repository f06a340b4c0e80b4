#pragma once

#include <cstdint>

#include "classic/records/codex.h"
#include "classic/screens/match/scene.h"
#include "ui/pager.h"

namespace srps::web::classic {

/// The order in which lines give way in a box that cannot hold them all.
enum class Weight : std::uint8_t { Loot, OldRead, Background, Result, Vital };

/// An event in words.
struct LogLine {
  std::string text;
  std::string source;  ///< where its percentage comes from
  Colour colour = ink::plain;
  int round = 0;
  int begun = 0;  ///< how many rounds had begun by then, replays and restarts included
  bool isHint = false;
  std::size_t event = 0;  ///< its place in the log
  std::optional<Topic> topic{};
  std::string gist{};  ///< a shorter text for a crowded box, if it has one
  Weight weight = Weight::Vital;
};

std::vector<LogLine> messagesOf(const Content& content, const Per<Seat, Persona>& people,
                                const MatchLog& events, Seat own);
void messageRow(Ui& ui, Rect& flow, const LogLine& message, Font font);

/// What to do now, the latest read, and what has happened since the player last acted, then any `banter`. It
/// opens the log. `pager` keeps the place in speech that is too long for it.
void drawMessageBox(Classic& mode, Ui& ui, Rect area, const Scene& scene,
                    const std::vector<std::string>& banter, Pager& pager);

enum class LogTab : std::uint8_t { Events, Effects, Odds };
Screen matchLogScreen(LogTab tab);

}  // namespace srps::web::classic
