#include "importers/protobuf/wire.h"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>

#include <limits>

namespace opscope {
namespace {

namespace io = google::protobuf::io;

class SliceStream : public io::CopyingInputStream {
public:
    explicit SliceStream(FileSlice slice) : m_rest(std::move(slice)) {}

    int Read(void* buffer, int size) override // NOLINT(readability-identifier-naming)
    {
        const FileSlice piece = m_rest.part(0, size);
        piece.file->read(piece.offset, piece.size, buffer);
        return Skip(size);
    }

    int Skip(int count) override // NOLINT(readability-identifier-naming)
    {
        const int64_t before = m_rest.size;
        m_rest = m_rest.part(count, before);
        return static_cast<int>(before - m_rest.size);
    }

private:
    FileSlice m_rest;
};

} // namespace

FileSlice WireField::contents(const FileSlice& message) const
{
    const auto length = static_cast<int64_t>(value);
    return message.part(end - length, length);
}

void withStreamOf(const FileSlice& slice, const std::function<void(io::CodedInputStream&)>& read)
{
    SliceStream stream(slice);
    io::CopyingInputStreamAdaptor adaptor(&stream);
    io::CodedInputStream input(&adaptor);
    read(input);
}

WireEnd forEachField(const FileSlice& message, const std::function<bool(const WireField&)>& visit)
{
    constexpr int largest = std::numeric_limits<int>::max();
    const FileSlice slice = message.part(0, largest);
    SliceStream stream(slice);
    io::CopyingInputStreamAdaptor adaptor(&stream);
    io::CodedInputStream input(&adaptor);
    const auto failure = [&] {
        constexpr int longestVarint = 10;
        return slice.size - input.CurrentPosition() < longestVarint ? WireEnd::Truncated : WireEnd::Malformed;
    };

    while (input.CurrentPosition() < slice.size) {
        WireField field{.begin = input.CurrentPosition()};
        uint32_t tag = 0;
        if (!input.ReadVarint32(&tag))
            return failure();
        field.number = static_cast<int>(tag >> 3U);
        field.type = static_cast<WireType>(tag & 7U);
        const bool hasVarint = field.type == WireType::Varint || field.type == WireType::Bytes;
        if (field.number == 0 || !(hasVarint || field.type == WireType::Fixed32 || field.type == WireType::Fixed64))
            return WireEnd::Malformed;
        if (hasVarint && !input.ReadVarint64(&field.value))
            return failure();

        uint64_t length = field.type == WireType::Bytes ? field.value : 0;
        if (!hasVarint)
            length = field.type == WireType::Fixed32 ? sizeof(uint32_t) : sizeof(uint64_t);
        if (length > largest)
            return WireEnd::Malformed;
        field.end = input.CurrentPosition() + static_cast<int64_t>(length);
        const bool goesOn = visit(field);
        if (field.end > slice.size)
            return WireEnd::Truncated;
        if (!goesOn)
            break;
        input.Skip(static_cast<int>(length));
    }
    return WireEnd::Complete;
}

} // namespace opscope
