// Holds both themes to WCAG 2's contrast ratios, and their colours apart for normal vision and for dichromats.

#include "views/common/theme.h"

#include <QDir>
#include <QIcon>
#include <QPalette>
#include <QTest>

#include <array>
#include <cmath>

using namespace opscope;

namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

/// On linear RGB: normal vision, then protanopia, deuteranopia and tritanopia after Machado, Oliveira and Fernandes
/// (2009).
constexpr Matrix visions[] = {
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
    {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
};
/// To XYZ, relative to white.
constexpr Matrix toXyz{{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};

Triple times(const Matrix& matrix, const Triple& color)
{
    Triple result{};
    for (size_t i = 0; i < 3; ++i)
        result[i] = std::clamp(matrix[i][0] * color[0] + matrix[i][1] * color[1] + matrix[i][2] * color[2], 0.0, 1.0);
    return result;
}

Triple xyzOf(const QColor& color, const Matrix& vision)
{
    const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
    return times(toXyz, times(vision, {linear(color.redF()), linear(color.greenF()), linear(color.blueF())}));
}

Triple labOf(const QColor& color, const Matrix& vision)
{
    Triple f = xyzOf(color, vision);
    for (double& t : f)
        t = t > 0.008856 ? std::cbrt(t) : 7.787 * t + 16.0 / 116;
    return {116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])};
}

double contrast(const QColor& a, const QColor& b)
{
    const double ratio = (xyzOf(a, visions[0])[1] + 0.05) / (xyzOf(b, visions[0])[1] + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// The pairs that some vision sees closer than `least` in CIELAB, where about 2.3 can just be noticed.
QStringList confusable(const QList<QColor>& colors, double least)
{
    QStringList pairs;
    for (const Matrix& vision : visions) {
        for (qsizetype i = 0; i < colors.size(); ++i) {
            for (qsizetype j = 0; j < i; ++j) {
                const Triple a = labOf(colors[i], vision);
                const Triple b = labOf(colors[j], vision);
                if (std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) < least)
                    pairs << colors[i].name() + colors[j].name();
            }
        }
    }
    return pairs;
}

/// Other has the colour of Math.
QList<QColor> familyColors(const Theme& theme)
{
    QList<QColor> colors;
    for (auto category = static_cast<int>(Category::Layer); category <= static_cast<int>(Category::State); ++category)
        colors << theme.colorOf(static_cast<Category>(category));
    return colors;
}

const Theme& testedTheme()
{
    QFETCH_GLOBAL(bool, isDark);
    return isDark ? Theme::dark() : Theme::light();
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isDark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void textAndMarksStandOut()
    {
        const Theme& theme = testedTheme();
        for (const QColor& ground : {theme.panel, theme.chrome, theme.canvas, theme.card}) {
            for (const QColor& ink :
                 {theme.text, theme.faintText, theme.selection, theme.problem, theme.change, theme.control})
                QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + ground.name()));
            for (const QColor& mark : {theme.line, theme.side})
                QVERIFY2(contrast(mark, ground) >= 3, qPrintable(mark.name() + ground.name()));
        }
        QVERIFY(contrast(theme.faintText, theme.palette().highlight().color()) >= 4.5);
        for (const QColor& family : familyColors(theme))
            QVERIFY2(contrast(theme.text, family) >= 4.5, qPrintable(family.name()));
    }

    void familiesAndMarksStayApart()
    {
        const Theme& theme = testedTheme();
        QCOMPARE(confusable(familyColors(theme), 10), QStringList());
        QCOMPARE(confusable({theme.selection, theme.control, theme.side, theme.problem, theme.change}, 15),
                 QStringList());
    }

    void scalesCanBeReadByLightness()
    {
        const Theme& theme = testedTheme();
        const auto strength = [&](const QColor& color, const Matrix& vision) {
            return (theme.isDark ? 1 : -1) * labOf(color, vision)[0];
        };
        for (int step = 1; step <= 10; ++step) {
            const double amount = step / 10.0;
            for (const Matrix& vision : visions) {
                QVERIFY(strength(theme.scaleColor(amount), vision) >
                        strength(theme.scaleColor(amount - 0.1), vision) + 2);
                for (const double sign : {-1, 1}) {
                    QVERIFY(strength(theme.divergingColor(sign * amount), vision) >
                            strength(theme.divergingColor(sign * (amount - 0.1)), vision) + 2);
                }
            }
            QCOMPARE(confusable({theme.divergingColor(-amount), theme.divergingColor(amount)}, 10), QStringList());
            QVERIFY(contrast(textOn(theme.scaleColor(amount)), theme.scaleColor(amount)) >= 4.5);
        }
    }

    void everyIconIsDrawnAtTheScreensResolution()
    {
        const QFileInfoList files = QDir(":/icons").entryInfoList();
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const QImage image = themedIcon(file.baseName()).pixmap(QSize(16, 16), 2).toImage();
            QCOMPARE(image.size(), QSize(32, 32));
            QImage blank = image;
            blank.fill(Qt::transparent);
            QVERIFY2(image != blank, qPrintable(file.baseName()));
        }
    }
};

QTEST_MAIN(ThemeTest)
#include "theme_test.moc"
