#include "views/inputs/inputs_panel.h"

#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/inputs/inputs_model.h"
#include "views/run/run_control.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QToolBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace opscope {

InputsPanel::InputsPanel(Session& session) : Panel(session)
{
    using opscope::addAction;
    auto* model = new InputsModel(session, this);
    QTreeView* table = makeTree("inputs-list", model);
    table->setRootIsDecorated(false);
    table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                           QAbstractItemView::EditKeyPressed);
    table->header()->setSectionResizeMode(QHeaderView::Stretch);

    QAction* loadAll = addAction(this, "load-inputs", tr("&Load Inputs…"), Qt::CTRL | Qt::Key_L,
                                 [this] { chooseFile(ValueId::None); });
    loadAll->setIcon(themedIcon("open"));
    QAction* loadOne = addAction(table, "input", tr("Load One…"), {},
                                 [=, this] { chooseFile(model->inputAt(table->currentIndex())); });
    loadOne->setToolTip(tr("Load the selected input from an .npy or .pb file"));
    QAction* samples = addAction(this, "samples", tr("New &Samples"), {},
                                 [this] { this->session().run().useSamples(this->session().run().state().seed + 1); });
    samples->setToolTip(tr("Forget the given values, and draw samples from the next seed"));
    QToolBar* bar = makeToolBar();
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({loadAll, loadOne, samples});

    QLabel* hint = makeNote("inputs-note");
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(bar);
    column->addWidget(table, 1);
    column->addWidget(hint);

    const auto update = [=] {
        loadOne->setEnabled(table->currentIndex().isValid());
        hint->setText(model->guessesRank()
                          ? tr("Where the file states no shape, the sample is a scalar. Double-click the shape to set "
                               "it, as in 80x40, or load inputs.")
                          : tr("Double-click a shape to change it, or a value to type one, such as [[1, 2], [3, 4]]."));
        if (model->rowCount() == 0)
            hint->setText(tr("This model has no inputs."));
        hint->setForegroundRole(model->guessesRank() ? QPalette::WindowText : QPalette::PlaceholderText);
    };
    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, this, update);
    connect(model, &QAbstractItemModel::modelReset, this, [=, this] {
        update();
        if (model->guessesRank())
            emit attentionWanted();
    });
}

void InputsPanel::chooseFile(ValueId input)
{
    const QString folder = QFileInfo(QString::fromStdString(state().stage->model.info().path)).path();
    const QString path =
        input == ValueId::None
            ? QFileDialog::getOpenFileName(this, tr("Load Inputs"), folder, tr("Arrays by name (*.npz);;All files (*)"))
            : QFileDialog::getOpenFileName(this, tr("Load One Input"), folder,
                                           tr("Tensors (*.npy *.pb);;All files (*)"));
    if (path.isEmpty())
        return;
    session().run().loadInputs(input, path);
    emit attentionWanted();
}

} // namespace opscope
