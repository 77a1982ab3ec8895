#pragma once

// Hash functions from libraries that a build may lack. Without its library, each throws Unsupported.

#include <array>
#include <cstdint>
#include <string_view>

namespace opscope {

/// FarmHash's Fingerprint64.
uint64_t farmFingerprint(std::string_view bytes);
uint64_t sipHash(const std::array<uint64_t, 2>& key, std::string_view bytes);

} // namespace opscope
