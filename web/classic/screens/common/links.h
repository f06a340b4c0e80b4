#pragma once

#include "classic/records/codex.h"
#include "classic/screens/classic.h"
#include "ui/buttons.h"

// Rows and buttons that lead somewhere.
namespace srps::web::classic {

struct ListEntry {
  Control spec;  ///< its label is the first line
  std::string detail{};
  const Effect* icon = nullptr;
  std::string portrait{};
  std::string_view mark{};  ///< a small icon at the end
};

/// A row of a list, as one button.
bool listRow(Ui& ui, Rect& flow, ListEntry entry);

/// A row that opens the topic in the codex. Without a `detail`, it says what kind of thing the topic is.
void topicRow(Classic& mode, Ui& ui, Rect& flow, const Topic& topic, const std::string& detail = "",
              const std::string& idPrefix = "");

void codexButton(Classic& mode, Ui& ui, Rect area, const std::string& id, const Topic& topic);

/// Icons in rows, each a button. Returns the place of the one that is activated. `chosen` are lit and ticked.
std::optional<int> effectGrid(Ui& ui, Rect& flow, const Content& content, const std::string& idPrefix,
                              std::span<const EffectId> effects, std::span<const EffectId> chosen = {});

}  // namespace srps::web::classic
