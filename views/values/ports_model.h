#pragma once

#include "views/common/grouped_model.h"
#include "views/run/evaluation.h"

namespace opscope {

/// The values of an evaluation, a row each, with their type and range.
class PortsModel : public GroupedModel {
    Q_OBJECT

public:
    enum Column { PortColumn, TypeColumn, RangeColumn };

    using GroupedModel::GroupedModel;

    void setEvaluation(std::shared_ptr<const Evaluation> evaluation);
    const PortValue* valueAt(const QModelIndex& index) const;

private:
    QStringList columnTitles() const override { return {tr("Port"), tr("Type"), tr("Range")}; }
    int groupCount() const override { return m_evaluation ? static_cast<int>(m_evaluation->values.size()) : 0; }
    QVariant dataAt(Position position, int column, int role) const override;
    static QString rangeText(const PortValue& value);

    std::shared_ptr<const Evaluation> m_evaluation;
};

} // namespace opscope
