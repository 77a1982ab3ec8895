#pragma once

#include "core/analysis/search/search.h"
#include "views/common/grouped_model.h"
#include "views/selection.h"
#include "views/stage.h"

namespace opscope {

/// Lists what a search found. Matches are numbered from 0 through all groups.
class MatchesModel : public GroupedModel {
    Q_OBJECT

public:
    using GroupedModel::GroupedModel;

    /// `result` must be of `stage`.
    void setResult(std::shared_ptr<const Stage> stage, SearchResult result);
    const SearchResult& result() const { return m_result; }

    /// Empty for a group.
    Selection selectionAt(const QModelIndex& index) const;
    QModelIndex indexOfSelection(const Selection& selection) const;
    QModelIndex indexOfBest() const;
    std::optional<int64_t> numberAt(const QModelIndex& index) const;
    QModelIndex indexOfNumber(int64_t number) const;

protected:
    QStringList columnTitles() const override;
    int groupCount() const override;
    int rowsIn(int group) const override;
    QVariant dataAt(Position position, int column, int role) const override;

private:
    Selection selectionFor(const Match& match) const;
    QString titleOf(const MatchGroup& group) const;
    QString nameOf(const Match& match) const;
    QString kindOf(const Match& match) const;
    QString toolTipOf(const Match& match) const;
    QIcon iconOf(const MatchGroup& group, const Match& match) const;

    std::shared_ptr<const Stage> m_stage;
    SearchResult m_result;
};

} // namespace opscope
