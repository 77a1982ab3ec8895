#include "app/cli/json_reports.h"

#include "app/cli/console.h"
#include "core/analysis/statistics.h"
#include "core/ir/fact.h"

#include <nlohmann/json.hpp>

namespace opscope::cli {
namespace {

using Json = nlohmann::ordered_json;

void print(const Json& report)
{
    printLine(report.dump(2, ' ', false, Json::error_handler_t::replace));
}

Json toJson(const std::optional<double>& number)
{
    return number ? Json(*number) : Json();
}

/// A dimension is a number, a symbol or null; a shape of unknown rank is null.
Json describe(const std::string& name, const Fact& fact)
{
    Json shape = fact.shape ? Json::array() : Json();
    for (const Dim& dim : fact.shape.value_or(Dims())) {
        if (dim.isNumber())
            shape.push_back(dim.number());
        else
            shape.push_back(dim.isUnknown() ? Json() : Json(toString(dim)));
    }
    return {{"name", name}, {"dtype", typeText(fact)}, {"shape", shape}};
}

Json describeResult(const std::string& name, const Data& data)
{
    Json result = describe(name, Fact::of(data));
    if (!data.isTensor()) {
        result["items"] = Json::array();
        for (size_t i = 0; i < data.items().size(); ++i)
            result["items"].push_back(describeResult(name + '[' + std::to_string(i) + ']', data.items()[i]));
        return result;
    }
    const Statistics statistics = statisticsOf(data.tensor());
    result["count"] = statistics.count;
    result["nans"] = statistics.nans;
    result["infinities"] = statistics.infinities;
    result["zeros"] = statistics.zeros;
    result["min"] = toJson(statistics.minimum);
    result["max"] = toJson(statistics.maximum);
    result["mean"] = toJson(statistics.mean);
    result["std"] = toJson(statistics.deviation);
    return result;
}

} // namespace

void printRunJson(const Results& results, const std::optional<FirstNan>& firstNan)
{
    Json report{{"outputs", Json::array()}, {"first_nan", nullptr}};
    for (const auto& [name, data] : results)
        report["outputs"].push_back(describeResult(name, data));
    if (firstNan)
        report["first_nan"] = {{"node", firstNan->node}, {"op", firstNan->op}, {"message", firstNan->message}};
    print(report);
}

} // namespace opscope::cli
