#pragma once

#include "views/graph/paint/highlights.h"
#include "views/session.h"

#include <QWidget>

class QCheckBox;

namespace opscope {

/// Shows what each highlight looks like and how often it occurs, and switches it on and off.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(Session& session);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QCheckBox* addToggle(const QString& name, bool Highlights::*highlight);
    void updateCounts();

    Session& m_session;
    QCheckBox* m_controlEdges;
    QCheckBox* m_sideSubgraphs;
    QCheckBox* m_unsupportedOps;
};

} // namespace opscope
