#include "json/archive.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "json/handwriting.h"

namespace srps {
namespace {

using Json = nlohmann::ordered_json;

/// Checked before parsing: copying a deeply nested value overflows the stack in wasm, and the time to read an
/// object grows with the square of its keys.
void checkShape(const Archive& root, std::string_view json) {
  constexpr int freeKeys = 1024;
  int spareKeys = Archive::maxKeys - freeKeys;
  std::array<int, Archive::maxDepth + 1> keysAt{};
  int depth = 0;
  for (std::size_t at = nextToken(json, 0); at < json.size() && depth >= 0; at = nextToken(json, at + 1)) {
    const char next = json[at];
    if (next == ']' || next == '}') --depth;
    if (next == '[' || next == '{') {
      if (++depth > Archive::maxDepth)
        root.fail(msg("is nested more than {limit} levels deep", {{"limit", Archive::maxDepth}}));
      keysAt[depth] = 0;
    }
    if (next == ':' && ++keysAt[depth] > freeKeys && --spareKeys < 0)
      root.fail(msg("has more than {limit} keys in its largest objects", {{"limit", Archive::maxKeys}}));
  }
}

Message syntaxProblem(std::string_view json, std::size_t bytesRead) {
  if (json.find_first_not_of(" \t\r\n") == std::string_view::npos) return msg("is empty");
  if (bytesRead > json.size()) return msg("is not valid JSON: it has been cut short");
  const std::string_view before = json.substr(0, bytesRead - 1);
  return msg("is not valid JSON at line {line}, column {column}",
             {{"line", std::ranges::count(before, '\n') + 1},
              {"column", charactersIn(before.substr(before.rfind('\n') + 1)) + 1}});
}

Message unknownKey(std::string_view key, std::string_view nearest) {
  return msg(R"(has the unknown key "{key}". The nearest is "{nearest}")",
             {{"key", excerptOf(key)}, {"nearest", nearest}});
}

}  // namespace

DataError::DataError(std::string_view place, const Message& problem)
    : std::runtime_error(std::string(place)),
      message_(
          msgIn("file", "{place}: {problem}", {{"place", excerptOf(place, 400)}, {"problem", problem}})) {}

std::string excerptOf(std::string_view text, std::size_t longest) {
  std::string_view rest = text;
  while (!rest.empty() && text.size() - rest.size() < longest) takeCodePoint(rest);
  return concat(text.substr(0, text.size() - rest.size()), rest.empty() ? "" : "…");
}

void Archive::read(std::string_view name, std::string_view bytes, const Description& describe) {
  Json document;
  Archive root(document, true, nullptr, name, 0);
  root.parse(bytes);
  describe(root);
}

void Archive::readHandwritten(std::string_view name, std::string_view bytes, const Description& describe) {
  Json document;
  Archive root(document, true, nullptr, name, 0);
  root.isHandwritten_ = true;
  root.parse(bytes);
  describe(root);
  root.close();
}

void Archive::parse(std::string_view bytes) {
  const std::size_t limit = isHandwritten_ ? maxHandwrittenBytes : maxBytes;
  if (bytes.size() > limit) fail(msg("is larger than {limit} MB", {{"limit", limit / 1024 / 1024}}));
  const std::string json = isHandwritten_ ? withoutTrailingCommas(std::string(bytes)) : std::string(bytes);
  checkShape(*this, json);
  try {
    *node_ = Json::parse(json, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/isHandwritten_);
  } catch (const Json::parse_error& error) {
    fail(syntaxProblem(json, error.byte));
  } catch (const Json::out_of_range&) {
    fail(msg("holds a number that is too large"));
  }
}

bool Archive::isGap(std::string_view key, bool mayBeAbsent) {
  if (isHandwritten_) keysWanted_.push_back(key);
  return reading_ && mayBeAbsent && !has(key);
}

void Archive::respell(std::string& text, std::span<const std::string_view> names) const {
  if (!isHandwritten_) return;
  const std::string_view nearest = nearestName(text, names);
  if (!matchesInAnyCase(text, nearest))
    fail(msg(R"("{text}" is not known. The nearest is "{nearest}")",
             {{"text", excerptOf(text)}, {"nearest", nearest}}));
  text = nearest;
}

void Archive::close() const {
  if (keysWanted_.empty()) return;
  for (const std::string& key : keys()) {
    if (std::ranges::find(keysWanted_, key) == keysWanted_.end())
      fail(unknownKey(key, nearestName(key, keysWanted_)));
  }
}

std::string Archive::write(const Description& describe, Layout layout) {
  Json document;
  Archive root(document, false, nullptr, "", 0);
  describe(root);
  return document.dump(layout == Layout::Compact ? -1 : 2, ' ', layout == Layout::Portable,
                       Json::error_handler_t::replace);
}

void Archive::fail(const Message& problem) const {
  std::string path;
  for (const Archive* step = this; step != nullptr; step = step->parent_) {
    const std::string_view dot = step->parent_ != nullptr ? "." : "";
    path.insert(0, step->key_.empty() ? concat("[", step->index_, "]") : concat(dot, step->key_));
  }
  throw DataError(path, problem);
}

void Archive::expect(bool isRightType, Phrase otherwise) const {
  if (!isRightType) fail(otherwise);
}

void Archive::integer(int& value, int least, int most) {
  if (!reading_) {
    *node_ = value;
    return;
  }
  expect(node_->is_number(), msg("should be a whole number"));
  // Compared as a double, which holds every int exactly; get<int>() would wrap 4294967297 round to 1.
  const auto number = node_->get<double>();
  expect(std::floor(number) == number, msg("should be a whole number"));
  if (number < least || number > most)
    fail(msg("{number} is not between {least} and {most}",
             {{"number", node_->dump()}, {"least", least}, {"most", most}}));
  value = static_cast<int>(number);
}

void Archive::real(double& value) {
  if (!reading_) *node_ = value;
  expect(node_->is_number(), msg("should be a number"));
  value = node_->get<double>();
}

void Archive::boolean(bool& value) {
  if (!reading_) *node_ = value;
  expect(node_->is_boolean(), msg("should be true or false"));
  value = node_->get<bool>();
}

void Archive::string(std::string& value) {
  if (!reading_) {
    *node_ = value;
    return;
  }
  expect(node_->is_string(), msg("should be text"));
  value = node_->get<std::string>();
}

void Archive::raw(std::string& json) {
  if (reading_) {
    json = node_->dump();
  } else {
    *node_ = Json::parse(json);
  }
}

void Archive::expectObject() const {
  if (!reading_ && node_->is_null()) *node_ = Json::object();
  expect(node_->is_object(), msg("should be an object"));
}

bool Archive::has(std::string_view key) const {
  expectObject();
  return node_->contains(std::string(key));
}

void Archive::allowOnly(std::initializer_list<std::string_view> keys) const {
  expect(node_->is_object(), msg("should be an object"));
  for (const auto& entry : node_->items()) {
    if (std::ranges::find(keys, entry.key()) == keys.end())
      fail(msg(R"(has the unexpected key "{key}")", {{"key", excerptOf(entry.key())}}));
  }
}

std::vector<std::string> Archive::keys() const {
  expectObject();
  std::vector<std::string> found;
  for (const auto& entry : node_->items()) found.push_back(entry.key());
  return found;
}

void Archive::supply(std::string_view key, std::string_view json) {
  if (!has(key)) (*node_)[std::string(key)] = Json::parse(json);
}

bool Archive::isText() const { return node_->is_string(); }

bool Archive::isObject() const { return node_->is_object(); }

bool Archive::isNull() const { return node_->is_null(); }

std::size_t Archive::list(std::size_t lengthToWrite) {
  if (!reading_) *node_ = Json::array_t(lengthToWrite);
  expect(node_->is_array(), msg("should be a list"));
  return node_->size();
}

Archive Archive::element(std::size_t index) { return {node_->at(index), reading_, this, "", index}; }

Archive Archive::member(std::string_view key) {
  if (reading_ && !has(key)) {
    for (const std::string& other : isHandwritten_ ? keys() : std::vector<std::string>()) {
      if (isSlipFor(other, key)) fail(unknownKey(other, key));
    }
    fail(msg(R"(lacks "{key}")", {{"key", key}}));
  }
  return {(*node_)[std::string(key)], reading_, this, key, 0};
}

}  // namespace srps
