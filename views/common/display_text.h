#pragma once

// Text from a model is never markup. These are the ways in which it reaches a widget.

#include <QString>

#include <string>

namespace opscope {

/// On one line and of bounded length: control characters become visible symbols, and a long text loses its middle.
QString lineText(const std::string& text);

/// Escaped for rich text, with its line breaks kept.
QString richText(const std::string& text);

/// A message of the core, which may be a mere clause, as a sentence: with a capital and a full stop.
QString sentence(QString message);

/// For a tooltip, which would otherwise guess whether its text is markup.
QString toolTipText(const QString& plain);

} // namespace opscope
