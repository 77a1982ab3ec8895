#pragma once

// Walking over a serialised protobuf message in a file, without reading what its fields hold.

#include "importers/source_file.h"

#include <functional>

namespace google::protobuf::io {
class CodedInputStream;
}

namespace opscope {

enum class WireType : uint8_t { Varint = 0, Fixed64 = 1, Bytes = 2, Fixed32 = 5 };

struct WireField {
    int number = 0;
    WireType type = WireType::Varint;
    /// Where its tag begins and where it ends, counted from the start of the message.
    int64_t begin = 0;
    int64_t end = 0;
    /// A varint's value, or the length that a field of bytes claims.
    uint64_t value = 0;

    /// What a field of bytes holds, as far as `message` goes.
    FileSlice contents(const FileSlice& message) const;
};

enum class WireEnd : uint8_t { Complete, Truncated, Malformed };

/// Hands `read` a stream that reads the slice piece by piece, and nothing of what is skipped.
void withStreamOf(const FileSlice& slice, const std::function<void(google::protobuf::io::CodedInputStream&)>& read);

/// Visits the fields in turn until `visit` returns false. A field of bytes that runs past the end is still visited.
/// Looks no further than protobuf's limit of 2 GiB.
WireEnd forEachField(const FileSlice& message, const std::function<bool(const WireField&)>& visit);

} // namespace opscope
