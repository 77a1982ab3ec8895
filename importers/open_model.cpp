#include "importers/open_model.h"

#include "core/ir/limits.h"
#include "core/ops/dialect.h"
#include "importers/file_format.h"
#include "importers/files.h"
#include "importers/tensorflow/archive.h"
#include "importers/tensorflow/related_formats.h"
#include "importers/tensorflow/serving_graph.h"

#include <charconv>
#include <utility>

namespace opscope {
namespace {

Model readModel(const std::string& path, const OpenOptions& options, bool mayUnpack)
{
    const FileSlice file = FileSlice::whole(path);
    if (const auto unpacked = mayUnpack && isArchive(file) ? unpackSavedModel(path) : nullptr) {
        Model model = readModel(*unpacked, options, false);
        ModelInfo info = model.info();
        info.unpackedPath = std::exchange(info.path, path);
        info.heldFiles.push_back(unpacked);
        model.setInfo(std::move(info));
        return model;
    }
    return recognizeModel(file).read(file, path, options);
}

} // namespace

Model openModel(const std::string& path, const OpenOptions& options)
{
    const std::string file = withContext(path, [&] { return modelFileAt(path); });
    return withContext(file, [&] {
        Model model = readModel(file, options, true);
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
