#pragma once

#include "core/passes/conversion.h"
#include "views/common/job_lane.h"
#include "views/session.h"

namespace opscope {

struct ConversionState {
    /// The mappings in force, which the stage has a moment later. They outlive a model, as the next often has the same
    /// ops.
    Registry registry{};
    ConversionOptions options{};
    /// Null until it has been computed.
    std::shared_ptr<const Conversion> history{};
    bool isConverting = false;
    /// The position last asked for, which the stage reaches a moment later.
    size_t wantedPosition = 0;
};

/// Converts the session's model, and moves the session through the conversion.
class ConversionControl : public QObject {
    Q_OBJECT

public:
    explicit ConversionControl(Session& session);

    const ConversionState& state() const { return m_state; }
    /// Whether another stage is on its way.
    bool isMoving() const { return m_moving.isBusy(); }
    /// Tells one set of mappings from the next.
    uint64_t registryChanges() const { return m_registryChanges; }

    /// Marks what the steps from `markedFrom` on have changed.
    void goToStep(size_t position, size_t markedFrom);
    /// These return to the original model and convert it again.
    void setOptions(const ConversionOptions& options);
    void setRegistry(const Registry& registry);
    void mapOp(const OpId& from, const OpId& as);

signals:
    void changed();
    /// A panel asks for the mapping editor, to define this op.
    void mappingWanted(const opscope::OpId& op);

private:
    void restart();
    void startConversion();

    Session& m_session;
    ConversionState m_state;
    uint64_t m_registryChanges = 0;
    /// Whether the stage is still that of mappings or options that have since changed.
    bool m_isRestarting = false;
    JobLane m_moving;
    JobLane m_converting;
};

} // namespace opscope
