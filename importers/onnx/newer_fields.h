#pragma once

// Fields that came after ONNX 1.12. A library that old keeps them as unknown fields, and a newer one knows them; these
// functions work with both.

#include "core/ir/node.h"

namespace google::protobuf {
class Message;
}

namespace opscope {

enum class NewerField : uint8_t {
    NodeOverload = 8,
    NodeMetadata = 9,
    FunctionAttributeDefaults = 11,
    FunctionValueInfo = 12,
    FunctionOverload = 13,
    FunctionMetadata = 14,
    GraphMetadata = 16,
    TensorMetadata = 16,
    ValueInfoMetadata = 4,
};

/// Each string, or each message in serialised form, that the field holds.
std::vector<std::string> readField(const google::protobuf::Message& message, NewerField field);
/// Of a field that holds one string; empty if it is not set.
std::string readTextField(const google::protobuf::Message& message, NewerField field);
Metadata readMetadata(const google::protobuf::Message& message, NewerField field);

/// For a message that is only going to be serialised.
void addField(google::protobuf::Message& message, NewerField field, const std::string& bytes);
void addMetadata(google::protobuf::Message& message, NewerField field, const Metadata& metadata);

} // namespace opscope
