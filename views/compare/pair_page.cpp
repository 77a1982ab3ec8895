#include "views/compare/pair_page.h"

#include "core/compare/explanation.h"
#include "views/common/display_text.h"
#include "views/common/widgets.h"
#include "views/compare/comparison_report.h"
#include "views/session.h"
#include "views/values/tensor_viewer.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeView>
#include <QVBoxLayout>

#include <algorithm>

namespace opscope {
namespace {

QString verdictText(PairVerdict verdict)
{
    switch (verdict) {
    case PairVerdict::Exact: return PairPage::tr("The tensors are equal.");
    case PairVerdict::Rounding: return PairPage::tr("The tensors agree but for rounding.");
    case PairVerdict::Inherited: return PairPage::tr("These nodes agree, but were handed operands that differ.");
    case PairVerdict::Quantized: return PairPage::tr("These nodes differ by no more than quantising explains.");
    case PairVerdict::Random: return PairPage::tr("These nodes draw random numbers, which cannot be compared.");
    case PairVerdict::Different: break;
    }
    return PairPage::tr("These nodes differ.");
}

QString describe(const Comparison& comparison, const TensorPair& pair)
{
    QStringList lines{verdictText(pair.verdict)};
    if (pair.verdict != PairVerdict::Exact) {
        // The error that the verdict is about is given in full.
        const QString own = lineText(errorText(pair.own.relative));
        const QString total = lineText(errorText(pair.total.relative));
        if (pair.verdict == PairVerdict::Inherited || pair.own.relative == 0)
            lines << PairPage::tr("Own error %1, total error %2: %3.")
                         .arg(own, total, QString::fromStdString(toString(pair.total)));
        else
            lines << PairPage::tr("Own error %1, total error %2. On the same operands, %3.")
                         .arg(own, total, QString::fromStdString(toString(pair.own)));
    }
    if (const std::string how = toString(pair.reordering); !how.empty())
        lines << PairPage::tr("The tensor of %1 was %2.").arg(lineText(comparison.reference().title), lineText(how));
    return lines.join('\n');
}

bool isFaultyWeight(const Rows::Row& row)
{
    return row.tone == Rows::Tone::Problem && !row.cells.back().isEmpty();
}

Rows detailRows(const ComparisonReport& report, const TensorPair& pair)
{
    const Comparison& comparison = report.comparison;
    Rows rows{{QString(), lineText(comparison.a.title), lineText(comparison.b.title)}};
    if (pair.a.node == NodeId::None && pair.b.node == NodeId::None)
        return rows;
    std::vector<Detail> details = detailsOf(comparison, pair, report.registry);
    // What differs comes right after the ops.
    std::stable_partition(details.begin() + 1, details.end(), [](const Detail& detail) { return detail.differs; });
    for (const Detail& detail : details) {
        rows.rows.push_back({{lineText(detail.name), lineText(detail.a), lineText(detail.b), lineText(detail.remark)},
                             detail.differs ? Rows::Tone::Problem : Rows::Tone::Plain});
    }
    if (std::ranges::any_of(details, [](const Detail& detail) { return !detail.remark.empty(); }))
        rows.headers << PairPage::tr("Remark");
    return rows;
}

} // namespace

PairPage::PairPage(Session& session)
    : m_title(makeNote("pair-title")), m_text(makeNote("pair-text")), m_details(new RowsModel(this)),
      m_detailsView(makeTree("pair-details", m_details)), m_tensors(new TensorViewer)
{
    session.watch(m_lane);
    m_title->setStyleSheet("font-weight: 600");
    m_text->setContentsMargins(8, 0, 8, 8);
    m_detailsView->setAccessibleName(tr("Attributes and weights"));
    m_detailsView->setRootIsDecorated(false);
    m_detailsView->setSelectionMode(QAbstractItemView::NoSelection);
    m_detailsView->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tensors->setObjectName("pair-tensors");
    m_tensors->attachTo(session);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_title);
    column->addWidget(m_text);
    column->addWidget(m_detailsView);
    column->addSpacing(6);
    column->addWidget(m_tensors, 1);
}

void PairPage::showText(const QString& title, const QString& text)
{
    m_lane.cancel();
    m_title->setText(title);
    m_text->setText(text);
    m_details->setRows({});
    m_tensors->setData({});
}

void PairPage::showPair(const std::shared_ptr<const ComparisonReport>& report, size_t pair)
{
    const Comparison& comparison = report->comparison;
    const TensorPair& shown = comparison.pairs[pair];
    const QString title =
        tr("%1 against %2").arg(lineText(comparison.a.label(shown.a)), lineText(comparison.b.label(shown.b)));
    showText(title, describe(comparison, shown));
    load([this, report, pair, title] {
        const Comparison& compared = report->comparison;
        const auto values = valuesOf(compared, compared.pairs[pair], report->registry);
        return [this, title, rows = detailRows(*report, compared.pairs[pair]),
                a = TensorViewer::Face{lineText(compared.a.title), values.first},
                b = TensorViewer::Face{lineText(compared.b.title), values.second},
                isAlike = compared.pairs[pair].total.mismatch <= Mismatch::Type] {
            m_details->setRows(rows);
            fitDetails();
            // The table has too little room for how a weight differs.
            if (const auto weight = std::ranges::find_if(rows.rows, isFaultyWeight); weight != rows.rows.end())
                m_text->setText(m_text->text() + '\n' +
                                tr("In %1, %2.").arg(weight->cells.front(), weight->cells.back()));
            if (isAlike)
                m_tensors->setPair(a, b, title);
            else
                m_tensors->setFaces({a, b}, title);
        };
    });
}

void PairPage::showUnpaired(const std::shared_ptr<const ComparisonReport>& report, size_t side, const PairEnd& end)
{
    const QString title = lineText(end.name);
    showText(title, tr("This tensor of %1 has no partner in %2.")
                        .arg(lineText(report->compared(side).title), lineText(report->compared(1 - side).title)));
    fitDetails();
    load([this, report, side, end, title] {
        return [this, title, data = valueOf(report->compared(side), end, report->registry)] {
            m_tensors->setData(data, title);
        };
    });
}

void PairPage::load(const std::function<JobLane::Completion()>& work)
{
    m_lane.start(tr("Computing the tensors"), [this, work]() -> JobLane::Completion {
        try {
            return work();
        } catch (const Error& error) {
            return [this, message = sentence(QString::fromUtf8(error.what()))] {
                m_text->setText(m_text->text() + '\n' + message);
            };
        }
    });
}

void PairPage::fitDetails()
{
    constexpr int mostRows = 9;
    const int rows = std::min(m_details->rowCount({}), mostRows);
    m_detailsView->setVisible(rows > 0);
    if (rows == 0)
        return;
    QHeaderView* header = m_detailsView->header();
    m_detailsView->setFixedHeight(header->sizeHint().height() + rows * m_detailsView->sizeHintForRow(0) + 2);
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setSectionResizeMode(0, QHeaderView::Interactive);
    m_detailsView->resizeColumnToContents(0);
    header->resizeSection(0, std::min(header->sectionSize(0), width() / 3));
}

} // namespace opscope
