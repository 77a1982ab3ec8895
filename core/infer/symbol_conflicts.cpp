#include "core/infer/symbol_conflicts.h"

namespace opscope {

std::vector<std::string> symbolConflicts(const Model& model, const Feeds& feeds)
{
    std::map<std::string, std::pair<int64_t, std::string>> firstUses;
    std::vector<std::string> notes;
    for (const Port& port : model.mainGraph().inputs) {
        const std::optional<Dims>& dims = model.value(port.value).declared.shape;
        const auto fed = feeds.find(port.value);
        if (!dims || fed == feeds.end() || !fed->second.isTensor() ||
            fed->second.tensor().shape().size() != dims->size())
            continue;
        for (size_t axis = 0; axis < dims->size(); ++axis) {
            const std::string symbol = (*dims)[axis].symbolName();
            const int64_t size = fed->second.tensor().shape()[axis];
            const auto& [firstSize, firstInput] = firstUses.try_emplace(symbol, size, port.name).first->second;
            if (!symbol.empty() && size != firstSize) {
                notes.push_back(tr("the dimension “%1” is %2 in “%3” but %4 in “%5”; the shapes that are shown "
                                   "before a run take it to be one size",
                                   symbol, firstSize, firstInput, size, port.name));
            }
        }
    }
    return notes;
}

} // namespace opscope
