#pragma once

#include "core/ir/model.h"
#include "importers/protobuf/skeleton.h"

#include <net.pb.h>

namespace opscope {

/// A .prototxt or a .caffemodel, parsed.
struct CaffeFile {
    caffenet::Net net;
    StoredTensors stored;
};

/// The test network of `structure`, with the weights that `weights` has under the names of its layers.
Model readCaffeNet(const CaffeFile& structure, const CaffeFile& weights, ModelInfo info);

} // namespace opscope
