#pragma once

#include "core/ir/model.h"

namespace google::protobuf {
class Message;
}

namespace opscope {

/// Reads one of TensorFlow's messages in protobuf's text format; `format` is what to call it. Unknown fields are
/// skipped. Throws Invalid with the line of a mistake.
void parseText(std::string_view text, const std::string& format, google::protobuf::Message& message);

/// Reads a GraphDef, as parseText() does; `path` is the file that it came from, if any.
Model parseGraphDefText(std::string_view text, const std::string& path = {});

} // namespace opscope
