#include "importers/compared_files.h"

#include "importers/file_format.h"
#include "importers/files.h"
#include "importers/runtimes/environments.h"
#include "importers/tensorflow/archive.h"
#include "importers/tensorflow/related_formats.h"
#include "importers/tensors/npz.h"

namespace opscope {
namespace {

bool isRecording(const std::string& path)
{
    return endingOf(path) == ".npz";
}

} // namespace

bool hasSignatures(const std::string& path)
{
    if (isRecording(path))
        return false;
    if (needsExport(path))
        return endingOf(path) != ".pt2";
    const std::string exported = exportedForm(path, {});
    return withContext(path, [&] {
        const FileSlice file = FileSlice::whole(modelFileAt(exported.empty() ? path : exported));
        return isArchive(file) || recognizeModel(file).hasSignatures;
    });
}

Counterpart openCounterpart(const std::string& path, OpenOptions options)
{
    if (isRecording(path))
        return openNpz(path);
    if (!hasSignatures(path))
        options.signature.clear();
    return openModel(path, options);
}

} // namespace opscope
