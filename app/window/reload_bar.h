#pragma once

#include "app/window/workspace/model_stamp.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace opscope {

class Document;

/// Says so when the document's model changes on disk, and offers to read it again.
class ReloadBar : public QWidget {
    Q_OBJECT

public:
    explicit ReloadBar(Document& document);

signals:
    void reloadWanted();

private:
    void check();

    Document& m_document;
    QLabel* m_text;
    QPushButton* m_reload;
    /// What the user has been told of.
    ModelStamp::Look m_known;
};

} // namespace opscope
