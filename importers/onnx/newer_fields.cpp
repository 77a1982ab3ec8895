#include "importers/onnx/newer_fields.h"

#include "importers/protobuf/skeleton.h"

#include <onnx/onnx_pb.h>

namespace opscope {

using google::protobuf::Message;

std::vector<std::string> readField(const Message& message, NewerField field)
{
    const auto number = static_cast<int>(field);
    const auto* reflection = message.GetReflection();
    std::vector<std::string> items;
    if (const auto* known = message.GetDescriptor()->FindFieldByNumber(number)) {
        if (!known->is_repeated())
            return {reflection->GetString(message, known)};
        for (int i = 0; i < reflection->FieldSize(message, known); ++i)
            items.push_back(reflection->GetRepeatedMessage(message, known, i).SerializeAsString());
    }
    const auto& unknown = reflection->GetUnknownFields(message);
    for (int i = 0; i < unknown.field_count(); ++i) {
        const auto& item = unknown.field(i);
        if (item.number() == number && item.type() == google::protobuf::UnknownField::TYPE_LENGTH_DELIMITED)
            items.emplace_back(item.length_delimited());
    }
    return items;
}

std::string readTextField(const Message& message, NewerField field)
{
    const std::vector<std::string> items = readField(message, field);
    return items.empty() ? std::string() : items.back();
}

Metadata readMetadata(const Message& message, NewerField field)
{
    Metadata metadata;
    for (const std::string& bytes : readField(message, field)) {
        onnx::StringStringEntryProto entry;
        mergeMessage(bytes, entry);
        metadata.emplace_back(entry.key(), entry.value());
    }
    return metadata;
}

void addField(Message& message, NewerField field, const std::string& bytes)
{
    message.GetReflection()->MutableUnknownFields(&message)->AddLengthDelimited(static_cast<int>(field), bytes);
}

void addMetadata(Message& message, NewerField field, const Metadata& metadata)
{
    for (const auto& [key, value] : metadata) {
        onnx::StringStringEntryProto entry;
        entry.set_key(key);
        entry.set_value(value);
        addField(message, field, entry.SerializeAsString());
    }
}

} // namespace opscope
