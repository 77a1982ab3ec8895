#include "app/compared_files.h"

#include "importers/file_format.h"
#include "importers/files.h"
#include "importers/tensorflow/related_formats.h"
#include "importers/tensors/npz.h"

#include <QString>

namespace opscope {
namespace {

bool isRecording(const std::string& path)
{
    return QString::fromStdString(path).endsWith(".npz", Qt::CaseInsensitive);
}

} // namespace

bool hasSignatures(const std::string& path)
{
    using enum ModelFormat;
    if (isRecording(path))
        return false;
    const ModelFormat format = withContext(path, [&] { return recognizeModel(FileSlice::whole(modelFileAt(path))); });
    return format == SavedModel || format == SavedModelText || format == MetaGraph || format == MetaGraphText;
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
