#include "importers/tensorflow/graph_def_text.h"

#include "core/ir/walk.h"
#include "importers/files.h"
#include "importers/tensorflow/graph_def_reader.h"

#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/text_format.h>
#include <graph_def.pb.h>

#include <algorithm>

namespace opscope {
namespace {

struct FirstError : google::protobuf::io::ErrorCollector {
    void AddError(int atLine, int /*column*/, const std::string& what) override // NOLINT(readability-identifier-naming)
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

} // namespace

Model parseGraphDefText(std::string_view text, const std::string& path)
{
    FirstError error;
    google::protobuf::TextFormat::Parser parser;
    parser.RecordErrorsTo(&error);
    parser.AllowUnknownField(true);
    parser.SetRecursionLimit(deepestNesting);
    graphdef::Graph proto;
    if (parser.ParseFromString(std::string(withoutByteOrderMark(text)), &proto))
        return readGraphDef(proto, {}, {.path = path, .format = tr("TensorFlow GraphDef (text)")});

    const auto lastLine = std::ranges::count(text, '\n');
    if (lastLine > 0 && error.line >= lastLine)
        throw Invalid(tr("it is truncated, or has a mistake in its last line: %1", error.message));
    throw Invalid(tr("line %1 is not valid in a GraphDef: %2", error.line + 1, error.message));
}

} // namespace opscope
