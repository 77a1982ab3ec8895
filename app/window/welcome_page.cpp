#include "app/window/welcome_page.h"

#include "app/window/model_location.h"
#include "app/window/recent_files.h"
#include "app/window/sample_models.h"
#include "views/common/theme.h"

#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace opscope {
namespace {

constexpr int columnWidth = 440;

/// A button with a title and a line of detail.
class Card : public QAbstractButton {
public:
    Card(const QString& title, const QString& detail) : m_title(title), m_detail(detail)
    {
        setAccessibleName(title);
        setAccessibleDescription(detail);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFixedHeight(2 * fontMetrics().height() + 22);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme& theme = Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(underMouse() || hasFocus() ? theme.selection : blend(theme.canvas, theme.border, 0.6));
        painter.setBrush(isDown() ? theme.canvas : theme.card);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        const QRect inner = rect().adjusted(14, 10, -14, -10);
        painter.setPen(theme.faintText);
        painter.drawText(inner, Qt::AlignBottom, fontMetrics().elidedText(m_detail, Qt::ElideMiddle, inner.width()));
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        painter.setFont(bold);
        painter.setPen(theme.text);
        painter.drawText(inner, Qt::AlignTop,
                         painter.fontMetrics().elidedText(m_title, Qt::ElideMiddle, inner.width()));
    }

private:
    QString m_title;
    QString m_detail;
};

QLabel* makeLabel(const QString& text, double scale, bool isFaint)
{
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(isFaint ? QFont::Normal : QFont::DemiBold);
    label->setFont(font);
    label->setForegroundRole(isFaint ? QPalette::PlaceholderText : QPalette::WindowText);
    return label;
}

QWidget* makeList(const QString& title, const QList<QWidget*>& entries)
{
    auto* list = new QWidget;
    list->setFixedWidth(columnWidth);
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(makeLabel(title, 1.15, false));
    for (QWidget* entry : entries)
        column->addWidget(entry);
    column->addStretch();
    return list;
}

} // namespace

WelcomePage::WelcomePage()
{
    followTheme(this, [this](const Theme& theme) {
        QPalette colors;
        colors.setColor(QPalette::Window, theme.canvas);
        setPalette(colors);
    });
    setAutoFillBackground(true);

    auto* logo = new QLabel;
    logo->setPixmap(themedIcon("opscope").pixmap(56));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(makeLabel("opscope", 2.2, false));
    words->addWidget(makeLabel(tr("See, convert and run ONNX, TensorFlow, TFLite and Caffe."), 1.1, true));
    auto* open = new QPushButton(themedIcon("open"), tr("Open a Model…"));
    open->setMinimumSize(170, 38);
    connect(open, &QPushButton::clicked, this, &WelcomePage::browseWanted);
    auto* head = new QHBoxLayout;
    head->setSpacing(16);
    head->addWidget(logo);
    head->addLayout(words, 1);
    head->addWidget(open);

    auto* grid = new QGridLayout(this);
    grid->setSpacing(32);
    grid->addLayout(head, 1, 1, 1, 2);
    grid->addWidget(makeSamples(), 2, 1);
    grid->addWidget(makeRecentFiles(), 2, 2);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(3, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(3, 1);
}

QWidget* WelcomePage::makeSamples()
{
    QList<QWidget*> cards;
    for (const SampleModel& sample : sampleModels()) {
        auto* card = new Card(sample.title, sample.description);
        card->setObjectName(sample.file);
        connect(card, &Card::clicked, this, [this, file = sample.file] { emit sampleChosen(file); });
        cards << card;
    }
    return makeList(tr("Sample models"), cards);
}

QWidget* WelcomePage::makeRecentFiles()
{
    constexpr qsizetype mostShown = 6;
    QList<QWidget*> cards;
    for (const QString& path : recentFiles().mid(0, mostShown)) {
        auto* card = new Card(modelTitle(path), QDir::toNativeSeparators(QFileInfo(path).path()));
        card->setObjectName(path);
        connect(card, &Card::clicked, this, [this, path] { emit fileChosen(path); });
        cards << card;
    }
    if (cards.isEmpty())
        cards << makeLabel(tr("Models that you open will be listed here.\nYou can also drop a file or a SavedModel's "
                              "folder on this window."),
                           1, true);
    return makeList(tr("Recent files"), cards);
}

} // namespace opscope
