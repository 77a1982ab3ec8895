#pragma once

#include "tests/app/window/window_fixture.h"
#include "tests/support/models.h"
#include "views/run/run_control.h"
#include "views/values/element_grid.h"
#include "views/values/tensor_viewer.h"

#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QTreeView>

namespace opscope::test {

/// For tests that give inputs and look at values.
class RunFixture : public WindowFixture {
protected:
    const Model& model() { return state().stage->model; }
    const Evaluation* evaluation() { return document().run().state().evaluation.get(); }
    std::string note(const QString& name) { return child<QLabel>(name)->text().toStdString(); }

    void selectNode(const std::string& label)
    {
        document().reveal({nodeNamed(model(), label).id});
        settle();
    }

    /// The table of the values panel, as text.
    QString cells()
    {
        return child<TensorViewer>("values-viewer")->findChild<ElementGrid*>()->copiedText().simplified();
    }

    void clickCell(const QString& dock, const QString& list, int row, int column)
    {
        child<QDockWidget>(dock)->raise();
        settle();
        auto* view = child<QTreeView>(list);
        click(view->viewport(), view->visualRect(view->model()->index(row, column)).center());
    }

    /// Types into the list of inputs, whose column 1 is the shape, and 2 the value.
    void typeInput(int row, int column, const QString& text)
    {
        child<QDockWidget>("inputs")->raise();
        settle();
        // A click on the selected row would open the editor only after the time of a double click.
        auto* list = child<QTreeView>("inputs-list");
        list->setCurrentIndex(list->model()->index(row, column));
        QTest::keyClick(list, Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), text);
        press(Qt::Key_Return);
        settle();
    }

    /// One column of a list, with blanks between its rows.
    QString column(const QString& list, int column)
    {
        const QAbstractItemModel* rows = child<QTreeView>(list)->model();
        QStringList texts;
        for (int row = 0; row < rows->rowCount(); ++row)
            texts << rows->index(row, column).data().toString().trimmed();
        return texts.join(' ');
    }
};

} // namespace opscope::test
