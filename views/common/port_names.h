#pragma once

#include "views/stage.h"

namespace opscope {

struct PortName {
    /// As the op's signature or the called function has it, such as "filter" or "inputs[2]"; else the position.
    std::string name;
    /// Null if the signature does not have the port.
    const PortSpec* spec;
};

std::vector<PortName> inputNames(const Stage& stage, const Node& node);
std::vector<PortName> outputNames(const Stage& stage, const Node& node);

} // namespace opscope
