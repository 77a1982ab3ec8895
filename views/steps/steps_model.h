#pragma once

#include "core/passes/conversion.h"
#include "views/common/grouped_model.h"

namespace opscope {

/// A conversion's history: the original, then each pass with its steps and the nodes that it declined.
class StepsModel : public GroupedModel {
    Q_OBJECT

public:
    /// The steps [from, to), after which the model is at position `to`.
    struct Range {
        size_t from;
        size_t to;
    };

    using GroupedModel::GroupedModel;

    void setConversion(std::shared_ptr<const Conversion> conversion);
    void setCurrent(Range current);

    Range rangeAt(const QModelIndex& index) const;
    /// Null unless the row is a decline.
    const Decline* declineAt(const QModelIndex& index) const;
    QModelIndex indexOfRange(Range range) const;

protected:
    QStringList columnTitles() const override { return {tr("Pass"), tr("Nodes")}; }
    int groupCount() const override;
    int rowsIn(int group) const override;
    QVariant dataAt(Position position, int column, int role) const override;

private:
    const PassRun& passOf(int group) const { return m_conversion->passes[group - 1]; }
    QString textAt(Position position, int column) const;
    QString explanationAt(Position position) const;
    QIcon iconAt(Position position) const;

    std::shared_ptr<const Conversion> m_conversion;
    Range m_current{0, 0};
};

} // namespace opscope
