#pragma once

#include "core/precision/narrower.h"
#include "views/common/job_lane.h"
#include "views/panel.h"

class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace opscope {

class StudyView;

/// Explains a narrowed model, and narrows the open one. A result becomes the conversion's last pass.
class PrecisionPanel : public Panel {
    Q_OBJECT

public:
    explicit PrecisionPanel(Session& session);

    void explain(const QString& narrowedModel);
    void saveWideList(const QString& path);

    QSize sizeHint() const override { return {900, fontMetrics().height() * 22}; }

private:
    /// What a narrower is made for: the entry of the list of types.
    using Prepared = std::pair<int, std::shared_ptr<const Narrower>>;

    void makeActions();
    void layOut();
    /// Searches or, if `earlier` is given, only applies the pins to it.
    void narrow(const Pins& pins, const std::shared_ptr<const Study>& earlier = {});
    /// The selected nodes; with nothing, they are freed.
    void pin(std::optional<bool> isNarrow);
    void showStudy(std::shared_ptr<const Study> study);
    void followConversion();
    /// The studies no longer hold.
    void forget();
    void refresh();
    QString statusText() const;

    QComboBox* m_type;
    QDoubleSpinBox* m_maxError;
    QLabel* m_summary;
    StudyView* m_view;
    QAction* m_narrow = nullptr;
    QList<QAction*> m_pinActions;

    /// What the studies hold for: the mappings, and the options without their narrowing.
    uint64_t m_mappings = 0;
    ConversionOptions m_options;
    Prepared m_prepared;
    /// Every result so far, so that undoing finds its own.
    std::vector<std::shared_ptr<const Study>> m_results;
    std::shared_ptr<const Study> m_study;
    std::shared_ptr<const Narrowing> m_applied;
    /// The name of the file that a study without a narrowing is of.
    QString m_explained;
    JobLane m_lane;
};

} // namespace opscope
