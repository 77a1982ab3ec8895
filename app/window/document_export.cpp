// The members of Document that write files.

#include "app/window/document.h"
#include "importers/onnx/onnx_writer.h"
#include "importers/tensors/npy.h"
#include "views/graph/picture.h"

#include <QFileInfo>

namespace opscope {

bool Document::refusesToOverwrite(const QString& path)
{
    const QFileInfo model(QString::fromStdString(m_state.original->info().path));
    const bool isModel = model.isAbsolute() && model.exists() && model == QFileInfo(path);
    if (isModel)
        emit failed(tr("%1 is the open model, whose weights are still read from it. Choose another name.").arg(path));
    return isModel;
}

void Document::exportOnnx(const QString& path)
{
    if (!m_state.conversion || refusesToOverwrite(path))
        return;
    m_writing.start(tr("Writing %1").arg(QFileInfo(path).fileName()),
                    [this, conversion = m_state.conversion, registry = m_state.registry, path] {
                        const int opset = exportOpset(*conversion, registry);
                        writeOnnx(conversion->result, conversion->facts, opset, path.toStdString());
                        return [this, path, opset] {
                            emit noted(tr("%1 was written, at opset %2.").arg(path, QString::number(opset)));
                        };
                    });
}

void Document::exportPicture(const QString& path)
{
    if (refusesToOverwrite(path))
        return;
    m_writing.start(tr("Writing %1").arg(QFileInfo(path).fileName()),
                    [this, scene = m_state.scene, highlights = m_state.highlights, path] {
                        writePicture(*scene, highlights, path.toStdString());
                        return [this, path] { emit noted(tr("%1 was written.").arg(path)); };
                    });
}

void Document::saveTensor(const Tensor& tensor, const QString& path)
{
    if (refusesToOverwrite(path))
        return;
    m_writing.start(tr("Writing %1").arg(QFileInfo(path).fileName()), [this, tensor, path] {
        writeNpy(tensor, path.toStdString());
        return [this, path] { emit noted(tr("%1 was written.").arg(path)); };
    });
}

} // namespace opscope
