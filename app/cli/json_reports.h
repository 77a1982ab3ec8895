#pragma once

// What --json prints. Bytes that are not UTF-8 become U+FFFD.

#include "core/analysis/costs/costs.h"
#include "core/analysis/findings.h"
#include "core/rewrite/conversion.h"
#include "core/session/model_session.h"
#include "views/graph/paint/picture.h"

namespace opscope {
struct Comparison;
struct Detail;
struct Extract;
struct ModelDiff;
struct Reduction;
struct RuntimeProfile;
struct Study;
struct Verification;
} // namespace opscope

namespace opscope::cli {

using Results = std::vector<std::pair<std::string, Data>>;

/// Where a NaN or an infinity is.
struct FoundPlace {
    std::string node;
    std::string op;
    std::string message;
    Ints index;
};

struct SearchReport {
    bool isOfNans;
    std::optional<FoundPlace> first{};
    std::vector<FoundPlace> sources{};
};

void printInspectionJson(const Model& model, const Inspection& inspection);
/// `opset` is absent if nothing was written, and `verification` null if there was none.
void printConversionJson(const Model& original, const Conversion& conversion, std::optional<int> opset,
                         const Verification* verification);
/// `details` are those of the first difference.
void printComparisonJson(const Comparison& comparison, const std::vector<Detail>& details);
void printDiffJson(const Model& a, const Model& b, const ModelDiff& diff);
void printExtractJson(const Extract& part, const Inspection& ports);
void printReductionJson(const Reduction& reduction);
void printProfileJson(const Model& model, const RuntimeProfile& profile);
/// `before` is of the model that was repaired, or null.
void printStudyJson(const Study& study, const Study* before);
void printPictureJson(const PictureReport& picture);
void printRunJson(const Results& results, const std::vector<SearchReport>& searches,
                  const std::vector<double>& seconds);

} // namespace opscope::cli
