#include "views/search/query_box.h"

#include "views/common/theme.h"

#include <QKeyEvent>

namespace opscope {

QueryBox::QueryBox(const QString& name, const QString& icon, const QString& placeholder)
{
    // What matters in a traceback is at its end.
    constexpr int longest = 200'000;
    setObjectName(name);
    setMaxLength(longest);
    setPlaceholderText(placeholder);
    setAccessibleName(placeholder);
    setToolTip(syntax());
    setClearButtonEnabled(true);
    addAction(themedIcon(icon, Theme::current().faintText), LeadingPosition);
}

QString QueryBox::syntax()
{
    const std::pair<const char*, QString> examples[] = {
        {"conv*bias", tr("In a name or an op")},    {"op:Conv", tr("Nodes of that op")},
        {"name:attn", tr("In a name only")},        {"56x56", tr("Sizes of an output")},
        {"[1,?,768]", tr("Its whole shape")},       {"type:int64", tr("Its element type")},
        {"group=32", tr("An attribute's value")},   {"attr:axis", tr("Has the attribute")},
        {"re:fc\\d+$", tr("Regular expression")},   {"add -op:Const", tr("One, not the other")},
        {"rule:swish", tr("Matches of your rule")},
    };
    QString rows;
    for (const auto& [example, meaning] : examples) {
        rows += QString("<tr><td style='white-space:pre; font-weight:600'>%1</td>"
                        "<td style='padding-left:12px'>%2</td></tr>")
                    .arg(example, meaning.toHtmlEscaped());
    }
    return "<table>" + rows + "</table>";
}

bool QueryBox::event(QEvent* event)
{
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || !key->modifiers().testFlag(Qt::ControlModifier) || key->key() > Qt::Key_Z)
        return QLineEdit::event(event);
    const bool edits = key->matches(QKeySequence::Paste) ||
                       (key->matches(QKeySequence::SelectAll) && !text().isEmpty()) ||
                       (hasSelectedText() && (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::Cut)));
    event->setAccepted(edits);
    return edits;
}

void QueryBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        clear();
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace opscope
