#include "app/window/sample_models.h"

#include "core/base/error.h"
#include "importers/open_model.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

#include <algorithm>

namespace opscope {
namespace {

struct SampleTexts {
    Q_DECLARE_TR_FUNCTIONS(SampleTexts)
};

} // namespace

std::vector<SampleModel> sampleModels()
{
    return {
        {"guarded_classifier.pbtxt", SampleTexts::tr("Guarded classifier"),
         SampleTexts::tr("TensorFlow 1, with an assert, control edges and an unsupported op")},
        {"branches_and_calls.pbtxt", SampleTexts::tr("Branches and calls"),
         SampleTexts::tr("TensorFlow 2, with an If and a function that you can open and run")},
        {"old_convolution.onnxtxt", SampleTexts::tr("Old convolution block"),
         SampleTexts::tr("ONNX opset 9, to upgrade, fold and decompose")},
        {"foreign_op.onnxtxt", SampleTexts::tr("Foreign op"),
         SampleTexts::tr("ONNX in which a converter left TensorFlow's AddV2")},
        {"attention_with_a_nan.onnxtxt", SampleTexts::tr("Attention with a NaN"),
         SampleTexts::tr("ONNX whose output is NaN, behind a mask of infinities")},
        {"frozen_batch.onnxtxt", SampleTexts::tr("Frozen batch"),
         SampleTexts::tr("ONNX that works on a batch of 1 and fails on 8")},
        {"clipped_int8.tflite", SampleTexts::tr("Clipped int8"),
         SampleTexts::tr("TensorFlow Lite, calibrated on dim pictures so that others clip")},
        {"caffe_block.prototxt", SampleTexts::tr("Caffe block"),
         SampleTexts::tr("Caffe, with layers that work in place and pooling that rounds up")},
    };
}

Model loadSampleModel(const QString& file)
{
    if (std::ranges::count(sampleModels(), file, &SampleModel::file) == 0)
        throw Invalid(tr("opscope has no sample “%1”", file.toStdString()));
    const QTemporaryDir folder;
    if (!folder.isValid() || !QFile::copy(":/samples/" + file, folder.filePath(file)))
        throw Error(tr("the sample cannot be unpacked to %1", QDir::tempPath().toStdString()));
    // The model holds its file open.
    Model model = openModel(folder.filePath(file).toStdString());
    ModelInfo info = model.info();
    info.path = file.toStdString();
    model.setInfo(std::move(info));
    return model;
}

} // namespace opscope
