#include "importers/tensorflow/formats.h"

#include "importers/protobuf/outline.h"
#include "importers/tensorflow/graph_def_reader.h"
#include "importers/tensorflow/graph_def_text.h"
#include "importers/tensorflow/meta_graph_reader.h"

namespace opscope {
namespace {

/// Whether field 1 is a NodeDef, whose field 2 names an op.
bool isGraphDef(const Outline& message)
{
    const std::string op = message.inner(1).contents(2).part(0, 256).bytes();
    return !op.empty() && std::ranges::all_of(op, [](char c) { return c > ' ' && c <= '~'; });
}

/// For a GraphDef that lies so deep in field 2.
auto holdsGraphDef(int depth)
{
    return [depth](const FileSlice& file, std::string_view text) {
        Outline message(text.empty() ? file : file.part(0, 0));
        for (int i = 0; i < depth; ++i)
            message = message.inner(2);
        return isGraphDef(message);
    };
}

template <class... Names>
auto startsWith(Names... fields)
{
    return [=](const FileSlice&, std::string_view text) { return startsWithField(text, {fields...}); };
}

auto readerOf(Model (*read)(const FileSlice&, Encoding, const OpenOptions&), Encoding encoding)
{
    return [=](const FileSlice& file, const std::string&, const OpenOptions& options) {
        return read(file, encoding, options);
    };
}

} // namespace

std::vector<Format> tensorFlowFormats()
{
    return {
        {holdsGraphDef(0), [](const FileSlice& file, auto&&...) { return readGraphDef(file); }},
        {holdsGraphDef(1), readerOf(readMetaGraph, Encoding::Binary), true},
        {holdsGraphDef(2), readerOf(readSavedModel, Encoding::Binary), true},
        {startsWith("node", "library", "versions", "debug_info"),
         [](const FileSlice& file, const std::string& path, auto&&) { return parseGraphDefText(file.bytes(), path); }},
        {startsWith("meta_info_def", "graph_def"), readerOf(readMetaGraph, Encoding::Text), true},
        {startsWith("saved_model_schema_version", "meta_graphs"), readerOf(readSavedModel, Encoding::Text), true}};
}

} // namespace opscope
