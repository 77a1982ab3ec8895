#pragma once

#include "app/window/workspace/workspace.h"
#include "views/common/job_lane.h"

#include <QObject>
#include <QStringList>

#include <deque>

namespace opscope {

class Document;
class GraphPage;

/// Brings a document into the state of a workspace by the commands that a user would give, each when the one before has
/// ended. What no longer applies is left out and reported. Deleting it stops it.
class Restoration : public QObject {
    Q_OBJECT

public:
    /// With `checksHash`, a model that has changed is a problem.
    Restoration(Document& document, GraphPage& page, Workspace workspace, bool checksHash);

signals:
    /// If the model did not open, the document is as it was and has said why.
    void ended(bool isOpen, const QStringList& problems);

private:
    void proceed();
    void openModel();
    void checkHash();
    void giveInputs(bool isLastChance);
    void give(ValueId value, const Workspace::Input& input, bool isLastChance);
    void setOptions();
    void setOptionsOneByOne(const ConversionOptions& options);
    void goToStep();
    void showPlace();

    Document& m_document;
    GraphPage& m_page;
    Workspace m_workspace;
    std::deque<std::function<void()>> m_steps;
    /// How many models the document has had since this began.
    int m_modelCount = 0;
    QStringList m_problems;
    JobLane m_hashing;
};

} // namespace opscope
