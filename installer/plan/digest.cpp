#include "installer/plan/digest.h"

#include <openssl/evp.h>

#include <array>

namespace installer {

constexpr std::string_view hexDigits = "0123456789abcdef";

Digest::Digest(Kind kind) : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    EVP_DigestInit_ex(m_context.get(), kind == Kind::Md5 ? EVP_md5() : EVP_sha256(), nullptr);
}

void Digest::add(std::string_view bytes) {
    EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size());
}

std::string Digest::finish() {
    std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
    unsigned length = 0;
    EVP_DigestFinal_ex(m_context.get(), digest.data(), &length);
    std::string hex;
    for (unsigned i = 0; i < length; ++i)
        hex += {hexDigits[digest[i] >> 4], hexDigits[digest[i] & 15]};
    return hex;
}

std::string sha256Of(std::string_view bytes) {
    Digest digest;
    digest.add(bytes);
    return digest.finish();
}

bool isSha256(std::string_view text) {
    return text.size() == 64 && text.find_first_not_of(hexDigits) == std::string_view::npos;
}

} // namespace installer
