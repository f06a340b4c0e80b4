#pragma once

#include <string>
#include <string_view>
#include <vector>

// What the fuzzer and the mutation test do with bytes that might be anything.
namespace srps::test {

/// The bytes of a file of the source tree, such as "tests/fixtures/saves/2-finished.json".
std::string sourceFile(const std::string& path);

/// Imports the file and, if it is accepted, plays on from it and reads back what that stores. Returns whether
/// it was accepted. Any exception that leaves this is a bug.
bool importAndPlay(std::string_view bytes);

/// The same for a rule pack, with a new career.
bool applyPackAndPlay(std::string_view bytes);

/// The same for the buckets of a save file, put straight into storage and opened as at start-up.
void storeAndPlay(std::string_view bytes);

/// The same for a friend's message, as an invitation and at several moments of a match. Returns whether it
/// could be read.
bool hearAndPlay(std::string_view bytes);
/// What friends really send at those moments.
std::vector<std::string> soundMessages();

}  // namespace srps::test
