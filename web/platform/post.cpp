#include "platform/post.h"

#include <emscripten/val.h>

#include "json/codecs.h"

namespace srps::web::post {
namespace {

using namespace codec;
using emscripten::val;

val postbox() { return val::module_property("bridge")["postbox"]; }

}  // namespace

bool hasRelays() { return postbox().call<bool>("hasRelays"); }

double seconds() { return postbox().call<double>("seconds"); }

void loadLibrary() { postbox().call<void>("load"); }

Library library() { return *named<Library>(postbox()["state"].as<std::string>()); }

std::string compute(const char* function, const std::string& first, const std::string& second) {
  return postbox()["library"].call<std::string>(function, first, second);
}

bool verify(const std::string& publicKey, const std::string& text, const std::string& signature) {
  return postbox()["library"].call<bool>("verify", publicKey, text, signature);
}

std::string qrCodeOf(const std::string& text) { return compute("qrCodeOf", text); }

struct Room::Handle {
  val room;
};

Room::Room(Options options) {
  const std::string json = Archive::write([&](Archive& archive) {
    archive.field("secret", options.secret, anyText);
    archive.field("isCode", options.isCode, flag);
    archive.field("secretKey", options.secretKey, anyText);
    archive.field("mostBytes", options.mostBytes, count);
    archive.field("lifetime", options.lifetime, count);
  });
  handle_ = std::make_unique<Handle>(Handle{postbox().call<val>("open", json)});
}

Room::~Room() { handle_->room.call<void>("close"); }

News Room::takeNews() {
  const val taken = handle_->room.call<val>("takeNews");
  News news{taken["hasRead"].as<bool>(),  taken["heardAsOf"].as<double>(), taken["heldStamp"].as<double>(),
            taken["isCutOff"].as<bool>(), taken["isTooLarge"].as<bool>(),  {}};
  for (const val& letter : taken["letters"])
    news.letters.push_back(
        {letter["author"].as<std::string>(), letter["text"].as<std::string>(), letter["stamp"].as<double>()});
  return news;
}

void Room::write(const std::string& text, double stamp) { handle_->room.call<void>("write", text, stamp); }

void Room::refresh() { handle_->room.call<void>("refresh"); }

}  // namespace srps::web::post
