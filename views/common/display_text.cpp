#include "views/common/display_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace opscope {
namespace {

QString shortened(QString text, qsizetype longest)
{
    if (text.size() > longest)
        text.replace(longest / 2, text.size() - longest, QChar(u'…'));
    return text;
}

bool breaksOrTurnsLine(QChar character)
{
    const char16_t code = character.unicode();
    return (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

QString escaped(const QString& plain)
{
    constexpr qsizetype longest = 4000;
    return shortened(plain, longest).toHtmlEscaped().replace('\n', "<br>");
}

} // namespace

QString lineText(const std::string& text)
{
    constexpr qsizetype longest = 600;
    constexpr char16_t controlPictures = 0x2400;
    QString line = shortened(QString::fromStdString(text), longest);
    for (QChar& character : line) {
        // Few fonts have the pictures of control characters, so the two common ones get arrows.
        if (character == '\n' || character == '\t')
            character = character == '\n' ? u'↵' : u'⇥';
        else if (character < ' ')
            character = QChar(controlPictures + character.unicode());
        else if (breaksOrTurnsLine(character))
            character = QChar::ReplacementCharacter;
    }
    return line;
}

QString richText(const std::string& text)
{
    return escaped(QString::fromStdString(text));
}

QString sentence(QString message)
{
    // A message may begin with an op or a file, whose spelling must stay.
    const QString word = message.section(' ', 0, 0);
    if (!word.isEmpty() && std::ranges::all_of(word, [](QChar character) {
            return character.isLetter() && character.script() == QChar::Script_Latin;
        }))
        message[0] = message[0].toUpper();
    const bool isClosed =
        message.isEmpty() || QStringView(u".!?。！？").contains(message.back()) || message.contains('\n');
    return isClosed ? message : QCoreApplication::translate("Sentence", "%1.").arg(message);
}

QString toolTipText(const QString& plain)
{
    return plain.isEmpty() ? QString() : "<qt>" + escaped(plain) + "</qt>";
}

} // namespace opscope
