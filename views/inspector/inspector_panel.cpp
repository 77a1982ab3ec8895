#include "views/inspector/inspector_panel.h"

#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/findings/findings_panel.h"
#include "views/graph/graph_control.h"
#include "views/run/run_control.h"
#include "views/steps/conversion_control.h"

#include <QMimeData>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTextDocumentFragment>
#include <QVBoxLayout>

namespace opscope {

namespace {

/// A name that is copied is the name itself.
class Browser : public QTextBrowser {
    QMimeData* createMimeDataFromSelection() const override
    {
        auto* data = new QMimeData;
        data->setText(textCursor().selection().toPlainText().remove(possibleBreak));
        return data;
    }
};

} // namespace

InspectorPanel::InspectorPanel(Session& session) : Panel(session), m_browser(new Browser)
{
    m_browser->setObjectName("inspector-text");
    m_browser->setFrameShape(QFrame::NoFrame);
    m_browser->setOpenLinks(false);
    m_browser->document()->setDocumentMargin(10);
    m_browser->document()->setDefaultStyleSheet("p { margin-top: 3px; margin-bottom: 6px; }");
    makeColumn(this)->addWidget(m_browser);
    connect(m_browser, &QTextBrowser::anchorClicked, this, &InspectorPanel::follow);
    connect(&session, &Session::stageChanged, this, &InspectorPanel::refresh);
    connect(&session, &Session::selectionChanged, this, [this] {
        if (m_described != state().selection || m_described.isEmpty())
            refresh();
    });
    connect(&session.graph(), &GraphControl::sceneChanged, this, [this] {
        if (m_sizes != this->session().graph().state().scene->sizes)
            refresh();
    });
    followTheme(this, [this](const Theme&) {
        if (state().stage)
            refresh();
    });
    connect(&session.conversion(), &ConversionControl::changed, this, [this] {
        if (m_history != this->session().conversion().state().history && state().selection.node != NodeId::None)
            refresh();
    });
}

void InspectorPanel::refresh()
{
    m_history = session().conversion().state().history;
    m_described = state().selection;
    const GraphState& drawn = session().graph().state();
    m_sizes = drawn.scene && drawn.stage == state().stage ? drawn.scene->sizes : nullptr;
    const DescriptionSource source{*state().original, *state().stage, m_history.get(), m_sizes.get(), m_showsNotes};
    Description description = state().hasGroup()
                                  ? describeGroup(source, session().graph().selectionTitle(), state().selectedNodes)
                                  : describe(source, state().selection);
    m_links = std::move(description.links);
    m_browser->setHtml(description.html);
    QTextCursor cursor(m_browser->document());
    cursor.movePosition(QTextCursor::End);
    if (!description.documentation.isEmpty()) {
        cursor.insertBlock({}, {});
        const int start = cursor.position();
        cursor.insertMarkdown(description.documentation, QTextDocument::MarkdownNoHTML);
        QTextCursor blank(m_browser->document());
        blank.setPosition(start);
        if (blank.atBlockEnd())
            blank.deletePreviousChar();
    }
    // An empty paragraph first, since inserted text joins the paragraph that it meets.
    cursor.insertHtml("<p>&nbsp;</p>" + description.signatureHtml);
    m_browser->verticalScrollBar()->setValue(0);
}

void InspectorPanel::follow(const QUrl& address)
{
    bool isOurs = false;
    const size_t index = address.toString().toULong(&isOurs);
    if (!isOurs || index >= m_links.size())
        return;
    // Following it replaces the list.
    const Description::Link link = m_links[index];
    switch (link.kind) {
    case Description::Link::Kind::Reveal: session().reveal(link.selection); break;
    case Description::Link::Kind::Mend: mendFinding(session(), *link.finding); break;
    case Description::Link::Kind::GoToStep:
        session().conversion().goToStep({link.selection.isEmpty() ? link.position - 1 : link.position, link.position},
                                        link.selection);
        break;
    case Description::Link::Kind::EditAttribute: emit session().conversion().attributeEditWanted(link.attribute); break;
    case Description::Link::Kind::ShowNotes: {
        const int position = m_browser->verticalScrollBar()->value();
        m_showsNotes = !m_showsNotes;
        refresh();
        m_browser->verticalScrollBar()->setValue(position);
        break;
    }
    case Description::Link::Kind::Evaluate: session().run().evaluate(); break;
    case Description::Link::Kind::ShowValues:
        session().select(link.selection);
        session().run().evaluate();
        break;
    case Description::Link::Kind::OpenBody: {
        GraphPath path = state().path;
        path.push_back({link.selection.node, link.body});
        session().showGraph(path);
        break;
    }
    }
}

} // namespace opscope
