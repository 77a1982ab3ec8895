#include "views/graph/paint/svg_device.h"

#include <QIODevice>
#include <QPaintEngine>
#include <QPainterPath>

#include <array>
#include <charconv>
#include <cmath>

namespace opscope {
namespace {

class SvgEngine : public QPaintEngine {
public:
    SvgEngine(QIODevice& file, QSizeF size) : QPaintEngine(AllFeatures), m_file(file), m_size(size) {}

    Type type() const override { return User; }
    // Each element takes the painter's state as it then is, and a scene has no pixmaps.
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}

    bool begin(QPaintDevice*) override
    {
        m_text += R"(<svg xmlns="http://www.w3.org/2000/svg" xml:space="preserve")";
        attribute("width", m_size.width());
        attribute("height", m_size.height());
        m_text += R"( viewBox="0 0 )";
        pair({m_size.width(), m_size.height()});
        // The text was measured in this font.
        m_text += R"(" font-family=")" + escaped(QFontInfo(QFont()).family()) + ", sans-serif\">\n";
        return true;
    }

    bool end() override
    {
        m_file.write(m_text + "</svg>\n");
        return true;
    }

    void drawPath(const QPainterPath& path) override
    {
        m_text += "<path d=\"";
        const QTransform transform = state->transform();
        for (int i = 0; i < path.elementCount(); ++i) {
            const QPainterPath::Element element = path.elementAt(i);
            m_text += element.isMoveTo() ? 'M' : element.isLineTo() ? 'L' : element.isCurveTo() ? 'C' : ' ';
            pair(transform.map(QPointF(element)));
        }
        m_text += '"';
        const QBrush brush = state->brush();
        if (brush.style() == Qt::NoBrush)
            m_text += R"( fill="none")";
        else
            color("fill", brush.color());
        if (state->pen().style() != Qt::NoPen)
            stroke(state->pen());
        finish("/>\n");
    }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode == PolylineMode) {
            painter()->strokePath(path, state->pen());
        } else {
            path.closeSubpath();
            drawPath(path);
        }
    }
    using QPaintEngine::drawPolygon;

    void drawTextItem(const QPointF& start, const QTextItem& item) override
    {
        const QPointF point = state->transform().map(start);
        const QFont font = item.font();
        m_text += "<text";
        attribute("x", point.x());
        attribute("y", point.y());
        attribute("font-size", font.pixelSize());
        if (font.weight() > QFont::Normal)
            attribute("font-weight", font.weight());
        color("fill", state->pen().color());
        finish('>' + escaped(item.text()) + "</text>\n");
    }

private:
    static QByteArray escaped(QString text)
    {
        // XML has no way to write these.
        for (QChar& character : text) {
            if (character < ' ' || character.unicode() >= 0xfffe)
                character = QChar::ReplacementCharacter;
        }
        return text.toHtmlEscaped().toUtf8();
    }

    void number(double value)
    {
        std::array<char, 32> digits{};
        char* const last = digits.data() + digits.size();
        const double tenths = std::round(value * 10);
        char* const end = std::fmod(tenths, 10) == 0 ? std::to_chars(digits.data(), last, std::llround(value)).ptr
                                                     : std::to_chars(digits.data(), last, tenths / 10).ptr;
        m_text.append(digits.data(), end - digits.data());
    }

    void pair(QPointF point)
    {
        number(point.x());
        m_text += ' ';
        number(point.y());
    }

    void attribute(const char* name, double value)
    {
        m_text.append(' ').append(name).append("=\"");
        number(value);
        m_text += '"';
    }

    void color(const char* name, const QColor& color)
    {
        constexpr int hexadecimal = 16;
        // The first two digits are the alpha.
        m_text.append(' ')
            .append(name)
            .append("=\"#")
            .append(QByteArray::number(color.rgb(), hexadecimal).sliced(2))
            .append('"');
    }

    void stroke(const QPen& pen)
    {
        color("stroke", pen.color());
        if (std::abs(pen.widthF() - 1) > 0.05)
            attribute("stroke-width", pen.widthF());
        if (pen.capStyle() == Qt::RoundCap)
            m_text += R"( stroke-linecap="round" stroke-linejoin="round")";
        if (const QList<qreal> dashes = pen.dashPattern(); dashes.size() >= 2) {
            m_text += R"( stroke-dasharray=")";
            pair(QPointF(dashes[0], dashes[1]) * pen.widthF());
            m_text += '"';
        }
    }

    void finish(const QByteArray& ending)
    {
        constexpr qsizetype chunk = 1 << 16;
        m_text += ending;
        if (m_text.size() > chunk) {
            m_file.write(m_text);
            m_text.resize(0);
        }
    }

    QIODevice& m_file;
    const QSizeF m_size;
    QByteArray m_text;
};

} // namespace

SvgDevice::SvgDevice(QIODevice& file, QSizeF size) : m_size(size), m_engine(std::make_unique<SvgEngine>(file, size)) {}

SvgDevice::~SvgDevice() = default;

int SvgDevice::metric(PaintDeviceMetric metric) const
{
    constexpr int dotsPerInch = 96;
    switch (metric) {
    case PdmWidth: return m_size.toSize().width();
    case PdmHeight: return m_size.toSize().height();
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY: return dotsPerInch;
    case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
    default: return 1;
    }
}

} // namespace opscope
