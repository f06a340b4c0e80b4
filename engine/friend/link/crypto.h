#pragma once

#include <string>

namespace srps::versus {

/// The page's libraries do all of this (shell/post/crypto.js). What goes in and out is hexadecimal, but for
/// each `text`.
class Crypto {
 public:
  virtual ~Crypto() = default;

  /// 128 bits that nobody can foresee.
  virtual std::string nonce() const = 0;
  /// 256 bits.
  virtual std::string digest(const std::string& text) const = 0;
  virtual std::string newSecretKey() const = 0;
  virtual std::string publicKeyOf(const std::string& secretKey) const = 0;
  virtual std::string sign(const std::string& secretKey, const std::string& text) const = 0;
  virtual bool verify(const std::string& publicKey, const std::string& text,
                      const std::string& signature) const = 0;
};

}  // namespace srps::versus
