#include "views/values/tensor_viewer.h"

#include "core/analysis/tensors/tensor_digest.h"
#include "core/base/error.h"
#include "core/ir/fact.h"
#include "views/common/display_text.h"
#include "views/common/widgets.h"
#include "views/run/run_control.h"
#include "views/session.h"
#include "views/values/element_grid.h"
#include "views/values/heatmap_page.h"
#include "views/values/histogram_page.h"
#include "views/values/top_page.h"
#include "views/values/waveform_page.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>

namespace opscope {

TensorViewer::TensorViewer(QWidget* parent)
    : QWidget(parent), m_faceTabs(new QTabBar), m_partChoice(new QComboBox), m_sliceBox(new QLineEdit),
      m_summary(makeNote("tensor-summary")), m_pages(new QStackedWidget), m_grid(new ElementGrid),
      m_pageActions(new QActionGroup(this))
{
    m_faceTabs->setObjectName("tensor-faces");
    m_faceTabs->setDocumentMode(true);
    m_faceTabs->setExpanding(false);
    m_faceTabs->setElideMode(Qt::ElideMiddle);
    m_partChoice->setObjectName("tensor-parts");
    m_partChoice->setAccessibleName(tr("Item"));
    m_partChoice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sliceBox->setObjectName("tensor-slice");
    m_sliceBox->setAccessibleName(tr("Slice"));
    m_sliceBox->setToolTip(tr("A slice as numpy writes it, such as 0, :, 2:10 or ..., -1"));
    m_sliceBox->setClearButtonEnabled(true);
    m_summary->setContentsMargins(8, 0, 8, 5);
    addPage("table", tr("Table"), m_grid);
    addPage("heatmap", tr("Heatmap or Image"), new HeatmapPage);
    addPage("histogram", tr("Histogram"), new HistogramPage);
    addPage("summary", tr("Top Elements"), new TopPage);
    addPage("waveform", tr("Waveform"), new WaveformPage);

    QVBoxLayout* column = makeColumn(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_faceTabs, m_partChoice, makeBar(), m_summary})
        column->addWidget(widget);
    column->addWidget(m_pages, 1);

    connect(m_faceTabs, &QTabBar::currentChanged, this, &TensorViewer::listParts);
    connect(m_partChoice, &QComboBox::currentIndexChanged, this, &TensorViewer::slice);
    connect(m_sliceBox, &QLineEdit::textChanged, this, &TensorViewer::slice);
    connect(&m_lane, &JobLane::abandoned, m_summary, &QLabel::clear);
    connect(&m_lane, &JobLane::failed, this, &TensorViewer::showProblem);
    showPage(0);
    setData({});
}

void TensorViewer::addPage(const QString& name, const QString& text, QWidget* page)
{
    const int index = m_pages->addWidget(page);
    QAction* action = opscope::addAction(page, name, text, {}, [this, index] { showPage(index); });
    action->setObjectName("tensor-show-" + name);
    action->setCheckable(true);
    m_pageActions->addAction(action);
    if (const auto* prepared = qobject_cast<TensorPage*>(page)) {
        connect(prepared, &TensorPage::refreshWanted, this, &TensorViewer::summarize);
        connect(prepared, &TensorPage::elementChosen, this, [this](qint64 element) {
            showPage(0);
            m_grid->goTo(element);
        });
    }
}

QWidget* TensorViewer::makeBar()
{
    const auto add = [this](const QString& name, const QString& text, const QKeySequence& key,
                            const std::function<void()>& run) {
        QAction* action = opscope::addAction(m_pages, name, text, key, run);
        action->setObjectName("tensor-" + name);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        return action;
    };
    add("copy", tr("Copy"), QKeySequence::Copy, [this] { copy(); });
    m_save = add("save", tr("Save as .npy or CSV…"), {}, [this] { save(); });
    m_save->setVisible(false);
    m_openLarge = add("float", tr("Open Large"), {}, [this] { openLarge(); });
    m_pages->setContextMenuPolicy(Qt::ActionsContextMenu);

    QToolBar* bar = makeToolBar();
    bar->addActions(m_pageActions->actions());
    bar->addWidget(m_sliceBox);
    bar->addActions(m_pages->actions());
    return bar;
}

void TensorViewer::attachTo(Session& session)
{
    m_session = &session;
    session.watch(m_lane);
    m_save->setVisible(true);
}

void TensorViewer::setData(const Data& data, const QString& title)
{
    setContent({{title, data}}, false, title);
}

void TensorViewer::setFaces(std::vector<Face> faces, const QString& title)
{
    setContent(std::move(faces), false, title);
}

void TensorViewer::setPair(const Face& a, const Face& b, const QString& title)
{
    setContent({a, b}, true, title);
}

void TensorViewer::setContent(std::vector<Face> faces, bool hasDifference, const QString& title)
{
    const bool keepsTab = faces.size() == m_faces.size() && hasDifference == m_hasDifference;
    const int tab = keepsTab ? m_faceTabs->currentIndex() : hasDifference ? 2 : 0;
    m_title = title;
    m_faces = std::move(faces);
    m_hasDifference = hasDifference;
    m_wantedElement.reset();
    m_parts.clear();
    const QSignalBlocker quiet(m_faceTabs);
    while (m_faceTabs->count() > 0)
        m_faceTabs->removeTab(0);
    for (const Face& face : m_faces) {
        m_parts.push_back(partsOf(face.data));
        m_faceTabs->setTabToolTip(m_faceTabs->addTab(QString(face.title).replace('&', "&&")), toolTipText(face.title));
    }
    if (hasDifference) {
        m_faceTabs->setTabToolTip(m_faceTabs->addTab(tr("Difference")),
                                  toolTipText(tr("%1 minus %2").arg(m_faces[1].title, m_faces[0].title)));
    }
    m_faceTabs->setCurrentIndex(tab);
    m_faceTabs->setVisible(m_faceTabs->count() > 1);
    listParts();
}

void TensorViewer::listParts()
{
    const QSignalBlocker quiet(m_partChoice);
    const int chosen = m_partChoice->currentIndex();
    QStringList names;
    const size_t face = m_faceTabs->currentIndex() < std::ssize(m_faces) ? m_faceTabs->currentIndex() : 0;
    if (face < m_faces.size() && !m_faces[face].data.isTensor()) {
        for (const auto& [name, tensor] : m_parts[face])
            names << lineText(name + "   " + toString(tensor)).trimmed();
    }
    m_partChoice->clear();
    m_partChoice->addItems(names);
    m_partChoice->setCurrentIndex(chosen >= 0 && chosen < names.size() ? chosen : 0);
    m_partChoice->setVisible(!names.isEmpty());
    slice();
}

std::vector<Tensor> TensorViewer::chosenTensors() const
{
    const size_t part = std::max(m_partChoice->currentIndex(), 0);
    std::vector<Tensor> tensors;
    for (int face = 0; face < std::ssize(m_faces); ++face) {
        if (face != m_faceTabs->currentIndex() && m_faceTabs->currentIndex() < std::ssize(m_faces))
            continue;
        if (part >= m_parts[face].size())
            return {};
        tensors.push_back(m_parts[face][part].second);
    }
    return tensors;
}

void TensorViewer::slice()
{
    const std::vector<Tensor> tensors = chosenTensors();
    if (tensors.empty()) {
        takeSlice({});
        return;
    }
    const Tensor& whole = tensors.front();
    if (std::exchange(m_shape, whole.shape()) != whole.shape() || m_wantedElement) {
        const QSignalBlocker quiet(m_sliceBox);
        m_sliceBox->clear();
    }
    m_sliceBox->setPlaceholderText(whole.rank() == 0 ? tr("scalar")
                                                     : tr("Slice %1").arg(lineText(toString(toDims(m_shape)))));
    TensorSlice part;
    try {
        part = TensorSlice(m_shape, m_sliceBox->text().toStdString());
    } catch (const Error& error) {
        takeSlice({});
        showProblem(QString::fromUtf8(error.what()));
        return;
    }
    work(whole.size(), [this, tensors, part, labels = m_labels] {
        const bool isPair = tensors.size() == 2;
        const bool fits = !isPair || tensors[0].shape() == tensors[1].shape();
        const auto partOf = [&](const Tensor& tensor) { return fits ? part.applyTo(tensor) : tensor; };
        const ShownTensor shown{
            isPair ? elementDifferences(partOf(tensors[0]), partOf(tensors[1])) : partOf(tensors[0]), part, labels};
        // A weight is read from its file here, and not while painting.
        shown.tensor.data();
        return [this, shown] { takeSlice(shown); };
    });
    if (m_lane.isBusy()) {
        m_shown = {};
        m_grid->setTensor({});
        for (TensorPage* page : m_pages->findChildren<TensorPage*>())
            page->clear();
    }
}

void TensorViewer::takeSlice(const ShownTensor& shown)
{
    m_lane.cancel();
    m_shown = shown;
    m_statistics.reset();
    m_grid->setTensor(shown);
    if (shown.tensor && m_wantedElement)
        m_grid->goTo(*std::exchange(m_wantedElement, std::nullopt));
    for (TensorPage* page : m_pages->findChildren<TensorPage*>())
        page->clear();
    for (QAction* action : m_pages->actions())
        action->setEnabled(static_cast<bool>(shown.tensor));
    const bool isText = holdsStrings(shown.tensor.dtype());
    for (QAction* action : m_pageActions->actions().mid(1))
        action->setEnabled(!isText);
    if (isText)
        showPage(0);
    else
        summarize();
}

void TensorViewer::summarize()
{
    if (!m_shown.tensor) {
        const Data data = m_faces.empty() ? Data() : m_faces[m_faceTabs->currentIndex() % m_faces.size()].data;
        if (!m_lane.isBusy()) {
            showProblem(!data || data.isTensor() ? QString()
                        : data.isDead()          ? tr("It has no value: its branch was not taken.")
                                        : tr("This value (%1) holds no tensor.").arg(lineText(toString(data.kind()))));
        }
        return;
    }
    auto* page = qobject_cast<TensorPage*>(m_pages->currentWidget());
    work(m_shown.tensor.size(), [this, shown = m_shown, known = m_statistics,
                                 prepare = page ? page->preparation() : TensorPage::Preparation()] {
        const Statistics statistics = known ? *known : statisticsOf(shown.tensor);
        return [this, statistics, showPrepared = prepare ? prepare(shown, statistics) : std::function<void()>()] {
            m_statistics = statistics;
            const QString figures = statisticsText(statistics, m_shown.tensor.dtype());
            showProblem({});
            const QString note = m_faces[m_faceTabs->currentIndex() % m_faces.size()].note;
            m_summary->setText(
                (note.isEmpty() ? note : note + '\n') +
                (m_shown.slice.isWhole()
                     ? figures
                     : tr("%1 slice: %2").arg(lineText(toString(toDims(m_shown.tensor.shape()))), figures)));
            if (showPrepared)
                showPrepared();
        };
    });
}

void TensorViewer::work(int64_t elements, const std::function<JobLane::Completion()>& job)
{
    // Work that takes under a millisecond is done at once, so that nothing flickers while stepping.
    constexpr int64_t mostAtOnce = 1 << 14;
    if (elements > mostAtOnce) {
        showProblem({});
        m_summary->setText(tr("Reading %1 elements…").arg(elements));
        m_lane.start(tr("Preparing a tensor"), job);
        return;
    }
    m_lane.cancel();
    try {
        job()();
    } catch (const Error& error) {
        takeSlice({});
        showProblem(QString::fromUtf8(error.what()));
    }
}

void TensorViewer::showProblem(const QString& problem)
{
    m_summary->setForegroundRole(problem.isEmpty() ? QPalette::PlaceholderText : QPalette::BrightText);
    m_summary->setText(sentence(lineText(problem.toStdString())));
}

void TensorViewer::showPage(int page)
{
    m_pages->setCurrentIndex(page);
    m_pageActions->actions()[page]->setChecked(true);
    summarize();
}

void TensorViewer::showElement(int64_t index)
{
    m_wantedElement = index;
    m_pages->setCurrentIndex(0);
    m_pageActions->actions().front()->setChecked(true);
    slice();
}

TensorViewer* TensorViewer::makeWindow(QWidget* parent, const QString& title)
{
    auto* large = new TensorViewer(parent);
    large->setObjectName("large-tensor");
    large->setWindowFlag(Qt::Window);
    large->setAttribute(Qt::WA_DeleteOnClose);
    large->setWindowTitle(title);
    large->resize(QSize(1100, 760).boundedTo(parent->screen()->availableSize()));
    large->move(parent->window()->geometry().center() - large->rect().center());
    large->m_openLarge->setVisible(false);
    opscope::addAction(large, "close", tr("Close"), Qt::Key_Escape, [large] { large->close(); });
    return large;
}

TensorViewer* TensorViewer::openLarge()
{
    TensorViewer* large = makeWindow(this, m_title.isEmpty() ? tr("Tensor") : m_title);
    if (m_session)
        large->attachTo(*m_session);
    large->showPage(m_pages->currentIndex());
    large->setLabels(m_labels);
    large->setContent(m_faces, m_hasDifference, m_title);
    large->m_faceTabs->setCurrentIndex(m_faceTabs->currentIndex());
    large->m_partChoice->setCurrentIndex(m_partChoice->currentIndex());
    large->m_sliceBox->setText(m_sliceBox->text());
    large->show();
    return large;
}

void TensorViewer::copy()
{
    constexpr int64_t mostCells = 1'000'000;
    if (m_grid->copiedCount() > mostCells)
        showProblem(tr("More than %1 cells cannot be copied. Select fewer, or save them.").arg(mostCells));
    else
        QGuiApplication::clipboard()->setText(m_grid->copiedText());
}

void TensorViewer::save()
{
    const Tensor tensor = m_shown.tensor;
    QFileDialog dialog(this, m_shown.slice.isWhole() ? tr("Save Tensor") : tr("Save Slice"), "tensor");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({tr("NumPy array (*.npy)"), tr("Comma-separated values (*.csv)")});
    dialog.setDefaultSuffix("npy");
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter.contains(".csv") ? "csv" : "npy"); });
    if (dialog.exec() == QDialog::Accepted)
        m_session->run().saveTensor(tensor, dialog.selectedFiles().front());
}

} // namespace opscope
