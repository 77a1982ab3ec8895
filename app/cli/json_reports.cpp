#include "app/cli/json_reports.h"

#include "app/cli/console.h"
#include "core/analysis/tensors/statistics.h"
#include "core/compare/diff/model_diff.h"
#include "core/compare/explanation.h"
#include "core/extract/extract.h"
#include "core/ir/fact.h"
#include "core/precision/study.h"
#include "core/rewrite/lineage.h"
#include "core/rewrite/verification.h"
#include "core/session/reduction.h"
#include "core/session/runtime_profile.h"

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

Json orNull(const std::string& text)
{
    return text.empty() ? Json() : Json(text);
}

Json labelsOf(const Model& model, const std::vector<NodeId>& nodes)
{
    Json labels = Json::array();
    for (const NodeId id : nodes)
        labels.push_back(model.label(model.node(id)));
    return labels;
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

/// JSON has no infinity.
Json errorJson(double error)
{
    return std::isinf(error) ? Json(error > 0 ? "inf" : "-inf") : Json(error);
}

Json describe(const Study& study)
{
    Json report{{"type", toString(study.type)},
                {"error", errorJson(study.errors.worst())},
                {"narrow_share", study.narrowShare()},
                {"weight_bytes", std::llround(study.narrowBytes)},
                {"wide_weight_bytes", std::llround(study.wideBytes)}};
    for (const char* list : {"outputs", "kept", "ranking", "curve"})
        report[list] = Json::array();
    for (const OutputError& error : study.errors.outputs) {
        report["outputs"].push_back(
            {{"name", error.output},
             {"part", orNull(error.part)},
             {"error", errorJson(error.error)},
             {"sample", orNull(study.samples[error.sample])},
             {"top1",
              error.rows > 0 ? Json(static_cast<double>(error.agreeing) / static_cast<double>(error.rows)) : Json()}});
    }
    const auto opOf = [&](const Layer& layer) { return study.model->node(layer.node).op.name; };
    for (const Layer& layer : study.layers) {
        if (!layer.isNarrow)
            report["kept"].push_back({{"node", layer.name}, {"op", opOf(layer)}, {"reason", layer.whyWide}});
    }
    for (const size_t index : study.ranking()) {
        const Layer& layer = study.layers[index];
        report["ranking"].push_back({{"node", layer.name},
                                     {"op", opOf(layer)},
                                     {"cost", errorJson(layer.cost.value_or(0))},
                                     {"sqnr", errorJson(layer.signalToNoise.value_or(HUGE_VAL))},
                                     {"share", layer.share},
                                     {"cause", layer.reason.spread ? Json(toString(layer.reason.cause)) : Json()},
                                     {"reason", orNull(layer.reason.sentence)}});
    }
    for (const auto& [share, error] : study.curve)
        report["curve"].push_back({{"narrow_share", share}, {"error", errorJson(error)}});
    report["notes"] = study.notes;
    return report;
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

Json describe(const FoundPlace& place)
{
    return {{"node", place.node}, {"op", place.op}, {"message", place.message}, {"index", place.index}};
}

Json describe(const std::vector<PortReport>& ports)
{
    Json list = Json::array();
    for (const PortReport& port : ports)
        list.push_back(describe(port.name, port.fact));
    return list;
}

/// Null where it is unknown.
Json describe(const Amount& amount)
{
    if (!amount.isKnown())
        return {};
    return amount.value < 1e18 ? Json(static_cast<int64_t>(amount.value)) : Json(amount.value);
}

Json describe(const Cost& cost)
{
    Json result;
    Json inexact = Json::array();
    for (const auto& [key, amount] : {std::pair{"parameters", cost.parameters},
                                      {"flops", cost.flops},
                                      {"weight_bytes", cost.weightBytes},
                                      {"output_bytes", cost.outputBytes}}) {
        result[key] = describe(amount);
        if (!amount.isExact())
            inexact.push_back(key);
    }
    result["inexact"] = inexact;
    return result;
}

Json describe(const Costs& costs)
{
    Json summary = describe(costs.total);
    summary["by_op"] = Json::object();
    for (const OpCost& op : costs.ops)
        summary["by_op"][toString(op.op)] = describe(op.cost);
    summary["notes"] = costs.notes;
    return summary;
}

/// An infinite error is null.
Json describe(const Difference& difference)
{
    return {{"relative", difference.relative}, {"largest", difference.largest},    {"noise", difference.noise},
            {"cosine", difference.cosine},     {"sqnr", difference.signalToNoise}, {"unequal", difference.unequal},
            {"index", difference.index},       {"message", toString(difference)}};
}

Json describe(const Comparison& comparison, const TensorPair& pair)
{
    constexpr std::array bases = {"input", "output", "source", "name", "value", "place"};
    constexpr std::array verdicts = {"equal", "rounding", "inherited", "quantization", "random", "differs"};
    return {{"a", comparison.a.label(pair.a)},
            {"b", comparison.b.label(pair.b)},
            {"a_tensor", pair.a.name},
            {"b_tensor", pair.b.name},
            {"paired_by", bases.at(static_cast<size_t>(pair.basis))},
            {"permutation", pair.reordering.permutation},
            {"verdict", verdicts.at(static_cast<size_t>(pair.verdict))},
            {"own_error", describe(pair.own)},
            {"total_error", describe(pair.total)}};
}

} // namespace

void printInspectionJson(const Model& model, const Inspection& inspection)
{
    Json findings = Json::array();
    for (const Finding& finding : inspection.findings) {
        findings.push_back(
            {{"kind", toString(finding.kind)},
             {"node", finding.node == NodeId::None ? Json() : Json(model.label(model.node(finding.node)))},
             {"nodes", labelsOf(model, finding.nodes)},
             {"message", finding.message}});
    }
    print({{"format", model.info().format},
           {"opsets", model.info().opsets},
           {"signatures", model.info().signatures},
           {"signature", orNull(model.info().signature)},
           {"inputs", describe(inspection.inputs)},
           {"outputs", describe(inspection.outputs)},
           {"ops", inspection.ops},
           {"summary", describe(inspection.costs)},
           {"findings", findings}});
}

void printConversionJson(const Model& original, const Conversion& conversion, std::optional<int> opset,
                         const Verification* verification)
{
    Json report{{"opset", opset.value_or(0) > 0 ? Json(*opset) : Json()},
                {"passes", Json::array()},
                {"first_bad_step", nullptr}};
    for (size_t i = 0; i < conversion.passes.size(); ++i) {
        const PassRun& pass = conversion.passes[i];
        Json entry{{"name", pass.name},
                   {"steps", pass.endStep - pass.firstStep},
                   {"nodes_before", pass.nodesBefore},
                   {"nodes_after", pass.nodesAfter}};
        if (verification) {
            constexpr std::array verdicts = {"idle", "exact", "by-definition", "rounding", "bad", "unchecked"};
            const PassCheck& check = verification->passes[i];
            entry["verdict"] = verdicts.at(static_cast<size_t>(check.verdict));
            entry["error"] = check.verdict == PassCheck::Verdict::Unchecked ? Json() : Json(check.error);
        }
        report["passes"].push_back(std::move(entry));
    }
    report["worst_sample"] = orNull(verification ? verification->worstSample : "");
    if (const BadStep* bad = verification ? verification->firstBadStep() : nullptr) {
        const Step& step = conversion.steps[bad->step];
        const Node* source =
            bad->mixers.empty() ? sourceOfStep(original, step) : original.find(bad->mixers.back()).get();
        report["first_bad_step"] = {{"pass", conversion.passOfStep(bad->step).name},
                                    {"rule", step.rewrite.rule},
                                    {"node", source ? Json(original.label(*source)) : Json()},
                                    {"step", bad->step + 1},
                                    {"message", bad->message}};
    }
    print(report);
}

void printDiffJson(const Model& a, const Model& b, const ModelDiff& diff)
{
    const auto labelIn = [](const Model& model, NodeId id) {
        return id == NodeId::None ? Json() : Json(model.label(model.node(id)));
    };
    Json report{{"summary", headlineOf(diff)}, {"changes", Json::array()}};
    for (const ModelChange& change : diff.changes)
        report["changes"].push_back({{"kind", keyOf(change.kind)},
                                     {"a", labelIn(a, change.a)},
                                     {"b", labelIn(b, change.b)},
                                     {"message", change.message}});
    print(report);
}

void printComparisonJson(const Comparison& comparison, const std::vector<Detail>& details)
{
    Json report{{"summary", headlineOf(comparison)},
                {"notes", remarksOn(comparison)},
                {"first_difference", nullptr},
                {"cause", nullptr},
                {"worst_sample", orNull(comparison.worstSample)},
                {"outputs", Json::object()},
                {"pairs", Json::array()}};
    if (const std::optional<RuntimeFault>& fault = comparison.fault) {
        const auto nodesOf = [](const RuntimeFault::Form& form) {
            return form.model ? labelsOf(*form.model, form.nodes) : Json::array();
        };
        report["cause"] = {{"message", fault->message},
                           {"optimizer", fault->optimizers.size() == 1 ? Json(fault->optimizers.front()) : Json()},
                           {"optimizers", fault->optimizers},
                           {"failure", orNull(fault->failure)},
                           {"remedy", orNull(fault->remedy)},
                           {"before", nodesOf(fault->before)},
                           {"after", nodesOf(fault->after)}};
    }
    for (const auto& [name, pair] : outputPairsOf(comparison))
        report["outputs"][name] = describe(comparison.pairs[pair].total);
    for (const TensorPair& pair : comparison.pairs)
        report["pairs"].push_back(describe(comparison, pair));
    if (comparison.firstDifference) {
        Json& first = report["first_difference"] = report["pairs"][*comparison.firstDifference];
        for (const Detail& detail : details) {
            constexpr std::array kinds = {"ops", "attribute", "weight"};
            first["details"].push_back({{"kind", kinds.at(static_cast<size_t>(detail.kind))},
                                        {"name", detail.name},
                                        {"a", detail.a},
                                        {"b", detail.b},
                                        {"differs", detail.differs},
                                        {"message", detail.remark}});
        }
    }
    for (const auto& [key, side] : {std::pair("a", &comparison.a), std::pair("b", &comparison.b)}) {
        Json& names = report["unpaired"][key] = Json::array();
        for (const PairEnd& end : side->unpaired)
            names.push_back(end.name);
    }
    print(report);
}

void printExtractJson(const Extract& part, const Inspection& ports)
{
    print({{"opset", part.opset},
           {"nodes", part.model.nodeCount()},
           {"inputs", describe(ports.inputs)},
           {"outputs", describe(ports.outputs)},
           {"failure", orNull(part.failure)}});
}

void printReductionJson(const Reduction& reduction)
{
    print({{"nodes", reduction.test.model.nodeCount()},
           {"tries", reduction.tries},
           {"names", labelsOf(reduction.test.model, reduction.test.model.nodes())},
           {"symptom", reduction.symptom},
           {"finished", reduction.isFinished},
           {"survives_random_weights", reduction.randomized.has_value()}});
}

void printProfileJson(const Model& model, const RuntimeProfile& profile)
{
    Json nodes = Json::array();
    for (const auto& [node, sources] : profile.entries)
        nodes.push_back({{"name", node.name},
                         {"op", node.op},
                         {"provider", node.provider},
                         {"seconds", node.seconds},
                         {"sources", labelsOf(model, sources)}});
    print({{"runtime", profile.title}, {"nodes", nodes}});
}

void printStudyJson(const Study& study, const Study* before)
{
    Json report = describe(study);
    if (before)
        report["before"] = describe(*before);
    print(report);
}

void printPictureJson(const PictureReport& picture)
{
    Json groups = Json::array();
    for (const PictureReport::Group& group : picture.groups) {
        groups.push_back({{"name", group.name}, {"open", group.isOpen}, {"nodes", group.nodeCount}});
        if (group.isOpen)
            groups.back()["laid_out_by"] = group.isFallback ? "fallback" : "graphviz";
    }
    print({{"boxes", picture.boxCount},
           {"width", std::lround(picture.width)},
           {"height", std::lround(picture.height)},
           {"groups", groups}});
}

void printRunJson(const Results& results, const std::vector<SearchReport>& searches, const std::vector<double>& seconds)
{
    Json report{{"outputs", Json::array()}, {"first_nan", nullptr}};
    for (const auto& [name, data] : results)
        report["outputs"].push_back(describeResult(name, data));
    if (!seconds.empty())
        report["seconds"] = seconds;
    for (const SearchReport& search : searches) {
        report[search.isOfNans ? "first_nan" : "first_infinity"] = search.first ? describe(*search.first) : Json();
        Json& sources = report[search.isOfNans ? "nan_sources" : "infinity_sources"] = Json::array();
        for (const FoundPlace& source : search.sources)
            sources.push_back(describe(source));
    }
    print(report);
}

} // namespace opscope::cli
