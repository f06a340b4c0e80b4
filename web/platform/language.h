#pragma once

#include "text/language.h"

// Everything that a screen says goes through these. docs/translating.md has the rules for writing a message.
namespace srps::web {

/// The player's. shell/language.js has its catalogue.
const Language& language();
/// Before each frame, since the language can change between any two.
void followLanguage();
/// It changes when the language does, for the few screens that keep what `tr` gave.
int languageRevision();

std::string tr(const Message& message);

// These also put a literal into the catalogue, as msg and msgIn do.
std::string tr(const char* pattern);
std::string tr(const char* pattern, SlotList slots);
std::string trIn(const char* context, const char* pattern, SlotList slots = {});

}  // namespace srps::web
