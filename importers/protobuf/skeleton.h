#pragma once

// Parsing a model's message while its weights stay in the file.

#include "importers/source_file.h"

#include <unordered_map>
#include <vector>

namespace google::protobuf {
class Descriptor;
class Message;
} // namespace google::protobuf

namespace opscope {

/// The message in which a format keeps a tensor.
struct TensorMessage {
    const google::protobuf::Descriptor* descriptor;
    /// The field that holds elements as plain bytes.
    int rawField;
    /// The fields that hold them as numbers or strings.
    std::vector<int> typedFields;
    /// The message in which it keeps a node.
    const google::protobuf::Descriptor* node;
};

/// Where the elements of a tensor were left.
struct StoredTensor {
    FileSlice message;
    /// Without a file if the elements are in a typed field.
    FileSlice raw{};
};

/// By the parsed message that lacks them.
using StoredTensors = std::unordered_map<const google::protobuf::Message*, StoredTensor>;

/// Parses `bytes` into `message`, leaving out the elements of all tensors but small ones. Throws Invalid for a
/// truncated or damaged file, and LimitExceeded for one that is too large or nests too deeply.
StoredTensors parseSkeleton(const FileSlice& bytes, const TensorMessage& tensor, google::protobuf::Message& message);

/// Adds what `bytes` hold to `message`; throws Invalid if they are no such message.
void mergeMessage(const std::string& bytes, google::protobuf::Message& message);

} // namespace opscope
