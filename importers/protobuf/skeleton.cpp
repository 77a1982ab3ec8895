#include "importers/protobuf/skeleton.h"

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/ir/limits.h"
#include "core/ir/walk.h"
#include "importers/protobuf/wire.h"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/message.h>

#include <algorithm>
#include <limits>

namespace opscope {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

/// A message up to this size is left to protobuf, with any tensors in it.
constexpr int smallMessage = 1024;
/// A subgraph lies three messages below its parent.
constexpr int deepestMessage = 4 * deepestNesting;
/// A node may come with a weight and the type of its output.
constexpr size_t mostParts = 3 * mostNodes;
/// A tree ensemble has a string for each node of each tree.
constexpr size_t mostStrings = 100'000'000;

/// Counts what a message holds without building any of it, so that one past a limit is refused at once. It stops at
/// anything malformed, which parsing then reports.
class Census {
public:
    Census(google::protobuf::io::CodedInputStream& input, const TensorMessage& tensor)
        : m_input(input), m_tensor(tensor)
    {
    }

    bool count(const google::protobuf::Descriptor& type, int size, int depth)
    {
        const auto outer = m_input.PushLimit(size);
        while (const uint32_t tag = m_input.ReadTag()) {
            const FieldDescriptor* field = (tag & 7U) == static_cast<uint32_t>(WireType::Bytes)
                                               ? type.FindFieldByNumber(static_cast<int>(tag >> 3U))
                                               : nullptr;
            const google::protobuf::Descriptor* inner = field ? field->message_type() : nullptr;
            // Protobuf takes some hundred bytes for each message, and dozens for each string, however short it is.
            if (field && size > smallMessage && ++(inner ? m_parts : m_strings) > (inner ? mostParts : mostStrings)) {
                throw LimitExceeded(
                    inner ? tr("it has more than %1 nodes, weights and other parts, which is the limit", mostParts)
                          : tr("it has more than %1 strings, which is the limit", mostStrings));
            }
            if (inner == m_tensor.node && ++m_nodes > mostNodes)
                refuseNodeCount();
            int length = 0;
            if (!inner || inner == m_tensor.descriptor || depth > deepestMessage
                    ? !skip(tag)
                    : !m_input.ReadVarintSizeAsInt(&length) || !count(*inner, length, depth + 1))
                return false;
        }
        const bool isComplete = m_input.BytesUntilLimit() == 0;
        m_input.PopLimit(outer);
        return isComplete;
    }

private:
    bool skip(uint32_t tag)
    {
        uint64_t number = 0;
        int length = 0;
        switch (static_cast<WireType>(tag & 7U)) {
        case WireType::Varint: return m_input.ReadVarint64(&number);
        case WireType::Fixed64: return m_input.Skip(sizeof(uint64_t));
        case WireType::Bytes: return m_input.ReadVarintSizeAsInt(&length) && m_input.Skip(length);
        case WireType::Fixed32: return m_input.Skip(sizeof(uint32_t));
        }
        return false;
    }

    google::protobuf::io::CodedInputStream& m_input;
    const TensorMessage& m_tensor;
    size_t m_nodes = 0;
    size_t m_parts = 0;
    size_t m_strings = 0;
};

class SkeletonParser {
public:
    explicit SkeletonParser(const TensorMessage& tensor) : m_tensor(tensor) {}

    void parse(const FileSlice& bytes, Message& message, int depth)
    {
        if (depth > deepestMessage)
            refuseNesting();
        const bool isTensor = message.GetDescriptor() == m_tensor.descriptor;
        int64_t parsedUpTo = 0;
        const auto parseUpTo = [&](int64_t end) {
            if (end > parsedUpTo)
                mergeMessage(bytes.part(parsedUpTo, end - parsedUpTo).bytes(), message);
        };

        const WireEnd end = forEachField(bytes, [&](const WireField& field) {
            const FieldDescriptor* large = largeMessageField(message, field);
            if (field.end > bytes.size || !(large || (isTensor && holdsElements(field))))
                return true;
            parseUpTo(field.begin);
            parsedUpTo = field.end;
            if (large) {
                reportProgress(bytes.offset + field.begin, bytes.file->size());
                const auto* reflection = message.GetReflection();
                parse(field.contents(bytes),
                      large->is_repeated() ? *reflection->AddMessage(&message, large)
                                           : *reflection->MutableMessage(&message, large),
                      depth + 1);
            } else {
                StoredTensor& stored = m_stored.try_emplace(&message, StoredTensor{bytes}).first->second;
                if (field.number == m_tensor.rawField && field.type == WireType::Bytes)
                    stored.raw = field.contents(bytes);
            }
            return true;
        });
        if (end == WireEnd::Truncated && depth == 0)
            throw Invalid(tr("it is truncated: the model goes on past the end of its %1 bytes", bytes.size));
        if (end != WireEnd::Complete)
            throw Invalid(tr("it is damaged: a %1 in it cannot be read", message.GetDescriptor()->name()));
        parseUpTo(bytes.size);
    }

    StoredTensors takeStored() { return std::move(m_stored); }

private:
    static const FieldDescriptor* largeMessageField(const Message& message, const WireField& field)
    {
        if (field.type != WireType::Bytes || field.value <= smallMessage)
            return nullptr;
        const FieldDescriptor* descriptor = message.GetDescriptor()->FindFieldByNumber(field.number);
        return descriptor && descriptor->type() == FieldDescriptor::TYPE_MESSAGE ? descriptor : nullptr;
    }

    bool holdsElements(const WireField& field) const
    {
        return field.number == m_tensor.rawField || std::ranges::count(m_tensor.typedFields, field.number) > 0;
    }

    const TensorMessage& m_tensor;
    StoredTensors m_stored;
};

} // namespace

StoredTensors parseSkeleton(const FileSlice& bytes, const TensorMessage& tensor, Message& message)
{
    if (bytes.size >= std::numeric_limits<int>::max())
        throw LimitExceeded(tr("it is larger than the 2 GiB that protobuf allows; weights must be external data"));
    // A field takes two bytes at least.
    if (static_cast<size_t>(bytes.size) > 2 * mostNodes) {
        withStreamOf(bytes, [&](google::protobuf::io::CodedInputStream& input) {
            Census(input, tensor).count(*message.GetDescriptor(), static_cast<int>(bytes.size), 0);
        });
    }
    SkeletonParser parser(tensor);
    parser.parse(bytes, message, 0);
    return parser.takeStored();
}

void mergeMessage(const std::string& bytes, Message& message)
{
    const auto size = static_cast<int>(std::min<size_t>(bytes.size(), std::numeric_limits<int>::max()));
    google::protobuf::io::CodedInputStream input(reinterpret_cast<const uint8_t*>(bytes.data()), size);
    // Each level takes two bytes at least, so that no small message reaches this.
    input.SetRecursionLimit(smallMessage / 2);
    if (!message.MergeFromCodedStream(&input) || !input.ConsumedEntireMessage())
        throw Invalid(tr("it is damaged: a %1 in it cannot be read", message.GetDescriptor()->name()));
}

} // namespace opscope
