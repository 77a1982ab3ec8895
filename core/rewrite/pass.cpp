#include "core/rewrite/pass.h"

namespace opscope {

std::vector<Pass> inPhases(std::initializer_list<std::pair<Phase, std::vector<Pass>>> phases)
{
    std::vector<Pass> list;
    for (const auto& [phase, passes] : phases) {
        for (const Pass& pass : passes)
            list.emplace_back(pass).phase = phase;
    }
    return list;
}

std::vector<Pass> allPasses()
{
    std::vector<Pass> passes = inPhases({{Phase::Inline, {inlineFunctionsPass(), applyMappingsPass()}},
                                         {Phase::Untangle, {stripAssertsPass()}},
                                         {Phase::Simplify, {foldConstantsPass(), removeDeadPass()}},
                                         {Phase::Finish, {removeDeadPass()}}});
    for (const Dialect& dialect : dialects())
        std::ranges::move(dialect.passes(), std::back_inserter(passes));
    std::ranges::stable_sort(passes, {}, &Pass::phase);
    return passes;
}

} // namespace opscope
