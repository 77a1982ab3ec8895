#pragma once

#include "views/common/grouped_model.h"
#include "views/stage.h"

namespace opscope {

/// A stage's findings, grouped by kind.
class FindingsModel : public GroupedModel {
    Q_OBJECT

public:
    enum Role {
        /// The message, under the node's name.
        DetailRole = Qt::UserRole,
        /// The text of a button that mends the finding.
        ActionRole,
    };

    using GroupedModel::GroupedModel;

    /// `more` are findings of kinds that the stage lacks, on its nodes and in the order of their kinds.
    void setStage(std::shared_ptr<const Stage> stage, std::vector<Finding> more);
    /// Null for a group.
    const Finding* findingAt(const QModelIndex& index) const;
    FindingKind kindOfGroup(int group) const { return m_groups[group].front().kind; }
    QModelIndex firstIndexOf(NodeId node) const;

    static QIcon iconOf(FindingKind kind);
    /// The text of the button that mends a finding; empty if it has none.
    static QString actionOf(const Finding& finding);

protected:
    QStringList columnTitles() const override { return {tr("Finding")}; }
    int groupCount() const override { return static_cast<int>(m_groups.size()); }
    int rowsIn(int group) const override { return static_cast<int>(m_groups[group].size()); }
    QVariant dataAt(Position position, int column, int role) const override;

private:
    static QString titleOf(FindingKind kind);

    std::shared_ptr<const Stage> m_stage;
    std::vector<Finding> m_more;
    std::vector<std::span<const Finding>> m_groups;
};

} // namespace opscope
