#pragma once

// Hashes, as lower-case hexadecimal text.

#include "installer/plan/error.h"

#include <memory>
#include <string_view>

struct evp_md_ctx_st;

namespace installer {

/// A running hash: SHA-256, or MD5 where a package manager recorded nothing better.
class Digest {
public:
    enum class Kind { Sha256, Md5 };

    explicit Digest(Kind kind = Kind::Sha256);
    void add(std::string_view bytes);
    /// Ends the hash and gives it in lower-case hexadecimal.
    std::string finish();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> m_context;
};

std::string sha256Of(std::string_view bytes);
bool isSha256(std::string_view text);

} // namespace installer
