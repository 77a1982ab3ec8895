#include "core/ops/string_hashes.h"

#include "core/base/error.h"

#ifdef OPSCOPE_HAS_FARMHASH
#include <farmhash.h>
#endif
#ifdef OPSCOPE_HAS_HIGHWAYHASH
#include <highwayhash/c_bindings.h>
#endif

namespace opscope {

uint64_t farmFingerprint([[maybe_unused]] std::string_view bytes)
{
#ifdef OPSCOPE_HAS_FARMHASH
    return util::Fingerprint64(bytes.data(), bytes.size());
#else
    throw Unsupported(tr("this opscope was built without %1", "FarmHash"));
#endif
}

uint64_t sipHash([[maybe_unused]] const std::array<uint64_t, 2>& key, [[maybe_unused]] std::string_view bytes)
{
#ifdef OPSCOPE_HAS_HIGHWAYHASH
    return SipHashC(key.data(), bytes.data(), bytes.size());
#else
    throw Unsupported(tr("this opscope was built without %1", "HighwayHash"));
#endif
}

} // namespace opscope
