#pragma once

#include <QLocale>

class QMenu;
class QWidget;

namespace opscope {

/// The language that the user chose, or else the system's.
QLocale chosenLanguage();

/// Translates everything made from now on, the core's text included. English stands in for a language that opscope
/// lacks. Call it before any worker starts.
void useLanguage(const QLocale& language);

/// A menu of the languages. A choice holds from the next start.
QMenu* makeLanguageMenu(QWidget* parent);

} // namespace opscope
