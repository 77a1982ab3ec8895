#pragma once

#include <QMenu>

namespace opscope {

class CompareWindow;
class Document;

/// Compares the open model with a file, and extracts a part of it. It owns the windows that do so.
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

private:
    void browse();
    void showComparison();
    void saveScript();

    Document& m_document;
    QAction* m_compare;
    QString m_path;
    /// Null until there is something to compare with.
    CompareWindow* m_window = nullptr;
};

} // namespace opscope
