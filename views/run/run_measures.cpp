#include "views/run/run_measures.h"

#include <QCoreApplication>

namespace opscope {
namespace {

struct RunMeasures {
    Q_DECLARE_TR_FUNCTIONS(RunMeasures)
};

} // namespace

std::vector<std::shared_ptr<const Measure>> measuresOf(const RunTrace& trace)
{
    constexpr double largestFloat16 = 65504;
    Measure time{"time", RunMeasures::tr("Time"), Measure::Unit::Seconds};
    Measure magnitude{"magnitude", RunMeasures::tr("Largest magnitude"), Measure::Unit::Number,
                      Measure::Total::Largest};
    Measure headroom{"headroom", RunMeasures::tr("Headroom in float16"), Measure::Unit::Number,
                     Measure::Total::Smallest};
    for (const auto& [node, profile] : trace.profiles) {
        time.values[node] = profile.seconds;
        if (profile.largestMagnitude)
            magnitude.values[node] = *profile.largestMagnitude;
        if (profile.largestMagnitude > 0.0)
            headroom.values[node] = largestFloat16 / *profile.largestMagnitude;
    }
    return {std::make_shared<const Measure>(std::move(time)), std::make_shared<const Measure>(std::move(magnitude)),
            std::make_shared<const Measure>(std::move(headroom))};
}

} // namespace opscope
