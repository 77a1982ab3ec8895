#pragma once

#include "core/analysis/costs/costs.h"
#include "core/compare/comparison.h"
#include "core/compare/counterpart.h"
#include "core/extract/extract.h"
#include "core/rewrite/conversion.h"
#include "core/rewrite/target.h"
#include "core/rewrite/verification.h"
#include "core/session/input_set.h"

namespace opscope {

class KernelTable;

/// A converted model that is fit to be written.
struct Export {
    int opset;
    Facts facts;
    /// What the user must be told of the written file.
    std::vector<std::string> caveats;
};

struct PortReport {
    std::string name;
    ValueId value;
    Fact fact;
};

/// What is known of a model without running it.
struct Inspection {
    std::vector<PortReport> inputs{};
    std::vector<PortReport> outputs{};
    /// Counts by "domain::Op", in all graphs.
    std::map<std::string, size_t> ops{};
    std::vector<Finding> findings{};
    Costs costs{};
};

/// A model with its mappings, inputs and choices, and the jobs that are done with them. The command line fills one from
/// its arguments, and the window hands a copy to each worker. Failures are thrown as Error.
struct ModelSession {
    std::shared_ptr<const Model> original;
    Registry registry{};
    InputSet inputs{original};
    ConversionOptions options{};
    PictureReader pictures{};

    /// From an .npz, a test's folder or a data set, for InputSet::give().
    InputSettings readInputs(const std::string& path, std::vector<std::string>& notes,
                             const ImageOptions& image = {}) const;
    /// Token ids, by the user's `tokenizers` package. Without a file, it takes the tokenizer.json near the model.
    InputSettings readText(const std::string& text, const std::string& tokenizer, const std::string& python) const;
    /// Empty if there is none in the model's folder or the one above.
    std::string tokenizerNearby() const;

    Inspection inspect() const;
    /// The inputs supply only the ranks that the file leaves open.
    Conversion convert() const;
    /// For InputSet::follow(): the original itself, unless the conversion adds an input, or changes the name or the
    /// shape of one.
    std::shared_ptr<const Model> withEditedInputs(const Conversion& conversion) const;
    /// If dimensions are opened, the steps are checked at the frozen sizes, and the result on a batch.
    Verification verify(const Conversion& conversion) const;
    /// Refuses, with the nodes and the reasons, what the target cannot hold.
    Export prepareExport(const Conversion& conversion) const;
    /// Returns the files written.
    std::vector<std::string> write(const Conversion& conversion, const Export& prepared, const std::string& path) const;

    // `step` is the original, or a step of its conversion.
    /// A step that is not ONNX is converted, and the findings are put on the nodes from which the refused ones come.
    std::vector<Finding> refusals(const Model& step, const KernelTable& table) const;
    Extract extract(const Model& step, const Cut& cut) const;
    /// For a data set, this is of its worst sample.
    Comparison compare(const Model& step, const Counterpart& other, const CompareOptions& choices) const;
};

/// A built-in one by its name, or else the file.
KernelTable openTarget(const std::string& name);
/// Has the goal lead to that; to none if the name is empty.
void aimAt(Goal& goal, const std::string& name);

} // namespace opscope
