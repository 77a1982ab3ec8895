#pragma once

#include <QTabWidget>

#include <array>
#include <optional>

class QTreeView;

namespace opscope {

struct ComparisonReport;

/// The pairs of a comparison, and under a tab for each side the tensors that stayed unpaired.
class PairLists : public QTabWidget {
    Q_OBJECT

public:
    PairLists();

    /// It may be null.
    void setReport(const ComparisonReport* report);
    /// Without a signal.
    void setCurrentPair(std::optional<size_t> pair);

signals:
    void pairChosen(size_t pair);
    /// `index` is a place in ComparedSide::unpaired.
    void unpairedChosen(size_t side, size_t index);

private:
    QTreeView* addList(const QString& name, const std::function<void(size_t)>& choose);

    QTreeView* m_pairs;
    std::array<QTreeView*, 2> m_unpaired{};
};

} // namespace opscope
