#include "importers/tensorflow/graph_def_text.h"

#include "core/ir/limits.h"
#include "core/ir/walk.h"
#include "importers/files.h"
#include "importers/tensorflow/graph_def_reader.h"

#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/text_format.h>
#include <saved_model.pb.h>

#include <algorithm>

namespace opscope {
namespace {

struct FirstError : google::protobuf::io::ErrorCollector {
#if GOOGLE_PROTOBUF_VERSION >= 4022000
    void RecordError(int atLine, int /*column*/, absl::string_view what) override
#else
    void AddError(int atLine, int /*column*/, const std::string& what) override // NOLINT(readability-identifier-naming)
#endif
    {
        if (message.empty()) {
            line = atLine;
            message = what;
        }
    }

    /// Counted from 0.
    int line = 0;
    std::string message;
};

/// Text spells out a message that is packed into an Any, under TensorFlow's name for its type.
struct PackedTypes : google::protobuf::TextFormat::Finder {
    const google::protobuf::Descriptor* FindAnyType(const google::protobuf::Message& /*message*/,
                                                    const std::string& /*prefix*/,
                                                    const std::string& name) const override
    {
        return name == "tensorflow.AssetFileDef" ? graphdef::Asset::descriptor() : graphdef::Ignored::descriptor();
    }
};

} // namespace

void parseText(std::string_view text, const std::string& format, google::protobuf::Message& message)
{
    // Parsing that many would take minutes, and more memory than there is.
    size_t nodeCount = 0;
    for (size_t at = 0; (at = text.find("node {", at)) != std::string_view::npos; ++at) {
        if (++nodeCount > mostNodes)
            refuseNodeCount();
    }

    FirstError error;
    const PackedTypes packedTypes;
    google::protobuf::TextFormat::Parser parser;
    parser.RecordErrorsTo(&error);
    parser.AllowUnknownField(true);
    parser.SetRecursionLimit(deepestNesting);
    parser.SetFinder(&packedTypes);
    if (parser.ParseFromString(std::string(withoutByteOrderMark(text)), &message))
        return;

    const auto lastLine = std::ranges::count(text, '\n');
    if (lastLine > 0 && error.line >= lastLine)
        throw Invalid(tr("it is truncated, or has a mistake in its last line: %1", error.message));
    throw Invalid(tr("line %1 is not valid in a %2: %3", error.line + 1, format, error.message));
}

Model parseGraphDefText(std::string_view text, const std::string& path)
{
    graphdef::Graph proto;
    parseText(text, "GraphDef", proto);
    return readGraphDef(proto, {}, {.path = path, .format = tr("TensorFlow GraphDef (text)")});
}

} // namespace opscope
