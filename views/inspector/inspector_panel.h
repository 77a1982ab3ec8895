#pragma once

#include "views/inspector/description.h"
#include "views/panel.h"

class QTextBrowser;

namespace opscope {

/// The selection's ports, attributes, findings and documentation, or a summary of the model.
class InspectorPanel : public Panel {
    Q_OBJECT

public:
    explicit InspectorPanel(Session& session);

private:
    void refresh();
    void follow(const QUrl& address);

    QTextBrowser* m_browser;
    Selection m_described;
    std::shared_ptr<const Facts> m_sizes;
    bool m_showsNotes = false;
    std::vector<Description::Link> m_links;
    /// The one that the text tells of.
    std::shared_ptr<const Conversion> m_history;
};

} // namespace opscope
