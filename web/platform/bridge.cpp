#include "platform/bridge.h"

#include <climits>

#include <emscripten/em_js.h>

#include "json/codecs.h"

// clang-format off
EM_JS_DEPS(srps_bridge, "$UTF8ToString");

// Calls a method of the shell's bridge with two strings, keeps the reply, and returns its size or -1 for null.
EM_JS(int, srpsCall, (const char* method, const char* first, const char* second), {
  const reply = Module["bridge"][UTF8ToString(method)](UTF8ToString(first), UTF8ToString(second));
  Module["reply"] = typeof reply == "string" ? new TextEncoder().encode(reply) : reply;
  return Module["reply"]?.length ?? -1;
})

EM_JS(void, srpsTakeReply, (char* buffer), {
  HEAPU8.set(Module["reply"], buffer);
  Module["reply"] = null;
})
// clang-format on

namespace srps::web::bridge {
namespace {

using namespace codec;

constexpr Between anyInt{INT_MIN, INT_MAX};

std::optional<std::string> call(const std::string& method, const std::string& first = {},
                                const std::string& second = {}) {
  const int size = srpsCall(method.c_str(), first.c_str(), second.c_str());
  if (size < 0) return std::nullopt;
  std::string reply(size, '\0');
  srpsTakeReply(reply.data());
  return reply;
}

void anyText(Archive& archive, std::string& text) { archive.string(text); }

void inputEvent(Archive& archive, InputEvent& event) {
  archive.field("kind", event.kind, name);
  archive.sparseField("x", event.at.x, anyInt);
  archive.sparseField("y", event.at.y, anyInt);
  archive.sparseField("distance", event.distance, anyInt);
  archive.sparseField("name", event.name, anyText);
  archive.sparseField("time", event.time, real);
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
  archive.field("suggestion", value.suggestion, anyText);
  archive.put("rect", std::array{value.rect.x, value.rect.y, value.rect.w, value.rect.h}, arrayOf(anyInt));
}

}  // namespace

Input takeInput() {
  Input input;
  Archive::read("input", *call("takeInput"), [&](Archive& archive) {
    archive.field("now", input.now, real);
    archive.field("lastFrameEndedAt", input.lastFrameEndedAt, real);
    archive.field("display", input.display, display);
    archive.field("events", input.events, listOf(inputEvent));
  });
  return input;
}

void showPage(Page page) {
  call("showPage", Archive::write([&](Archive& archive) {
         archive.field("screen", page.screen, anyText);
         archive.field("busy", page.busy, flag);
         archive.field("scanlines", page.scanlines, flag);
         archive.field("focus", page.focus, anyText);
         archive.field("twins", page.twins, listOf(twin));
         archive.field("coveredFields", page.coveredFields, listOf(anyText));
         archive.field("lines", page.lines, listOf(anyText));
         archive.field("clipped", page.clipped, listOf(anyText));
       }));
}

std::string artCatalogue() { return *call("artCatalogue"); }

std::string pixelsOf(int picture) { return *call("pixelsOf", std::to_string(picture)); }

std::string rasterise(const std::string& text, int height, int baseline) {
  return *call("rasterise", text, concat("[", height, ",", baseline, "]"));
}

int measure(const std::string& text, int height) {
  return parseInt(*call("measure", text, std::to_string(height))).value_or(0);
}

void playMusic(const std::string& name) { call("playMusic", name); }

void playSound(const std::string& name) { call("playSound", name); }

void setVolumes(int music, int effects) {
  call("setVolumes", std::to_string(music), std::to_string(effects));
}

std::string fieldValue(const std::string& id) { return *call("fieldValue", id); }

Name readName(const std::string& typed) {
  Name result;
  Archive::read("name", *call("readName", typed), [&](Archive& archive) {
    archive.field("text", result.text, anyText);
    archive.field("folded", result.folded, anyText);
    archive.field("length", result.length, count);
  });
  return result;
}

std::uint64_t randomWord() { return std::stoull(*call("randomWord"), nullptr, 16); }

void startHashing(const PasswordHash& recipe) {
  call("startHashing", recipe.salt, std::to_string(recipe.iterations));
}

std::optional<std::string> takeHash() { return call("takeHash"); }

void offerFile(const File& file) { call("offerFile", file.name, file.bytes); }

void pickFile() { call("pickFile"); }

std::optional<File> takePickedFile() {
  const std::optional<std::string> picked = call("pickedFileName");
  if (!picked) return std::nullopt;
  return File{*picked, *call("takePickedFile")};
}

void offerPicture(const std::string& name, Rect area) {
  call("offerPicture", name, concat("[", area.x, ",", area.y, ",", area.w, ",", area.h, "]"));
}

void offerText(const std::string& text) { call("offerText", text); }

std::optional<bool> takeCopyResult() {
  const std::optional<std::string> result = call("takeCopyResult");
  return result ? std::optional(*result == "true") : std::nullopt;
}

std::string slugOf(const std::string& text) { return *call("slugOf", text); }

int today() { return parseInt(*call("today")).value_or(0); }

std::string endOfToday() { return *call("endOfToday"); }

std::string address() { return *call("address"); }

std::optional<std::string> linkedChallenge() { return call("linkedChallenge"); }

void askToKeepStorage() { call("askToKeepStorage"); }

Keeping keeping() { return *named<Keeping>(*call("keeping")); }

void offerToInstall() { call("offerToInstall"); }

void timed(const char* name, const std::function<void()>& work) {
  call("startTiming");
  work();
  call("endTiming", name);
}

bool isResuming() { return call("isResuming").has_value(); }

std::optional<std::string> Storage::get(const std::string& key) const { return call(area_ + "Get", key); }

bool Storage::set(const std::string& key, const std::string& value) {
  return call(area_ + "Set", key, value).has_value();
}

bool Storage::remove(const std::string& key) { return call(area_ + "Remove", key).has_value(); }

std::vector<std::string> Storage::keys() const {
  std::vector<std::string> found;
  Archive::read("keys", call(area_ + "Keys").value_or("[]"),
                [&](Archive& archive) { listOf(anyText)(archive, found); });
  return found;
}

}  // namespace srps::web::bridge
