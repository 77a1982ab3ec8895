#include "core/dialects/onnx/ops/ml/families.h"

#include "core/dialects/onnx/dialect.h"

namespace opscope {

void defineOnnxMlOps(OpTable& table)
{
    ml::defineEncoders(table);
    ml::defineLinearModels(table);
    ml::defineMaps(table);
    ml::definePreprocessors(table);
    ml::defineSupportVectorMachines(table);
    ml::defineTreeEnsembles(table);
}

} // namespace opscope
