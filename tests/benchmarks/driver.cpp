// The opscope side of the benchmarks that run a model: opscope_benchmark MODEL INPUTS.npz [--outputs]
//
// Opens the model, computes every tensor, and prints the seconds that this took. Then, for each line of its input, it
// computes them all again and prints the seconds of that run. The line "ops" adds the seconds of each op.
// With --outputs, only the outputs are kept.

#include "core/run/interpreter.h"
#include "importers/open_model.h"
#include "importers/tensors/feeds.h"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <utility>

using namespace opscope;

namespace {

class Stopwatch {
public:
    /// Seconds since the last lap.
    double lap()
    {
        const auto before = std::exchange(m_last, std::chrono::steady_clock::now());
        return std::chrono::duration<double>(m_last - before).count();
    }

private:
    std::chrono::steady_clock::time_point m_last = std::chrono::steady_clock::now();
};

RunRequest everyTensor(const Model& model)
{
    RunRequest request;
    for (const NodeId node : model.nodesOf(model.mainGraph().id))
        std::ranges::copy_if(model.node(node).outputs, std::back_inserter(request.fetches),
                             [](ValueId value) { return value != ValueId::None; });
    return request;
}

void measure(const std::string& modelPath, const std::string& inputsPath, bool keepsAll)
{
    Stopwatch watch;
    const Model model = openModel(modelPath);
    const Registry registry;
    const Feeds feeds = readFeeds(model, inputsPath);
    RunRequest request = keepsAll ? everyTensor(model) : wholeModel(model);
    request.plans = newPlans();
    std::vector<Data> tensors = run(model, registry, feeds, request);
    std::cout << watch.lap() << '\n' << std::flush;

    for (std::string line; std::getline(std::cin, line);) {
        tensors.clear();
        std::map<std::string, double> secondsByOp;
        Stopwatch nodeWatch;
        request.observer = nullptr;
        if (line == "ops") {
            request.observer = [&](const std::vector<NodeId>&, const Node& node, const NodeRun&) {
                secondsByOp[node.op.name] += nodeWatch.lap();
            };
        }
        watch.lap();
        tensors = run(model, registry, feeds, request);
        std::cout << watch.lap();
        for (const auto& [op, seconds] : secondsByOp)
            std::cout << ' ' << op << '=' << seconds;
        std::cout << '\n' << std::flush;
    }
}

} // namespace

int main(int argc, char** argv)
{
    const bool keepsAll = argc == 3;
    if (!keepsAll && (argc != 4 || argv[3] != std::string_view("--outputs"))) {
        std::cerr << "usage: opscope_benchmark MODEL INPUTS.npz [--outputs]\n";
        return 2;
    }
    try {
        measure(argv[1], argv[2], keepsAll);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
    return 0;
}
