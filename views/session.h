#pragma once

#include "views/evaluation.h"
#include "views/graph/highlights.h"
#include "views/navigation.h"

#include <QObject>

namespace opscope {

struct Scene;

/// What the user has said about one fed value. With nothing set, it gets a seeded sample.
struct InputSetting {
    /// For a sample.
    std::optional<Shape> shape{};
    Data data{};
    /// Where `data` came from: a file's name, or the text that was typed.
    QString source{};
};

struct SessionState {
    /// The model as it was opened. Null while none is.
    std::shared_ptr<const Model> original{};
    /// These two change together.
    std::shared_ptr<const Stage> stage{};
    std::shared_ptr<const Scene> scene{};
    /// Leads from the main graph to the one in `scene`.
    GraphPath path{};
    Selection selection{};
    Highlights highlights{};

    /// The mappings in force, which `stage` has a moment later. They outlive a model, as the next often has the same
    /// ops.
    Registry registry{};
    ConversionOptions options{};
    /// Null until it has been computed.
    std::shared_ptr<const Conversion> conversion{};
    bool isConverting = false;
    /// The position last asked for, which `stage` reaches a moment later.
    size_t wantedPosition = 0;

    std::map<ValueId, InputSetting> inputs{};
    uint64_t seed = 0;
    /// Of the present selection, step and inputs, or null.
    std::shared_ptr<const Evaluation> evaluation{};
};

/// The open model as the panels see it: one state that all follow, and the commands that change it. A command
/// returns at once; a signal tells when its result is in the state. GUI thread only.
class Session : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual const SessionState& state() const = 0;

    /// Leaves the graph view where it is.
    virtual void select(const Selection& selection) = 0;
    /// Selects, opens the graph that holds the selection, and brings it into view.
    virtual void reveal(const Selection& selection) = 0;
    virtual void showGraph(const GraphPath& path) = 0;
    virtual void setHighlights(const Highlights& highlights) = 0;

    /// Marks what the steps from `markedFrom` on have changed.
    virtual void goToStep(size_t position, size_t markedFrom) = 0;
    /// These two return to the original model and convert it again.
    virtual void setConversionOptions(const ConversionOptions& options) = 0;
    virtual void setRegistry(const Registry& registry) = 0;
    void mapOp(const OpId& from, const OpId& as);

    virtual void setInput(ValueId input, const InputSetting& setting) = 0;
    virtual void parseInput(ValueId input, const QString& literal) = 0;
    /// One file for one input or, with ValueId::None, an .npz or a folder for all.
    virtual void loadInputs(ValueId input, const QString& path) = 0;
    /// Forgets what was given, and draws samples from this seed.
    virtual void useSamples(uint64_t seed) = 0;

    /// Evaluates the selection or, if there is none, the model's outputs.
    virtual void evaluate() = 0;
    virtual void saveTensor(const Tensor& tensor, const QString& path) = 0;

signals:
    /// Another model was opened. The signals below follow.
    void modelChanged();
    void stageChanged();
    void sceneChanged();
    void selectionChanged();
    /// The graph view should bring the selection into view.
    void revealWanted();
    void highlightsChanged();
    void conversionChanged();
    void inputsChanged();
    void evaluationChanged();

    /// A panel asks for the mapping editor, to define this op.
    void mappingWanted(const opscope::OpId& op);
    /// Something that was asked for could not be done.
    void failed(const QString& message);
    /// Something was done that shows nowhere else.
    void noted(const QString& message);
};

} // namespace opscope
