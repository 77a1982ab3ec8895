#pragma once

#include "importers/open_model.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace opscope {

class Document;

/// Chooses which part of a SavedModel or MetaGraph is open. It hides itself for a model that offers no choice.
class SignatureBar : public QWidget {
    Q_OBJECT

public:
    explicit SignatureBar(Document& document);

signals:
    void partChosen(const opscope::OpenOptions& part);

private:
    void showOpenPart();
    void openChosenPart();

    Document& m_document;
    QLabel* m_title;
    QComboBox* m_signatures;
    QLabel* m_note;
    QCheckBox* m_wholeGraph;
};

} // namespace opscope
