#include "importers/open_model.h"

#include "core/ir/limits.h"
#include "core/ops/dialect.h"
#include "importers/file_format.h"
#include "importers/files.h"
#include "importers/runtimes/environments.h"
#include "importers/tensorflow/archive.h"
#include "importers/tensorflow/related_formats.h"
#include "importers/tensorflow/serving_graph.h"

#include <charconv>
#include <utility>

namespace opscope {
namespace {

Model readPlainFile(const std::string& path, const OpenOptions& options)
{
    const FileSlice file = FileSlice::whole(path);
    return recognizeModel(file).read(file, path, options);
}

/// The TensorFlow Lite models of an archive count as its signatures.
Model readModel(const std::string& path, OpenOptions options)
{
    if (!isArchive(FileSlice::whole(path)))
        return readPlainFile(path, options);
    std::shared_ptr<const std::string> unpacked = unpackSavedModel(path);
    const std::vector<std::string> members = unpacked ? std::vector<std::string>() : liteModelsIn(path);
    std::string member;
    if (!members.empty()) {
        member = std::exchange(options.signature, {});
        member = member.empty() || member == defaultSignature ? members.front() : member;
        if (std::ranges::count(members, member) == 0)
            throw Invalid(tr("there is no signature “%1”; the signatures are: %2", member, join(members)));
        unpacked = unpackMember(path, member);
    }
    Model model = readPlainFile(unpacked ? *unpacked : path, options);
    ModelInfo info = model.info();
    info.unpackedPath = std::exchange(info.path, path);
    info.heldFiles.push_back(unpacked);
    if (!members.empty()) {
        info.signatures = members;
        info.signature = member;
    }
    if (unpacked)
        model.setInfo(std::move(info));
    return model;
}

} // namespace

Model openModel(const std::string& path, const OpenOptions& options)
{
    if (const std::string exported = exportedForm(path, options.python); !exported.empty()) {
        Model model = withContext(path, [&] { return openModel(exported, options); });
        ModelInfo info = model.info();
        info.unpackedPath = std::exchange(info.path, path);
        model.setInfo(std::move(info));
        return model;
    }
    const std::string file = withContext(path, [&] { return modelFileAt(path); });
    return withContext(file, [&] {
        Model model = readModel(file, options);
        requireWithinLimits(model);
        if (model.info().signatures.empty() && !options.signature.empty() && options.signature != defaultSignature)
            throw Invalid(tr("there is no signature “%1”; the model has none", options.signature));
        return model;
    });
}

size_t hiddenNodeCount(const ModelInfo& info)
{
    size_t count = 0;
    for (const auto& [key, text] : info.metadata) {
        if (key == hiddenNodesKey && !isCommon(dialectOf(info.dialect)))
            std::from_chars(text.data(), text.data() + text.size(), count);
    }
    return count;
}

} // namespace opscope
