#include "core/dialects/tensorflow/ops/nn/shortcut.h"

#include <utility>

namespace opscope::tf {
namespace {

/// Runs an expansion on the node of a rule or a kernel.
class Expanding : private OpContext {
public:
    explicit Expanding(const OpContext& c) : OpContext(c) {}

    std::vector<Fact> outputs(const Expansion& expansion, Expander::Mode mode) const
    {
        return Expander::run(call(), expansion, mode).outputs;
    }
};

} // namespace

void defineWithShortcut(OpTable::Entry entry, const Expansion& expansion, Shortcut shortcut)
{
    // Without values, so that small tensors take the same way as large ones.
    const auto rule = [expansion](ShapeContext& c) {
        const std::vector<Fact> facts = Expanding(c).outputs(expansion, Expander::Mode::Infer);
        for (size_t i = 0; i < facts.size(); ++i)
            c.setOutput(i, facts[i].withoutContents());
    };
    const auto kernel = [expansion, shortcut = std::move(shortcut)](KernelContext& c) {
        if (shortcut(c))
            return;
        const std::vector<Fact> facts = Expanding(c).outputs(expansion, Expander::Mode::Evaluate);
        for (size_t i = 0; i < facts.size(); ++i)
            c.setOutput(i, facts[i].value);
    };
    entry.expansion(expansion).rule(rule).kernel(kernel);
}

} // namespace opscope::tf
