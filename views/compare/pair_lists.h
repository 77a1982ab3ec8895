#pragma once

#include <QTabWidget>

#include <array>
#include <memory>
#include <optional>

class QLineEdit;
class QTreeView;

namespace opscope {

class Session;
class SheetView;
struct ComparisonReport;

/// The outputs of a comparison, its pairs, their totals by group, and for each side the tensors that stayed unpaired.
class PairLists : public QTabWidget {
    Q_OBJECT

public:
    explicit PairLists(Session& session);

    /// It may be null.
    void setReport(std::shared_ptr<const ComparisonReport> report);
    /// Without a signal.
    void setCurrentPair(std::optional<size_t> pair);
    /// Its owner places it.
    SheetView* outputs() const { return m_outputs; }

signals:
    void pairChosen(size_t pair);
    /// `index` is a place in ComparedSide::unpaired.
    void unpairedChosen(size_t side, size_t index);

private:
    void fillSheets();
    void setTitle(QWidget* page, QString title);

    std::shared_ptr<const ComparisonReport> m_report;
    std::optional<size_t> m_current;
    SheetView* m_outputs;
    SheetView* m_pairs;
    SheetView* m_groups;
    QLineEdit* m_filter;
    std::array<QTreeView*, 2> m_unpaired{};
};

} // namespace opscope
