#include "json/archive.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/text.h"

namespace srps {
namespace {

using Json = nlohmann::ordered_json;

// Counted before parsing, because copying a deeply nested value overflows the stack in wasm.
bool isTooDeep(std::string_view json) {
  int depth = 0;
  bool inString = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char next = json[at];
    if (next == '"') inString = !inString;
    if (inString && next == '\\') ++at;
    if (inString) continue;
    if (next == ']' || next == '}') --depth;
    if (next == '[' || next == '{') ++depth;
    if (depth > Archive::maxDepth) return true;
  }
  return false;
}

}  // namespace

void Archive::read(std::string_view name, std::string_view json, const Description& describe) {
  Json document;
  Archive root(document, true, nullptr, name, 0);
  if (json.size() > maxBytes) root.fail("is larger than 8 MB");
  if (isTooDeep(json)) root.fail(concat("is nested more than ", maxDepth, " levels deep"));
  try {
    document = Json::parse(json);
  } catch (const Json::parse_error& error) {
    root.fail(concat("is not valid JSON at byte ", error.byte));
  } catch (const Json::out_of_range&) {
    root.fail("holds a number that is too large");
  }
  describe(root);
}

std::string Archive::write(const Description& describe, Layout layout) {
  Json document;
  Archive root(document, false, nullptr, "", 0);
  describe(root);
  return document.dump(layout == Layout::Indented ? 2 : -1, ' ', false, Json::error_handler_t::replace);
}

void Archive::fail(std::string_view problem) const {
  std::string path;
  for (const Archive* step = this; step != nullptr; step = step->parent_) {
    const std::string_view dot = step->parent_ != nullptr ? "." : "";
    path.insert(0, step->key_.empty() ? concat("[", step->index_, "]") : concat(dot, step->key_));
  }
  throw DataError(concat(path, ": ", problem));
}

void Archive::expect(bool isRightType, std::string_view type) const {
  if (!isRightType) fail(concat("should be ", type));
}

void Archive::integer(int& value, int least, int most) {
  if (!reading_) {
    *node_ = value;
    return;
  }
  expect(node_->is_number_integer(), "a whole number");
  // Compared as a double, which holds every int exactly; get<int>() would wrap 4294967297 round to 1.
  const auto number = node_->get<double>();
  if (number < least || number > most) fail(concat(node_->dump(), " is not between ", least, " and ", most));
  value = static_cast<int>(number);
}

void Archive::real(double& value) {
  if (!reading_) *node_ = value;
  expect(node_->is_number(), "a number");
  value = node_->get<double>();
}

void Archive::boolean(bool& value) {
  if (!reading_) *node_ = value;
  expect(node_->is_boolean(), "true or false");
  value = node_->get<bool>();
}

void Archive::string(std::string& value) {
  if (!reading_) {
    *node_ = value;
    return;
  }
  expect(node_->is_string(), "text");
  value = node_->get<std::string>();
}

void Archive::raw(std::string& json) {
  if (reading_) {
    json = node_->dump();
  } else {
    *node_ = Json::parse(json);
  }
}

bool Archive::has(std::string_view key) const {
  if (!reading_ && node_->is_null()) *node_ = Json::object();
  expect(node_->is_object(), "an object");
  return node_->contains(std::string(key));
}

void Archive::allowOnly(std::initializer_list<std::string_view> keys) const {
  expect(node_->is_object(), "an object");
  for (const auto& entry : node_->items()) {
    if (std::ranges::find(keys, entry.key()) == keys.end())
      fail(concat("has the unexpected key \"", entry.key(), "\""));
  }
}

bool Archive::isNull() const { return node_->is_null(); }

std::size_t Archive::list(std::size_t lengthToWrite) {
  if (!reading_) *node_ = Json::array_t(lengthToWrite);
  expect(node_->is_array(), "a list");
  return node_->size();
}

Archive Archive::element(std::size_t index) { return {node_->at(index), reading_, this, "", index}; }

Archive Archive::member(std::string_view key) {
  if (reading_ && !has(key)) fail(concat("lacks \"", key, "\""));
  return {(*node_)[std::string(key)], reading_, this, key, 0};
}

std::string patched(std::string_view json, std::string_view patch) {
  Json document = Json::parse(json);
  document.merge_patch(Json::parse(patch));
  return document.dump();
}

}  // namespace srps
