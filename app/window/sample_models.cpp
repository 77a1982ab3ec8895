#include "app/window/sample_models.h"

#include "core/base/error.h"
#include "importers/onnx/onnx_text.h"
#include "importers/tensorflow/graph_def_text.h"

#include <QCoreApplication>
#include <QResource>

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
    };
}

Model loadSampleModel(const QString& file)
{
    if (std::ranges::count(sampleModels(), file, &SampleModel::file) == 0)
        throw Invalid(tr("opscope has no sample “%1”", file.toStdString()));
    const std::string text = QResource(":/samples/" + file).uncompressedData().toStdString();
    return file.endsWith(".pbtxt") ? parseGraphDefText(text, file.toStdString())
                                   : parseOnnxText(text, file.toStdString());
}

} // namespace opscope
