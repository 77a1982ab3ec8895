#pragma once

#include "core/ir/model.h"

#include <QString>

namespace opscope {

/// A small model in resources/samples, to try opscope on.
struct SampleModel {
    QString file;
    QString title;
    QString description;
};

std::vector<SampleModel> sampleModels();
Model loadSampleModel(const QString& file);

} // namespace opscope
