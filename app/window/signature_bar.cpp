#include "app/window/signature_bar.h"

#include "app/window/document.h"
#include "core/ops/dialect.h"
#include "views/common/display_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>

namespace opscope {

SignatureBar::SignatureBar(Document& document)
    : m_document(document), m_title(new QLabel(tr("Si&gnature"))), m_signatures(new QComboBox), m_note(new QLabel),
      m_wholeGraph(new QCheckBox(tr("&Whole graph")))
{
    m_title->setBuddy(m_signatures);
    m_signatures->setObjectName("signatures");
    m_signatures->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_signatures->setMaximumWidth(40 * fontMetrics().averageCharWidth());
    m_signatures->setToolTip(tr("Each signature has its own inputs and outputs."));
    m_note->setObjectName("hidden-nodes");
    m_note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_note->setForegroundRole(QPalette::PlaceholderText);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_wholeGraph->setObjectName("whole-graph");
    m_wholeGraph->setToolTip(tr("Show the graph as it is stored, with all its signatures and the nodes that save, "
                                "restore and train it."));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 2);
    row->setSpacing(8);
    row->addWidget(m_title);
    row->addWidget(m_signatures);
    row->addWidget(m_note, 1);
    row->addWidget(m_wholeGraph);
    hide();

    connect(m_signatures, &QComboBox::activated, this, &SignatureBar::openChosenPart);
    connect(m_wholeGraph, &QCheckBox::clicked, this, &SignatureBar::openChosenPart);
    connect(&document, &Session::modelChanged, this, &SignatureBar::showOpenPart);
    connect(&document, &Session::failed, this, &SignatureBar::showOpenPart);
}

void SignatureBar::showOpenPart()
{
    if (!m_document.state().original)
        return;
    const ModelInfo& info = m_document.state().original->info();
    m_signatures->clear();
    for (const std::string& key : info.signatures) {
        m_signatures->addItem(lineText(key), QByteArray::fromStdString(key));
        if (key == info.signature)
            m_signatures->setCurrentIndex(m_signatures->count() - 1);
    }
    m_title->setVisible(!info.signatures.empty());
    m_signatures->setVisible(!info.signatures.empty());

    const auto hidden = static_cast<qulonglong>(hiddenNodeCount(info));
    const bool isWhole = m_document.openOptions().showsEverything && !dialectOf(info.dialect).demandsAllInputs;
    m_note->setText(hidden > 0 ? tr("Hidden nodes: %L1").arg(hidden) : QString());
    m_wholeGraph->setChecked(isWhole);
    m_wholeGraph->setVisible(hidden > 0 || isWhole);
    setVisible(!info.signatures.empty() || hidden > 0 || isWhole);
}

void SignatureBar::openChosenPart()
{
    const ModelInfo& info = m_document.state().original->info();
    const OpenOptions chosen{m_signatures->currentData().toByteArray().toStdString(), m_wholeGraph->isChecked()};

    if (chosen.signature != info.signature || chosen.showsEverything != m_document.openOptions().showsEverything)
        emit partChosen(chosen);
    // Until that part is open, which may be in another tab, this one is on show.
    showOpenPart();
}

} // namespace opscope
