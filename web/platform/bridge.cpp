#include "platform/bridge.h"

#include <climits>

#include <emscripten/val.h>

#include "json/codecs.h"

namespace srps::web::bridge {
namespace {

using namespace codec;
using emscripten::val;

constexpr Between anyInt{INT_MIN, INT_MAX};

const val& shell() {
  static const val only = val::module_property("bridge");
  return only;
}

val storage(Area area) { return shell()[area == Area::Local ? "local" : "tab"]; }

template <class T>
std::optional<T> unlessNull(const val& value) {
  return value.isNull() ? std::nullopt : std::optional(value.as<T>());
}

// Input and pages cross as JSON, since they have hundreds of fields.

void inputEvent(Archive& archive, InputEvent& event) {
  archive.field("kind", event.kind, name);
  archive.sparseField("x", event.at.x, anyInt);
  archive.sparseField("y", event.at.y, anyInt);
  archive.sparseField("distance", event.distance, anyInt);
  archive.sparseField("name", event.name, anyText);
  archive.sparseField("time", event.time, real);
  archive.sparseField("pad", event.pad, count);
  archive.sparseField("isRepeat", event.isRepeat, flag);
  archive.sparseField("isMouse", event.isMouse, flag);
}

void display(Archive& archive, Display& value) {
  archive.field("canvasWidth", value.canvasWidth, count);
  archive.field("canvasHeight", value.canvasHeight, count);
  archive.field("width", value.width, count);
  archive.field("height", value.height, count);
  archive.field("tap", value.tap, count);
  archive.field("reducedMotion", value.reducedMotion, flag);
}

void twin(Archive& archive, Twin& value) {
  archive.field("id", value.id, anyText);
  archive.field("label", value.label, anyText);
  archive.field("role", value.role, name);
  archive.field("flow", value.flow, name);
  archive.field("disabled", value.disabled, flag);
  archive.field("selected", value.selected, flag);
  archive.field("guarded", value.guarded, flag);
  archive.field("isTabStop", value.isTabStop, flag);
  archive.sparseField("hint", value.hint, anyText);
  archive.field("suggestion", value.suggestion, anyText);
  archive.put("rect", std::array{value.rect.x, value.rect.y, value.rect.w, value.rect.h}, arrayOf(anyInt));
}

}  // namespace

Input takeInput() {
  Input input;
  Archive::read("input", shell().call<std::string>("takeInput"), [&](Archive& archive) {
    archive.field("now", input.now, real);
    archive.field("lastFrameEndedAt", input.lastFrameEndedAt, real);
    archive.field("display", input.display, display);
    archive.field("events", input.events, listOf(inputEvent));
  });
  return input;
}

void showPage(Page page) {
  shell().call<void>("showPage", Archive::write([&](Archive& archive) {
                       archive.field("screen", page.screen, anyText);
                       archive.field("busy", page.busy, flag);
                       archive.field("scanlines", page.scanlines, flag);
                       archive.field("focus", page.focus, anyText);
                       archive.field("twins", page.twins, listOf(twin));
                       archive.field("controlCount", page.controlCount, count);
                       archive.field("coveredFields", page.coveredFields, listOf(anyText));
                       archive.field("lines", page.lines, listOf(anyText));
                       archive.field("clipped", page.clipped, listOf(anyText));
                     }));
}

void fetchBundle(const std::string& name) { shell().call<void>("fetchBundle", name); }

BundleState stateOfBundle(const std::string& name) {
  const val state = shell().call<val>("stateOfBundle", name);
  return {state["percent"].as<int>(), state["isHere"].as<bool>(), state["failure"].as<std::string>()};
}

BundleFiles openBundle(const std::string& name) {
  BundleFiles files;
  for (const val& file : shell().call<val>("openBundle", name))
    files[file["path"].as<std::string>()] = file["bytes"].as<std::string>();
  return files;
}

std::string format(const std::string& context, const std::string& pattern,
                   std::span<const Language::Value> values) {
  val slots = val::object();
  for (const Language::Value& each : values)
    std::visit([&](const auto& value) { slots.set(std::string(each.name), value); }, each.value);
  return shell().call<std::string>("format", context, pattern, slots);
}

std::string withCapital(const std::string& text) { return shell().call<std::string>("withCapital", text); }

std::vector<LanguageOnOffer> languages() {
  std::vector<LanguageOnOffer> all;
  for (const val& each : shell().call<val>("languages"))
    all.push_back({each["tag"].as<std::string>(), each["name"].as<std::string>()});
  return all;
}

void chooseLanguage(const std::string& tag) { shell().call<void>("chooseLanguage", tag); }

std::string languageInUse() { return shell().call<std::string>("languageInUse"); }

bool hasLanguageFailed() { return shell().call<bool>("hasLanguageFailed"); }

std::string rasterise(const std::string& text, int height, int baseline) {
  return shell().call<std::string>("rasterise", text, height, baseline);
}

int measure(const std::string& text, int height) { return shell().call<int>("measure", text, height); }

void playMusic(const std::string& name) { shell().call<void>("playMusic", name); }

void playSound(const std::string& name) { shell().call<void>("playSound", name); }

void setVolumes(double music, double effects) { shell().call<void>("setVolumes", music, effects); }

std::string fieldValue(const std::string& id) { return shell().call<std::string>("fieldValue", id); }

void typeInField(const std::string& id, const std::string& text) {
  shell().call<void>("typeInField", id, text);
}

void eraseInField(const std::string& id) { shell().call<void>("eraseInField", id); }

TypedName readName(const std::string& typed) {
  const val read = shell().call<val>("readName", typed);
  return {read["text"].as<std::string>(), read["folded"].as<std::string>(), read["length"].as<int>()};
}

std::uint64_t randomWord() {
  const std::uint64_t high = shell().call<unsigned>("randomBits");
  return (high << 32U) | shell().call<unsigned>("randomBits");
}

void startHashing(const std::string& salt, int iterations) {
  shell().call<void>("startHashing", salt, iterations);
}

std::optional<std::string> takeHash() { return unlessNull<std::string>(shell().call<val>("takeHash")); }

void offerFile(const std::string& name, const std::string& text) {
  shell().call<void>("offerFile", name, text);
}

void offerPicture(const std::string& name, Rect area) {
  shell().call<void>("offerPicture", name, area.x, area.y, area.w, area.h);
}

void offerText(const std::string& text) { shell().call<void>("offerText", text); }

void pickFile() { shell().call<void>("pickFile"); }

std::optional<TextFile> takePickedFile() {
  const val file = shell().call<val>("takePickedFile");
  if (file.isNull()) return std::nullopt;
  return TextFile{file["name"].as<std::string>(), file["text"].as<std::string>(),
                  file["size"].as<unsigned>()};
}

std::optional<bool> takeCopyResult() { return unlessNull<bool>(shell().call<val>("takeCopyResult")); }

std::string slugOf(const std::string& text) { return shell().call<std::string>("slugOf", text); }

int today() { return shell().call<int>("today"); }

std::string endOfToday() { return shell().call<std::string>("endOfToday"); }

std::string address() { return shell().call<std::string>("address"); }

std::optional<std::string> link(const std::string& parameter) {
  return unlessNull<std::string>(shell().call<val>("link", parameter));
}

void askToKeepStorage() { shell().call<void>("askToKeepStorage"); }

Keeping keeping() { return *named<Keeping>(shell().call<std::string>("keeping")); }

void offerToInstall() { shell().call<void>("offerToInstall"); }

void timed(const std::string& name, const std::function<void()>& work) {
  const auto start = shell().call<double>("now");
  work();
  shell().call<void>("noteTiming", name, start);
}

bool isResuming() { return shell().call<bool>("isResuming"); }

std::optional<std::string> getItem(Area area, const std::string& key) {
  return unlessNull<std::string>(storage(area).call<val>("get", key));
}

bool setItem(Area area, const std::string& key, const std::string& value) {
  return storage(area).call<bool>("set", key, value);
}

bool removeItem(Area area, const std::string& key) { return storage(area).call<bool>("remove", key); }

std::vector<std::string> keysIn(Area area) {
  return emscripten::vecFromJSArray<std::string>(storage(area).call<val>("keys"));
}

}  // namespace srps::web::bridge
