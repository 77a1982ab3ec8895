#pragma once

#include "core/compare/counterpart.h"

#include <QMenu>
#include <QPointer>

namespace opscope {

class CompareWindow;
class Document;
struct NodeNumbers;

/// Compares the open model with a file or a runtime, profiles it, and extracts or reduces it. It owns the windows that
/// do so.
class CompareMenu : public QMenu {
    Q_OBJECT

public:
    /// It must be deleted before the document.
    CompareMenu(Document& document, QWidget* window);
    ~CompareMenu() override;

    /// Shows the last comparison or, if there is none, asks for a file.
    QAction* compareAction() const { return m_compare; }
    /// `path` is a model, or an .npz of recorded tensors.
    void compareWith(const QString& path);
    void diffWith(const QString& path);
    /// Colours the graph by a CSV or JSON file.
    void showNumbers(const QString& path);

private:
    void browse();
    void addRuntimeActions();
    void startComparing(const QString& title, std::function<Counterpart()> open);
    void reduce();
    void openNumbers(const QString& title, std::function<NodeNumbers(const Model&)> make);
    void showComparison();
    void saveScript();

    Document& m_document;
    QAction* m_compare;
    QString m_path;
    /// Null until there is something to compare with.
    CompareWindow* m_window = nullptr;
    QPointer<QWidget> m_reduction;
    QPointer<QWidget> m_numbers;
    QPointer<QWidget> m_diff;
};

} // namespace opscope
