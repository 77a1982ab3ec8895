// PyTorch's newer exporter writes Python lists of modules and their classes, and a traceback, into a node's metadata.
// The older one writes a stack, innermost first, into its description.

#include "views/inspector/source_notes.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace opscope {
namespace {

QString noteOf(const Node& node, std::string_view key)
{
    const auto found = std::ranges::find(node.metadata, key, &Metadata::value_type::first);
    return found == node.metadata.end() ? QString() : QString::fromStdString(found->second);
}

/// The last entry is the op itself.
QString lastModuleIn(const QString& list)
{
    const QStringList parts = list.split('\'');
    return parts.size() < 5 || list.contains("_empty_nn_module_stack") ? QString() : parts[parts.size() - 4];
}

/// The innermost line outside PyTorch itself.
QString sourceLineOf(const Node& node)
{
    static const QRegularExpression newer(R"re(File "([^"\n]+)", line (\d+), in [^\n]*(?:\n {4}([^\n]*))?)re");
    static const QRegularExpression older(R"(^([^\n]+\.py)\((\d+)\): )", QRegularExpression::MultilineOption);
    QList<QRegularExpressionMatch> frames;
    for (const QRegularExpressionMatch& frame : newer.globalMatch(noteOf(node, "pkg.torch.onnx.stack_trace")))
        frames.prepend(frame);
    for (const QRegularExpressionMatch& frame : older.globalMatch(QString::fromStdString(node.doc)))
        frames.append(frame);
    if (frames.isEmpty())
        return {};
    const auto own = std::ranges::find_if(frames, [](const QRegularExpressionMatch& frame) {
        return !frame.captured(1).replace('\\', '/').contains("/torch/");
    });
    const QRegularExpressionMatch& frame = own == frames.end() ? frames.front() : *own;
    const QString file = frame.captured(1).replace('\\', '/').section('/', -1);
    return (file + ':' + frame.captured(2) + '\n' + frame.captured(3).trimmed()).trimmed();
}

} // namespace

std::vector<std::pair<QString, std::string>> sourceNotesOf(const Node& node)
{
    const QString type = lastModuleIn(noteOf(node, "pkg.torch.onnx.class_hierarchy")).section('.', -1);
    const QString module = (lastModuleIn(noteOf(node, "pkg.torch.onnx.name_scopes")) + '\n' + type).trimmed();
    std::vector<std::pair<QString, std::string>> notes{
        {QCoreApplication::translate("Describer", "Module"), module.toStdString()},
        {QCoreApplication::translate("Describer", "Source"), sourceLineOf(node).toStdString()}};
    std::erase_if(notes, [](const auto& note) { return note.second.empty(); });
    return notes;
}

} // namespace opscope
