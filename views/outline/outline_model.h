#pragma once

#include "views/common/grouped_model.h"
#include "views/selection.h"
#include "views/stage.h"

namespace opscope {

/// Lists a stage's inputs, outputs, nodes and weights, graph by graph.
class OutlineModel : public GroupedModel {
    Q_OBJECT

public:
    using GroupedModel::GroupedModel;

    /// Keeps the entries whose name or op holds every word of `filter`, in any case.
    void setContents(std::shared_ptr<const Stage> stage, const QString& filter);
    Selection selectionAt(const QModelIndex& index) const;
    QModelIndex indexOfSelection(const Selection& selection) const;

protected:
    QStringList columnTitles() const override;
    int groupCount() const override;
    int rowsIn(int group) const override;
    QVariant dataAt(Position position, int column, int role) const override;

private:
    struct Entry {
        Selection selection;
        /// Of an input or output.
        const Port* port = nullptr;
    };
    struct Group {
        QString title;
        const char* icon;
        std::vector<Entry> entries;
    };

    void addGroup(const QString& title, const char* icon, std::vector<Entry> entries, const QStringList& words);
    QString nameOf(const Entry& entry) const;
    QString kindOf(const Entry& entry) const;
    QIcon iconOf(const Group& group, const Entry& entry) const;

    std::shared_ptr<const Stage> m_stage;
    std::vector<Group> m_groups;
};

} // namespace opscope
