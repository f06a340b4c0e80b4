#pragma once

#include "friend/link/crypto.h"
#include "platform/post.h"

namespace srps::web::versus {

/// The library must be ready.
class PageCrypto final : public srps::versus::Crypto {
 public:
  std::string nonce() const override { return post::compute("nonce"); }
  std::string digest(const std::string& text) const override { return post::compute("digest", text); }
  std::string newSecretKey() const override { return post::compute("newSecretKey"); }
  std::string publicKeyOf(const std::string& secretKey) const override {
    return post::compute("publicKeyOf", secretKey);
  }
  std::string sign(const std::string& secretKey, const std::string& text) const override {
    return post::compute("sign", secretKey, text);
  }
  bool verify(const std::string& publicKey, const std::string& text,
              const std::string& signature) const override {
    return post::verify(publicKey, text, signature);
  }
};

inline const PageCrypto crypto;

}  // namespace srps::web::versus
